"""Recorded files, and a folder of saves as the host opens it."""

from pathlib import Path

from corpus.world import PROMPTS
from voice_games.games import GAMES
from voice_games.household.saved_games import rehearse
from voice_games.storage.saves import Saves

DATA = Path(__file__).resolve().parents[1] / "data"


def saves_in(folder):
    return Saves(folder, GAMES, lambda match: rehearse(match, PROMPTS))
