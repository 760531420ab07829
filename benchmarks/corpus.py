"""The clips that recognition is measured on, each with what is being asked and what was meant."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

import numpy as np

from tests.support import speakers
from tests.support.speakers import RATE, samples_of
from tests.support.world import DATA, LANGUAGE, MAIN_CONTEXTS, rows, understanding, utterances

HELD_OUT = DATA / "held-out.tsv"
NUMBERS = ("one", "two", "three", "four", "five")
SPEAKERS = (
    ("ljspeech", 1.0),
    ("john", 1.0),
    ("slt", 1.0),
    ("rms", 1.0),
    ("ljspeech", 1.2),
    ("awb", 1.0),
)
_PHRASES = 150
_NOISE_DB = 15
_FRAME = 320
# A small child's own way of saying it, spelled so that a synthetic voice says it that way.
_LISPS = {
    "ice_cream_turn": {
        "gween": "guess:green",
        "bwoo": "guess:blue",
        "lellow": "guess:yellow",
        "yewwow": "guess:yellow",
        "puhpoo": "guess:purple",
        "owinge": "guess:orange",
    },
    "number": {"fwee": "number:3", "free": "number:3", "foe": "number:4", "fibe": "number:5"},
    "yes_no": {"yeth": "yes", "yesh": "yes"},
    "face_turn": {
        "am I a wobot": "ask:robot",
        "do I have gwasses": "ask:glasses",
        "do I have teef": "ask:teeth",
    },
}


@dataclass(frozen=True)
class Case:
    samples: np.ndarray
    listening: object
    expected: str | None
    text: str = ""


def synthetic_sets(phrasings=HELD_OUT):
    yield (
        "Unseen phrasings and chatter (synthetic)",
        [
            Case(speakers.spoken(text, *speaker), understanding(context), expected, text)
            for (context, text, expected), speaker in zip(utterances(phrasings), cycle(SPEAKERS))
        ],
    )
    yield (
        "Small children's pronunciations (synthetic)",
        [
            Case(speakers.spoken(text, *speaker), understanding(context), expected, text)
            for context, lisps in _LISPS.items()
            for text, expected in lisps.items()
            for speaker in SPEAKERS
        ],
    )


def recorded_sets(speech):
    children, child_words, words = (
        _folder(speech, n) for n in ("children", "child_words", "words")
    )
    noises = {row["file"]: samples for row, samples in _folder(speech, "noise")}
    young = [(row, samples) for row, samples in children if int(row["age"]) <= 7][:_PHRASES]
    phrases = LANGUAGE.of_phrases(dict.fromkeys(row["text"] for row, _ in young))
    sentences = [Case(samples, phrases, row["text"], row["text"]) for row, samples in young]
    yield "Children aged 6-7, one of 150 sentences", sentences
    random, hum = Random(0), _machine_hum()
    backgrounds = cycle((noises["doing_the_dishes.flac"], hum, noises["babble5.flac"]))
    yield (
        "The same with tap, machine or babble noise at 15 dB",
        [
            Case(_mixed(case.samples, noise, random), phrases, case.expected, case.text)
            for case, noise in zip(sentences, backgrounds, strict=False)
        ],
    )
    numbers = {word: f"number:{n}" for n, word in enumerate(NUMBERS, start=1)}
    counted = _cases(child_words, ["number"], numbers)
    yield "Children saying one to five", [case for case in counted if case.expected]
    yield "Children saying other words, asked for a number", [c for c in counted if not c.expected]
    # "Stop" is a command in every context.
    answers = {"yes": "yes", "no": "no", "stop": "pause"}
    yield "Adults saying yes or no, among other words", _cases(words, ["yes_no"], answers)
    yield "Children's unrelated sentences during a turn", _cases(children, MAIN_CONTEXTS[3:], {})
    yield (
        "30 s of household noise or babble",
        [
            Case(noise[start : start + 30 * RATE], understanding(context), None, name)
            for name, noise in {**noises, "machine": hum}.items()
            for start in range(0, max(1, len(noise) - 30 * RATE + 1), 30 * RATE)[:2]
            for context in MAIN_CONTEXTS
        ],
    )
    chatter = children + _folder(speech, "adults") + [({"text": n}, s) for n, s in noises.items()]
    yield "Chatter and noise while asleep", _cases(chatter, ["asleep"], {})


def _folder(speech, name):
    return [
        (row, samples_of(speech / name / row["file"]))
        for row in rows(speech / name / "manifest.tsv")
    ]


def _cases(recordings, contexts, meanings):
    cases = [
        Case(samples, understanding(context), meanings.get(row["text"]), row["text"])
        for (row, samples), context in zip(recordings, cycle(contexts))
    ]
    return sorted(cases, key=lambda case: id(case.listening))


def _machine_hum():
    """A stand-in for a washing machine: mains hum under a churning rumble."""
    time = np.arange(60 * RATE) / RATE
    rumble = np.convolve(np.random.default_rng(0).normal(size=len(time)), np.hanning(12), "same")
    hum = sum(np.sin(2 * np.pi * 100 * n * time) / n for n in range(1, 8))
    return (0.02 * (rumble * (1 + 0.5 * np.sin(2 * np.pi * 1.3 * time)) + hum)).astype(np.float32)


def _mixed(speech, noise, random):
    speech = np.pad(speech, RATE // 2)
    start = random.randrange(len(noise) - len(speech))
    noise = noise[start : start + len(speech)]
    return speech + noise * np.float32(_loudest(speech) / _loudest(noise) / 10 ** (_NOISE_DB / 20))


def _loudest(samples):
    """The level of the loudest tenth of the 20 ms frames."""
    powers = np.square(samples[: len(samples) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)
    return np.sqrt(np.sort(powers)[-max(1, len(powers) // 10) :].mean())
