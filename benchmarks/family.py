"""Runs the simulated family at length. A broken rule stops the run and prints steps to replay."""

import logging
import multiprocessing
from collections import Counter
from math import ceil

from benchmarks.report import table
from simulation.family import ACTIONS
from simulation.machine import simulate
from voice_games.core.game import save_slot
from voice_games.games import GAMES

_EVENINGS_A_SEED, _STEPS_AN_EVENING = 8, 400


def measure(steps):
    seeds = range(1, ceil(steps / (_EVENINGS_A_SEED * _STEPS_AN_EVENING)) + 1)
    with multiprocessing.get_context("fork").Pool() as pool:
        return table_of(sum(pool.imap_unordered(_evenings, seeds), Counter()))


def _evenings(seed):
    # The host is right to complain of the disks that are filled here.
    logging.disable(logging.WARNING)
    return simulate(_EVENINGS_A_SEED, _STEPS_AN_EVENING, seed)


def _steps(visited):
    return sum(visited[action] for action in ACTIONS)


def table_of(visited):
    games = {
        f"In `{game}`, by ear / with the box": " / ".join(
            f"{visited[save_slot(game, boxed)]:,}" for boxed in (False, True)
        )
        for game in GAMES
    }
    rows = {
        "All, with no rule broken": f"{_steps(visited):,}",
        **games,
        "In a game with a seated phone": f"{visited['seated']:,}",
        "A pulled plug": f"{visited['pull_the_plug']:,}",
        "A change of disk, clock or time zone": f"{visited['upset_the_machine']:,}",
        "Erasing a player": f"{visited['erase']:,}",
    }
    return table(("Steps", "Taken"), rows.items())
