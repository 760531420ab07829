"""Cuts what the host says into captions of one sentence, and tells which one is being said."""

import re

from voice_games.core.line import Sound, Speech

# A sound's name at the very end, such as "(pop)", stays with the sentence before it.
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?!(?:\([^)]*\)\s*)+$)")
_RESULT_SOUNDS = Sound("right"), Sound("wrong")
# How many characters fit in a phone's caption.
_LETTERS_AT_REST = 100


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def question_captions(text: str) -> list[str]:
    """Cuts a question into captions of one sentence each, apart from the last.

    The last caption stays on screen, so it takes as many sentences as will fit.
    """
    captions = sentences(text)
    while captions[1:] and len(joined := " ".join(captions[-2:])) <= _LETTERS_AT_REST:
        captions[-2:] = [joined]
    return captions


def sentence_at(speech: Speech, part: int) -> int:
    """The index of the caption to show while part number `part` of the speech is played."""
    ended = sum(isinstance(each, str) and each[-1] in ".!?" for each in speech.parts[:part])
    return min(ended, len(sentences(speech.shown)) - 1)


def has_reached_its_result(speech: Speech, part: int) -> bool:
    """Whether the narrator, now at `part`, has reached the line's result.

    The result starts at the "right" or "wrong" sound, or if there is none, at the second part.
    """
    jingles = (n for n, each in enumerate(speech.parts) if each in _RESULT_SOUNDS)
    return part >= next(jingles, min(1, len(speech.parts) - 1))
