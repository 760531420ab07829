"""What passes between a recogniser, which knows sound, and deciding, which knows words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeAlias

from voice_games.core.intent import Heard, Intent

# Samples a second, of all the sound that is listened to.
RATE = 16000
UNKNOWN = "[unk]"

# How long to wait for more: an answer is whole, might go on, is more likely a piece of other talk,
# or has plainly broken off.
Ending = Literal["complete", "open", "doubtful", "fragment"]
# Each with its weight.
Phrases: TypeAlias = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Grammar:
    # The answers alone. A decoder finds them in unclear speech, and in chatter too.
    narrow: Phrases
    # Everyday words as well, for a recogniser that can't decode freely.
    wide: Phrases


@dataclass(frozen=True)
class Hypothesis:
    text: str
    # A log likelihood. It compares only with those of the same sound.
    score: float = 0.0


# The best first, and never none.
Hypotheses: TypeAlias = tuple[Hypothesis, ...]


@dataclass(frozen=True)
class Acoustics:
    """How an utterance sounded, whatever its words."""

    seconds: float
    # A bark is over in a moment, and a vowel lasts.
    loud_seconds: float = 0.3
    over_background_db: float = 40.0
    # Over the loudest sound just before, which is no quieter if this is the rest of it.
    over_recent_db: float = 40.0
    # The gate's mean and highest probability of speech.
    speechiness: float = 1.0
    most_speechlike: float = 1.0
    # Other talk went on behind it.
    over_talk: bool = False
    # The echo canceller may have muted part of it: "stop" can come out as "slime".
    muffled: bool = False

    @property
    def said_up(self) -> bool:
        """By a voice, and not faintly."""
        return self.over_background_db >= 10 and self.most_speechlike >= 0.8


class Fit(NamedTuple):
    """Log probabilities of a text, by the second listen."""

    words: float
    # That nothing follows them.
    ending: float
    # Of the same words after mere noise. Some words are likely whatever was said.
    by_chance: float


@dataclass(frozen=True)
class Doubts:
    """What the second listen is asked about a sound."""

    # Each of these is scored.
    texts: tuple[str, ...] = ()
    # The question's short answers. There may be many, so only the likeliest are scored.
    answers: tuple[str, ...] = ()
    # The numbers of earlier sounds to compare it with.
    earlier: tuple[int, ...] = ()


@dataclass(frozen=True)
class SecondOpinion:
    # What it heard, with no thought of the question.
    sentence: str
    # The mean log probability of that sentence's pieces.
    confidence: float
    # For the texts that it scored, and its own.
    fits: Mapping[str, Fit]
    # From each earlier sound that it still has, by that sound's number. 0 is the very same.
    distances: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Transcript:
    # Names its table of fitted weights.
    recogniser: str
    narrow: Hypotheses
    # With no thought of the question, so it tells an answer from talk that resembles one.
    free: Hypotheses
    acoustics: Acoustics
    # The expectation's rivals, compared by sound alone.
    rematch: Hypotheses = ()
    # Whether `free` could have been any words, and not just those of a list.
    any_words: bool = True
    second: SecondOpinion | None = None


@dataclass(frozen=True)
class Lesson:
    """One of a player's earlier sounds turned out to mean this."""

    intent: Intent
    # The number by which the second listen remembers the sound.
    sound: int


@dataclass(frozen=True)
class Clues:
    """What the game knows about the answer before it comes."""

    offered: tuple[Intent, ...] = ()
    # Other answers of their kind are no move, like a colour that isn't on the card.
    only_those: bool = False
    # What a yes would do, if the host has asked for one.
    confirming: Intent | None = None
    # What the player has just said no to.
    refused: tuple[Intent, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    unhurried: bool = False
    # What the host is saying meanwhile. Over a result: the move that it answers, and its words.
    over: Literal["silence", "question", "talk", "result", "drum roll", "invitation"] = "silence"
    just_made: Intent | None = None
    being_told: frozenset[str] = frozenset()
    # The things on offer, in the order said, and the one that a yes would take.
    listed: tuple[Intent, ...] = ()
    proposed: Intent | None = None
    in_a_game: bool = False
    # The number of the sound that the player has just tried, while its meaning isn't settled.
    last_try: int | None = None


@dataclass(frozen=True)
class Judgement:
    heard: Heard
    ending: Ending
    # If a second listen could settle it: what to ask of that.
    doubts: Doubts | None = None


class Expectation(Protocol):
    """What the host is listening for."""

    @property
    def grammar(self) -> Grammar: ...

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        """Whether it is worth judging after only a short pause."""

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        """Sentences to be compared in a rematch before judging. Usually none."""

    def judge(self, transcript: Transcript) -> Judgement: ...
