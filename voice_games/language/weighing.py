"""Which reading counts, when a line can be taken as an answer and as a remark."""

import math
from dataclasses import replace

from voice_games.core.hearing import Transcript
from voice_games.core.intent import NO, YES, Heard
from voice_games.language.parser import Reading
from voice_games.language.remarks import ALIKE, VERY_ALIKE, Remark, Remarks

# Of the free decoder's guesses.
_GUESSES_READ, _FURTHEST_BEHIND = 5, 5.0
# Misheard words are nearer to some example by chance than typed ones are.
_ALIKE_BY_EAR = ALIKE + 0.08
# The free decoder makes a word or two of anything, and most of all of a child's short answer.
_A_SENTENCE = 3
# Over its second guess. With less, some word of the best one is too often wrong to be said back.
_CLEAR_LEAD = 3.0


def typed(plain: Reading, text: str, remarks: Remarks) -> Reading:
    remark = remarks.read(text, typed=True)
    if remark and _outweighs(remark, plain):
        return _or_their_own_words(remark, text, remarks)
    if plain.decision != "act" and (own := remarks.in_their_own_words(text, clear=True)):
        return own
    return Reading() if remarks.opposes(plain.intent, text) else plain


def _or_their_own_words(remark: Remark, text: str, remarks: Remarks) -> Reading:
    """ "The scariest monster" is a challenge, however like "I'm scared" it may seem."""
    own = remark.by == "meaning" and remarks.in_their_own_words(text, clear=True)
    return own if own and not _surely_a_remark(remark, text, remarks) else remark.reading


def _surely_a_remark(remark: Remark, text: str, remarks: Remarks) -> bool:
    described = remark.by == "meaning" and remarks.names_a_thing(text)
    return remark.likeness >= VERY_ALIKE and remark.reading.intent is not None and not described


def spoken(answer: Heard, plain: Reading, transcript: Transcript, remarks: Remarks) -> Heard:
    """`answer` is the scorer's verdict, and `plain` the free decoder's words read as an answer."""
    best = transcript.free[0]
    if remarks.opposes(answer.intent, best.text):
        answer = Heard(best.text)
    found: list[tuple[Remark, str]] = []
    for each in transcript.free[:_GUESSES_READ]:
        remark = remarks.read(each.text) if best.score - each.score <= _FURTHEST_BEHIND else None
        if remark and _convinces(remark, each.text, each is best, answer):
            found.append((remark, each.text))
        if answer.decision == "act" or (found and found[-1][0].by != "meaning"):
            break
    sure = any(_surely_a_remark(each, text, remarks) for each, text in found)
    if not sure and (own := _own_words(answer, transcript, remarks)):
        return own.heard(best.text)
    if not found:
        return answer
    remark, text = max(found, key=lambda pair: pair[0].likeness)
    if not _outweighs(remark, plain) or remark.reading.intent is None:
        return answer
    if remark.reading.intent == answer.intent and answer.decision == "act":
        return answer
    clear = text == best.text and " " in text and not transcript.acoustics.muffled
    care = remark.reading.rule.care if remark.reading.rule else "some"
    checked = care == "most" or (care == "much" and not clear)
    heard = (remark.reading.doubted() if checked else remark.reading).heard(text)
    return replace(heard, probable=remark.likeness >= VERY_ALIKE)


def _own_words(answer: Heard, transcript: Transcript, remarks: Remarks) -> Reading | None:
    best, *others = transcript.free
    if answer.decision == "act" or (answer.decision == "confirm" and answer.probable):
        return None
    lead = best.score - max((each.score for each in others), default=-math.inf)
    clear = lead >= _CLEAR_LEAD and transcript.recogniser == "vosk"
    return remarks.in_their_own_words(best.text, clear) if " " in best.text else None


def _outweighs(remark: Remark, plain: Reading) -> bool:
    if plain.decision == "act":
        # "Yes, thank you" is a yes.
        longer = remark.reading.span > plain.span and plain.intent not in (YES, NO)
        return remark.by == "whole" or (remark.by == "template" and longer)
    agreed = remark.reading.intent == plain.intent
    return plain.rule is None or agreed or remark.likeness >= VERY_ALIKE


def _convinces(remark: Remark, text: str, is_best: bool, answer: Heard) -> bool:
    length, certain = len(text.split()), remark.by != "meaning"
    if answer.decision == "act":
        return certain and length >= _A_SENTENCE
    if length >= _A_SENTENCE:
        rivalled = answer.decision == "confirm" and answer.probable
        return remark.likeness >= (VERY_ALIKE if rivalled else _ALIKE_BY_EAR)
    if answer.decision == "confirm":
        return remark.by == "whole" and is_best and length > 1 and not answer.probable
    return is_best and (remark.by == "whole" or (length > 1 and remark.likeness >= VERY_ALIKE))
