"""Finds a line's candidates: by an exact template match, or else by the trained model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from voice_games.core.intent import Intent, Unmet
from voice_games.core.text import words_of
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.embeddings import Embedder
from voice_games.understanding.learned import Learned
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import Mentions
from voice_games.understanding.reading import BEYOND, NOBODY, UNCLEAR, Reading
from voice_games.understanding.template_matching import TemplateMatcher
from voice_games.understanding.templates import Templates, Words
from voice_games.understanding.vocabulary import Labels
from voice_games.understanding.wake_phrase import WakePhrase

# Nobody answers a question at this length, and matching time grows with it.
MAX_CHARACTERS, MAX_WORDS = 400, 40

# "heard" is one of the free decoder's top hypotheses, or the second listen's sentence. "guessed"
# text is read without the sentence model, to save time.
Source = Literal["typed", "heard", "guessed"]

_TEXTS_REMEMBERED = 256
_NOTHING_SAID = Reading((), ({NOBODY: 1.0},), ())


class Reader:
    def __init__(
        self,
        contexts: Sequence[str],
        templates: Templates,
        lexicon: Lexicon,
        labels: Labels,
        model: Embedder | None,
        wake_phrase: WakePhrase | None,
    ) -> None:
        self.contexts, self._templates, self._lexicon = contexts, templates, lexicon
        self._model, self._wake_phrase = model, wake_phrase
        self.mentions = Mentions(templates.lists)
        self._sentences = TemplateMatcher(templates, lexicon, self.mentions)
        self.learned = Learned(templates, lexicon, self.mentions, labels, model)
        self.sentence = lru_cache(_TEXTS_REMEMBERED)(self._sentence)
        self.candidates = lru_cache(_TEXTS_REMEMBERED)(self._candidates)
        self.reading = lru_cache(_TEXTS_REMEMBERED)(self._reading)

    def words(self, text: str) -> Words:
        """Returns the text's words as the trained model gets them: respelled, and without lisps."""
        return self._sentences.unlisped(self._spelled(text))

    def not_understood(self, text: str, source: Source) -> Unmet | None:
        """Returns the kind of reply that a line with no usable intent deserves, or None for none.

        Assumes that the words were recognised correctly.
        """
        reading, fluent = self.reading(text, source), self._sentences.fluent(self._spelled(text))
        label = next(iter(reading.labels[0]), UNCLEAR)
        if self._lexicon.cheers.issuperset(fluent):
            return None
        if label == NOBODY:
            return Unmet.ASIDE if any(self.mentions.find("player", fluent)) else None
        if label == UNCLEAR or not fluent[1:]:
            return Unmet.UNKNOWN
        kinds = (each.removeprefix(BEYOND) for each in reading.labels[0] if each.startswith(BEYOND))
        return Unmet(next(kinds, Unmet.OTHER))

    def _sentence(self, text: str) -> Candidate | None:
        """Returns the text's template match, if any, without running the trained model."""
        return self._sentences.find(self._spelled(text))

    def _candidates(self, text: str, source: Source) -> tuple[Candidate, ...]:
        if not (spelled := self._spelled(text)):
            return ()
        if self._wake_phrase and self._wake_phrase.is_in(text):
            rule = next(rule for rule in self._templates.rules if rule.method == "wake")
            return (Candidate(Intent(rule.intent), rule, "sentence", self._wake_phrase.words),)
        sentence = self.sentence(text)
        if source == "typed" and not (sentence and text.isascii()):
            sentence = self._sentences.with_a_new_name(text) or sentence
        found = [sentence] if sentence else []
        # An exact template is never overruled, so a plain answer never waits for the models.
        is_exact = sentence and sentence.match == "sentence"
        if not (is_exact or self._lexicon.hesitations.issuperset(spelled)):
            found += self.learned.candidates(self.reading(text, source), text, source == "typed")
        return tuple(self._with_its_words(each, spelled) for each in found)

    def _with_its_words(self, found: Candidate, spelled: Words) -> Candidate:
        """Gives an unanswerable question its own words as its argument, for the game's reply."""
        if not found.rule.unanswerable:
            return found
        said = " ".join(self._sentences.fluent(spelled))
        return replace(found, intent=Intent(found.rule.intent, (said,)))

    def _reading(self, text: str, source: Source) -> Reading:
        # Imported late because it needs numpy, which a game of plain typed answers can do without.
        from voice_games.understanding.network import network

        if not (self.learned.rules and (words := self.words(text))):
            return _NOTHING_SAID
        vectors = self._model.vectors(words) if self._model and source != "guessed" else None
        of_words = None if vectors is None else vectors[:-1]
        return network().read(words, self.learned.marks(words), self.contexts, of_words)

    def _spelled(self, text: str) -> Words:
        fits = len(text) <= MAX_CHARACTERS and len(words_of(text)) <= MAX_WORDS
        return self._lexicon.spelled(text) if fits else ()
