"""A candidate: one possible meaning of a text, whether an answer, a command or a remark."""

from dataclasses import dataclass
from typing import Literal

from voice_games.core.intent import Intent
from voice_games.prompts import Rule
from voice_games.understanding.templates import Words

Match = Literal[
    "sentence",  # Matched a template, ignoring fillers, openers and closers.
    "mended",  # Matched a template once a typo or a known mishearing was corrected.
    "learned",  # Predicted by the trained model.
]

# The probabilities given to a "sentence" match and to a "mended" match.
CERTAIN, MENDED = 0.999, 0.6


@dataclass(frozen=True)
class Candidate:
    # None if the line refers to a position that the offered list doesn't have.
    intent: Intent | None
    rule: Rule
    match: Match
    # The words that matched the template, or that the model took the arguments from.
    wording: Words
    # The probability that someone who says exactly this text means this intent.
    probability: float = CERTAIN
    # The line had openers or closers around the sentence.
    is_trimmed: bool = False
    # The speaker is correcting an earlier choice: "green, no, blue".
    corrects: bool = False
    # The line began by refusing the host's suggestion: "no, purple".
    after_a_no: bool = False
    # The values of the things that the line rules out: "not Penguin, the other one".
    refuses: frozenset[str] = frozenset()
    # The further meanings in the same utterance, in order.
    then: tuple["Candidate", ...] = ()

    @property
    def has_own_words(self) -> bool:
        """Whether the intent's argument is free text, rather than a value from a list."""
        return self.rule.unanswerable or self.rule.method == "own_words"

    @property
    def meaning(self) -> Intent | None:
        """The intent without any free text, so that candidates can be grouped and compared."""
        return Intent(self.rule.intent) if self.has_own_words else self.intent
