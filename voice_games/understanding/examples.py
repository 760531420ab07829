"""Finds the rule whose examples are nearest in meaning to a sentence that no template has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from voice_games.understanding.candidate import Candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Templates, Words

# Shares of the examples' vote, less half the share of those that mean nothing.
_ALIKE = 0.3
# For a sentence with a household word in it that the meaning's own examples don't have.
_ALIKE_IN_PASSING = 0.45
_NEAREST_EXAMPLES = 3
# Stands for a name in the examples.
_SOMEONE = "ben"


class Vote(NamedTuple):
    # By `Rule.meaning`.
    shares: Mapping[str, float]
    nearest: Sequence[str]


class Meanings(Protocol):
    """What a sentence model can tell."""

    def vote(self, text: str) -> Vote | None: ...

    def rank(self, text: str, options: Sequence[str]) -> list[int]:
        """The options' indexes, the nearest in meaning first."""


class Examples:
    def __init__(
        self, templates: Templates, lexicon: Lexicon, subjects: Subjects, model: Meanings | None
    ) -> None:
        self._lexicon, self._subjects, self._model = lexicon, subjects, model
        self._words_of_rule = {
            rule: frozenset(lexicon.spelled(" ".join(rule.examples)))
            for rule in templates.rules
            if rule.examples and rule.intent
        }

    def candidates(self, words: Words) -> Iterator[Candidate]:
        """One for each of the nearest examples, since the line may contradict some of them."""
        if self._model is None:
            return
        durations = self._lexicon.durations
        simpler = (durations.standing_in(words, each) for each in durations.find(words))
        forms = next(simpler, words), tuple(self._without_names(words))
        texts = dict.fromkeys(map(" ".join, forms))
        votes = [vote for text in texts if (vote := self._model.vote(text))]
        ranked = [
            (vote.shares[rule.meaning] - vote.shares[""] / 2, rule, vote)
            for vote in votes
            for rule in self._words_of_rule
        ]
        if not ranked:
            return
        share, rule, vote = max(ranked, key=lambda each: each[0])
        # A remark may be between two topics of chat, and is chat either way.
        kin = (s for s, r, v in ranked if v is vote and r is not rule and r.intent == rule.intent)
        share += max(0, *(each + vote.shares[""] / 2 for each in kin), 0) / 2
        strange = self._lexicon.household.intersection(words) - self._words_of_rule[rule]
        alike = share >= (_ALIKE_IN_PASSING if strange else _ALIKE)
        if found := self._subjects.filled(rule, words, "example") if alike else None:
            near = [self._lexicon.spelled(text) for text in vote.nearest if text in rule.examples]
            # A rule with a method has read the line's negation for itself.
            for wording in [words] if rule.method else near[:_NEAREST_EXAMPLES]:
                yield replace(found, wording=wording, likeness=min(share, 1))

    def _without_names(self, words: Words) -> Iterator[str]:
        done = 0
        for mention in self._subjects.mentions["player"].find(words):
            yield from (*words[done : mention.start], _SOMEONE)
            done = mention.end
        yield from words[done:]
