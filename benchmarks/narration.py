"""How fresh and how brisk the host is for one family that plays on, and how clear it sounds."""

import re
from contextlib import closing
from itertools import pairwise
from random import Random
from statistics import median, quantiles

import numpy as np
import soxr

from benchmarks import report
from corpus.assets import VOSK, voice_file
from corpus.table import NAMES, Table
from corpus.world import LANGUAGE, THEME, decider
from voice_games.audio.samples import to_pcm
from voice_games.recognition.vosk import VoskRecogniser
from voice_games.speaking.sounds import RATE, RECIPES, sound
from voice_games.speaking.voices import Engine

SHORT_LINES = {
    "Numbers": ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"],
    "Colours": [figure.colour for figure in THEME.figures],
    "Heads": list(THEME.names("head")),
}
_FAMILIES, _TAKES = 10, 3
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
    """Without names, colours, flavours and numbers, or how many of them there are."""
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
    heard, counts = set(), []
    for moves in evening("ice-cream", 2, games, seed):
        said = set(sentences(reply for _, _, reply in moves))
        counts.append(len(said - heard))
        heard |= said
    return counts


def waits(game, seed, from_game):
    """The words between one of a player's answers and their next, when others came between."""
    for moves in list(evening(game, 4, from_game + 1, seed))[from_game - 1 :]:
        for player in range(4):
            own = [n for n, (seat, _, _) in enumerate(moves) if seat == player]
            for start, end in pairwise(own):
                if end > start + 1:
                    yield sum(len(reply.split()) for _, _, reply in moves[start:end])


def freshness():
    counts = list(zip(*(new_sentences(seed, 14) for seed in range(_FAMILIES)), strict=True))
    games = (2, 5, 8, 9, 10, 14)
    cells = (f"{median(counts[n - 1]):g} ({min(counts[n - 1])})" for n in games)
    header = ("Two-player Ice Cream", *(f"Game {n}" for n in games))
    return report.table(header, [("Sentences never heard before: median (least)", *cells)])


def briskness():
    rows = []
    for game in ("ice-cream", "guess-your-face", "wacky-faces"):
        cells = []
        for from_game in (1, 3):
            words = [count for seed in range(_FAMILIES) for count in waits(game, seed, from_game)]
            cells.append(f"{median(words):.0f} / {quantiles(words, n=10)[-1]:.0f}")
        rows.append((f"`{game}`", *cells))
    return report.table(("Words: median / 90th percentile", "Games 1-2", "Games 3-4"), rows)


def clarity():
    """Vosk listens to the narrator, free to hear any word."""
    engine, recogniser, table = Engine(voice_file("ljspeech")), VoskRecogniser(VOSK), []
    with closing(engine):
        for name, words in SHORT_LINES.items():
            heard = [understood(engine, recogniser, word) for word in words * _TAKES]
            table.append((name, len(heard), report.percent(sum(heard), len(heard))))
    levels = [20 * np.log10(sound(name).std()) for name in RECIPES]
    effects = f"Effects: {min(levels):.1f} to {max(levels):.1f} dB RMS."
    return f"{report.table(('One-word lines, Piper', 'n', 'Recognised'), table)}\n\n{effects}"


def understood(engine, recogniser, word):
    samples = soxr.resample(np.pad(engine.render(f"{word}!", 1.0), RATE // 4), RATE, 16000)
    decoder = recogniser.decoders(decider("yes_no").grammar)[1]
    decoder.feed(to_pcm(samples / 2))
    heard = decoder.finish()[0].text
    return word.lower() in (heard, LANGUAGE.lexicon.homophones.get(heard))
