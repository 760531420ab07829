"""Turns templates into weighted phrases for the recognisers.

A recogniser counts the words and word pairs of its phrases, so weights are shares of one budget:
without them the many ways to say "repeat" would outweigh the one way to say "three".
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import cycle

from voice_games.core.hearing import UNKNOWN, Grammar
from voice_games.prompts import Rule
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.templates import Templates, Words

# Total weights, each divided among a group of phrases.
_LIKELY_ANSWERS = 2000
_MORE_LIKELY_WHEN_NARROW = 6000
_OWN_SENTENCES = 1200
# The share of the likely answers' budgets kept for the question's own answers, by their usual
# names. Without it, "yes" would be one of a hundred answers to "did you say pirate?".
_SHARE_IN_FRONT = 0.5
# The weight of each single phrase of these kinds.
_UNKNOWN = 10
_PLAIN_COMMAND = 8
_LIKELY_COMMAND = 40
_MISHEARING = 15
_EVERYDAY_WORD = 2
_SMALL_WORD = 10


def build_grammar(templates: Templates, lexicon: Lexicon, in_front: Collection[Rule]) -> Grammar:
    """Builds the narrow and wide phrase lists for one question.

    `in_front` are the rules for the question's own answers, which get the most weight. Commands get
    little, since they are always available and seldom meant.
    """
    commands = [rule for rule in templates.narrow_rules if rule.any_time]
    own = [rule for rule in templates.narrow_rules if not rule.any_time]
    likely = _covered(templates, (text for rule in own for text in rule.likely))
    usual = templates.with_usual_names()
    likeliest = _covered(usual, (text for rule in in_front for text in rule.likely)) or likely
    sentences = _covered(templates, (text for rule in own for text in rule.sentences))
    plain_commands = _covered(templates, (rule.say for rule in commands if rule.say))
    likely_commands = _covered(templates, (text for rule in commands for text in rule.likely))

    def answers(budget: int) -> Counter[Words]:
        first = round(budget * _SHARE_IN_FRONT)
        return _shared(likeliest, first) + _shared(likely, budget - first)

    both = Counter({(UNKNOWN,): _UNKNOWN}) + answers(_LIKELY_ANSWERS)
    both.update(_shared(sentences, _OWN_SENTENCES))
    both.update(dict.fromkeys(plain_commands, _PLAIN_COMMAND))
    both.update(dict.fromkeys(likely_commands, _LIKELY_COMMAND))
    both.update(_covered(templates, (text for rule in commands for text in rule.sentences)))
    both.update(_padded(likely, _single(lexicon.negations), []))
    both.update({heard: _MISHEARING for heard, w in lexicon.mishearings.items() if (w,) in likely})
    before = [*lexicon.openers, *lexicon.corrections, *_single(lexicon.fillers)]
    both.update(
        _padded(likely, before, [*lexicon.closers, *_single(lexicon.fillers | lexicon.reasons)])
    )

    wide = both.copy()
    wide.update(dict.fromkeys(_single(lexicon.small), _SMALL_WORD))
    wide.update(dict.fromkeys(_single(lexicon.everyday), _EVERYDAY_WORD))
    return Grammar(_phrases(both + answers(_MORE_LIKELY_WHEN_NARROW)), _phrases(wide))


def _single(words: Iterable[str]) -> list[Words]:
    return [(word,) for word in sorted(words)]


def _covered(templates: Templates, texts: Iterable[str]) -> list[Words]:
    """Returns a few sentences for each template, which between them use all of its words."""
    return [words for text in texts for words, _ in templates.cover(text) if words]


def _shared(phrases: Sequence[Words], budget: int) -> Counter[Words]:
    """Divides `budget` equally among the phrases, giving each a weight of at least 1."""
    return Counter(list(phrases) * max(1, budget // max(1, len(phrases))))


def _padded(answers: Sequence[Words], before: list[Words], after: list[Words]) -> list[Words]:
    """Attaches each phrase of `before` and `after` to one answer, taking the answers in turn."""
    return [
        *(words + answer for words, answer in zip(before, cycle(answers), strict=False)),
        *(answer + words for words, answer in zip(after, cycle(answers), strict=False)),
    ]


def _phrases(counts: Counter[Words]) -> tuple[tuple[str, int], ...]:
    return tuple((" ".join(words), weight) for words, weight in counts.items())
