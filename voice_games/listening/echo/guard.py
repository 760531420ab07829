"""Keeps the host from hearing itself: by cancelling its echo, or else by taking turns."""

from collections import deque
from typing import Literal

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice_games.audio.samples import Samples, decibels, peak
from voice_games.core.hearing import RATE
from voice_games.listening.conditioning import Framer
from voice_games.listening.echo.levels import (
    HISTORY_FRAMES,
    LONGEST_DELAY_FRAMES,
    MEASURE_EVERY,
    NO_ECHO_DB,
    REVERBERATION_FRAMES,
    EchoLevels,
)
from voice_games.listening.echo.reference import Reference
from voice_games.listening.echo.subtraction import EchoSubtractor
from voice_games.listening.pipeline import Overlap

Interrupt = Literal["auto", "on", "off"]

# With more echo than this, the canceller takes too much of the player's voice with it.
LOW_ECHO_DB = -6.0

_AUDIBLE_DB = -50.0
# The subtractor's measured reduction is trusted only after taking off `_DOUBT_DB`, and only up to
# `_MOST_GONE_DB`.
_DOUBT_DB, _MOST_GONE_DB = 8.0, 10.0
# An allowance for how much WebRTC's canceller turns down a player's voice.
_MUFFLING_DB = 6.0
# Subtraction that makes a frame this much louder has added more than it took away.
_ADDED_DB = 3.0
# A frame that subtraction makes this much quieter was nearly all echo.
_ALL_ECHO_DB = 10.0
# The room's noise stays within this much of its level in the pauses.
_OVER_NOISE_DB = 8.0
# A room's resonances can lift the echo this far over its ceiling.
_PEAKS_DB = 2.0
_FRAME = RATE // 100
# Counted in frames of 10 ms. A player is assumed if `_FRAMES_OF_A_PLAYER` of the last
# `_WORD_FRAMES` were too loud to be echo.
_WORD_FRAMES = 30
_FRAMES_OF_A_PLAYER = 4
# Subtraction is trusted once it has removed this many frames of the present narration.
_FRAMES_TO_TRUST = 20
# How long `slipping` stays true after the echo's delay changes, or its reference comes back.
_FRAMES_OF_A_SLIP = 40


class EchoGuard:
    def __init__(self, interrupt: Interrupt) -> None:
        self.levels = EchoLevels()
        # For the last few frames, whether each was louder than the echo could make it.
        self._unexplained: deque[bool] = deque(maxlen=_WORD_FRAMES)
        self._frames_subtracted = 0
        self._interrupt = interrupt
        self._canceller = EchoCanceller(RATE)
        self._subtractor = EchoSubtractor(_FRAME)
        self._framer = Framer(_FRAME)
        self._reference = Reference()
        self._since_sound = self._since_voice = self._since_slip = HISTORY_FRAMES

    @property
    def allows_interruption(self) -> bool:
        gain = self.levels.gain_db
        low_echo = gain is not None and gain <= LOW_ECHO_DB
        return self._interrupt == "on" or (self._interrupt == "auto" and low_echo)

    @property
    def narrating(self) -> bool:
        """Whether the narrator's voice may still be reaching the microphone."""
        return self._since_voice <= self.levels.delay_frames + REVERBERATION_FRAMES

    @property
    def sounding(self) -> bool:
        """Whether the host's voice or sound effects may still be reaching the microphone."""
        return self._since_sound <= self.levels.delay_frames + REVERBERATION_FRAMES

    @property
    def slipping(self) -> bool:
        """Whether the narrator may pass for a player, after a stall or a change in the delay."""
        return self._since_slip <= _FRAMES_OF_A_SLIP

    @property
    def overlap(self) -> Overlap:
        # A canceller sometimes leaks one of the host's words, but faintly, so a player is louder.
        louder = sum(self._unexplained) >= _FRAMES_OF_A_PLAYER
        return Overlap(
            self.sounding,
            could_be_a_player=louder or not self.narrating,
            muffled=self.sounding and not (self._no_echo or self._subtractor.working),
        )

    @property
    def _no_echo(self) -> bool:
        return self.levels.gain_db is not None and self.levels.gain_db <= NO_ECHO_DB

    def process(self, heard: Samples, played: Samples, voiced: bool) -> Samples:
        """Returns the microphone's sound (`heard`) with the echo of `played` removed.

        `voiced` says whether `played` could be mistaken for speech.
        """
        self._reference.add(played)
        if voiced:
            # The count starts below zero, since the queued sound has yet to be processed.
            self._since_voice = -len(self._reference) // _FRAME
        cleaned = [self._frame(frame) for frame in self._framer.frames(heard)]
        return np.concatenate(cleaned) if cleaned else heard[:0]

    def _frame(self, heard: Samples) -> Samples:
        played = self._reference.take(_FRAME)
        self._since_voice += 1
        self._since_slip = 0 if self._reference.is_missing else self._since_slip + 1
        self._since_sound = 0 if peak(played) > 1e-3 else self._since_sound + 1
        # Nothing that was seen before this narration, such as a player's answer, is evidence now.
        if self.slipping or not self.narrating:
            self._unexplained.clear()
            self._frames_subtracted = 0
        if self._since_sound > LONGEST_DELAY_FRAMES + MEASURE_EVERY:
            return heard
        ceiling_db, level_db = self.levels.add(heard, played), decibels(heard)
        louder = level_db > max(ceiling_db, NO_ECHO_DB)
        if self._no_echo:
            self._unexplained.append(louder)
            return heard
        subtracted = self._subtractor.process(heard, played, not louder and level_db > _AUDIBLE_DB)
        subtracted_db = decibels(subtracted)
        # A filter that is still learning can add a ghost of the narrator's voice to a pause.
        if subtracted_db > level_db + _ADDED_DB:
            subtracted, subtracted_db = heard, level_db
        if self._subtractor.lost_the_echo:
            self._since_slip = 0
        cancelled = self._canceller.process(np.ascontiguousarray(heard), played)
        # The echo's peaks can pass the ceiling, but a player's voice can't be subtracted.
        is_echo = subtracted_db < level_db - _ALL_ECHO_DB
        self._frames_subtracted += is_echo
        # The room's noise passes the ceiling in every pause, just before the narrator's next word.
        is_noise = level_db < max(self.levels.noise_db + _OVER_NOISE_DB, NO_ECHO_DB)
        left_db = min(subtracted_db, decibels(cancelled) + _MUFFLING_DB)
        stands_out = self._stands_out(level_db, left_db, ceiling_db)
        self._unexplained.append(stands_out and not (is_echo or is_noise))
        if not self.sounding:
            return heard
        return subtracted if self._subtractor.working else cancelled

    def _stands_out(self, level_db: float, left_db: float, ceiling_db: float) -> bool:
        """Whether a frame is too loud to be echo, as it was heard or as both cancellers left it.

        The echo's delay may have changed in the silence before this narration. So until subtraction
        has been seen to work again, only a voice that is well above the echo counts.
        """
        if self._frames_subtracted < _FRAMES_TO_TRUST:
            return level_db > ceiling_db + _PEAKS_DB
        gone_db = min(self._subtractor.reduction_db - _DOUBT_DB, _MOST_GONE_DB)
        is_left_over = gone_db > 0 and left_db > max(ceiling_db - gone_db, _AUDIBLE_DB)
        return is_left_over or level_db > ceiling_db
