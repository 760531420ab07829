"""Measures how much the host says that is new, and how long players wait, over many games."""

from statistics import median, quantiles

from benchmarks import report
from harness.narration import new_sentences, waits

_FAMILIES = 10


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
