"""The child process that holds Moonshine, and the voiceprints of recent short answers."""

from dataclasses import replace
from pathlib import Path

from cachetools import LRUCache

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE, SecondOpinion, SecondRequest
from voice_games.model_process import serve
from voice_games.recognition.moonshine.model import Moonshine, prepared
from voice_games.recognition.moonshine.voiceprints import distance, voiceprint

_SOUNDS_KEPT = 300


class Ear:
    def __init__(self, folder: Path) -> None:
        self._model = Moonshine(folder)
        self._kept: LRUCache[int, Samples] = LRUCache(_SOUNDS_KEPT)

    def answer(self, request: tuple[Samples, SecondRequest | int]) -> SecondOpinion | None:
        """Returns an opinion on a sound or, if it is sent with an id, stores its voiceprint."""
        samples, asked = prepared(request[0]), request[1]
        frames = self._model.frames(samples)
        this = voiceprint(samples, frames, self._model.mean_frame)
        if isinstance(asked, int):
            self._kept[asked] = this
            return None
        opinion = self._model.opinion(frames, len(samples) / RATE, asked)
        earlier = (number for number in asked.earlier if number in self._kept)
        return replace(opinion, distances={n: distance(this, self._kept[n]) for n in earlier})


if __name__ == "__main__":
    serve(lambda folder: Ear(folder).answer)
