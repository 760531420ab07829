"""Keeps the host from hearing itself: by cancelling its echo, or else by taking turns."""

from collections import deque
from typing import Literal

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_games.listening.conditioning import RATE, Framer
from voice_games.soundcard.samples import Samples, decibels, peak

Interrupt = Literal["auto", "on", "off"]

# With more echo than this, the canceller takes too much of the player's voice with it.
LOW_ECHO_DB = -6.0

_FRAME = RATE // 100
_HISTORY_FRAMES = 500
_LONGEST_DELAY_FRAMES = 60
_FRAMES_TO_MEASURE = 60
_MEASURE_EVERY = 25
_AUDIBLE_DB = -40.0
_UNMEASURED_DELAY_FRAMES = 20
_REVERBERATION_FRAMES = 10
_NO_ECHO_DB = -60.0
_DRIFT_WINDOW_BLOCKS = 250


class EchoMeter:
    """How loud the speaker is at the microphone, compared with what was played, and how late."""

    def __init__(self) -> None:
        self.gain_db: float | None = None
        self.delay_frames = _UNMEASURED_DELAY_FRAMES
        self._levels: deque[tuple[float, float]] = deque(maxlen=_HISTORY_FRAMES)
        self._frames = 0

    def add(self, heard: Samples, played: Samples) -> None:
        self._levels.append((decibels(heard), decibels(played)))
        self._frames += 1
        if self._frames % _MEASURE_EVERY == 0:
            self._measure()

    def _measure(self) -> None:
        heard, played = np.array(self._levels).T
        played = played[:-_LONGEST_DELAY_FRAMES]
        audible = played > _AUDIBLE_DB
        if audible.sum() < _FRAMES_TO_MEASURE:
            return
        delayed = np.lib.stride_tricks.sliding_window_view(heard, len(played))
        loudness = 10 ** (played / 20)
        delay = int((10 ** (delayed / 20) @ (loudness - loudness.mean())).argmax())
        # The median passes over the moments when a player talks too.
        self.gain_db = float(np.median((delayed[delay] - played)[audible]))
        self.delay_frames = delay if self.gain_db > _NO_ECHO_DB else 0


class EchoGuard:
    def __init__(self, interrupt: Interrupt) -> None:
        self.meter = EchoMeter()
        self._interrupt = interrupt
        self._canceller = EchoCanceller(RATE)
        self._framer = Framer(_FRAME)
        self._reference: Samples = np.zeros(0, np.float32)
        self._backlogs: list[int] = []
        self._since_sound = self._since_voice = _HISTORY_FRAMES

    @property
    def allows_interruption(self) -> bool:
        gain = self.meter.gain_db
        low_echo = gain is not None and gain <= LOW_ECHO_DB
        return self._interrupt == "on" or (self._interrupt == "auto" and low_echo)

    @property
    def narrating(self) -> bool:
        """The narrator's voice may still be reaching the microphone."""
        return self._since_voice <= self.meter.delay_frames + _REVERBERATION_FRAMES

    @property
    def sounding(self) -> bool:
        return self._since_sound <= self.meter.delay_frames + _REVERBERATION_FRAMES

    def process(self, heard: Samples, played: Samples, voiced: bool) -> Samples:
        """The microphone's sound, less the speaker's."""
        self._reference = np.concatenate((self._reference, played))
        if voiced:
            self._since_voice = -len(self._reference) // _FRAME
        cleaned = [self._frame(frame) for frame in self._framer.frames(heard)]
        self._follow_drift()
        return np.concatenate(cleaned) if cleaned else heard[:0]

    def _frame(self, heard: Samples) -> Samples:
        played = np.zeros(_FRAME, np.float32)
        ready, self._reference = self._reference[:_FRAME], self._reference[_FRAME:]
        played[: len(ready)] = ready
        self._since_voice += 1
        self._since_sound = 0 if peak(played) > 1e-3 else self._since_sound + 1
        if self._since_sound > _LONGEST_DELAY_FRAMES + _MEASURE_EVERY:
            return heard
        self.meter.add(heard, played)
        cleaned = self._canceller.process(np.ascontiguousarray(heard), played)
        no_echo = self.meter.gain_db is not None and self.meter.gain_db <= _NO_ECHO_DB
        return cleaned if self.sounding and not no_echo else heard

    def _follow_drift(self) -> None:
        """Two devices have two clocks. The reference must never fall behind its own echo."""
        self._backlogs.append(len(self._reference))
        if len(self._backlogs) >= _DRIFT_WINDOW_BLOCKS or len(self._reference) > RATE // 2:
            spare = (
                min(self._backlogs) if len(self._reference) <= RATE // 2 else len(self._reference)
            )
            if spare > 2 * _FRAME:
                self._reference = self._reference[spare:]
            self._backlogs.clear()
