"""What passes between a recogniser, which knows sound, and the parser, which knows words."""

from dataclasses import dataclass
from typing import Literal, Protocol

from voice_games.core.intent import Heard

UNKNOWN = "[unk]"

# How long to wait for more: an answer is whole, might go on, or has plainly broken off.
Ending = Literal["complete", "open", "fragment"]


@dataclass(frozen=True)
class Grammar:
    """Phrases with their weights, for two decoders that hear the same sound.

    The narrow one knows only the answers, so it finds them in unclear speech, and in chatter too.
    The wide one also knows everyday words, so it can tell which of the two it was.
    """

    narrow: tuple[tuple[str, int], ...]
    wide: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Decoding:
    text: str
    # The mean over its words, from 0 to 1.
    confidence: float = 1.0


@dataclass(frozen=True)
class Transcript:
    narrow: Decoding
    wide: Decoding
    seconds: float
    # False from a recogniser whose mistakes are too many to act on without asking.
    trusted: bool = True
    # True when the echo canceller may have muted part of it: "stop" can come out as "slime".
    muffled: bool = False


class Expectation(Protocol):
    """What the host is listening for."""

    @property
    def grammar(self) -> Grammar: ...

    def judge(self, transcript: Transcript) -> tuple[Heard, Ending]: ...
