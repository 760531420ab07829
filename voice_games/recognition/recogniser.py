"""What the pipeline needs of a speech recogniser."""

from collections.abc import Callable
from typing import Protocol

from voice_games.audio.samples import Samples
from voice_games.core.hearing import Doubts, Grammar, Hypotheses, Phrases, SecondOpinion


class Decoder(Protocol):
    def feed(self, pcm: bytes) -> None: ...

    def finish(self) -> Hypotheses:
        """What is fed next is a new utterance."""


class Recogniser(Protocol):
    """For one thread only."""

    # Names its table of fitted weights.
    name: str
    # Whether its free decoder knows the whole language.
    any_words: bool

    def knows(self, word: str) -> bool: ...

    def decoders(self, grammar: Grammar) -> tuple[Decoder, Decoder]:
        """The narrow one and the free one. Only between utterances."""

    def decoder(self, phrases: Phrases) -> Decoder: ...


class SecondListener(Protocol):
    def listen(
        self, samples: Samples, doubts: Doubts, running_long: Callable[[], None]
    ) -> SecondOpinion | None:
        """None if it has no opinion in time."""

    def keep(self, samples: Samples) -> int | None:
        """Holds a sound's features in memory, and returns a number by which to ask about it."""


def sayable(phrases: Phrases, knows: Callable[[str], bool]) -> list[str]:
    """Each phrase as often as its weight. Without one of its words it would be another phrase."""
    return [
        phrase
        for phrase, weight in phrases
        if all(map(knows, phrase.split()))
        for _ in range(weight)
    ]
