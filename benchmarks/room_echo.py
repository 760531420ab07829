"""Measures how well a player can interrupt the narrator, with the echo of a measured room."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import cycle

import numpy as np

from benchmarks import report
from corpus import acoustics, material
from corpus.listeners import in_parallel, pipeline
from corpus.speakers import RATE, spoken
from corpus.table import Table
from corpus.world import decider
from harness import echoing

_WORDS = (("stop", "pause"), ("green", "guess:green"), ("stop", "pause"), ("blue", "guess:blue"))
# The time of the first interruption and the gap between them, in seconds, and their number.
_FIRST_AT, _EVERY, _TRIES = 5.0, 5.3, 8
_QUESTIONS = 12
_SLIPS = np.linspace(-0.03, 0.047, 12)


@dataclass(frozen=True)
class _Run:
    room: np.ndarray
    decibels: float = -12
    interrupt: str = "auto"
    voices: tuple = ()
    across_the_room: bool = False
    # The time, in seconds, at which the echo's delay jumps.
    slip_at: float | None = None
    # The seconds by which the echo's delay changes while a player answers.
    slip: float = 0.0
    # The times, in seconds, at which the speaker runs dry.
    stalls: tuple = ()
    behind: np.ndarray | None = None
    cheap_speaker: bool = False
    listening: object = decider("ice_cream_turn")


def measure(recordings):
    voices = material.VOICES[recordings.half][:4]
    _narration()
    for voice in voices:
        for word, _ in _WORDS:
            spoken(word, *voice)
    conditions = {
        "12 dB down, the player close": {"voices": voices},
        "12 dB down, the player across the room": {"voices": voices, "across_the_room": True},
        "12 dB down, and its delay slips once": {"voices": voices, "slip_at": 19.0},
        "12 dB down, with the television on": {"voices": voices, "behind": recordings.television},
        "12 dB down, from a cheap speaker": {"voices": voices, "cheap_speaker": True},
        "12 dB down, nobody speaking": {},
        "12 dB down and eight stalls, nobody speaking": {"stalls": tuple(range(5, 45, 5))},
        "7 dB down, a cheap speaker and a slip, nobody speaking": {
            "decibels": -7,
            "slip_at": 19.0,
            "cheap_speaker": True,
        },
        '0 dB with `interrupt = "on"`, nobody speaking': {"decibels": 0, "interrupt": "on"},
    }
    runs = [_Run(room, **each) for each in conditions.values() for room in recordings.rooms]
    results, rows = iter(in_parallel(_run, runs, at_a_time=1)), []
    for name in conditions:
        tally = sum((next(results) for _ in recordings.rooms), Counter())
        heard = [
            f"{tally[key]} of {tally['tries']}" if tally["tries"] else ""
            for key in ("heard", "once")
        ]
        rows.append((name, *heard, tally["other"]))
    slips = [_Run(room, slip=slip) for room in recordings.rooms for slip in _SLIPS]
    name = f"12 dB down, and its delay slips just before each of {len(slips)} replies"
    rows.append((name, "", "", sum(in_parallel(_after_an_answer, slips, at_a_time=1))))
    waits = [_Run(room, behind=recordings.television) for room in recordings.rooms]
    taken = sum(in_parallel(_between_questions, waits, at_a_time=1))
    name = f"The television alone, 15 dB down, around {len(waits) * _QUESTIONS} questions"
    rows.append((name, "", "", taken))
    return report.table(("Echo", "Heard", "At once", "Anything else taken or queried"), rows)


@cache
def _narration():
    """Returns the narrator saying the help and the rules, which name every colour and command."""
    table = Table("ice-cream", 2)
    text = " ".join(table.say(line) for line in ("help", "what's on the table", "rules"))
    pieces = [np.pad(spoken(f"{each}.", "ljspeech"), (0, RATE // 5)) for each in text.split(". ")]
    return np.resize(np.concatenate(pieces), round((_FIRST_AT + _TRIES * _EVERY) * RATE))


def _run(run):
    played = _narration()
    sounded = echoing.through_a_cheap_speaker(played) if run.cheap_speaker else played
    microphone = echoing.echo_of(sounded, run.room, run.decibels, run.slip_at)
    microphone += np.random.default_rng(0).normal(0, 3e-4, len(played)).astype(np.float32)
    said = {}
    for n, (word, intent) in zip(range(_TRIES if run.voices else 0), cycle(_WORDS)):
        at, samples = _FIRST_AT + n * _EVERY, spoken(word, *run.voices[(n + n // 4) % 4])
        if run.across_the_room:
            samples = acoustics.through(np.pad(samples, (0, RATE)), run.room)
        microphone[round(at * RATE) :][: len(samples)] += samples
        said[at] = intent
    if run.behind is not None:
        microphone = acoustics.over(microphone, acoustics.through(run.behind, run.room), 18)
    tally = Counter(tries=len(said))
    for when, heard in echoing.overheard(
        pipeline(), run.listening, played, microphone, run.interrupt, run.stalls
    ):
        meant = next((intent for at, intent in said.items() if 0 < when - at < 3), None)
        right = str(heard.intent) == meant
        tally += Counter(heard=right, once=right and heard.decision == "act", other=not right)
    return tally


def _after_an_answer(run):
    """Counts what is taken or queried after a player's answer, when only the host speaks."""
    question, answer = _narration()[: 5 * RATE], spoken("yellow", "rms")
    first, *later = echoing.around_an_answer(
        pipeline(), run.listening, question, answer, run.room, run.slip
    )
    assert str(first.intent) == "guess:yellow"
    return sum(each.decision != "ignore" for each in later)


def _between_questions(run):
    """Counts what is taken or queried while the host asks, waits a moment, and asks again."""
    question, behind = _narration()[: 4 * RATE], acoustics.through(run.behind, run.room)
    return len(
        echoing.between_questions(pipeline(), run.listening, question, run.room, behind, _QUESTIONS)
    )
