"""Turns the trained model's output for a line into candidates for the current question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from voice_games.core.intent import CHAT, NO, Intent
from voice_games.core.text import printable
from voice_games.prompts import LOBBY, Rule
from voice_games.understanding.candidate import CERTAIN, Candidate
from voice_games.understanding.embeddings import Embedder, nearest_first
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import Mentions
from voice_games.understanding.reading import NOBODY, Reading
from voice_games.understanding.references import References
from voice_games.understanding.slots import SlotFiller, slots_for
from voice_games.understanding.templates import Templates, Words, slots_of
from voice_games.understanding.vocabulary import MINUTES, Labels

# The model is told which of these lists each word is in, so it understands a family's own names and
# parts without having been trained on them. The last three lists tell apart opposites, to which the
# sentence model gives similar vectors.
_MARKED_LISTS = (
    "figure", "part", "feature", "game", "player", "person", "count", "kinds", "term", "theme",
    "lessens", "raises", "denies",
)  # fmt: skip
MARKS = *_MARKED_LISTS, MINUTES, "describes"
# The lists of things that the host may offer, and so that a line may refuse.
_CAN_BE_OFFERED = "figure", "part", "game", "seat", "first_level"
# The least probability for a first meaning to be a candidate, and for a later one to be kept.
_WORTH_OFFERING, _GOES_ON = 0.04, 0.5
_DISTRESS = f"{CHAT}.distress"
# A label and its probability.
_Label = tuple[str, float]


class Learned:
    def __init__(
        self,
        templates: Templates,
        lexicon: Lexicon,
        mentions: Mentions,
        labels: Labels,
        embedder: Embedder | None,
    ) -> None:
        self._lexicon, self._mentions, self._labels = lexicon, mentions, labels
        self._embedder = embedder
        self._references = References(templates, lexicon, embedder)
        self.rules: dict[str, list[Rule]] = {}
        for rule in (each for each in templates.rules if each.label):
            self.rules.setdefault(rule.label, []).append(rule)

    def marks(self, words: Words) -> list[set[str]]:
        """Returns the `MARKS` that apply to each word, which are an input to the trained model."""
        marks = [{"describes"} if self._references.describes(word) else set() for word in words]
        found = {name: self._mentions.find(name, words) for name in _MARKED_LISTS}
        for name, mentions in (found | {MINUTES: self._lexicon.durations.find(words)}).items():
            for place in (n for each in mentions for n in range(each.start, each.end)):
                marks[place].add(name)
        return marks

    def candidates(self, reading: Reading, text: str, is_typed: bool) -> Iterator[Candidate]:
        """Yields a candidate for each likely first label that has a rule at this question."""
        typed = text if is_typed else ""
        filler = SlotFiller(reading, typed, self._lexicon, self._mentions, self._references)
        for first in _with_chat_as_one(reading.labels[0]).items():
            if first[0] in self.rules and first[1] >= _WORTH_OFFERING:
                labels = self._going_on([first], reading)
                if found := [*self._in_order(labels, filler, reading, text)]:
                    yield replace(_joined(found), refuses=self._refused(reading))

    def _going_on(self, labels: list[_Label], reading: Reading) -> list[_Label]:
        """Extends `labels` with the likeliest label for each further meaning in the line.

        A label may repeat only if it takes arguments.
        """
        for place in reading.labels[1:]:
            said = [label for label, _ in labels if not slots_for(self.rules[label])]
            others = {label: p for label, p in place.items() if label not in said}
            label = next(iter(others), NOBODY)
            share = others.get(label, 0) / max(_GOES_ON, 1 - sum(place.get(e, 0) for e in said))
            if label not in self.rules or share < _GOES_ON:
                break
            labels.append((label, share))
        return labels

    def _refused(self, reading: Reading) -> frozenset[str]:
        """Returns the values of the things that the line refuses, as in "not purple"."""
        words = tuple(word if word in reading.refused else "" for word in reading.words)
        found = (self._mentions.find(name, words) for name in _CAN_BE_OFFERED if any(words))
        return frozenset(each.value for mentions in found for each in mentions)

    def _in_order(
        self, labels: Sequence[_Label], filler: SlotFiller, reading: Reading, text: str
    ) -> Iterator[Candidate]:
        """Yields a candidate for each label in order, until one can't be filled or is a repeat."""
        used, said = frozenset[int](), set()
        for place, (label, probability) in enumerate(labels):
            rules, is_last = self.rules[label], not labels[place + 1 :]
            filled = filler.fill(rules, used, is_last)
            other = next((rule.otherwise for rule in rules if rule.otherwise), "")
            if not filled and other in self.rules:
                filled = filler.fill(rules := self.rules[other], used, is_last)
            if not filled or filled.intent in said:
                return
            used |= filled.used
            said.add(filled.intent)
            # Pick the rule by its number of arguments, since costs differ: a mistaken "volume"
            # costs nothing, but a mistaken "volume five" changes a setting.
            fitting = (
                r for r in rules if r.say and len(slots_of(r.say)) == len(filled.intent.args)
            )
            rule, before = next(fitting, rules[0]), reading.words[: min(filled.used, default=0)]
            found = Candidate(
                filled.intent,
                rule,
                "learned",
                tuple(reading.words[n] for n in sorted(filled.used)) or reading.words,
                min(CERTAIN, probability * filled.probability),
                corrects=bool(before) and self._lexicon.has_a_correction(before),
            )
            yield self._with_own_words(found, text) if rule.method == "own_words" else found

    def _with_own_words(self, found: Candidate, text: str) -> Candidate:
        """Sets the argument to all the text after the lead-in, such as "my challenge is".

        The model's word roles aren't used, since a word that the model left out would be lost.
        """
        frame, said = self._lexicon.frame_and_description(printable(text))
        options = self._labels.get("suits", {})
        order = (
            nearest_first(self._embedder, said, list(options.values())) if self._embedder else []
        )
        intent = Intent(found.rule.intent, (said,), ranked=tuple(list(options)[n] for n in order))
        return replace(found, intent=intent, wording=frame or found.wording)


def _with_chat_as_one(labels: Mapping[str, float]) -> dict[str, float]:
    """Merges the chat labels into the likeliest of them, apart from the label for distress.

    A remark's probability may be split between two topics, though it is chat either way.
    """
    topics = [each for each in labels if each.startswith(f"{CHAT}.") and each != _DISTRESS]
    merged = {label: p for label, p in labels.items() if label not in topics[1:]}
    return merged | dict.fromkeys(topics[:1], sum(labels[each] for each in topics))


def _joined(found: list[Candidate]) -> Candidate:
    """Combines a line's meanings into one candidate, with the later meanings in `then`."""
    first, *rest = found
    # "No, purple" becomes the move alone, which can be confirmed or corrected like any other.
    if first.intent == NO and rest and not (rest[0].rule.any_time or rest[0].rule.group in LOBBY):
        probability, then = first.probability * rest[0].probability, tuple(rest[1:])
        return replace(rest[0], probability=probability, corrects=True, after_a_no=True, then=then)
    return replace(first, then=tuple(rest))
