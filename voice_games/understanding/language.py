"""Builds each question's `Understanding`: what to listen for, what it means, and how to say it."""

import string
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from voice_games.core.hearing import Grammar
from voice_games.core.intent import Intent
from voice_games.core.question import Question, WordList
from voice_games.prompts import ANY_TIME, COMMANDS, Prompts, Rule
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.embeddings import Embedder
from voice_games.understanding.grammar import build_grammar
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.reader import Reader
from voice_games.understanding.templates import Templates, slots_of
from voice_games.understanding.vocabulary import MINUTES, Labels, Vocabulary
from voice_games.understanding.wake_phrase import WakePhrase
from voice_games.wording.rendering import with_article

ASLEEP, PAUSED = "asleep", "paused"
_OFFERS, _TO_A_PROPOSAL = "offers", ("yes_no", "proposal")


class Understanding:
    """The templates, grammar and reader for one question.

    It is safe to share between threads, since nothing in it changes once computed.
    """

    def __init__(
        self,
        contexts: Sequence[str],
        templates: Templates,
        lexicon: Lexicon,
        labels: Labels,
        in_front: Sequence[Rule],
        model: Embedder | None = None,
    ) -> None:
        """`in_front` are the rules for the question's own answers, as opposed to commands."""
        self._contexts, self.templates, self.lexicon = contexts, templates, lexicon
        self._labels, self._in_front, self._model = labels, in_front, model
        self.wake_phrase = WakePhrase(labels["wake"][""], lexicon) if "wake" in labels else None

    @cached_property
    def reader(self) -> Reader:
        return Reader(
            self._contexts,
            self.templates,
            self.lexicon,
            self._labels,
            self._model,
            self.wake_phrase,
        )

    @cached_property
    def grammar(self) -> Grammar:
        return build_grammar(self.templates, self.lexicon, self._in_front)

    @cached_property
    def short_answers(self) -> Mapping[Intent, Sequence[Candidate]]:
        """The question's likeliest answers, each with a candidate for every short way to say it."""
        found: dict[Intent, list[Candidate]] = {}
        for rule in self._in_front:
            for words, filled in self.templates.every(rule.likely[0]) if rule.likely else ():
                intent = self.templates.intent(rule, filled)
                found.setdefault(intent, []).append(Candidate(intent, rule, "sentence", words))
        return found

    @cached_property
    def beginnings(self) -> frozenset[str]:
        """The unfinished prefixes of the likely answers, which show that a speaker broke off."""
        return frozenset(
            " ".join(words[:length])
            for rule in self.templates.narrow_rules
            for text in (() if rule.any_time else rule.likely)
            for words, _ in self.templates.cover(text)
            for length in range(1, len(words))
        )

    def beginning_with(self, letters: str, among: Iterable[Intent]) -> list[Intent]:
        """Returns the intents whose phrase has a content word that starts with `letters`.

        For example, "gl" finds "do I have glasses".
        """
        small = self.lexicon.small

        def telling(intent: Intent) -> list[str]:
            words = self.lexicon.spelled(self.phrase(intent))
            return [word for word in words if word not in small] or list(words)

        typed = letters.isalpha()
        return [
            each for each in among if typed and any(w.startswith(letters) for w in telling(each))
        ]

    def is_plain(self, candidate: Candidate) -> bool:
        """Whether the candidate's wording is exactly one of its rule's `plain_words` templates."""
        plain = self.templates.with_rules([Rule("", candidate.rule.plain_words)])
        whole = candidate.match == "sentence" and not candidate.is_trimmed
        return (whole or candidate.has_own_words) and plain.match(candidate.wording) is not None

    def phrase(self, intent: Intent) -> str:
        """Returns an intent's standard wording, from its rule's `say`, or else its arguments."""
        rules = [
            rule
            for rule in self.templates.rules
            if rule.intent == intent.name and rule.say
            if len(slots_of(rule.say)) <= len(intent.args) and rule.args in ([], list(intent.args))
        ]
        rules.sort(key=lambda rule: -len(rule.args or slots_of(rule.say)))
        for rule in rules:
            values = dict(zip(slots_of(rule.say), intent.args, strict=False))
            # Typed names and durations are in no list, so they are used as they are.
            labels = {
                slot: self._labels[slot].get(value, value if slot in ("person", MINUTES) else "")
                for slot, value in values.items()
            }
            if all(labels.values()) and rule.several:
                return ", ".join(self._labels[slots_of(rule.say)[0]][each] for each in intent.args)
            if all(labels.values()):
                return "".join(
                    text + (with_article(labels[slot], form) if slot else "")
                    for text, slot, form, _ in string.Formatter().parse(rule.say)
                )
        return " ".join(intent.args)


class Language:
    """Builds and caches an `Understanding` for each question."""

    def __init__(self, prompts: Prompts, model: Embedder | None = None) -> None:
        """`model` is the sentence model. Without it, the trained model gets no sentence vectors."""
        self.prompts, self._model = prompts, model
        self.lexicon = Lexicon(prompts.words)
        self._vocabulary = Vocabulary(prompts, self.lexicon)
        self._cached = lru_cache(maxsize=8)(self._build)

    def understanding(self, question: Question) -> Understanding:
        contexts = *(_TO_A_PROPOSAL if question.proposing else ()), question.context, *question.also
        return self._cached(contexts, question.words)

    def of_phrases(self, lines: Iterable[str]) -> Understanding:
        """Builds an `Understanding` whose only answers are `lines`, each its own intent's name."""
        spelled = {line: " ".join(self.lexicon.spelled(line)) for line in lines}
        rules = [Rule(line, [words], likely=[words], label="") for line, words in spelled.items()]
        return Understanding((), Templates(rules, {}, {}), self.lexicon, {}, rules)

    def _build(self, contexts: tuple[str, ...], words: tuple[WordList, ...]) -> Understanding:
        prompts, asleep = self.prompts, contexts[0] in (ASLEEP, PAUSED)
        groups = dict.fromkeys(contexts if asleep else (*contexts, *ANY_TIME, _OFFERS))
        rules = [
            rule
            for section in (prompts.contexts, prompts.remarks)
            for name in groups
            for rule in section.get(name, ())
        ]
        lists, labels = self._vocabulary.with_words(words)
        in_front = [] if asleep or contexts[0] == COMMANDS else prompts.contexts[contexts[0]]
        templates = Templates(rules, lists, prompts.fragments)
        return Understanding(contexts, templates, self.lexicon, labels, in_front, self._model)
