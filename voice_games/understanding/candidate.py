"""One thing that a text may mean. Answers, commands and remarks are all of this one kind."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.intent import Intent
from voice_games.prompts import Rule
from voice_games.understanding.templates import Words

Match = Literal[
    "sentence",  # One of the rule's sentences, with only what people put around an answer.
    "mended",  # The same, but for a typo or a mishearing.
    "learned",  # The trained model says so.
]

# How often someone who says just those words means that, for the two that aren't learned.
CERTAIN, MENDED = 0.999, 0.6


@dataclass(frozen=True)
class Candidate:
    # None if it points at a place in a list that has no such place.
    intent: Intent | None
    rule: Rule
    match: Match
    # What the text was matched to.
    wording: Words
    # That someone who says just these words means this.
    probability: float = CERTAIN
    # The line had openers or closers around the sentence.
    is_trimmed: bool = False
    # It takes the place of something else: "green, no, blue".
    corrects: bool = False
    # The line began with a no to what the host had put: "no, purple".
    after_a_no: bool = False
    # The values of the things that the line rules out: "not Penguin, the other one".
    refuses: frozenset[str] = frozenset()
    # What the same breath goes on to mean, in order.
    then: tuple["Candidate", ...] = ()

    @property
    def has_own_words(self) -> bool:
        """Its argument is whatever the speaker said."""
        return self.rule.unanswerable or self.rule.method == "own_words"

    @property
    def meaning(self) -> Intent | None:
        """Equal for candidates that differ only in the speaker's own words."""
        return Intent(self.rule.intent) if self.has_own_words else self.intent
