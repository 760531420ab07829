"""How fresh and how brisk the host is for one family that plays on, and how clear it sounds."""

from contextlib import closing
from statistics import median, quantiles

import numpy as np

from benchmarks import report
from corpus.assets import VOSK, voice_file
from harness.narration import SHORT_LINES, new_sentences, understood, waits
from voice_games.recognition.vosk import VoskRecogniser
from voice_games.speaking.sounds import RECIPES, sound
from voice_games.speaking.voices import Engine

_FAMILIES, _TAKES = 10, 3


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
