"""Turns templates into weighted phrases for the recognisers.

A recogniser counts the words and word pairs of its phrases, so weights are shares of one budget:
without them the many ways to say "repeat" would outweigh the one way to say "three".
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import cycle

from voice_games.core.hearing import UNKNOWN, Grammar
from voice_games.language.habits import Habits
from voice_games.language.prompts import Rule
from voice_games.language.templates import Templates, Words

# Budgets, each shared among its phrases.
_LIKELY_ANSWERS = 2000
_MORE_LIKELY_WHEN_NARROW = 8000
_OWN_SENTENCES = 600
# Weights, for each phrase.
_UNKNOWN = 3
_PLAIN_COMMAND = 8
_MISHEARING = 15
_EVERYDAY_WORD = 2
_SMALL_WORD = 10


def build_grammar(templates: Templates, habits: Habits, commands: Collection[Rule]) -> Grammar:
    """`commands` are the rules that are always available, and so seldom meant."""
    own = [rule for rule in templates.rules if rule not in commands]
    likely = _covered(templates, (text for rule in own for text in rule.likely))
    sentences = _covered(templates, (text for rule in own for text in rule.sentences + rule.starts))
    plain_commands = _covered(templates, (t for rule in commands for t in (rule.say, *rule.likely)))

    both: Counter[Words] = Counter({(UNKNOWN,): _UNKNOWN})
    _share(both, likely, _LIKELY_ANSWERS)
    _share(both, sentences, _OWN_SENTENCES)
    both.update(dict.fromkeys(plain_commands, _PLAIN_COMMAND))
    both.update(_padded(likely, _single(habits.negations), []))
    both.update({heard: _MISHEARING for heard, w in habits.mishearings.items() if (w,) in likely})

    narrow = both.copy()
    _share(narrow, likely, _MORE_LIKELY_WHEN_NARROW)

    wide = both.copy()
    wide.update(_covered(templates, (text for rule in commands for text in rule.sentences)))
    wide.update(_covered(templates, (text for rule in templates.rules for text in rule.cues)))
    before = [*habits.openers, *habits.corrections, *_single(habits.fillers)]
    wide.update(
        _padded(likely, before, [*habits.closers, *_single(habits.fillers | habits.reasons)])
    )
    wide.update(dict.fromkeys(_single(habits.small), _SMALL_WORD))
    wide.update(dict.fromkeys(_single(habits.household | habits.everyday), _EVERYDAY_WORD))
    return Grammar(_phrases(narrow), _phrases(wide))


def _single(words: Iterable[str]) -> list[Words]:
    return [(word,) for word in sorted(words)]


def _covered(templates: Templates, texts: Iterable[str]) -> list[Words]:
    return [words for text in texts for words, _ in templates.cover(text) if words]


def _share(counts: Counter[Words], phrases: Sequence[Words], budget: int) -> None:
    for phrase in phrases:
        counts[phrase] += max(1, budget // len(phrases))


def _padded(answers: Sequence[Words], before: list[Words], after: list[Words]) -> list[Words]:
    """Answers with what people put around them."""
    return [
        *(words + answer for words, answer in zip(before, cycle(answers), strict=False)),
        *(answer + words for words, answer in zip(after, cycle(answers), strict=False)),
    ]


def _phrases(counts: Counter[Words]) -> tuple[tuple[str, int], ...]:
    return tuple((" ".join(words), weight) for words, weight in counts.items())
