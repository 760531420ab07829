"""Guesses at a sentence that no template has, from a key word in it or from how it starts."""

from collections.abc import Iterator
from dataclasses import dataclass

from voice_games.core.intent import NO, YES, Intent
from voice_games.prompts import Rule
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.templates import Templates, Words

_MOST_STRANGE_WORDS = 4
_LONGEST_SUBJECT, _LONGEST_TAIL = 2, 3


@dataclass(frozen=True)
class Cue:
    start: int
    end: int
    rule: Rule
    intent: Intent


class KeyWords:
    def __init__(self, templates: Templates, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._cues: dict[Words, tuple[Rule, Intent]] = {}
        self._words_of_rule: dict[Rule, frozenset[str]] = {}
        for rule in templates.narrow_rules:
            cues = [sample for cue in rule.cues for sample in templates.every(cue)]
            for words, filled in cues:
                self._cues.setdefault(words, (rule, templates.intent(rule, filled)))
            covered = [sample for text in rule.sentences for sample in templates.cover(text)]
            in_cues = frozenset(word for words, _ in cues for word in words)
            self._words_of_rule[rule] = in_cues | (
                frozenset(w for words, _ in covered for w in words) - lexicon.never_the_games
            )
        self.own_words = frozenset[str]().union(*self._words_of_rule.values())
        self._starts = [
            (words, rule)
            for rule in templates.rules
            for start in rule.starts
            for words, _ in templates.every(start)
        ]

    def is_chatter(self, words: Words) -> bool:
        return any(word in self._lexicon.household and word not in self.own_words for word in words)

    def cues(self, words: Words) -> list[Cue]:
        """From left to right, each as long as it can be."""
        found: list[Cue] = []
        for start in range(len(words)):
            if found and start < found[-1].end:
                continue
            for end in range(len(words), start, -1):
                if words[start:end] in self._cues:
                    found.append(Cue(start, end, *self._cues[words[start:end]]))
                    break
        return found

    def candidates(self, words: Words) -> Iterator[Candidate]:
        cues = self.cues(words)
        # "Do I have a hat or a beard?" can't be answered, whatever else it names.
        for cue in [each for each in cues if each.rule.unanswerable] or cues:
            usual = self._words_of_rule[cue.rule] | self._lexicon.small
            strange = [w for w in words[: cue.start] + words[cue.end :] if w not in usual]
            in_passing = self._lexicon.household.intersection(strange)
            rivalled = any(_are_rivals(cue, other) for other in cues)
            if not (in_passing or rivalled or len(strange) > _MOST_STRANGE_WORDS):
                wording = words[cue.start : cue.end]
                likeness = len(wording) / (len(wording) + 0.1) / (1 + len(strange))
                yield Candidate(cue.intent, cue.rule, "key_word", wording, likeness)

    def by_its_start(self, whole: Words) -> Iterator[Candidate]:
        for words in self._lexicon.trimmed(whole):
            for start, rule in self._starts:
                tail = words[len(start) :]
                if words[: len(start)] != start or not tail or rule.method:
                    continue
                # "Am I a dog?" is for the host, and "do I have to go to bed?" is not.
                asked = len(tail) <= _LONGEST_SUBJECT or not self.is_chatter(whole)
                asked = asked and not any(self.candidates(whole))
                if asked if rule.unanswerable else len(tail) <= _LONGEST_TAIL:
                    intent = Intent(rule.intent, tuple(rule.args), rule.manner)
                    yield Candidate(intent, rule, "start", whole, float(not rule.unanswerable))
                    return


def _are_rivals(one: Cue, other: Cue) -> bool:
    """Two answers to the same question, such as "blue or green"."""
    same_question = one.rule is other.rule or {one.intent, other.intent} == {YES, NO}
    return same_question and one.intent != other.intent
