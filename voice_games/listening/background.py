"""What the room sounds like when nobody is answering: its noise, and any talk or television."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voice_games.listening.gate import Frame

# Counted in frames of 32 ms.
_REMEMBERED = 500
_LATELY = 55
_ENOUGH_TO_KNOW = 20
_GAP_IN_TALK = 15

# The gate's probability at which a background frame counts as talk.
_IS_SPEECH = 0.15
_SILENCE_DB = -100.0
# During talk, its estimated level is at most this far above that of the last `_LATELY` frames.
_SWELL_DB = 3.0
# Most of talk is within this much of its louder syllables.
_RANGE_OF_TALK_DB = 15.0


@dataclass(frozen=True)
class Surroundings:
    """The background at the moment when an utterance began."""

    # The background frames that are expected to continue behind the utterance.
    behind: Sequence[Frame]
    recent_peak_db: float
    # The level of the louder syllables of recent talk, or None if there was too little talk.
    talk_db: float | None = None
    # The recent talk was still going on.
    over_talk: bool = False
    # Talk fills most of the time, as it does with a television on.
    much_talk: bool = False

    @property
    def known(self) -> bool:
        return len(self.behind) >= _ENOUGH_TO_KNOW

    @property
    def usual_db(self) -> float:
        return percentile((frame.level_db for frame in self.behind), 0.5)

    @property
    def loud_db(self) -> float:
        return louder_syllables(self.behind)


class Background:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=_REMEMBERED)

    def add(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frame for frame in frames if self._shows_the_room(frame))

    def _shows_the_room(self, frame: Frame) -> bool:
        """Whether a frame can be trusted, in spite of any sound that the host is making.

        Under that sound the gate misses most of a television's talk. Counting those frames as
        quiet would forget the television during each question, and take it for a player after it.
        """
        if frame.muffled:
            return False
        if not frame.sounding or frame.speech >= _IS_SPEECH:
            return True
        talk = _speech(self._frames)
        if len(talk) < _ENOUGH_TO_KNOW:
            return True
        return frame.loudness_db < louder_syllables(talk) - _RANGE_OF_TALK_DB

    def take_back(self, frames: Sequence[Frame]) -> None:
        """Removes the latest frames that turned out to be the start of an utterance."""
        while self._frames and self._frames[-1] in frames:
            self._frames.pop()

    def surroundings(self, but_for: Sequence[Frame] = ()) -> Surroundings:
        """Summarises the background, leaving out its latest frames if they are in `but_for`."""
        frames = list(self._frames)
        while frames and frames[-1] in but_for:
            frames.pop()
        talk = _speech(frames)
        quiet = [frame for frame in frames if frame.speech < _IS_SPEECH][-_LATELY:]
        lately = frames[-_LATELY:]
        peak = max((frame.loudness_db for frame in lately), default=_SILENCE_DB)
        if len(talk) < _ENOUGH_TO_KNOW:
            return Surroundings(quiet, peak)
        going_on = len(_speech(lately)) >= _ENOUGH_TO_KNOW and bool(_speech(frames[-_GAP_IN_TALK:]))
        much = len(talk) > max(len(frames) / 2, 2 * _LATELY)
        talk_db = louder_syllables(talk)
        if not going_on:
            return Surroundings(quiet, peak, talk_db, much_talk=much)
        # A parent's loud remark over the television must not raise the bar for long.
        talk_db = min(talk_db, louder_syllables(lately) + _SWELL_DB)
        return Surroundings(lately, peak, talk_db, over_talk=True, much_talk=much)


def louder_syllables(frames: Iterable[Frame]) -> float:
    return percentile((frame.loudness_db for frame in frames), 0.9)


def percentile(levels: Iterable[float], share: float) -> float:
    ordered = sorted(levels)
    return ordered[int(share * len(ordered))] if ordered else _SILENCE_DB


def _speech(frames: Iterable[Frame]) -> list[Frame]:
    return [frame for frame in frames if frame.speech >= _IS_SPEECH]
