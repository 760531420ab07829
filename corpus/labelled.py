"""Reads labelled lines, and sets up the moments of real games in which they are said.

`models/lines/README.md` describes the format, the situations and the labels.
"""

import re
from functools import cache
from typing import NamedTuple

from corpus.table import Table
from corpus.world import rows, with_theme
from voice_games.core.intent import Heard, Intent
from voice_games.core.party import Seat
from voice_games.household.settings.declarations import Settings
from voice_games.household.themes.loading import BUILT_IN, shipped_theme

_FAMILY = tuple(map(Seat, ("Mia", "Jack", "Mummy")))
# Steps that aren't typed lines: take the first choice, have the host ask to confirm the first
# choice, or play to the end.
_FIRST, _CHECK_IT, _FINISH = range(3)
_CHECK_JACK, _CHECK_QUITTING = (
    Heard("", intent, "confirm") for intent in (Intent("seat", ("1",)), Intent("quit"))
)
_BUILDING = "give me a challenge", "ready"
_DEALT = (_FIRST,) * 5
# For each situation: the game, whether it is played with the real box, and the steps that lead
# there.
SITUATIONS = {
    "menu": ("", False, ()),
    "offer": ("", False, ()),
    "roll_call": ("", False, ("ice cream",)),
    "how_many": ("", False, ("ice cream", "no", "no", "no")),
    "who_starts": ("", False, ("ice cream", "everyone")),
    "who_check": ("", False, ("ice cream", "everyone", _CHECK_JACK)),
    "level": ("", False, ("guess your face", "everyone", _FIRST)),
    "play_again": ("ice-cream", False, (_FINISH,)),
    "command_check": ("ice-cream", False, (_CHECK_QUITTING,)),
    "instructions": ("ice-cream", True, ()),
    "paused": ("ice-cream", False, ("pause",)),
    "scoop": ("ice-cream", False, ()),
    "scoop_proposal": ("ice-cream", False, ("hint",)),
    "scoop_check": ("ice-cream", False, (_CHECK_IT,)),
    "question": ("guess-your-face", False, ()),
    "question_proposal": ("guess-your-face", False, ("hint",)),
    "final_part": ("guess-your-face", False, ("final guess",)),
    "final_check": ("guess-your-face", False, ("final guess", *[_FIRST] * 3)),
    "challenge": ("wacky-faces", False, ()),
    "build": ("wacky-faces", False, _BUILDING),
    "build_proposal": ("wacky-faces", False, (*_BUILDING, "hint")),
    "judge": ("wacky-faces", False, (*_BUILDING, *[_FIRST] * 6)),
    "deal": ("ice-cream", True, ()),
    "choose": ("ice-cream", True, _DEALT),
    "reveal": ("ice-cream", True, (*_DEALT, _FIRST)),
    "box_answer": ("guess-your-face", True, (_FIRST,)),
    "box_final": ("guess-your-face", True, ("final guess",)),
    "built": ("wacky-faces", True, _BUILDING),
    "describing": ("wacky-faces", True, (*_BUILDING, "we'll tell you the faces")),
    "pick": ("wacky-faces", True, (*_BUILDING, "ready")),
}


class Meaning(NamedTuple):
    label: str
    # The line's own words for each thing that it names.
    named: tuple[str, ...] = ()


class Labelled(NamedTuple):
    situation: str
    text: str
    meanings: tuple[Meaning, ...]


def labelled_lines(path):
    return [
        Labelled(row["situation"], row["text"], meanings_in(row["meanings"])) for row in rows(path)
    ]


def meanings_in(text):
    parts = (re.fullmatch(r"([\w.]+)(?:\((.+)\))?", each) for each in text.split(" + "))
    return tuple(Meaning(each[1], tuple(each[2].split(", ")) if each[2] else ()) for each in parts)


@cache
def table_at(situation, theme=BUILT_IN):
    """A `Table` played up to the named situation. It is cached, so copy it before playing on."""
    game, boxed, steps = SITUATIONS[situation]
    table = Table(
        game,
        _FAMILY if game else (),
        brief=situation != "instructions",
        config=with_theme(shipped_theme(theme)),
        saved_games=(table_at("scoop", theme).match,) if situation == "offer" else (),
        settings=Settings(players=[{"name": seat.name} for seat in _FAMILY]),
        boxed=boxed,
        computers=int(bool(game) and not boxed),
    )
    for step in steps:
        _take(table, step)
    return table


def _take(table, step):
    if isinstance(step, str):
        table.say(step)
    elif isinstance(step, Heard):
        table.signal(step)
    elif step == _FINISH:
        table.finish()
    else:
        first = table.conversation.question.choices[0]
        table.signal(Heard("", first, "act" if step == _FIRST else "confirm"))
