"""Puts a clip in a room: reverberation, and noise, talk or music behind it."""

import numpy as np
import soxr

from corpus.speakers import RATE

BEFORE, AFTER = 2 * RATE, RATE
_WINDOW = round(0.128 * RATE)
_STEP = RATE // 100
_LONGEST_PAUSE_STEPS = 25


def loudest(samples):
    """The RMS level of the loudest 128 ms."""
    total = np.concatenate(([0], np.cumsum(np.square(samples, dtype=np.float64))))
    window = min(_WINDOW, len(samples))
    return float(np.sqrt((total[window:] - total[:-window]).max() / window))


def through(samples, response):
    """Convolves a clip with a room's impulse response, keeping the clip's loudness."""
    size = 1 << (len(samples) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]
    return (wet * loudest(samples) / loudest(wet)).astype(np.float32)


def scene(speech, response, background, decibels_down):
    """Puts speech in a room over a background, which starts 2 s earlier and ends 1 s later."""
    wet = through(np.pad(speech, (BEFORE, AFTER)), response)
    return over(wet, background, decibels_down)


def over(samples, background, decibels_down):
    """Mixes in a background `decibels_down` below the samples, comparing their loudest 128 ms."""
    behind = np.resize(background, len(samples))
    gain = loudest(samples) / loudest(behind) / 10 ** (decibels_down / 20)
    mixed = samples + behind * np.float32(gain)
    return mixed / np.float32(max(1, np.abs(mixed).max() / 0.95))


def shouted(samples, pitch=1.2):
    """Imitates a shout: higher, harsher, and loud enough to clip."""
    high = soxr.resample(samples, RATE * pitch, RATE)
    harsh = high - 0.6 * np.roll(high, 1)
    return np.clip(6 * harsh / np.abs(harsh).max(), -0.95, 0.95).astype(np.float32)


def whispered(samples, seed=0):
    """Imitates a whisper: noise with the speech's formants, and without its low frequencies."""
    random, size, hop = np.random.default_rng(seed), 512, 128
    window, padded = np.hanning(size), np.pad(samples, size)
    thin = np.clip(np.fft.rfftfreq(size, 1 / RATE) / 900, 0, 1) ** 2
    breath, out = random.normal(size=len(padded)), np.zeros(len(padded))
    for at in range(0, len(padded) - size, hop):
        power = np.abs(np.fft.rfft(padded[at : at + size] * window)) ** 2
        # Wide enough to blur a child's harmonics.
        shape = np.sqrt(np.convolve(power, np.hanning(19), "same")) * thin
        noise = np.fft.rfft(breath[at : at + size] * window)
        out[at : at + size] += np.fft.irfft(noise * shape) * window
    return (out[size:-size] * 0.2 * loudest(samples) / loudest(out)).astype(np.float32)


def simulated_room(seed=0, reverberation_seconds=0.55, direct_db=-4):
    """Makes an impulse response: a direct sound, then noise whose high frequencies fade first."""
    random, time = np.random.default_rng(seed), np.arange(RATE) / RATE
    spectrum, tail = np.fft.rfft(random.normal(size=RATE)), np.zeros(RATE)
    for low, high, share in ((0, 1000, 1.1), (1000, 4000, 1.0), (4000, RATE, 0.7)):
        band = np.zeros_like(spectrum)
        band[low:high] = spectrum[low:high]
        tail += share * np.fft.irfft(band) * 1e-3 ** (time / (reverberation_seconds * share))
    tail[: RATE // 250] = 0
    tail *= 10 ** (-direct_db / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return (tail / np.linalg.norm(tail)).astype(np.float32)


def without_pauses(clips):
    """Joins clips to sound like a television: one voice after another, pauses cut to 0.25 s."""
    pieces = []
    for clip in clips:
        steps = clip[: len(clip) // _STEP * _STEP].reshape(-1, _STEP) / loudest(clip)
        quiet_for = 0
        for step in steps:
            quiet_for = quiet_for + 1 if step.std() < 0.05 else 0
            if quiet_for <= _LONGEST_PAUSE_STEPS:
                pieces.append(step)
    return (0.1 * np.concatenate(pieces)).astype(np.float32)


def music(seconds, seed=0):
    """Synthesises background music: plucked chords over a drum."""
    random, beat = np.random.default_rng(seed), np.arange(RATE // 3) / RATE
    beats = []
    for _ in range(round(3 * seconds)):
        pitches = 110 * 2 ** (random.choice([0, 3, 5, 7, 10, 12, 15, 19, 24, 27], 3) / 12)
        notes = sum(np.sin(2 * np.pi * p * n * beat) / n for p in pitches for n in range(1, 7))
        drum = random.normal(size=len(beat)) * np.exp(-40 * beat)
        beats.append(notes * np.exp(-3 * beat) * np.minimum(1, 200 * beat) + drum)
    return (0.05 * np.concatenate(beats)).astype(np.float32)
