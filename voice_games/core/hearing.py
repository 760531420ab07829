"""The types passed between speech recognition and `deciding`, which works out the meaning.

The "second listen" is a second recogniser, which rescores an utterance that is still in doubt.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeAlias

from voice_games.core.intent import Heard, Intent

# The sample rate, in Hz, of all audio that is listened to.
RATE = 16000
# The recogniser's token for a word that is not in its grammar.
UNKNOWN = "[unk]"

# For endpointing, which sets how long to wait for more speech. The utterance is a whole answer
# ("complete"), might go on ("open"), has no sure meaning yet ("doubtful"), or has plainly broken
# off ("fragment").
Ending = Literal["complete", "open", "doubtful", "fragment"]
# Pairs of a phrase and its weight.
Phrases: TypeAlias = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Grammar:
    # Only the answers. A decoder limited to these finds them in unclear speech, but in chatter too.
    narrow: Phrases
    # The answers plus everyday words, for a recogniser that can't decode without a grammar.
    wide: Phrases


@dataclass(frozen=True)
class Hypothesis:
    text: str
    # A log likelihood, comparable only with other hypotheses for the same audio.
    score: float = 0.0


# An n-best list: the best first, and never empty.
Hypotheses: TypeAlias = tuple[Hypothesis, ...]


@dataclass(frozen=True)
class Acoustics:
    """How an utterance sounded, whatever its words."""

    seconds: float
    # How long the loudest part lasted. A bark is over in a moment, but a vowel lasts.
    loud_seconds: float = 0.3
    over_background_db: float = 40.0
    # Level above the loudest sound just before. It is low if this utterance is that sound's tail.
    over_recent_db: float = 40.0
    # The voice activity detector's mean and highest probability of speech.
    speechiness: float = 1.0
    most_speechlike: float = 1.0
    # Other people were talking in the background.
    over_talk: bool = False
    # The echo canceller may have muted part of the audio: "stop" can come out as "slime".
    muffled: bool = False

    @property
    def clearly_spoken(self) -> bool:
        """Whether the sound was clearly a voice, and well above the background."""
        return self.over_background_db >= 10 and self.most_speechlike >= 0.8


class Fit(NamedTuple):
    """How well a text fits the audio, as log probabilities from the second listen."""

    # The log probability of the text's words.
    words: float
    # The log probability that the utterance ends after the words.
    ending: float
    # The words' log probability given only noise. Some words are likely whatever was said.
    by_chance: float


@dataclass(frozen=True)
class SecondRequest:
    """What the second listen is asked about a sound."""

    # Texts that are all scored.
    texts: tuple[str, ...] = ()
    # The question's short answers. There may be many, so only the likeliest are scored.
    answers: tuple[str, ...] = ()
    # The ids of earlier sounds to compare this sound with.
    earlier: tuple[int, ...] = ()


@dataclass(frozen=True)
class SecondOpinion:
    """The second listen's result for one sound."""

    # The second listen's own transcription, made without regard to the question.
    sentence: str
    # The mean log probability of that sentence's tokens.
    confidence: float
    # The fit of each text that was scored, and of `sentence`.
    fits: Mapping[str, Fit]
    # The distance from each earlier sound that is still remembered, by id. 0 means identical.
    distances: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Transcript:
    """All that the recognisers made of one utterance."""

    # The recogniser's name, which selects the scorer's table of fitted weights.
    recogniser: str
    narrow: Hypotheses
    # Decoded without regard to the question, to tell an answer from talk that resembles one.
    free: Hypotheses
    acoustics: Acoustics
    # The sentences from `Expectation.rivals`, ranked by sound alone.
    rematch: Hypotheses = ()
    # Whether `free` was decoded with an open vocabulary, and not from a word list.
    any_words: bool = True
    second: SecondOpinion | None = None


@dataclass(frozen=True)
class Lesson:
    """An example of how a player speaks: an earlier sound, and the intent it turned out to mean."""

    intent: Intent
    # The id by which the second listen remembers the sound.
    sound: int


@dataclass(frozen=True)
class Clues:
    """What the game knows about the answer before it comes."""

    # The question's choices.
    offered: tuple[Intent, ...] = ()
    # `offered` holds every allowed move of its kind, so a colour not on the card is unlikely.
    only_those: bool = False
    # The intent that the host has asked the player to confirm, if any.
    confirming: Intent | None = None
    # The host's guesses that the player has just said no to.
    refused: tuple[Intent, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    # An answer may be the start of a longer one, so endpointing waits longer.
    unhurried: bool = False
    # What the host is saying while the player speaks. For "result", `just_made` is the move being
    # reported and `being_told` holds the words of the report.
    over: Literal["silence", "question", "talk", "result", "drum roll", "invitation"] = "silence"
    just_made: Intent | None = None
    being_told: frozenset[str] = frozenset()
    # The things on offer, in the order said, and the one that a yes would choose.
    listed: tuple[Intent, ...] = ()
    proposed: Intent | None = None
    in_a_game: bool = False
    # The id of the player's latest sound, while its meaning is not yet known.
    last_try: int | None = None


@dataclass(frozen=True)
class Judgement:
    """What an utterance meant, and whether it sounds finished."""

    heard: Heard
    ending: Ending
    # What to ask the second listen, if that could settle the meaning.
    second_request: SecondRequest | None = None


class Expectation(Protocol):
    """What the host is listening for."""

    @property
    def grammar(self) -> Grammar: ...

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        """Whether the hypotheses may be a whole answer, worth judging after a short pause."""

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        """Sentences for the recogniser to compare by sound before judging. Usually none."""

    def judge(self, transcript: Transcript) -> Judgement: ...
