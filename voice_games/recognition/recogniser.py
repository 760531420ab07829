"""What the pipeline needs of a speech recogniser."""

from collections.abc import Callable
from typing import Protocol

from voice_games.audio.samples import Samples
from voice_games.core.hearing import Grammar, Hypotheses, Phrases, SecondOpinion, SecondRequest


class Decoder(Protocol):
    def feed(self, pcm: bytes) -> None: ...

    def finish(self) -> Hypotheses:
        """Ends the utterance and returns its hypotheses. The next `feed` starts a new one."""


class Recogniser(Protocol):
    """A speech engine that makes decoders. Use it from one thread only."""

    # The name of this recogniser's table of weights in `models/scorer.json`.
    name: str
    # Whether its free decoder knows the whole language.
    any_words: bool

    def knows(self, word: str) -> bool: ...

    def decoders(self, grammar: Grammar) -> tuple[Decoder, Decoder]:
        """Returns the narrow decoder and the free decoder. Call it only between utterances."""

    def decoder(self, phrases: Phrases) -> Decoder: ...


class SecondListener(Protocol):
    def listen(
        self, samples: Samples, request: SecondRequest, running_long: Callable[[], None]
    ) -> SecondOpinion | None:
        """Scores the texts in `request` against the sound. Returns None if not ready, or too slow.

        Calls `running_long` if the wait becomes noticeable.
        """

    def keep(self, samples: Samples) -> int | None:
        """Holds a sound's features in memory, and returns a number by which to ask about it."""


def sayable(phrases: Phrases, knows: Callable[[str], bool]) -> list[str]:
    """Repeats each phrase by its weight, leaving out phrases with a word that `knows` rejects.

    Dropping only the unknown word would make a different phrase.
    """
    return [
        phrase
        for phrase, weight in phrases
        if all(map(knows, phrase.split()))
        for _ in range(weight)
    ]
