"""A meaning with its odds, and what the game's own knowledge does to them."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.hearing import Clues
from voice_games.core.intent import NO, YES
from voice_games.understanding.candidate import Candidate

Source = Literal["typed", "one listen", "two listens"]

# What each clue does to the odds.
_OFFERED, _NOT_ON_OFFER = 2.0, 0.15
_SAID_AGAIN, _REFUSED = 5.0, 0.1


@dataclass(frozen=True)
class Scored:
    candidate: Candidate
    odds: float
    # The words that it was found in.
    text: str
    # They were its plain words, or were typed as a template has them, and so were for the host.
    plain: bool
    # It may have been "not purple", or "have the purples gone?".
    contradicted: bool = False
    # Some listener's best guess has it.
    outright: bool = True
    # It was typed, or two listeners agree on what else the breath held.
    rest_is_clear: bool = True
    # No listener would have offered it, but for its likeness to a single earlier sound of hers.
    by_one_lesson: bool = False


@dataclass(frozen=True)
class Circumstances:
    source: Source
    clues: Clues
    asleep: bool = False
    # The echo canceller may have muted part of it: "stop" can come out as "slime".
    muffled: bool = False


def odds_factor(found: Candidate, now: Circumstances) -> float:
    intent, clues = found.intent, now.clues
    if intent is None or now.asleep:
        return 1
    if intent in clues.refused:
        return _REFUSED
    if is_said_again(found, clues):
        return _SAID_AGAIN
    if intent in clues.offered or ((clues.confirming or clues.proposed) and intent in (YES, NO)):
        return _OFFERED
    ruled_out = clues.only_those and any(intent.name == each.name for each in clues.offered)
    return _NOT_ON_OFFER if ruled_out else 1


def is_said_again(found: Candidate, clues: Clues) -> bool:
    """Small children don't say yes: they say it again. "Purple is yucky" doesn't."""
    return found.intent == clues.confirming and found.match != "learned"
