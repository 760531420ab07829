"""Resolves references such as "the last one" against the choices that the host has just offered."""

from dataclasses import replace

from voice_games.core.hearing import Clues
from voice_games.core.intent import CHOICE, LEAD, NO, ONE_OF, YES, Intent, Manner
from voice_games.understanding.candidate import Candidate

_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "latest": -1}
_MIDDLE, _THAT, _OTHER, _LATEST = "middle", "that", "other", "latest"


def resolved(found: Candidate, clues: Clues) -> Candidate:
    """Returns the candidate with any reference replaced by the move that it refers to.

    An ambiguous reference gets the cost "nothing", since the dialogue only asks which was meant.
    """
    intent, listed = found.intent, clues.listed
    found = replace(found, then=tuple(resolved(each, Clues()) for each in found.then))
    # "No, green" in reply to "green?" refuses green.
    if found.after_a_no and intent == (clues.confirming or clues.proposed):
        return replace(found, intent=NO)
    if intent is None or not intent.args:
        return found
    if intent.name == ONE_OF:
        name, *values = intent.args
        fits = [each for each in listed if each.name == name and each.value in values]
        if len(fits) == 1 and not intent.manner:
            return replace(found, intent=fits[0])
        if fits and intent.manner != Manner.LOOSELY:
            intent = replace(intent, args=(name, *(each.value for each in fits)))
        return _free(found, intent)
    if intent.name != CHOICE and not (intent.manner == Manner.BY_PLACE and listed):
        return found
    if intent.value not in (*_PLACES, _MIDDLE, _THAT, _OTHER):
        return found
    others = [each for each in listed if found.refuses.isdisjoint(each.args)]
    if intent.value == _OTHER and (len(listed), len(others)) == (2, 1):
        return replace(found, intent=others[0])
    if intent.value in (_THAT, _OTHER, _LATEST) and (clues.confirming or clues.proposed):
        return replace(found, intent=NO if intent.value == _OTHER else YES)
    place = len(listed) // 2 if intent.value == _MIDDLE else _PLACES.get(intent.value)
    if place is not None and listed and place < len(listed):
        return replace(found, intent=listed[place])
    can_lead = clues.offered and YES not in clues.offered
    return _free(found, LEAD) if can_lead else replace(found, intent=None)


def _free(found: Candidate, intent: Intent) -> Candidate:
    """Returns the candidate with this intent, and with a cost of "nothing"."""
    return replace(found, intent=intent, rule=replace(found.rule, cost="nothing"))
