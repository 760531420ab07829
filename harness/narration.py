"""Measures the narration over many games: how much of it is new, and how long players wait."""

import re
from itertools import pairwise
from random import Random

from corpus.table import NAMES, Table
from corpus.world import THEME

_NUMBERS = "none|one|two|three|four|five|six|seven|eight|nine"
_BLANKS = re.compile(
    "|".join(
        [
            *NAMES,
            *(rf"\b{name}\b" for f in THEME.figures for name in (f.flavour, f.colour)),
            rf"\b({_NUMBERS}|scoops?)\b|\d+",
        ]
    ),
    re.IGNORECASE,
)


def sentences(transcript):
    """Splits replies into sentences, reduced so that two fillings of one line compare equal.

    Names, colours, flavours, numbers and repeated words are dropped, and so are the words that join
    a list.
    """
    bare = (_BLANKS.sub("", s) for reply in transcript for s in re.split(r"(?<=[.!?]) ", reply))
    words = (re.findall(r"[a-z']+", sentence.lower()) for sentence in bare)
    return [" ".join(dict.fromkeys(w for w in each if w not in ("and", "of"))) for each in words]


def evening(game, players, games, seed):
    """Yields, for each game, a list of (the seat that answered, its answer, the reply)."""
    random, memory, profiles = Random(seed), None, None
    for number in range(games):
        table = Table(game, players, 100 * seed + number, memory=memory, profiles=profiles)
        moves = [(None, "", table.reply)]
        while not table.over:
            seat, answer = table.conversation.question.seat, random.choice(table.choices)
            moves.append((seat, answer, table.say(answer)))
        memory, profiles = table.session.memory, table.session.profiles
        yield moves


def new_sentences(seed, games=10):
    """Returns, for each game of Ice Cream in turn, how many sentences no earlier game had."""
    heard, counts = set(), []
    for moves in evening("ice-cream", 2, games, seed):
        said = set(sentences(reply for _, _, reply in moves))
        counts.append(len(said - heard))
        heard |= said
    return counts


def waits(game, seed, from_game):
    """Yields how many words the host says between a player's answers, if others answer between.

    Four players play, and two games are counted: number `from_game`, from 1, and the next.
    """
    for moves in list(evening(game, 4, from_game + 1, seed))[from_game - 1 :]:
        for player in range(4):
            own = [n for n, (seat, _, _) in enumerate(moves) if seat == player]
            for start, end in pairwise(own):
                if end > start + 1:
                    yield sum(len(reply.split()) for _, _, reply in moves[start:end])
