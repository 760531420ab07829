"""Measures how long a small child has nothing to do, and how the host meets playful lines."""

from collections import Counter
from copy import copy
from random import Random
from statistics import median, quantiles

from benchmarks import report
from corpus.labelled import labelled_lines, table_at
from corpus.world import GAMES, LINES, NAMES
from simulation.hosts import Simulation
from voice_games.core.inputs import Spoken
from voice_games.core.intent import Heard
from voice_games.household.settings.declarations import Settings
from voice_games.turntaking.inviting import is_inviting

_GAMES_PLAYED = 6
# A reply counts as warm if one of its lines has any of these as a part of its key.
_WARM = "chat", "wish", "pretend", "news", "no_such_colour", "real_face", "explain", "noise"


def stretches():
    rows = []
    for game in GAMES:
        cells = []
        for people in (1, 3):
            words = [n for seed in range(_GAMES_PLAYED) for n in idle_words(game, people, seed)]
            cells.append(f"{median(words):.0f} / {quantiles(words, n=10)[-1]:.0f}")
        rows.append((f"`{game}`", *cells))
    return report.table(
        ("Words: median / 90th percentile", "A child alone", "With two others"), rows
    )


def idle_words(game, people, seed):
    """Returns the number of words that the host says between chances for anyone to speak.

    The opening of the game, with its instructions, and the ending aren't counted.
    """
    little = Settings(players=[{"name": NAMES[0], "level": "little"}])
    play, random = Simulation(game, people, seed=seed, settings=little), Random(seed)
    while not play.reported("game_over"):
        play.until(lambda: is_inviting(play.state) or play.is_listening)
        if is_inviting(play.state):
            play.send(Spoken(Heard(""), ticket=play.ticket))
        else:
            things = play.conversation.question.things or play.conversation.question.choices
            play.send(Spoken(Heard("", random.choice(things), "act"), ticket=play.ticket))
    counts = [0]
    for event in play.events:
        if event["event"] == "said":
            counts[-1] += len(event["text"].split())
        elif event["event"] == "listening":
            counts.append(0)
    return counts[1:-1]


def playful_lines():
    tallies = []
    for line in labelled_lines(LINES / "playful-held-out.tsv"):
        before = table_at(line.situation)
        (table := copy(before)).transcript = []
        table.say(line.text)
        moved = table.session.phase != before.session.phase
        warm = any(part in _WARM for each in table.turn.told for part in each.key.split("."))
        kind = "moved" if moved else "warm" if warm else "cold" if table.reply else "silent"
        tallies.append(Counter(["n", kind]))
    header = "Unseen lines, typed", "n", "Warmly", "Otherwise", "Not at all", "Taken as a move"
    return report.shares(header, {"A child's play": tallies}, ("warm", "cold", "silent", "moved"))
