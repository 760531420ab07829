"""Writes the host's sound to a WAV file in place of the speaker, for the demo."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np
import soundfile
import soxr

from voice_games.audio.samples import Samples, silence
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.speaking.sounds import RATE

_PAUSE_SECONDS = 0.35


class WavOutput:
    def __init__(self, path: Path) -> None:
        try:
            self._raw = path.open("wb")
        except OSError as error:
            fix = "give --out a file in a folder that exists"
            raise VoiceGamesError(f"can't write {path} ({reason(error)}): {fix}") from None
        self._file = soundfile.SoundFile(self._raw, "w", RATE, 1, "PCM_16", format="WAV")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
        self._raw.close()

    def play(self, samples: Samples, rate: int, voiced: bool) -> None:
        self._file.write(np.clip(soxr.resample(samples, rate, RATE), -1, 1))

    def play_between_pauses(self, samples: Samples, rate: int) -> None:
        pause = silence(_PAUSE_SECONDS, rate)
        self.play(np.concatenate((pause, samples, pause)), rate, voiced=True)

    def mark(self, reached: Callable[[], None]) -> None:
        reached()

    def hush(self) -> None:
        pass
