"""Measures whether rendering ahead hides a voice that runs at a Raspberry Pi's speed."""

import queue
import time

from benchmarks import report
from corpus.assets import voice_file
from corpus.table import Table
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator
from voice_games.speaking.sounds import RATE
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import Engine

# The seconds that Piper takes to render a second of speech on one core of a Pi 4, from public
# reports.
PI_SPEED = 0.77
_THINKING_SECONDS = 3
_TURNS = 8
_NOTICEABLE = 0.1


class _SlowPiper(Engine):
    def render(self, text, speed):
        began = time.monotonic()
        samples = super().render(text, speed)
        time.sleep(max(0, began + PI_SPEED * len(samples) / RATE - time.monotonic()))
        return samples


class _Clock:
    """A speaker that only keeps time, and notes how long it had nothing to play."""

    def __init__(self):
        self.busy_until, self.gaps = 0, []

    def play(self, samples, rate, voiced):
        now = time.monotonic()
        self.gaps.append(max(0, now - self.busy_until))
        self.busy_until = max(now, self.busy_until) + len(samples) / rate

    def mark(self, reached):
        reached()


def _gaps(cache, look_ahead):
    synthesis, clock = (
        SynthesisQueue(_SlowPiper(voice_file("ljspeech")), SpeechCache(cache), print),
        _Clock(),
    )
    narrator, table = Narrator(synthesis, clock, look_ahead), Table("ice-cream", 2, seed=3)
    table.say("skip")
    for turn in range(_TURNS + 1):
        speeches, reached = table.conversation.speeches(table.turn.lines), queue.SimpleQueue()
        clock.busy_until = time.monotonic()
        narrator.say(speeches, 1.0, 1.0, reached.put)
        narrator.prepare(table.conversation.likely_replies(), 1.0)
        while reached.get() < len(speeches):
            pass
        time.sleep(clock.busy_until - time.monotonic() + _THINKING_SECONDS)
        if turn == 0:
            clock.gaps.clear()
        table.say(table.choices[turn % 3])
    synthesis.close()
    return [gap for gap in clock.gaps if gap > _NOTICEABLE]


def measure(home):
    rows = []
    for label, look_ahead in (("Rendering ahead", True), ("Without", False)):
        gaps = _gaps(home / label, look_ahead)
        rows.append((label, _TURNS, len(gaps), f"{sum(gaps):.1f} s"))
    return report.table(("Slowed voice, empty cache", "Turns", "Gaps over 0.1 s", "In all"), rows)
