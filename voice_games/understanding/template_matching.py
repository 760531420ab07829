"""Matches a line exactly to a template, ignoring fillers, stutters, openers and closers."""

from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_games.core.intent import NO, PAUSE, YES
from voice_games.understanding.candidate import MENDED, Candidate
from voice_games.understanding.lexicon import Lexicon, lisped
from voice_games.understanding.mentions import Mentions, as_a_name, typed_words
from voice_games.understanding.templates import Templates, Words
from voice_games.understanding.vocabulary import NEW_NAME

# A word with fewer letters than this is never corrected as a typo.
_SHORTEST_TYPO = 5


class TemplateMatcher:
    def __init__(self, templates: Templates, lexicon: Lexicon, mentions: Mentions) -> None:
        self._templates, self._lexicon, self._mentions = templates, lexicon, mentions
        self._own_words = sorted(templates.with_rules(templates.narrow_rules).words)
        self._known = lexicon.common | templates.words
        self._by_lisp = {lisped(word): word for word in self._own_words}

    def unlisped(self, spelled: Words) -> Words:
        """Replaces each unknown word with the template word that it is a lisp of, if any."""
        return tuple(w if w in self._known else self._by_lisp.get(lisped(w), w) for w in spelled)

    def fluent(self, spelled: Words) -> Words:
        """Removes lisps, stutters and fillers."""
        return self._lexicon.fluent(self.unlisped(spelled), self._known)

    def find(self, spelled: Words) -> Candidate | None:
        words = self.fluent(spelled)
        if found := self._match(spelled) or self._homophone(spelled):
            return found
        if found := self._trimmed(words) or self._homophone(words):
            # "Yes" is an opener, but not in "maybe yes, maybe no".
            if found.intent == NO and YES.name in words:
                return None
            return replace(found, is_trimmed=len(found.wording) < len(words))
        mended = tuple(map(self._without_typo, words))
        return _as_mended(self._trimmed(mended)) if mended != words else None

    def with_a_new_name(self, text: str) -> Candidate | None:
        """Matches a typed line that has an unlisted name in a template's slot for a person."""
        typed = typed_words(text)
        for at, word in enumerate(typed):
            spelled = self._lexicon.spelled(name := as_a_name(word))
            known = next(self._mentions.find("person", spelled), None)
            # A typed "Zoë" isn't the list's "Zoe".
            respelled = known and known.value.casefold() != name.casefold() and not name.isascii()
            if respelled or not (known or self._lexicon.common.issuperset(spelled)):
                stand_in = NEW_NAME + word[len(name) :]
                found = self.find(
                    self._lexicon.spelled(" ".join((*typed[:at], stand_in, *typed[at + 1 :])))
                )
                if found and found.intent and found.intent.args[:1] == (NEW_NAME,):
                    args = (name, *found.intent.args[1:])
                    return replace(found, intent=replace(found.intent, args=args))
        return None

    def _match(self, words: Words) -> Candidate | None:
        for duration in self._lexicon.durations.find(words):
            found = self._templates.match(self._lexicon.durations.standing_in(words, duration))
            if found and found[0].method == "duration":
                # "Pause for ten minutes" is only a pause.
                minutes = () if found[0].intent == PAUSE.name else (duration.value,)
                return Candidate(replace(found[1], args=minutes), found[0], "sentence", words)
        if (found := self._templates.match(words)) and found[0].method != "duration":
            return Candidate(found[1], found[0], "sentence", words)
        return None

    def _trimmed(self, words: Words) -> Candidate | None:
        """Matches the words as they are, or else with openers and closers removed.

        The match with the most content words wins, and the earlier rule wins a tie. So "yes, thank
        you" is a yes.
        """
        if whole := self._match(words):
            return whole
        found = filter(None, map(self._match, self._lexicon.trimmed(words)))
        return max(found, key=self._rank, default=None)

    def _rank(self, found: Candidate) -> tuple[int, int]:
        telling = sum(word not in self._lexicon.small for word in found.wording)
        return telling, -self._templates.rules.index(found.rule)

    def _homophone(self, words: Words) -> Candidate | None:
        if meant := self._lexicon.homophones.get(" ".join(words)):
            return self._match((meant,))
        meant = self._lexicon.mishearings.get(words)
        return _as_mended(self._match((meant,))) if meant else None

    def _without_typo(self, word: str) -> str:
        if word in self._known or len(word) < _SHORTEST_TYPO:
            return word
        near = process.extractOne(word, self._own_words, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word


def _as_mended(found: Candidate | None) -> Candidate | None:
    return found and replace(found, match="mended", probability=MENDED)
