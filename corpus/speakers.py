"""Synthesises players' speech. Clips are cached on disk, as synthesis is a test's slow part."""

import atexit
import hashlib
import os
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile
import soxr

from corpus.assets import ROOT, VOICES, voice_file
from voice_games.speaking.sounds import RATE as VOICE_RATE
from voice_games.speaking.voices import Engine

RATE = 16000
# The tests' voices. flite gives the same sound every time, whereas Piper varies, and the scorer
# isn't fitted on either of these two.
FLITE = ("slt", "rms")
_FOLDER = ROOT / ".cache" / "speech"


@dataclass(frozen=True)
class Foreign:
    """Words in another language. Only Piper's voices can say them."""

    # espeak's name for the language.
    language: str
    text: str


def clip(text, voice="slt", pitch=1.0):
    """Returns the path of a 16 kHz file of `text`. A pitch above 1 imitates a smaller speaker."""
    path = _FOLDER / f"{hashlib.sha256(f'{voice} {pitch} {text}'.encode()).hexdigest()[:20]}.wav"
    if not path.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        if isinstance(text, Foreign):
            samples, rate = _in_another_language(text, voice)
        elif voice in VOICES:
            samples, rate = _engine(voice).render(text, 0.9 / pitch), VOICE_RATE
        else:
            samples, rate = _flite(text, voice)
        draft = path.with_suffix(f".{os.getpid()}.wav")
        soundfile.write(draft, 0.7 * soxr.resample(samples, rate * pitch, RATE), RATE)
        draft.replace(path)
    return path


def samples_of(path):
    return soundfile.read(path, dtype="float32")[0]


def spoken(text, voice="slt", pitch=1.0):
    return samples_of(clip(text, voice, pitch))


def _flite(text, voice):
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "said.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        return soundfile.read(path, dtype="float32")


@cache
def _engine(voice):
    engine = Engine(voice_file(voice))
    atexit.register(engine.close)
    return engine


def _in_another_language(foreign, voice):
    piper = _piper(voice)
    piper.config.espeak_voice = foreign.language
    (sentence,) = piper.synthesize(foreign.text)
    return sentence.audio_float_array, sentence.sample_rate


@cache
def _piper(voice):
    from piper import PiperVoice

    return PiperVoice.load(voice_file(voice))
