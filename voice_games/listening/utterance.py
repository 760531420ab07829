"""One stretch of speech: where it starts, whether it is going on, and how it sounds."""

from collections import deque
from collections.abc import Sequence
from math import inf
from statistics import fmean

from voice_games.core.hearing import Acoustics
from voice_games.listening.background import Surroundings, louder_syllables
from voice_games.listening.gate import FRAME_SECONDS, Frame

# The gate's probabilities of speech that start an utterance, and that keep one going.
_OPENS_AT = 0.3
_HOLDS_AT = 0.15
# The gate underrates shouts and whispers, so a sound this far over the room's quiet needs less.
_OPENS_IF_PLAIN_AT, _PLAIN_DB = 0.06, 28.0

# Decibels over other talk or noise. Speech must stand out to start an utterance during talk, and
# needs only the `_HOLDS` margins to continue.
_STANDS_OUT = 6.0
_HOLDS_OVER_TALK = 1.0
_HOLDS_OVER_NOISE = 3.0
_PLAINLY_OVER_NOISE = 15.0
# The decibels over `_threshold_db` that a frame needs to count as strong, and to join the onset.
_GOES_ON, _BEGINS = 2.0, 3.0
# Decibels under the utterance's loudest syllable.
_LOUD_PART = 8.0
_WEAK_SYLLABLE = 14.0
_FAINTEST_WORD = 20.0
_FAINTEST_SOUND = 35.0
# A voice this many decibels louder is someone else's. The second figure applies if the utterance is
# still short and the room has no constant talk.
_TAKES_OVER, _TAKES_OVER_AT_ONCE = 10.0, 15.0

# Counted in frames of 32 ms. `ONSET` is the span taken as an utterance's start. `_PRE_ROLL` and
# `_TAIL` are the margins decoded before and after speech. When speech resumes, the last
# `_PAUSE_KEPT` frames of the pause are decoded too.
ONSET = 8
_PRE_ROLL = 6
_GAP_IN_A_WORD = 4
_TAIL = 4
_PAUSE_KEPT = 10
_LONG_ENOUGH_FOR_TALK = 25


def may_be_speech(frame: Frame) -> bool:
    plain = frame.over_quiet_db >= _PLAIN_DB
    return frame.speech >= (_OPENS_IF_PLAIN_AT if plain else _OPENS_AT)


def starts_an_utterance(frame: Frame, around: Surroundings) -> bool:
    """Whether a frame of speech starts an utterance.

    During other talk the gate is always open, so the frame must also be louder than that talk.
    """
    return not around.over_talk or _stands_out(frame.loudness_db, around)


class Utterance:
    def __init__(self, recent: Sequence[Frame], around: Surroundings) -> None:
        """Starts an utterance that was detected at the last of the `recent` frames."""
        self._around = around
        self._noise_db = around.usual_db if around.known else -100.0
        self.loudest_db = max(frame.loudness_db for frame in recent[-ONSET:])
        onset = self._onset(recent)
        # The frames to decode, which leave out the middle of a long pause.
        self.frames = list(recent[max(0, onset - _PRE_ROLL) :])
        # Every frame since the start, including all of each pause.
        self.whole = list(self.frames)
        self._voiced = list(recent[onset:])
        self._skipped: deque[Frame] = deque(maxlen=_PAUSE_KEPT)
        self._pause = self._age = 0

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME_SECONDS

    @property
    def speech_seconds(self) -> float:
        return len(self._voiced) * FRAME_SECONDS

    @property
    def pause_seconds(self) -> float:
        return self._pause * FRAME_SECONDS

    @property
    def paused(self) -> bool:
        """Whether the speaker has paused. If so, `frames` stays as it is until speech resumes."""
        return self._pause >= _TAIL

    @property
    def blends_in(self) -> bool:
        """Whether the utterance is too quiet to stand out from constant talk, like television."""
        return self._around.much_talk and not _stands_out(self.loudest_db, self._around)

    def add(self, frame: Frame) -> None:
        self.whole.append(frame)
        self._age += 1
        if self._is_the_speakers(frame):
            self.frames += [*self._skipped, frame]
            self._skipped.clear()
            self._voiced.append(frame)
            self.loudest_db, self._pause = max(self.loudest_db, frame.loudness_db), 0
        else:
            (self._skipped if self.paused else self.frames).append(frame)
            self._pause += 1

    def outshouted_by(self, frame: Frame) -> bool:
        """Whether `frame` is so much louder that the utterance so far was only background."""
        if self._age < ONSET or frame.loudness_db <= self.loudest_db:
            return False
        onset = self.whole[-ONSET:]
        earlier = [each for each in self._voiced if each not in onset]
        was_talk = len(earlier) >= _LONG_ENOUGH_FOR_TALK or self._around.much_talk
        rise = frame.loudness_db - louder_syllables(earlier)
        return bool(earlier) and rise >= (_TAKES_OVER if was_talk else _TAKES_OVER_AT_ONCE)

    def acoustics(self) -> Acoustics:
        loud = [each for each in self._voiced if each.level_db >= self.loudest_db - _LOUD_PART]
        return Acoustics(
            seconds=self.speech_seconds,
            loud_seconds=len(loud) * FRAME_SECONDS,
            over_background_db=self.loudest_db - self._around.loud_db,
            over_recent_db=self.loudest_db - self._around.recent_peak_db,
            speechiness=fmean(frame.speech for frame in self._voiced),
            most_speechlike=max(frame.speech for frame in self._voiced),
            over_talk=self._around.over_talk,
            muffled=fmean(frame.muffled for frame in self._voiced) > 0.5,
        )

    def _is_the_speakers(self, frame: Frame) -> bool:
        """Whether the frame continues the speaker's speech, and isn't a pause or background."""
        threshold, under_loudest = self._threshold_db(), self.loudest_db - frame.loudness_db
        strong = under_loudest <= _WEAK_SYLLABLE and frame.loudness_db >= threshold + _GOES_ON
        if frame.level_db < threshold:
            return False
        # After a dip, a weak sound is more likely the television's, or the kitchen's.
        if self._pause and self._around.over_talk:
            return strong
        if self._pause and frame.loudness_db < self._paused_talk_db():
            return False
        if self._pause > _PAUSE_KEPT and under_loudest > _FAINTEST_WORD:
            return False
        # The gate misses much of a child's distant voice, so a loud enough frame counts too.
        by_level = strong and frame.level_db >= self._noise_db + _PLAINLY_OVER_NOISE
        return by_level or frame.speech >= (_OPENS_AT if self.paused else _HOLDS_AT)

    def _threshold_db(self) -> float:
        """Returns the level below which a frame is not the speaker's."""
        around = self._around
        least = max(self._noise_db + _HOLDS_OVER_NOISE, self.loudest_db - _FAINTEST_SOUND)
        if around.talk_db is None or not _stands_out(self.loudest_db, around):
            return least
        over_talk = around.talk_db + _HOLDS_OVER_TALK
        if around.over_talk:
            return max(least, over_talk)
        # The talk may start again at any moment, or may be over.
        return max(least, min(over_talk, self.loudest_db - _WEAK_SYLLABLE))

    def _paused_talk_db(self) -> float:
        """Returns the level below which a sound after a dip is probably other talk resuming."""
        talk_db = self._around.talk_db
        if talk_db is None or not _stands_out(self.loudest_db, self._around):
            return -inf
        return min(talk_db + _STANDS_OUT, self.loudest_db - _WEAK_SYLLABLE)

    def _onset(self, recent: Sequence[Frame]) -> int:
        """Finds the first frame of speech by level, since the gate notices distant words late."""
        onset, threshold = len(recent) - 1, self._threshold_db() + _BEGINS
        for index in reversed(range(onset)):
            if onset - index > _GAP_IN_A_WORD:
                break
            if recent[index].level_db >= threshold:
                onset = index
        return onset


def _stands_out(loudness_db: float, around: Surroundings) -> bool:
    return around.talk_db is None or loudness_db >= around.talk_db + _STANDS_OUT
