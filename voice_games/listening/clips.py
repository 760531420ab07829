"""Runs recorded sound through the same pipeline as the microphone's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from voice_games.audio.samples import Samples, silence
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.hearing import RATE, Expectation, Grammar, Hypotheses, Judgement, Transcript
from voice_games.core.intent import Explanation, Heard, Unmet
from voice_games.listening.conditioning import Conditioner
from voice_games.listening.pipeline import Pipeline

_BLOCK_SECONDS = 0.02
_TAIL_SECONDS = 0.3
_MOST_PIPED_BYTES = 64 * 1024 * 1024
_RATES = range(4000, 384_001)


@dataclass(frozen=True)
class Clip:
    name: str
    # The bytes read from a pipe, kept because a pipe can be read only once.
    piped: bytes | None = None

    @classmethod
    def open(cls, name: str) -> "Clip":
        """Opens a file, or standard input for "-". Raises an error at once if it isn't audio."""
        try:
            with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
                once = name == "-" or not file.seekable()
                clip = cls(name, file.read(_MOST_PIPED_BYTES + 1) if once else None)
        except OSError as error:
            raise VoiceGamesError(f"can't read {name} ({reason(error)}): check the path") from None
        if len(clip.piped or b"") > _MOST_PIPED_BYTES:
            limit = f"{_MOST_PIPED_BYTES >> 20} MB"
            raise VoiceGamesError(f"over {limit} came from {name}: save it, and give the file")
        next(_blocks(clip), None)
        return clip


def hear_clip(pipeline: Pipeline, expectation: Expectation, clip: Clip) -> Heard:
    return _hear(pipeline, expectation, _blocks(clip))


def hear_samples(
    pipeline: Pipeline, expectation: Expectation, samples: Samples, rate: int
) -> Heard:
    return _hear(pipeline, expectation, _in_blocks(samples, rate))


def sound_of_clip(pipeline: Pipeline, expectation: Expectation, clip: Clip) -> int | None:
    """Has the second listen keep the clip's speech for comparison, and returns its id."""
    return _sound_of(pipeline, expectation, _blocks(clip))


def sound_of_samples(
    pipeline: Pipeline, expectation: Expectation, samples: Samples, rate: int
) -> int | None:
    return _sound_of(pipeline, expectation, _in_blocks(samples, rate))


def _sound_of(
    pipeline: Pipeline, expectation: Expectation, blocks: Iterable[Samples]
) -> int | None:
    """Returns the id of the first kept utterance, preferring one that was clearly spoken."""
    heard = _utterances(pipeline, _AllForTheHost(expectation.grammar), blocks)
    kept = [each for each in heard if each.sound is not None]
    return max(kept, key=lambda each: each.probable).sound if kept else None


@dataclass(frozen=True)
class _AllForTheHost:
    """An expectation that treats any speech as an attempt to answer, so that its sound is kept."""

    grammar: Grammar

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        return False

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        return ()

    def judge(self, transcript: Transcript) -> Judgement:
        clearly_spoken = transcript.acoustics.clearly_spoken
        return Judgement(Heard("", unmet=Unmet.MISSED, probable=clearly_spoken), "open")


def _in_blocks(samples: Samples, rate: int) -> Iterator[Samples]:
    conditioner, size = Conditioner(rate, 1), round(rate * _BLOCK_SECONDS)
    return (conditioner.process(samples[at : at + size]) for at in range(0, len(samples), size))


def _utterances(
    pipeline: Pipeline, expectation: Expectation, blocks: Iterable[Samples]
) -> list[Heard]:
    pipeline.reset()
    pipeline.expect(expectation)
    heard = [each for block in blocks for each in pipeline.feed(block)]
    return heard + pipeline.feed(silence(_TAIL_SECONDS, RATE)) + pipeline.flush()


def _hear(pipeline: Pipeline, expectation: Expectation, blocks: Iterable[Samples]) -> Heard:
    """Returns the first utterance to act on, or else to confirm, skipping corrected ones.

    If there is neither, the result has only the recognisers' best guesses and an explanation.
    """
    heard = _utterances(pipeline, expectation, blocks)
    standing = [
        each
        for each, following in zip(heard, [*heard[1:], Heard("")], strict=False)
        if not following.corrects
    ]
    for decision in ("act", "confirm"):
        if found := next((each for each in standing if each.decision == decision), None):
            return found
    guess = " ".join(each.best_hypothesis for each in heard if each.best_hypothesis)
    return Heard(
        "", best_hypothesis=guess, why=heard[-1].why if heard else Explanation("no_speech")
    )


def _blocks(clip: Clip) -> Iterator[Samples]:
    path = Path(clip.name)
    try:
        raw = path.open("rb") if clip.piped is None else BytesIO(clip.piped)
        with raw, soundfile.SoundFile(raw) as file:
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
