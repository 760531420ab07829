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
# The scorer has heard few stops, and many slimes. Missing a stop is far worse than pausing.
_TWO_HEARD_STOP = 100.0
# Without its comma, "no, blue" reads much like "not blue", which the scorer has learned to drop.
# During the drum roll it can only be a change of mind.
_BARE_CORRECTION, _CORRECTS_A_MOVE = 10.0, 5000.0


@dataclass(frozen=True)
class Scored:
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
    # The recognisers found it unlikely, and at most one of the player's lessons sounds like it.
    by_one_lesson: bool = False
    # It is like two or more of her earlier sounds for that choice.
    by_two_lessons: bool = False


@dataclass(frozen=True)
class Circumstances:
    source: Source
    clues: Clues
    asleep: bool = False
    # The echo canceller may have muted part of the speech: "stop" can come out as "slime".
    muffled: bool = False


def odds_factor(scored: Scored, now: Circumstances) -> float:
    found, intent, clues = scored.candidate, scored.candidate.intent, now.clues
    if intent is None or now.asleep:
        return 1
    if intent in clues.refused:
        return _REFUSED
    said_plainly = found.match == "sentence" and scored.rest_is_clear and now.source != "typed"
    if found.rule.urgent and not found.rule.is_free and said_plainly and clues.over == "silence":
        return _TWO_HEARD_STOP
    if is_said_again(found, clues):
        return _SAID_AGAIN
    if is_a_bare_correction(scored) and now.source != "typed":
        if clues.over == "drum roll":
            return _CORRECTS_A_MOVE
        # The policy never does more than check a meaning that may have been refused.
        if scored.contradicted:
            return _BARE_CORRECTION
    if intent in clues.offered or ((clues.confirming or clues.proposed) and intent in (YES, NO)):
        return _OFFERED
    ruled_out = clues.only_those and any(intent.name == each.name for each in clues.offered)
    return _NOT_ON_OFFER if ruled_out else 1


def is_said_again(found: Candidate, clues: Clues) -> bool:
    """Whether the player repeated the move being confirmed, as small children do instead of "yes".

    Only a template match counts, so "purple is yucky" doesn't confirm purple.
    """
    return found.intent == clues.confirming and found.match != "learned"


def is_a_bare_correction(scored: Scored) -> bool:
    """Whether two recognisers heard just a no and then a move's one word, as in "no, blue"."""
    is_bare = len(scored.text.split()) == 2
    return scored.candidate.corrects and scored.rest_is_clear and is_bare
