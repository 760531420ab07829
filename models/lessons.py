"""Makes the trials for fitting how much a player's own earlier sounds (lessons) should count.

An evening is one child's repeated words, in one room. Each clip is scored as if some of that
child's other clips were already lessons for the choices.
"""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from voice_games.core.intent import Intent
from voice_games.recognition.moonshine.voiceprints import distance

# How many random trials are made from each clip.
_DEALS = 4
# The probabilities that the word heard stands for a choice, and that a choice has lessons.
_HAS_A_MEANING, _IS_TAUGHT = 0.75, 0.8


@dataclass(frozen=True)
class Trial:
    # A `fit_scorer.Example`, with the second listen's odds.
    example: object
    # For each choice, the distances to its lessons, the nearest first.
    taught: dict[Intent, list[float]]
    expected: str | None
    # The row of the fitting's report that counts this trial.
    kind: str


def with_her_own_words(evening):
    """Trials in which a child's words stand for random colours, whatever they sound like."""
    random = Random(0)
    for example in evening * _DEALS:
        said, others = example.take.case.text, _by_word(evening, but_for=example)
        words = random.sample(sorted(others.keys() - {said}), len(others.keys() - {said}))
        words = [said] * (said in others and random.random() < _HAS_A_MEANING) + words
        choices = random.sample(choices := [*example.take.listening.understanding.short_answers], 5)
        pairs = [pair for pair in zip(choices, words, strict=False) if random.random() < _IS_TAUGHT]
        expected = next((str(choice) for choice, word in pairs if word == said), None)
        if taught := {choice: _some(example, others[word], random) for choice, word in pairs}:
            yield Trial(example, taught, expected, "a word of her own" if expected else "no lesson")


def with_the_true_words(evening):
    """Trials in which a child says the usual number words, and has said some of them before."""
    random = Random(0)
    for example in evening * _DEALS:
        reader, others = (
            example.take.listening.understanding.reader,
            _by_word(evening, but_for=example),
        )
        taught = {
            reader.sentence(word).intent: _some(example, same, random)
            for word, same in others.items()
            if random.random() < _IS_TAUGHT
        }
        if taught:
            yield Trial(example, taught, example.take.case.expected, "the usual word")


def with_no_such_lesson(examples, evenings):
    """Trials of answers, talk and noise, with lessons that are all of other words."""
    random, by_speaker = Random(0), {each[0].take.case.speaker: each for each in evenings}
    for example in examples:
        case = example.take.case
        others = _by_word(by_speaker.get(case.speaker) or random.choice(evenings), but_for=example)
        words = sorted(word for word in others if word != case.text)
        choices = [*case.listening.understanding.short_answers]
        random.shuffle(choices)
        pairs = zip(choices, random.sample(words, min(len(words), 4)), strict=False)
        if taught := {choice: _some(example, others[word], random) for choice, word in pairs}:
            yield Trial(example, taught, case.expected, "answers" if case.expected else "others")


def _by_word(evening, but_for):
    found = defaultdict(list)
    for example in evening:
        if example is not but_for:
            found[example.take.case.text].append(example)
    return dict(found)


def _some(heard, lessons, random):
    """Returns the distances from `heard` to one or two random `lessons`, the nearest first."""
    chosen = random.sample(lessons, min(len(lessons), random.choice((1, 2, 2))))
    return sorted(distance(heard.take.voiceprint, each.take.voiceprint) for each in chosen)
