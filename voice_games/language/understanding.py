"""Everything the host can make of an answer to one question."""

import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from voice_games.core.hearing import Clues, Ending, Grammar, Hypotheses, Transcript
from voice_games.core.intent import RESUME, Heard, Intent
from voice_games.core.question import Question, WordList
from voice_games.core.text import printable, words_of
from voice_games.language import weighing
from voice_games.language.grammar import build_grammar
from voice_games.language.judging import Judge
from voice_games.language.lexicon import Lexicon
from voice_games.language.parser import MAX_CHARACTERS, MAX_WORDS, Parser
from voice_games.language.remarks import Examples, Remarks
from voice_games.language.templates import Templates, slots_of
from voice_games.language.vocabulary import Vocabulary
from voice_games.language.waking import WakePhrase
from voice_games.prompts import Prompts, Rule
from voice_games.wording.rendering import with_article

# The context of the commands that are always available, and the contexts without them.
COMMANDS = "any"
ASLEEP, PAUSED = "asleep", "paused"
# The groups of remarks that can be made at any question.
_ALWAYS = (COMMANDS, "people", "ways_to_play", "chat", "other_talk")
_NO_CLUES = Clues()


class Understanding:
    """Safe to share between threads: nothing changes after it is first worked out."""

    def __init__(
        self,
        templates: Templates,
        lexicon: Lexicon,
        commands: Sequence[Rule],
        labels: Mapping[str, Mapping[str, str]],
        in_front: Sequence[Rule] = (),
        remark_rules: Sequence[Rule] = (),
        remarks: Callable[[], Remarks | None] = lambda: None,
    ) -> None:
        self.templates = templates
        self._lexicon = lexicon
        self._commands = commands
        self._labels = labels
        self._in_front = in_front
        self._remark_rules, self._remarks = remark_rules, cache(remarks)

    @cached_property
    def grammar(self) -> Grammar:
        return build_grammar(self.templates, self._lexicon, self._commands, self._in_front)

    def read(self, text: str) -> Heard:
        """A typed line."""
        reading, length = self._parser.read(text), len(words_of(text[:MAX_CHARACTERS]))
        settled = reading.decision == "act" and reading.span >= length
        readable = len(text) <= MAX_CHARACTERS and length <= MAX_WORDS
        if readable and not settled and (remarks := self._remarks()):
            reading = weighing.typed(reading, text, remarks)
        return reading.heard(printable(text[:MAX_CHARACTERS]))

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        return self.speech_judge.may_be_whole(narrow)

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        return ()

    def judge(self, transcript: Transcript, clues: Clues = _NO_CLUES) -> tuple[Heard, Ending]:
        """A spoken line."""
        return self.speech_judge.judge(transcript, clues)

    def phrase(self, intent: Intent) -> str:
        """The plainest words that mean this intent."""
        rules = [
            rule
            for rule in (*self.templates.rules, *self._remark_rules)
            if rule.intent == intent.name and rule.say
            if len(slots_of(rule.say)) <= len(intent.args) and rule.args in ([], list(intent.args))
        ]
        for rule in rules:
            values = dict(zip(slots_of(rule.say), intent.args, strict=False))
            # A name that was typed is in no list.
            labels = {
                slot: self._labels[slot].get(value, value if slot == "person" else "")
                for slot, value in values.items()
            }
            if all(labels.values()):
                return "".join(
                    text + (with_article(labels[slot], form) if slot else "")
                    for text, slot, form, _ in string.Formatter().parse(rule.say)
                )
        return " ".join(intent.args)

    @cached_property
    def _parser(self) -> Parser:
        return Parser(self.templates, self._lexicon)

    @cached_property
    def speech_judge(self) -> Judge:
        return Judge(self._parser, self.templates, self._lexicon, self._commands, self._remarks)


class Asleep(Understanding):
    """Nothing is asked or confirmed, and waking by mistake is worse than a second try."""

    def __init__(
        self,
        templates: Templates,
        lexicon: Lexicon,
        labels: Mapping[str, Mapping[str, str]],
        remarks: Callable[[], Remarks | None],
    ) -> None:
        super().__init__(templates, lexicon, (), labels, remarks=remarks)
        self.wake_phrase = WakePhrase(labels["wake"][""], lexicon)

    def read(self, text: str) -> Heard:
        heard = super().read(text)
        called = len(text) <= MAX_CHARACTERS and self.wake_phrase.is_in(text)
        return (
            Heard(heard.text, RESUME, "act")
            if called or heard.decision == "act"
            else Heard(heard.text)
        )

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        return self.wake_phrase.rivals(transcript)

    def judge(self, transcript: Transcript, clues: Clues = _NO_CLUES) -> tuple[Heard, Ending]:
        if self.wake_phrase.was_said(transcript):
            texts = (each.text for each in transcript.rematch if self.wake_phrase.is_in(each.text))
            return Heard(next(texts, transcript.free[0].text), RESUME, "act"), "complete"
        heard, ending = super().judge(transcript, clues)
        if heard.decision == "act" and not self.wake_phrase.is_in(heard.text):
            return heard, ending
        return Heard(transcript.free[0].text), "open"


@dataclass(frozen=True)
class Informed:
    """What the host is listening for, with what the game knows at this moment."""

    understanding: Understanding
    clues: Clues

    @property
    def grammar(self) -> Grammar:
        return self.understanding.grammar

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        return self.understanding.may_be_whole(narrow)

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        return self.understanding.rivals(transcript)

    def judge(self, transcript: Transcript) -> tuple[Heard, Ending]:
        return self.understanding.judge(transcript, self.clues)


class Language:
    def __init__(self, prompts: Prompts, examples: Examples | None = None) -> None:
        """Without `examples`, remarks are understood by their templates and key words alone."""
        self.prompts, self._examples = prompts, examples
        self.lexicon = Lexicon(prompts.words)
        self._vocabulary = Vocabulary(prompts, self.lexicon)
        self._cached = lru_cache(maxsize=8)(self._build)

    def understanding(self, question: Question) -> Understanding:
        return self._cached((question.context, *question.also), question.words)

    def of_phrases(self, lines: Iterable[str]) -> Understanding:
        """Each line is a command, whose intent is that line."""
        spelled = {line: " ".join(self.lexicon.spelled(line)) for line in lines}
        rules = [Rule(line, [words], likely=[words]) for line, words in spelled.items()]
        return Understanding(Templates(rules, {}, {}), self.lexicon, (), {})

    def _build(self, contexts: tuple[str, ...], words: tuple[WordList, ...]) -> Understanding:
        prompts, asleep = self.prompts, contexts[0] in (ASLEEP, PAUSED)
        commands = [] if asleep else prompts.contexts[COMMANDS]
        own = [rule for name in contexts if name != COMMANDS for rule in prompts.contexts[name]]
        lists, labels = self._vocabulary.with_words(words)
        templates = Templates(own + commands, lists, prompts.fragments)
        groups = dict.fromkeys(contexts if asleep else (*contexts, *_ALWAYS))
        rules = [rule for name in groups for rule in prompts.remarks.get(name, ())]

        def remarks() -> Remarks | None:
            loose = Templates(rules, lists, prompts.fragments)
            return Remarks(loose, lists, labels, self.lexicon, self._examples) if rules else None

        if asleep:
            return Asleep(templates, self.lexicon, labels, remarks)
        in_front = [] if contexts[0] == COMMANDS else prompts.contexts[contexts[0]]
        return Understanding(templates, self.lexicon, commands, labels, in_front, rules, remarks)
