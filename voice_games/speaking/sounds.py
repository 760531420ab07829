"""Makes every sound effect from sine waves and noise. `prompts/host.yaml` has their captions."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np
import numpy.typing as npt

from voice_games.audio.samples import Samples

RATE = 22050

_Wave = npt.NDArray[np.float64]
# The effects' RMS level, a little under the narrator's.
LEVEL = 0.075
# The window, in samples, in which a sound's loudest moment is measured.
_MOMENT = RATE // 5
# Peaks are softly limited to this level.
_CEILING = 0.6
# Timbres, as the strength of each harmonic.
_BRASS = (1, 0.7, 0.5, 0.35, 0.2, 0.1)
_REED = (1, 0.1, 0.7, 0.1, 0.5, 0.1, 0.3)
# A bell's partials, each as its frequency ratio and its strength.
_BELL = ((1, 1), (2.76, 0.5), (5.4, 0.25))


def _clock(seconds: float) -> _Wave:
    """Returns the time of each sample, in seconds."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(wave: _Wave, decay: float = 0) -> _Wave:
    """Applies an exponential decay, and fades both ends, which would otherwise click."""
    time = _clock(len(wave) / RATE)
    fade = np.minimum(1, np.minimum(time / 0.005, time[::-1] / 0.02))
    return np.asarray(wave * fade * np.exp(-decay * time))


def _tone(
    seconds: float,
    *pitches: float,
    colour: Sequence[float] = (1,),
    decay: float = 0,
    wobble: float = 0,
) -> _Wave:
    """Makes a tone that glides through the pitches. `colour` is the strength of each harmonic."""
    time = _clock(seconds)
    pitch = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + wobble * np.sin(2 * np.pi * 11 * time))) / RATE
    harmonics = [strength * np.sin(n * phase) for n, strength in enumerate(colour, start=1)]
    return _shaped(np.sum(harmonics, axis=0), decay)


def _noise(seconds: float, dullness: int, decay: float = 0) -> _Wave:
    """Makes noise, smoothed over about `dullness` samples to cut its high frequencies."""
    hiss = np.random.default_rng(dullness).normal(size=round(seconds * RATE))
    dull = np.convolve(hiss, np.hanning(dullness + 2), "same")
    return _shaped(np.asarray(dull / np.abs(dull).max()), decay)


def _rattled(wave: _Wave, per_second: float) -> _Wave:
    """Chops a sound into `per_second` decaying pulses a second."""
    return np.asarray(wave * np.exp(-3 * (_clock(len(wave) / RATE) * per_second % 1)))


def _swelling(wave: _Wave) -> _Wave:
    return np.asarray(wave * np.hanning(len(wave)))


def _struck(seconds: float, pitch: float, decay: float) -> _Wave:
    partials = [
        level * _tone(seconds, pitch * ratio, decay=decay * ratio) for ratio, level in _BELL
    ]
    return np.asarray(np.sum(partials, axis=0))


def _row(*waves: _Wave, gap: float = 0) -> _Wave:
    """Joins sounds end to end, with `gap` seconds of silence after each."""
    return np.concatenate([piece for wave in waves for piece in (wave, 0 * _clock(gap))])


def _tune(seconds: float, *pitches: float, colour: Sequence[float] = (1, 0.3)) -> _Wave:
    return _row(*(_tone(seconds, pitch, colour=colour, decay=5) for pitch in pitches))


RECIPES: Mapping[str, Callable[[], _Wave]] = {
    "hello": lambda: _tune(0.13, 523, 659, 784),
    "listening": lambda: _tune(0.08, 880, 1175),
    "heard": lambda: _tone(0.07, 1320, decay=20),
    "thinking": lambda: _swelling(_tone(0.25, 330, 370, colour=(1,))),
    "right": lambda: _row(_tune(0.08, 784, 988), _struck(0.3, 1319, 7)),
    # This sound ends on a rising note, since most guesses are wrong and that should be funny.
    "wrong": lambda: _row(
        _tone(0.16, 700, 260, colour=(1, 0.3)), _tone(0.3, 260, 620, colour=(1, 0.3), wobble=0.15)
    ),
    "win": lambda: _row(
        _tune(0.14, 392, 523, 659, 784, 659, colour=_BRASS), _tone(0.7, 784, colour=_BRASS, decay=2)
    ),
    "sleep": lambda: _tune(0.25, 659, 523, 392, colour=(1,)),
    # The drum roll is soft and low, since a player may talk over it.
    "drum": lambda: _rattled(_noise(1.3, 60), 17) * np.linspace(0.4, 1, round(1.3 * RATE)),
    "bell": lambda: _row(*(_struck(0.45, 1050, 4) for _ in range(4))),
    "whoosh": lambda: _swelling(_noise(0.4, 8)),
    "pop": lambda: _tone(0.08, 350, 900, decay=25),
    "squelch": lambda: _rattled(
        _tone(0.45, 400, 120, 300, 90, colour=_REED, wobble=0.3) + _noise(0.45, 10), 14
    ),
    "slurp": lambda: _rattled(_tone(0.55, 200, 350, 1300, wobble=0.2) + _noise(0.55, 4), 32),
    "crunch": lambda: _row(*(_rattled(_noise(0.13, dull, 14), 70) for dull in (3, 5, 7)), gap=0.06),
    "burp": lambda: _rattled(_tone(0.6, 105, 75, 90, 55, colour=_BRASS * 3), 38),
    "boing": lambda: _tone(0.5, 130, 420, 380, colour=(1, 0.4), decay=5, wobble=0.22),
    "buzz": lambda: _swelling(_tone(0.65, 190, 240, 180, 225, colour=_BRASS * 2, wobble=0.03)),
    "honk": lambda: _row(
        *(_tone(0.18, pitch, pitch + 40, colour=_REED) for pitch in (330, 390)), gap=0.05
    ),
    "ribbit": lambda: _row(
        *(_rattled(_tone(0.16, p, p + 120, colour=_REED), 55) for p in (260, 340)), gap=0.05
    ),
    "hoot": lambda: _row(
        _swelling(_tone(0.22, 400, 430)), _swelling(_tone(0.45, 430, 360)), gap=0.05
    ),
    "quack": lambda: _row(
        *(_tone(0.15, 330, 210, colour=(0.3, 0.5, 1, 1, 0.8, 0.5)) for _ in range(2)), gap=0.07
    ),
    "beep": lambda: _tune(0.09, 990, 660, 1320, 495, colour=_REED),
    "whistle": lambda: _tone(0.5, 1100, 2100, 1400, 1900, wobble=0.01),
    "zap": lambda: _tone(0.3, 2400, 700, 150, colour=(1, 0, 0.3), decay=5),
    "clank": lambda: _row(_struck(0.17, 410, 14) + _noise(0.17, 3, 40), _struck(0.3, 300, 9)),
    "sparkle": lambda: _tune(0.06, 1568, 2093, 2637, 2093, 3136, 2637, colour=(1,)),
    "roar": lambda: _swelling(
        _rattled(_tone(0.8, 90, 150, 70, colour=_BRASS) + 2 * _noise(0.8, 25), 45)
    ),
    "purr": lambda: _swelling(_rattled(_noise(0.8, 70), 24)),
    "snore": lambda: _row(
        _swelling(_rattled(_noise(0.55, 45), 30)), _swelling(_tone(0.35, 1500, 900)) / 3
    ),
    "giggle": lambda: _row(
        *(_tone(0.07, p, p - 120, colour=(1, 0.5)) for p in (900, 840, 780, 700, 860)), gap=0.04
    ),
    "howl": lambda: _swelling(_tone(0.9, 350, 700, 760, 520, colour=(1, 0.2), wobble=0.02)),
    "sneeze": lambda: _row(
        _swelling(_tone(0.3, 380, 620, colour=(1, 0.4))) / 2, _noise(0.3, 4, 10), gap=0.06
    ),
    "gallop": lambda: _row(*(_struck(0.08, pitch, 45) for pitch in (720, 540, 720, 540)), gap=0.06),
    "bubbles": lambda: _row(
        *(_tone(0.07, p, 2 * p, decay=18) for p in (300, 520, 380, 640, 450)), gap=0.02
    ),
    "creak": lambda: _rattled(_tone(0.55, 300, 520, 430, colour=_BRASS), 60),
    "thump": lambda: _row(*(_tone(0.2, 170, 60, colour=(1, 0.5), decay=12) for _ in range(2))),
    "wobble": lambda: _swelling(_tone(0.6, 420, 300, wobble=0.3)),
    "drip": lambda: _row(
        *(_tone(0.07, pitch, 2 * pitch, decay=30) for pitch in (800, 650)), gap=0.18
    ),
}


@cache
def sound(name: str) -> Samples:
    wave = RECIPES[name]()
    # Limiting the peaks makes the sound quieter, so its level is set more than once.
    for _ in range(3):
        wave = _CEILING * np.tanh(wave * LEVEL / _loudness(wave) / _CEILING)
    return np.asarray(wave, np.float32)


def _loudness(wave: _Wave) -> float:
    """Returns the geometric mean of the whole sound's RMS level and its loudest moment's."""
    moment = min(_MOMENT, len(wave))
    energy = np.cumsum(np.concatenate(([0.0], wave**2)))
    loudest = (energy[moment:] - energy[:-moment]).max() / moment
    return float((loudest * np.mean(wave**2)) ** 0.25)
