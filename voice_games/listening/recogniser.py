"""What the pipeline needs of a speech recogniser."""

from collections.abc import Callable, Iterable
from typing import Protocol

from voice_games.core.hearing import Grammar, Transcript


class Recogniser(Protocol):
    """For one thread only."""

    def knows(self, word: str) -> bool: ...

    def use(self, grammar: Grammar) -> None:
        """Only between utterances."""

    def feed(self, pcm: bytes) -> None: ...

    def finish(self, seconds: float) -> Transcript: ...


def sayable(phrases: Iterable[tuple[str, int]], knows: Callable[[str], bool]) -> list[str]:
    """Each phrase as often as its weight. Without one of its words it would be another phrase."""
    return [
        phrase
        for phrase, weight in phrases
        if all(map(knows, phrase.split()))
        for _ in range(weight)
    ]
