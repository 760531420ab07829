"""Turns templates into weighted phrases for the recognisers.

A recogniser counts the words and word pairs of its phrases, so weights are shares of one budget:
without them the many ways to say "repeat" would outweigh the one way to say "three".
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from voice_games.core.hearing import UNKNOWN, Grammar
from voice_games.language.habits import Habits
from voice_games.language.prompts import Rule
from voice_games.language.templates import Templates, Words

_LIKELY_ANSWERS = 1500
_OWN_SENTENCES = 1000
_UNKNOWN_WEIGHT = 15
_EVERYDAY_WEIGHT = 2
_SMALL_WORD_WEIGHT = 10


def build_grammar(templates: Templates, habits: Habits, commands: Collection[Rule]) -> Grammar:
    """`commands` are the rules that are always available, and so seldom meant."""
    own = [rule for rule in templates.rules if rule not in commands]
    likely = _covered(templates, (text for rule in own for text in rule.likely))
    sentences = _covered(templates, (text for rule in own for text in rule.sentences + rule.starts))

    narrow: Counter[Words] = Counter({(UNKNOWN,): _UNKNOWN_WEIGHT})
    _share(narrow, likely, _LIKELY_ANSWERS)
    _share(narrow, sentences, _OWN_SENTENCES)
    narrow.update(_covered(templates, (text for rule in commands for text in rule.sentences)))
    narrow.update(_padded(habits, likely))

    wide = narrow.copy()
    wide.update(_covered(templates, (text for rule in templates.rules for text in rule.cues)))
    wide.update({(word,): _SMALL_WORD_WEIGHT for word in sorted(habits.small)})
    wide.update({(word,): _EVERYDAY_WEIGHT for word in sorted(habits.household | habits.everyday)})
    return Grammar(_phrases(narrow), _phrases(wide))


def _covered(templates: Templates, texts: Iterable[str]) -> list[Words]:
    return [words for text in texts for words, _ in templates.cover(text) if words]


def _share(counts: Counter[Words], phrases: Sequence[Words], budget: int) -> None:
    for phrase in phrases:
        counts[phrase] += max(1, budget // len(phrases))


def _padded(habits: Habits, answers: Sequence[Words]) -> list[Words]:
    """Answers with what people put around them, corrections and refusals included."""
    if not answers:
        return []
    single = [(word,) for word in sorted(habits.fillers | habits.negations)]
    before = [*habits.openers, *single, *habits.corrections]
    after = [*habits.closers, *((word,) for word in sorted(habits.fillers | habits.reasons))]

    def answer(index: int) -> Words:
        return answers[index % len(answers)]

    return [
        *(words + answer(index) for index, words in enumerate(before)),
        *(answer(index) + words for index, words in enumerate(after)),
        *(
            answer(index) + words + answer(index + 1)
            for index, words in enumerate(habits.corrections)
        ),
    ]


def _phrases(counts: Counter[Words]) -> tuple[tuple[str, int], ...]:
    return tuple((" ".join(words), weight) for words, weight in counts.items())
