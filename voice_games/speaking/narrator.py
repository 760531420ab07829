"""Plays speeches in order, and reports its progress through callbacks."""

import queue
import threading
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Protocol

import numpy as np

from voice_games.audio.samples import Samples, silence
from voice_games.core.line import LISTENING, SUSPENSE, Sound, Speech
from voice_games.speaking.sounds import RATE, sound
from voice_games.speaking.synthesis_queue import SynthesisQueue, pieces, sentences
from voice_games.worker import start_thread

# The pauses after each piece of speech or sound, in seconds.
_AFTER_PUNCTUATION = dict.fromkeys(".!?", 0.16) | dict.fromkeys(",:;", 0.1)
_WITHIN_A_SENTENCE = 0.04
_AFTER_A_SOUND = 0.04
# The end of a narration is reported at least this many seconds after its last voiced sound. By then
# the echo has faded, and listening, which may be off during narration, has resumed.
_LETTING_THE_ECHO_DIE = 0.35
# Only this many sentences of each likely reply are rendered in advance. The rest can be rendered
# while those are played.
_SENTENCES_AHEAD = 4


class Output(Protocol):
    """Where the narrator's sound goes: a `SoundCard`, which explains the methods, or a file."""

    def play(self, samples: Samples, rate: int, voiced: bool) -> None: ...

    def mark(self, reached: Callable[[], None]) -> None: ...

    def hush(self) -> None: ...


class Narrator:
    def __init__(self, synthesis: SynthesisQueue, output: Output, look_ahead: bool = True) -> None:
        self._synthesis, self._output = synthesis, output
        self._ahead = _SENTENCES_AHEAD if look_ahead else 0
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        # Held while queuing a clip, so that none slips in after a hush.
        self._queuing = threading.Lock()
        # A job that was queued under an earlier count of hushes is abandoned.
        self._hushes = 0
        start_thread(self._work)

    def say(
        self,
        speeches: Sequence[Speech],
        speed: float,
        volume: float,
        reached: Callable[[int], None],
        part_begun: Callable[[int], None] | None = None,
    ) -> None:
        """Queues the speeches, and returns at once.

        Calls `reached` with each speech's index as it starts, and with `len(speeches)` at the end.
        Calls `part_begun` with the index of each sentence or sound after a speech's first.
        """
        # A chime alone leaves the queue as it is, or the likely replies would go unrendered.
        if texts := sentences(speeches):
            self._synthesis.want(texts, speed, instead=True)
        self._jobs.put(
            partial(self._play, self._hushes, speeches, speed, volume, reached, part_begun)
        )

    def prepare(self, replies: Sequence[Sequence[Speech]], speed: float) -> None:
        """Queues the start of each likely reply for rendering, with all first sentences first."""
        starts = (sentences(reply)[: self._ahead] for reply in replies)
        self._synthesis.want(
            [t for row in zip_longest(*starts) for t in row if t], speed, instead=False
        )

    def hush(self) -> None:
        with self._queuing:
            self._hushes += 1
            self._output.hush()

    def _work(self) -> None:
        while True:
            self._jobs.get()()

    def _play(
        self,
        hushes: int,
        speeches: Sequence[Speech],
        speed: float,
        volume: float,
        reached: Callable[[int], None],
        part_begun: Callable[[int], None] | None,
    ) -> None:
        # The seconds of sound queued since the last voiced clip.
        unvoiced = _LETTING_THE_ECHO_DIE
        for index, speech in enumerate(speeches):
            self._output.mark(partial(reached, index))
            begun = 0
            for part, piece in pieces(speech):
                if hushes != self._hushes:
                    return
                if isinstance(piece, Sound):
                    samples, gap = sound(piece.name), _AFTER_A_SOUND
                else:
                    pause = _AFTER_PUNCTUATION.get(piece[-1], _WITHIN_A_SENTENCE)
                    samples, gap = self._synthesis.fetch(piece, speed), pause / speed
                voiced = piece not in (SUSPENSE, LISTENING)
                unvoiced = gap + (0 if voiced else unvoiced + len(samples) / RATE)
                with self._queuing:
                    if hushes == self._hushes:
                        if part_begun and part > begun:
                            self._output.mark(partial(part_begun, begun := part))
                        self._output.play(samples * np.float32(volume), RATE, voiced)
                        self._output.play(silence(gap, RATE), RATE, voiced=False)
        tail = silence(max(0, _LETTING_THE_ECHO_DIE - unvoiced), RATE)
        self._output.play(tail, RATE, voiced=False)
        self._output.mark(partial(reached, len(speeches)))
