"""Recorded sound, through the same pipeline as the microphone."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile

from voice_games.audio.samples import Samples, silence
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.hearing import Expectation
from voice_games.core.intent import Heard
from voice_games.listening.conditioning import RATE, Conditioner
from voice_games.listening.pipeline import Pipeline

_BLOCK_SECONDS = 0.02
_TAIL_SECONDS = 0.3
_RATES = range(4000, 384_001)


def check_clip(path: Path) -> None:
    next(_blocks(path), None)


def hear_file(pipeline: Pipeline, expectation: Expectation, path: Path) -> Heard:
    return _hear(pipeline, expectation, _blocks(path))


def hear_samples(
    pipeline: Pipeline, expectation: Expectation, samples: Samples, rate: int
) -> Heard:
    conditioner, size = Conditioner(rate, 1), round(rate * _BLOCK_SECONDS)
    blocks = (conditioner.process(samples[at : at + size]) for at in range(0, len(samples), size))
    return _hear(pipeline, expectation, blocks)


def _hear(pipeline: Pipeline, expectation: Expectation, blocks: Iterable[Samples]) -> Heard:
    """The first utterance acted on, else the first to confirm. A correction replaces its move."""
    pipeline.reset()
    pipeline.expect(expectation)
    heard = [each for block in blocks for each in pipeline.feed(block)]
    heard += pipeline.feed(silence(_TAIL_SECONDS, RATE)) + pipeline.flush()
    standing = [
        each
        for each, following in zip(heard, [*heard[1:], Heard("")], strict=False)
        if not following.corrects
    ]
    for decision in ("act", "confirm"):
        if found := next((each for each in standing if each.decision == decision), None):
            return found
    return Heard(" ".join(each.text for each in heard if each.text))


def _blocks(path: Path) -> Iterator[Samples]:
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.samplerate not in _RATES:
                raise VoiceGamesError(
                    f"{path} has a rate of {file.samplerate} Hz: use 4 to 384 kHz"
                )
            conditioner = Conditioner(file.samplerate, file.channels)
            size = max(1, round(file.samplerate * _BLOCK_SECONDS))
            while len(block := file.read(size, dtype="float32")):
                yield conditioner.process(np.nan_to_num(block, posinf=0, neginf=0).ravel())
    except OSError as error:
        raise VoiceGamesError(f"can't read {path} ({reason(error)}): check the path") from None
    except (soundfile.SoundFileError, TypeError):
        raise VoiceGamesError(f"{path} is not audio: give a WAV, FLAC, OGG or MP3 file") from None
