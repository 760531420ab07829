"""Renders sentences on a thread of its own, ahead of when they are needed."""

import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator

from voice_games.core.line import Sound, Speech
from voice_games.soundcard.samples import Samples, silence
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.sounds import RATE
from voice_games.speaking.voices import Voice, VoiceFailed
from voice_games.worker import start_thread

# Piper's memory, and the wait for it, grow with the length of a sentence.
_LONGEST_SENTENCE = 90

# A sentence and its speed.
_Take = tuple[str, float]


def pieces(speech: Speech) -> Iterator[str | Sound]:
    """The speech's parts, with long sentences broken at a comma where there is one."""
    for part in speech.parts:
        if isinstance(part, Sound):
            yield part
            continue
        while len(part) > _LONGEST_SENTENCE:
            cut = part.rfind(", ", _LONGEST_SENTENCE // 3, _LONGEST_SENTENCE) + 1
            first = part[:cut] or textwrap.wrap(part, _LONGEST_SENTENCE)[0]
            yield first
            part = part[len(first) :].strip()
        yield part


def sentences(speeches: Iterable[Speech]) -> list[str]:
    return [piece for speech in speeches for piece in pieces(speech) if isinstance(piece, str)]


class Studio:
    def __init__(
        self, voice: Voice, cache: SpeechCache, failed: Callable[[VoiceFailed], None]
    ) -> None:
        self._voice, self._cache, self._failed = voice, cache, failed
        self._changed = threading.Condition()
        self._wanted: list[_Take] = []
        self._closed = False
        start_thread(self._work)

    def want(self, texts: Iterable[str], speed: float, instead: bool) -> None:
        """Renders these in order: `instead` of what was wanted so far, or after it."""
        with self._changed:
            takes = [(text, speed) for text in texts]
            self._wanted = takes if instead else self._wanted + takes
            self._changed.notify_all()

    def fetch(self, text: str, speed: float) -> Samples:
        """Waits for a wanted sentence. It is silence if it failed, or is no longer wanted."""
        with self._changed:
            while (samples := self._cache.get(self._key(text, speed))) is None:
                if (text, speed) not in self._wanted:
                    return silence(0, RATE)
                self._changed.wait()
            return samples

    def close(self) -> None:
        self._closed = True
        self.want((), 1.0, instead=True)
        self._voice.close()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted or self._closed)
                if self._closed:
                    return
                take = self._wanted[0]
            try:
                if self._cache.get(self._key(*take)) is None:
                    samples = self._voice.render(*take)
                    self._cache.put(self._key(*take), samples)
            except VoiceFailed as failure:
                self._failed(failure)
                self.want((), 1.0, instead=True)
            with self._changed:
                self._wanted = [other for other in self._wanted if other != take]
                self._changed.notify_all()

    def _key(self, text: str, speed: float) -> str:
        return f"{self._voice.identity(speed)}:{text}"
