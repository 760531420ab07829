"""Renders sentences on a thread of its own, ahead of when they are needed."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator

from voice_games.audio.samples import Samples, silence
from voice_games.core.line import Sound, Speech
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.sounds import RATE
from voice_games.speaking.voices import Voice, VoiceFailed
from voice_games.worker import start_thread

# Longer sentences are split, since Piper's memory use and delay grow with a sentence's duration.
# Lengths are in characters, and this many take about three seconds to say.
_LONGEST_PIECE = 50
# A pause or a digit is slow to say, so it counts as this many more characters.
_LETTERS_A_PAUSE_OR_DIGIT = 4
# The most letters in a little word, such as "and" or "with", before which a break sounds natural.
_LITTLE_WORD = 4

# A sentence and its speed.
_Take = tuple[str, float]


def pieces(speech: Speech) -> Iterator[tuple[int, str | Sound]]:
    """Yields each sound, or run of text to render, with the index of its part in the speech."""
    for index, part in enumerate(speech.parts):
        for piece in [part] if isinstance(part, Sound) else _short_pieces(part):
            yield index, piece


def _short_pieces(sentence: str) -> list[str]:
    """Breaks a long sentence near its middle: at punctuation, or else before a little word."""
    slow = len(re.findall(r"[,:;] |\d", sentence))
    if len(sentence) + _LETTERS_A_PAUSE_OR_DIGIT * slow <= _LONGEST_PIECE:
        return [sentence]

    def awkwardness(space: re.Match[str]) -> float:
        before, after = space[1], space[2]
        kind = 0 if before[-1] in ",:;" else 1 if len(after) <= _LITTLE_WORD < len(before) else 2
        return kind + 3 * abs(space.end() / len(sentence) - 0.5)

    best = min(re.finditer(r"(\S+) (?=(\S+))", sentence), key=awkwardness, default=None)
    cut = best.end() if best else len(sentence) // 2
    return _short_pieces(sentence[:cut].strip()) + _short_pieces(sentence[cut:])


def sentences(speeches: Iterable[Speech]) -> list[str]:
    """Returns the texts to render: the speeches' sentences, with the long ones split."""
    return [piece for speech in speeches for _, piece in pieces(speech) if isinstance(piece, str)]


class SynthesisQueue:
    def __init__(
        self, voice: Voice, cache: SpeechCache, failed: Callable[[VoiceFailed], None]
    ) -> None:
        self._voice, self._cache, self._failed = voice, cache, failed
        self._changed = threading.Condition()
        self._wanted: list[_Take] = []
        self._closed = False
        start_thread(self._work)

    def want(self, texts: Iterable[str], speed: float, instead: bool) -> None:
        """Queues texts to render in order. With `instead`, they replace whatever is queued."""
        with self._changed:
            takes = [(text, speed) for text in texts]
            self._wanted = takes if instead else self._wanted + takes
            self._changed.notify_all()

    def fetch(self, text: str, speed: float) -> Samples:
        """Waits for a queued sentence's sound. Returns no samples if it failed or was dropped."""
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
