"""Gathers a text's candidates. A new way to understand adds to this list, and does nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Literal

from voice_games.core.intent import ASIDE, CANNOT, CHAT, CLEAR, GUESSED, MISS, Intent
from voice_games.core.text import words_of
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.clauses import Clauses
from voice_games.understanding.examples import Examples, Meanings
from voice_games.understanding.key_words import KeyWords
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.negation import contradicts
from voice_games.understanding.open_words import OpenWords
from voice_games.understanding.references import Reference, References
from voice_games.understanding.sentences import Sentences
from voice_games.understanding.spelling import Spelling
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Templates, Words
from voice_games.understanding.vocabulary import Labels
from voice_games.understanding.wake_phrase import WakePhrase

# Nobody answers a question at this length, and matching time grows with it.
MAX_CHARACTERS, MAX_WORDS = 400, 40

# A recogniser's best sentence is "heard". Its other guesses aren't worth the sentence model's time.
Source = Literal["typed", "heard", "guessed"]

_TEXTS_REMEMBERED = 256


class Reader:
    def __init__(
        self,
        templates: Templates,
        lexicon: Lexicon,
        labels: Labels,
        model: Meanings | None,
        wake_phrase: WakePhrase | None,
    ) -> None:
        self._templates, self._lexicon = templates, lexicon
        self._labels, self._model, self._wake_phrase = labels, model, wake_phrase
        self.key_words, self._subjects = KeyWords(templates, lexicon), Subjects(templates, lexicon)
        self._sentences = Sentences(templates, lexicon, self.key_words, self._subjects)
        self._open_words = OpenWords(templates, lexicon, self._sentences, self._subjects)
        self._examples = Examples(templates, lexicon, self._subjects, model)
        self._references = References(templates, lexicon, model)
        self._clauses = Clauses(lexicon, self._subjects, self._of_a_clause)
        self.candidates = lru_cache(_TEXTS_REMEMBERED)(self._candidates)

    def not_understood(self, text: str) -> Intent | None:
        """Of a text with no meaning: what reply it is worth, if its words are the right ones."""
        lexicon = self._lexicon
        words = self._sentences.fluent(lexicon.spelled(text)) if _fits(text) else ()
        in_passing = lexicon.household & {*words} and (
            self._calls_someone(words) or not self._examples.is_for_the_host(words)
        )
        if in_passing or lexicon.cheers.issuperset(words):
            return None
        if not words[1:] or lexicon.common.isdisjoint(words):
            return replace(MISS, manner=CLEAR)
        kind, players = lexicon.opens_as(words), self._subjects.mentions.get("player")
        named = [*players.find(words)] if players else []
        to_a_player = named and (not kind or named[-1].end == len(words))
        return ASIDE if to_a_player else Intent(CANNOT, (kind or "other",))

    def _candidates(self, text: str, source: Source) -> tuple[Candidate, ...]:
        spelled = self._lexicon.spelled(text) if _fits(text) else ()
        fluent = self._sentences.fluent(spelled)
        if spelled and self._wake_phrase and self._wake_phrase.is_in(text):
            rule = next(rule for rule in self._templates.rules if rule.method == "wake")
            return (Candidate(Intent(rule.intent), rule, "sentence", self._wake_phrase.words),)
        sentence = self._sentences.find(spelled)
        if not (sentence and sentence.wording == spelled):
            listed = next(self._subjects.lists(spelled), None)
            # "Green, green" is one card, said twice.
            if listed and not (sentence and (sentence.corrects or spelled == fluent * 2)):
                return (listed,)
        # A typed "Zoë" isn't the list's "Zoe".
        if source == "typed" and fluent and not (sentence and text.isascii()):
            sentence = self._open_words.with_a_new_name(text) or sentence
        if not (sentence and sentence.wording == spelled) and self._wavers(fluent):
            return ()
        reference = self._reference(fluent, source, sentence)
        if reference and reference.comes_first:
            return (reference.candidate,)
        found = [sentence] if sentence else []
        # Nothing looser could outweigh a sentence.
        if fluent and not (found and found[0].match == "sentence"):
            loose = self._loosely(text, fluent, source)
            found += (each for each in loose if not self._contradicted(each, fluent))
            if reference and not (reference.is_a_guess and any(map(_is_a_request, found))):
                found.append(reference.candidate)
            to_them = self._calls_someone(fluent) and not self._lexicon.chores.isdisjoint(fluent)
            if not (found or to_them or source == "guessed"):
                found += filter(None, [self._clauses.candidate(fluent)])
            found = self._fit_for_a_question(found, fluent)
        return tuple(_with_its_words(each, fluent) for each in found)

    def _of_a_clause(self, words: Words) -> Iterator[Candidate]:
        """A bare "no" or "wait" says too little, and chat beside other talk needs no reply."""
        reference = self._references.find(words, may_guess=False)
        named = [reference.candidate] if reference and not reference.is_a_guess else []
        by_key_word = (e for e in self.key_words.candidates(words) if not e.rule.any_time)
        for each in filter(None, (self._sentences.find(words), *named, *by_key_word)):
            telling = each.intent and (each.intent.args or words[1:])
            if telling and not (each.rule.is_free or self._contradicted(each, words)):
                yield each

    def _fit_for_a_question(self, found: list[Candidate], words: Words) -> list[Candidate]:
        """Asking is no move, unless the game's move is to ask."""
        lexicon = self._lexicon
        if lexicon.is_an_open_question(words):
            free = [
                e
                for e in found
                if e.has_own_words or (e.rule.is_free and e.rule.reference in ("", "anything"))
            ]
            # A key word, or the nearest part, is a poor answer where the meaning is known.
            return [e for e in free if e.match != "key_word" and not e.rule.reference] or free
        if lexicon.is_checking(words):
            return [each for each in found if each.rule.is_free or self._is_a_choice(each)]
        return found

    def _is_a_choice(self, found: Candidate) -> bool:
        """As in "is it green, maybe?", but not a yes, or a report of what the table shows."""
        return bool(found.intent and found.intent.args) and not found.rule.reports

    def _reference(
        self, fluent: Words, source: Source, sentence: Candidate | None
    ) -> Reference | None:
        """The question in hand comes before small talk, but not before its own sentences."""
        if sentence and sentence.match == "sentence":
            rule = sentence.rule
            if not (rule.remark and rule.any_time):
                return None
        may_guess = source != "guessed" and not self._calls_someone(fluent)
        found = self._references.find(fluent, may_guess)
        by_likeness = found and found.candidate.intent and found.candidate.intent.manner == GUESSED
        plain = sentence and sentence.match == "sentence" and sentence.rule.intent != CHAT
        return None if by_likeness and plain and sentence and sentence.rule.is_free else found

    def _calls_someone(self, words: Words) -> bool:
        """As "Mummy, look!" does, and "Mummy's tall" doesn't."""
        people = self._subjects.mentions.get("person")
        return bool(people and any(each.start == 0 for each in people.find(words[:1])))

    def _loosely(self, text: str, fluent: Words, source: Source) -> Iterator[Candidate]:
        yield from self.key_words.candidates(self._sentences.mended(fluent))
        yield from self.key_words.by_its_start(fluent)
        yield from self._subjects.candidates(fluent)
        yield from self._open_words.names(fluent, text if source == "typed" else "")
        if source != "typed" and fluent[1:]:
            yield from self._spelling.candidates(text)
        # A recogniser makes a word of any sound.
        if source == "typed" or (source == "heard" and fluent[1:]):
            yield from self._examples.candidates(fluent)
            yield from self._open_words.own_words(text, fluent, self._labels, self._model)

    def _wavers(self, words: Words) -> bool:
        has_a_choice = any(cue.intent.args for cue in self.key_words.cues(words))
        return bool(words) and not has_a_choice and self._lexicon.agreement.wavers(words)

    def _contradicted(self, candidate: Candidate, words: Words) -> bool:
        return not candidate.has_own_words and contradicts(words, candidate, self._lexicon)

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self._templates)


def _is_a_request(found: Candidate) -> bool:
    return found.match == "example" and found.rule.intent != CHAT and not found.rule.unanswerable


def _fits(text: str) -> bool:
    return len(text) <= MAX_CHARACTERS and len(words_of(text)) <= MAX_WORDS


def _with_its_words(candidate: Candidate, words: Words) -> Candidate:
    if not candidate.rule.unanswerable:
        return candidate
    return replace(candidate, intent=Intent(candidate.rule.intent, (" ".join(words),)))
