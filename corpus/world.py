"""The built-in theme and prompts, loaded once, with deciders and readers for labelled lines."""

import csv
from dataclasses import replace
from functools import cache
from pathlib import Path

from corpus.assets import SENTENCE_MODEL
from voice_games.deciding.decider import Decider
from voice_games.dialogue.asking import question
from voice_games.dialogue.samples import sample_questions
from voice_games.dialogue.session import HostConfig, Session
from voice_games.games import GAMES
from voice_games.household.settings.declarations import Settings
from voice_games.household.themes.loading import BUILT_IN, shipped_theme
from voice_games.household.themes.shelf import ThemeShelf
from voice_games.prompts import load_prompts
from voice_games.understanding.language import Language
from voice_games.understanding.sentence_model import Encoder

LINES = Path(__file__).resolve().parent / "lines"
PROMPTS = load_prompts()
# The sentence model runs in this process, since a child process wouldn't answer forked workers.
ENCODER = Encoder(SENTENCE_MODEL)
LANGUAGE = Language(PROMPTS, ENCODER)
THEME = shipped_theme(BUILT_IN)
SETTINGS = Settings()
# Only the shipped themes are available, since `LINES` holds no theme files.
CONFIG = HostConfig(GAMES, ThemeShelf(LINES), PROMPTS.seats, PROMPTS.spare_seats, PROMPTS.computers)
QUESTIONS = sample_questions(CONFIG, SETTINGS, PROMPTS.contexts)
NAMES = ("Ava", "Ben", "Cy", "Dee", "Eli")
MAIN_CONTEXTS = ("menu", "number", "yes_no", "ice_cream_turn", "face_turn")


def with_theme(theme):
    """A `HostConfig` that gives this theme, whichever is asked for."""
    shelf = ThemeShelf(LINES)
    shelf.theme = lambda name: theme
    return replace(CONFIG, themes=shelf)


@cache
def decider(context):
    return Decider(LANGUAGE.understanding(QUESTIONS[context]))


@cache
def asleep(wake_phrase):
    session = Session(0, settings=Settings(wake_phrase=wake_phrase), asleep=True)
    return Decider(LANGUAGE.understanding(question(CONFIG, session)))


def texts(name):
    return [line for line in (LINES / name).read_text().splitlines() if not line.startswith("#")]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


# Intents that get a reply and change nothing.
REPLIES = (
    "chat", "clock", "explain", "last_time", "lead", "nearest", "one_of", "sound", "status",
    "tally", "time_left", "who_is_who",
)  # fmt: skip


def covers(expected, intent):
    """Whether `intent` matches `expected`. A bare name, like "guess", also matches "guess:blue"."""
    return intent == expected or str(intent).startswith(f"{expected}:")


def utterances(path):
    """Reads (context, text, intent or None) rows. `any` rows take the main contexts in turn."""
    return [
        (
            MAIN_CONTEXTS[n % len(MAIN_CONTEXTS)] if row["context"] == "any" else row["context"],
            row["text"],
            None if row["expected"] == "none" else row["expected"],
        )
        for n, row in enumerate(rows(path))
    ]
