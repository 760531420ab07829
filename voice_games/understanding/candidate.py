"""One thing that a text may mean. Answers, commands and remarks are all of this one kind."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.intent import Intent
from voice_games.prompts import Rule
from voice_games.understanding.templates import Words

Match = Literal[
    "sentence",  # One of the rule's sentences, with only what people put around an answer.
    "mended",  # The same, but for a typo or a mishearing, or as one clause of several.
    "start",  # It begins as the rule says, and may go on in any way.
    "subject",  # Every word belongs to the rule's subject.
    "key_word",
    "spelling",  # It is spelled much like one of the sentences.
    "example",  # It means much the same as the rule's examples.
    "own_words",  # The question takes any words at all.
]


@dataclass(frozen=True)
class Candidate:
    # None if the text is known to be for somebody else, or refuses what it names.
    intent: Intent | None
    rule: Rule
    match: Match
    # What the text was matched to.
    wording: Words
    # How good a match of its kind it is, from 0 to 1.
    likeness: float = 1.0
    corrects: bool = False

    @property
    def has_own_words(self) -> bool:
        """Its argument is whatever the speaker said."""
        return self.rule.unanswerable or self.match == "own_words"

    @property
    def meaning(self) -> Intent | None:
        """Equal for candidates that differ only in the speaker's own words."""
        return Intent(self.rule.intent) if self.has_own_words else self.intent


def candidate(
    rule: Rule, intent: Intent | None, match: Match, wording: Words, likeness: float = 1.0
) -> Candidate:
    """A rule with no intent stands for other talk."""
    return Candidate(intent if rule.intent else None, rule, match, wording, likeness)
