"""Kills the real program at random moments of play, and counts what is lost."""

import time
from itertools import cycle
from random import Random

from corpus.table import Table
from corpus.world import GAMES
from harness.hosting import Running
from voice_games.household.saved_games import saves_in
from voice_games.storage.home import Home
from voice_games.storage.memory import MemoryFile


def kills(home, times):
    """Kills `times` hosts in mid-game. Returns how many lost a move, and the unreadable saves.

    The move in flight doesn't count as lost: the save may hold the state before or after it.
    """
    random, lost, unreadable = Random(0), 0, 0
    for seed, game in zip(range(times), cycle(GAMES), strict=False):
        table = Table(game, 3, seed, memory=MemoryFile(Home.inside(home).memory).load())
        with Running(
            home, "play", game, "--players", "Ava,Ben,Cy", "--seed", seed, "--new", "--text"
        ) as host:
            host.next("listening")
            states = [table.match]
            while len(states) < 12 and not table.over:
                host.type(line := random.choice(table.choices))
                table.say(line)
                states.append(table.match)
            time.sleep(random.uniform(0, 0.05))
        confirmed = len(host.events("listening")) - 1
        found = saves_in(home / "saves").load_all()
        matches, reports = found.latest_first, found.reports
        saved = next(
            (match for match in matches if match.game == game), states[-1] if table.over else None
        )
        unreadable += len(reports)
        lost += saved not in states[confirmed : confirmed + 2]
    return lost, unreadable
