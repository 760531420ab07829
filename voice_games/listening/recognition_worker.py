"""Runs the listening pipeline on its own thread, the only one that uses the recogniser."""

import queue
import time
from collections.abc import Callable
from dataclasses import dataclass

from voice_games.audio.messages import Block, Status
from voice_games.audio.samples import from_pcm
from voice_games.core.hearing import Expectation
from voice_games.core.inputs import FirstSound, SoundLost, Spoken, VoiceActivity
from voice_games.listening.conditioning import Conditioner
from voice_games.listening.duplex import Duplex
from voice_games.listening.echo.guard import Interrupt
from voice_games.listening.pipeline import Pipeline
from voice_games.worker import start_thread

# About five seconds of sound.
_MOST_BLOCKS_WAITING = 170
# While idle, the thread sleeps and then joins blocks, which saves processor time. A delay is
# harmless at the start of a word, though not at its end.
_IDLE_NAP_SECONDS = 0.08
_MOST_BLOCKS_JOINED = 5


@dataclass(frozen=True)
class _Attention:
    """What the host is listening for, and the ticket to put on whatever is heard."""

    expectation: Expectation | None = None
    ticket: int = 0
    through_narration: bool = False


class RecognitionWorker:
    def __init__(
        self,
        pipeline: Pipeline,
        interrupt: Interrupt,
        deliver: Callable[[Spoken | VoiceActivity | FirstSound | SoundLost], None],
    ) -> None:
        self._pipeline, self._interrupt, self._deliver = pipeline, interrupt, deliver
        self._blocks: queue.Queue[tuple[Block, Status]] = queue.Queue(_MOST_BLOCKS_WAITING)
        self._wanted = self._attention = _Attention()
        self._status: Status | None = None
        self._dropped = False
        self._duplex = Duplex(pipeline, interrupt)
        self._heard_any_sound = self._talking = False
        start_thread(self._work)

    @property
    def keeping_up(self) -> bool:
        return not self._blocks.full()

    def expect(self, expectation: Expectation | None, ticket: int, through_narration: bool) -> None:
        self._wanted = _Attention(
            expectation, ticket, through_narration and self._interrupt != "off"
        )

    def take(self, block: Block, status: Status) -> None:
        """Queues a block, or drops it if the queue is full and marks the gap on the next block."""
        try:
            self._blocks.put_nowait(
                (block._replace(overflow=block.overflow or self._dropped), status)
            )
            self._dropped = False
        except queue.Full:
            self._dropped = True

    def _work(self) -> None:
        while True:
            block, status = self._blocks.get()
            sounding = self._duplex.guard.sounding
            if not (self._talking or sounding) and self._blocks.empty():
                time.sleep(_IDLE_NAP_SECONDS)
            # The echo guard judges a block as a whole, so the host's own sound is never joined.
            for _ in range(0 if sounding else min(self._blocks.qsize(), _MOST_BLOCKS_JOINED)):
                more, its_status = self._blocks.get()
                if its_status is status and more.voiced == block.voiced and not more.overflow:
                    block = block._replace(
                        heard=block.heard + more.heard, played=block.played + more.played
                    )
                else:
                    self._hear(block, status)
                    block, status = more, its_status
            self._hear(block, status)

    def _hear(self, block: Block, status: Status) -> None:
        if not (status.microphone and status.speaker):
            return
        if status is not self._status:
            self._status, self._duplex = status, Duplex(self._pipeline, self._interrupt)
            self._microphone = Conditioner(*status.microphone)
            self._speaker = Conditioner(*status.speaker)
        if block.overflow and self._pipeline.busy:
            self._pipeline.interrupt()
            self._deliver(SoundLost())
        self._attend(self._wanted)
        if not self._heard_any_sound and any(block.heard):
            self._heard_any_sound = True
            self._deliver(FirstSound())
        sounding = self._duplex.guard.sounding or any(block.played)
        heard = self._microphone.process(from_pcm(block.heard), sounding)
        played, attention = self._speaker.process(from_pcm(block.played)), self._attention
        for each in self._duplex.hear(heard, played, block.voiced, attention.through_narration):
            self._deliver(Spoken(each, ticket=attention.ticket))
        # Sent after the words, so that whatever waits for the player to finish has the words first.
        if self._pipeline.busy != self._talking:
            self._talking = not self._talking
            self._deliver(VoiceActivity(self._talking))

    def _attend(self, wanted: _Attention) -> None:
        """Gives the pipeline the latest expectation. A new question drops any open utterance."""
        before, self._attention = self._attention, wanted
        now, earlier = wanted.expectation, before.expectation
        if now and earlier and wanted.ticket == before.ticket and now.grammar is earlier.grammar:
            self._pipeline.inform(now)
        elif (now, wanted.ticket) != (earlier, before.ticket):
            self._pipeline.expect(now)
