"""The built-in theme and prompts, loaded once."""

import csv
from dataclasses import replace
from functools import cache
from pathlib import Path

from corpus.assets import ROOT, STORE
from voice_games.app.meaning import SentenceModel
from voice_games.app.user_config import themes
from voice_games.deciding.decider import Decider
from voice_games.dialogue.asking import question
from voice_games.dialogue.samples import sample_questions
from voice_games.dialogue.session import HostConfig, Session
from voice_games.games import GAMES
from voice_games.household.themes.loading import SHIPPED
from voice_games.prompts import load_prompts
from voice_games.understanding.language import Language

LINES = Path(__file__).resolve().parent / "lines"
PROMPTS = load_prompts()
LANGUAGE = Language(PROMPTS, SentenceModel(STORE, PROMPTS, ROOT / ".cache"))
THEME = themes().built_in
CONFIG = HostConfig(
    GAMES,
    THEME,
    PROMPTS.seats,
    PROMPTS.computers,
    "wake up games",
    spare_animals=PROMPTS.spare_seats,
    themes=themes().shipped,
    themes_to_offer=SHIPPED[1:],
)
QUESTIONS = sample_questions(CONFIG, PROMPTS.contexts)
NAMES = ("Ava", "Ben", "Cy", "Dee", "Eli")
MAIN_CONTEXTS = ("menu", "number", "yes_no", "ice_cream_turn", "face_turn")


@cache
def decider(context):
    return Decider(LANGUAGE.understanding(QUESTIONS[context]))


@cache
def asleep(wake_phrase):
    config = replace(CONFIG, wake_phrase=wake_phrase)
    return Decider(LANGUAGE.understanding(question(config, Session(0, asleep=True))))


def texts(name):
    return [line for line in (LINES / name).read_text().splitlines() if not line.startswith("#")]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


# These get a reply, and change nothing.
REPLIES = (
    "chat", "clock", "explain", "last_time", "lead", "nearest", "one_of", "sound", "status",
    "tally", "time_left", "who_is_who",
)  # fmt: skip


def covers(expected, intent):
    """A bare name also covers its detailed forms."""
    return intent == expected or str(intent).startswith(f"{expected}:")


def utterances(path):
    """(context, text, intent or None). Lines for `any` context take the main ones in turn."""
    return [
        (
            MAIN_CONTEXTS[n % len(MAIN_CONTEXTS)] if row["context"] == "any" else row["context"],
            row["text"],
            None if row["expected"] == "none" else row["expected"],
        )
        for n, row in enumerate(rows(path))
    ]
