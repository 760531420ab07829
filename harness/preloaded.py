"""Importing this does the slow work that every start of the program shares. See `quick_start`."""

import importlib
import os
import pkgutil

# The program sets these too. They must be set before numpy is loaded.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

from corpus.table import Table
from corpus.world import GAMES
from voice_games import cli

for command in pkgutil.iter_modules(cli.__path__, f"{cli.__name__}."):
    importlib.import_module(command.name)
importlib.import_module("voice_games.app.play")
# The templates are parsed when they are first needed, so each game is made to use them now.
for game in GAMES:
    Table(game, 2).say("help")
