"""Keeps the host from hearing itself: by cancelling its echo, or else by taking turns."""

from typing import Literal

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_games.listening.conditioning import RATE, Framer
from voice_games.listening.echo_meter import (
    HISTORY_FRAMES,
    LONGEST_DELAY_FRAMES,
    MEASURE_EVERY,
    NO_ECHO_DB,
    REVERBERATION_FRAMES,
    EchoMeter,
)
from voice_games.listening.subtraction import EchoSubtractor
from voice_games.soundcard.samples import Samples, decibels, peak

Interrupt = Literal["auto", "on", "off"]

# With more echo than this, the canceller takes too much of the player's voice with it.
LOW_ECHO_DB = -6.0

_FRAME = RATE // 100
_WORD_FRAMES = 30
_DRIFT_WINDOW_BLOCKS = 250


class EchoGuard:
    def __init__(self, interrupt: Interrupt) -> None:
        self.meter = EchoMeter()
        # Counts the 10 ms frames that the echo can't account for.
        self.player_frames = 0
        self._interrupt = interrupt
        self._canceller = EchoCanceller(RATE)
        self._subtractor = EchoSubtractor(_FRAME)
        self._framer = Framer(_FRAME)
        self._reference: Samples = np.zeros(0, np.float32)
        self._backlogs: list[int] = []
        self._since_sound = self._since_voice = self._since_player = HISTORY_FRAMES

    @property
    def allows_interruption(self) -> bool:
        gain = self.meter.gain_db
        low_echo = gain is not None and gain <= LOW_ECHO_DB
        return self._interrupt == "on" or (self._interrupt == "auto" and low_echo)

    @property
    def narrating(self) -> bool:
        """The narrator's voice may still be reaching the microphone."""
        return self._since_voice <= self.meter.delay_frames + REVERBERATION_FRAMES

    @property
    def sounding(self) -> bool:
        return self._since_sound <= self.meter.delay_frames + REVERBERATION_FRAMES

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
        if self._since_sound > LONGEST_DELAY_FRAMES + MEASURE_EVERY:
            self.player_frames += 1
            return heard
        a_player = self.meter.add(heard, played)
        self.player_frames += a_player
        self._since_player = 0 if a_player else self._since_player + 1
        if self.meter.gain_db is not None and self.meter.gain_db <= NO_ECHO_DB:
            return heard
        only_echo = self._since_player > _WORD_FRAMES and decibels(heard) > NO_ECHO_DB + 10
        subtracted = self._subtractor.process(heard, played, only_echo)
        cancelled = self._canceller.process(np.ascontiguousarray(heard), played)
        if not self.sounding:
            return heard
        return subtracted if self._subtractor.working else cancelled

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
