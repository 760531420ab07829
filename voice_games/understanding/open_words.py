"""Words that no list has: a typed name, and the answer to a question that takes any words."""

from collections.abc import Iterator
from dataclasses import replace

from voice_games.core.intent import Intent
from voice_games.core.text import printable
from voice_games.understanding.candidate import Candidate
from voice_games.understanding.examples import Meanings
from voice_games.understanding.lexicon import Lexicon
from voice_games.understanding.mentions import as_a_name, typed_words
from voice_games.understanding.sentences import Sentences
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Templates, Words
from voice_games.understanding.vocabulary import NEW_NAME, Labels

_LONGEST_NAME = 2
# A strange name is often heard as several short words.
_LONGEST_TAIL_TYPED, _LONGEST_TAIL_HEARD = 3, 6


class OpenWords:
    def __init__(
        self, templates: Templates, lexicon: Lexicon, sentences: Sentences, subjects: Subjects
    ) -> None:
        self._lexicon, self._sentences, self._subjects = lexicon, sentences, subjects
        self._takes_any = [rule for rule in templates.rules if rule.method == "own_words"]
        self._before_a_name = [
            (words, rule)
            for rule in templates.rules
            for start in (rule.starts if rule.method == "name" else ())
            for words, _ in templates.every(start)
        ]

    def with_a_new_name(self, text: str) -> Candidate | None:
        """A typed sentence, with a name where the templates have one of the list's."""
        typed, people = typed_words(text), self._subjects.mentions.get("person")
        for at, word in enumerate(typed if people else ()):
            spelled = self._lexicon.spelled(name := as_a_name(word))
            known = people and next(people.find(spelled), None)
            respelled = known and known.value.casefold() != name.casefold() and not name.isascii()
            if respelled or not (known or self._lexicon.common.issuperset(spelled)):
                stand_in = NEW_NAME + word[len(name) :]
                words = self._lexicon.spelled(" ".join((*typed[:at], stand_in, *typed[at + 1 :])))
                found = self._sentences.find(words) or next(self._subjects.candidates(words), None)
                if found and found.intent and found.intent.args[:1] == (NEW_NAME,):
                    args = (name, *found.intent.args[1:])
                    return replace(found, intent=replace(found.intent, args=args))
                if found and found.rule.method == "headcount":
                    return found
        return None

    def names(self, fluent: Words, typed: str) -> Iterator[Candidate]:
        """A name that was only heard may be garbled, and is left out."""
        longest = _LONGEST_TAIL_TYPED if typed else _LONGEST_TAIL_HEARD
        for words in self._lexicon.trimmed(fluent):
            for start, rule in self._before_a_name:
                tail = words[len(start) :] if words[: len(start)] == start else ()
                if 0 < len(tail) <= longest and tail[0] not in self._lexicon.never_names:
                    name = self._as_typed(tail, typed)
                    intent = Intent(rule.intent, name, "" if name else "unheard")
                    yield Candidate(intent, rule, "start", fluent)
                    return

    def own_words(
        self, text: str, fluent: Words, labels: Labels, model: Meanings | None
    ) -> Iterator[Candidate]:
        """With the values of the list `suits`, the nearest to them in meaning first."""
        lexicon = self._lexicon
        for rule in self._takes_any if lexicon.could_be_a_description(fluent) else ():
            options = labels.get("suits", {})
            order = model.rank(text, list(options.values())) if model else []
            frame, said = lexicon.frame_and_description(printable(text))
            intent = Intent(rule.intent, (said,), ranked=tuple(list(options)[n] for n in order))
            shaped = bool(frame) or lexicon.is_shaped_as_a_description(lexicon.spelled(said))
            yield Candidate(intent, rule, "own_words", frame or fluent, float(shaped))

    def _as_typed(self, name: Words, text: str) -> tuple[str, ...]:
        typed = typed_words(text)
        runs = (typed[n : n + k] for n in range(len(typed)) for k in range(1, _LONGEST_NAME + 1))
        names = (" ".join(run) for run in runs if self._lexicon.spelled(" ".join(run)) == name)
        return tuple(filter(None, [as_a_name(next(names, ""))]))
