"""Listens while the host may be speaking: sound goes through the echo guard, then the pipeline."""

from voice_games.audio.samples import Samples
from voice_games.core.intent import Heard, Unmet
from voice_games.listening.echo.guard import EchoGuard, Interrupt
from voice_games.listening.pipeline import Pipeline


class Duplex:
    """An echo guard joined to the pipeline. Make a new one whenever the sound devices change."""

    def __init__(self, pipeline: Pipeline, interrupt: Interrupt) -> None:
        self.guard = EchoGuard(interrupt)
        self._pipeline = pipeline
        self._over_narration = False
        pipeline.reset()

    def hear(
        self, heard: Samples, played: Samples, voiced: bool, through_narration: bool = False
    ) -> list[Heard]:
        """Takes a block of microphone and speaker sound, and returns the utterances that ended.

        `voiced` says whether `played` could be mistaken for speech. `through_narration` listens
        over the narrator even if the guard wouldn't allow an interruption.
        """
        guard, pipeline = self.guard, self._pipeline
        was_only_echo = not (guard.overlap.could_be_a_player or pipeline.busy)
        cleaned = guard.process(heard, played, voiced)
        may_listen = (guard.allows_interruption or through_narration) and not guard.slipping
        if guard.narrating and not may_listen:
            pipeline.give_way()
            return []
        # The narration has ended. What is left of its echo mustn't become the next sound's onset.
        if was_only_echo and not guard.narrating:
            pipeline.interrupt()
        self._over_narration = guard.narrating or (self._over_narration and pipeline.busy)
        found = pipeline.feed(cleaned, guard.overlap)
        # Unclear speech over the narrator may be the echo, so it gets no reply.
        return [
            each
            for each in found
            if not (self._over_narration and each.unmet in (Unmet.MISSED, Unmet.UNKNOWN))
        ]
