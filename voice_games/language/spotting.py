"""Guesses at a sentence that no template matches, from its key words. A guess is never acted on."""

from dataclasses import dataclass

from voice_games.core.intent import NO, YES, Intent
from voice_games.language.lexicon import Lexicon
from voice_games.language.templates import Templates, Words
from voice_games.prompts import Rule

_MOST_STRANGE_WORDS = 4


@dataclass(frozen=True)
class Cue:
    start: int
    end: int
    rule: Rule
    intent: Intent


class Spotter:
    def __init__(self, templates: Templates, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._cues: dict[Words, tuple[Rule, Intent]] = {}
        self.words_of_rule: dict[Rule, frozenset[str]] = {}
        for rule in templates.rules:
            cues = [sample for cue in rule.cues for sample in templates.every(cue)]
            for words, filled in cues:
                self._cues.setdefault(words, (rule, templates.intent(rule, filled)))
            covered = [sample for text in rule.sentences for sample in templates.cover(text)]
            in_cues = frozenset(word for words, _ in cues for word in words)
            self.words_of_rule[rule] = in_cues | (
                frozenset(w for words, _ in covered for w in words) - lexicon.never_the_games
            )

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

    def best(self, words: Words) -> Cue | None:
        cues = self.cues(words)
        ranked = []
        for cue in cues:
            strange = self._strange_words(words, cue)
            if len(strange) > _MOST_STRANGE_WORDS or self._lexicon.household.intersection(strange):
                continue
            rivals = any(_rivals(cue, other) for other in cues)
            if not rivals and not self._negated(words, cue):
                ranked.append(((not cue.rule.refused, len(strange), cue.start - cue.end), cue))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def _strange_words(self, words: Words, cue: Cue) -> list[str]:
        usual = self.words_of_rule[cue.rule]
        rest = words[: cue.start] + words[cue.end :]
        return [word for word in rest if word not in usual and word not in self._lexicon.small]

    def _negated(self, words: Words, cue: Cue) -> bool:
        """Saying "not blue" is no move, but "I don't remember the rules" still asks for them."""
        is_answer = cue.intent.args or cue.intent in (YES, NO)
        near = words[: cue.start] + words[cue.end :] if is_answer else words[: cue.start][-1:]
        return not self._lexicon.negations.isdisjoint(near)


def _rivals(one: Cue, other: Cue) -> bool:
    """Two answers to the same question, such as "blue or green"."""
    same_question = one.rule is other.rule or {one.intent, other.intent} == {YES, NO}
    return same_question and one.intent != other.intent
