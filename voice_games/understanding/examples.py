"""Finds the rule whose examples are nearest in meaning to a sentence that no template has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, Protocol

from voice_games.understanding.candidate import Candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Templates, Words

# Shares of the examples' vote, less half the share of those that mean nothing.
_ALIKE = 0.3
# For a sentence with a household word in it that the meaning's own examples don't have.
_ALIKE_IN_PASSING = 0.45
# For one with only "she" or "Mummy" in it.
_ALIKE_OF_PEOPLE = 0.33
_NEAREST_EXAMPLES = 3
_MEANINGS_TRIED = 3
# A fact of the game costs nothing if it is wrong. It gets this twice if the line inquires.
_FOR_A_FACT, _ALIKE_UNASKED = 0.1, 0.45
_FOR_SOMEONE_ELSE = 0.3
# The meaning of examples that are said to the host, though it can do nothing with them.
FOR_THE_HOST = ":host"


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
            rule: frozenset(lexicon.spelled_once(" ".join(rule.examples)))
            for rule in templates.rules
            if rule.examples and rule.intent
        }

    def candidates(self, words: Words) -> Iterator[Candidate]:
        """One for each of the nearest examples, since the line may contradict some of them."""
        lexicon, votes = self._lexicon, self._votes(words)
        asks = lexicon.is_an_open_question(words)
        inquires = asks or not lexicon.inquiring.isdisjoint(words)
        ranked = [
            (vote.shares[rule.meaning] - _for_nobody(vote) / 2, rule, vote)
            for vote in votes
            for rule in self._words_of_rule
            if rule.is_free or not asks
        ]
        ranked.sort(key=lambda each: -each[0])
        for share, rule, vote in ranked[:_MEANINGS_TRIED]:
            # A remark may be between two topics of chat, and is chat either way.
            kin = (r for _, r, v in ranked if v is vote and r.intent == rule.intent)
            share += (
                max([0, *(vote.shares[r.meaning] for r in kin if r.meaning != rule.meaning)]) / 2
            )
            strange = lexicon.household.intersection(words) - self._words_of_rule[rule]
            in_passing = strange - lexicon.about_people
            of_the_game = rule.is_free and not rule.any_time
            share += _FOR_A_FACT * (1 + inquires) * (of_the_game and not in_passing)
            least = _ALIKE_IN_PASSING if in_passing else _ALIKE_OF_PEOPLE if strange else _ALIKE
            if of_the_game and not inquires:
                # "Is it a boy?" and "I had green" name things too, and ask for no fact.
                least = _ALIKE_UNASKED if rule.needs_args or strange else least
            if share < least:
                return
            if found := self._subjects.filled(rule, words, "example"):
                near = [lexicon.spelled_once(t) for t in vote.nearest if t in rule.examples]
                # The first two have read its negation, and a fact is asked for with or without one.
                whole = rule.method or rule.opposite or (of_the_game and inquires)
                for wording in [words] if whole else near[:_NEAREST_EXAMPLES]:
                    yield replace(found, wording=wording, likeness=min(share, 1))
                return

    def is_for_the_host(self, words: Words) -> bool:
        """Of a line that has no meaning, and has a word of the household in it."""
        vote = (
            self._model.vote(" ".join(self._with_stand_ins(words, ["player"])))
            if self._model
            else None
        )
        return vote is not None and vote.shares[""] < _FOR_SOMEONE_ELSE

    def _votes(self, words: Words) -> list[Vote]:
        durations = self._lexicon.durations
        simpler = (durations.standing_in(words, each) for each in durations.find(words))
        plainest = self._with_stand_ins(words, self._lexicon.stand_ins)
        forms = next(simpler, words), self._with_stand_ins(words, ["player"]), plainest
        texts = dict.fromkeys(map(" ".join, forms)) if self._model else {}
        return [vote for text in texts if self._model and (vote := self._model.vote(text))]

    def _with_stand_ins(self, words: Words, slots: Iterable[str]) -> Words:
        """The examples have the same few names and things, so that it is the rest that counts."""
        done: dict[int, tuple[int, str]] = {}
        for slot in slots:
            stand_ins = cycle(self._lexicon.stand_ins[slot])
            for each in self._subjects.found(slot, words):
                if all(each.end <= start or end <= each.start for start, (end, _) in done.items()):
                    owns = "'s" * words[each.end - 1].endswith("'s")
                    done[each.start] = each.end, next(stand_ins) + owns
        for start, (end, stand_in) in sorted(done.items(), reverse=True):
            words = (*words[:start], stand_in, *words[end:])
        return words


def _for_nobody(vote: Vote) -> float:
    return vote.shares[""] + vote.shares[FOR_THE_HOST]
