"""Adjusts a meaning's odds by what the game knows, such as the choices on offer."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.hearing import Clues
from voice_games.core.intent import NO, YES
from voice_games.understanding.candidate import Candidate

Source = Literal["typed", "one listen", "two listens"]

# The factors by which each clue multiplies the odds.
_OFFERED, _NOT_ON_OFFER = 2.0, 0.15
_SAID_AGAIN, _REFUSED = 5.0, 0.1


@dataclass(frozen=True)
class Scored:
    """A candidate with its odds, and the facts about its evidence that the policy consults."""

    candidate: Candidate
    odds: float
    # The text that the candidate was found in.
    text: str
    # The text was the rule's `plain_words` or a typed template, so it was meant for the host.
    plain: bool
    # The line may name the candidate without choosing it: "not purple", "have the purples gone?".
    contradicted: bool = False
    # Some decoder's best hypothesis has this meaning.
    outright: bool = True
    # The utterance's further meanings are reliable: it was typed, or two decoders agree on them.
    rest_is_clear: bool = True
    # The choice has lessons, but the recognisers found it unlikely and at most one lesson matches.
    by_one_lesson: bool = False
    # The sound matches two or more of the player's lessons for this choice.
    by_two_lessons: bool = False


@dataclass(frozen=True)
class Circumstances:
    source: Source
    clues: Clues
    asleep: bool = False
    # The echo canceller may have muted part of the speech: "stop" can come out as "slime".
    muffled: bool = False
    # Some recogniser's best hypothesis is only a noise, such as "boo" or "ha ha".
    like_a_noise: bool = False


def odds_factor(scored: Scored, now: Circumstances) -> float:
    found, intent, clues = scored.candidate, scored.candidate.intent, now.clues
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
    """Whether the player repeated the move being confirmed, as small children do instead of "yes".

    Only a template match counts, so "purple is yucky" doesn't confirm purple.
    """
    return found.intent == clues.confirming and found.match != "learned"
