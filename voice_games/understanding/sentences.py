"""Finds one of the rules' sentences inside what people put around it, and after a correction."""

from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_games.core.intent import CHOICE, PAUSE, Intent
from voice_games.understanding.candidate import Candidate, candidate
from voice_games.understanding.key_words import KeyWords
from voice_games.understanding.lexicon import Lexicon, lisped
from voice_games.understanding.offers import THE_OTHER
from voice_games.understanding.subjects import Subjects
from voice_games.understanding.templates import Templates, Words

_SHORTEST_TYPO = 5
_SHORTEST_CLAUSE = 3


class Sentences:
    def __init__(
        self, templates: Templates, lexicon: Lexicon, key_words: KeyWords, subjects: Subjects
    ) -> None:
        self._templates, self._lexicon = templates, lexicon
        self._key_words, self._subjects = key_words, subjects
        self._own_words = sorted(key_words.own_words)
        self._known = key_words.own_words | lexicon.common | templates.words
        self._by_lisp = {lisped(word): word for word in self._own_words}
        examples = {lexicon.spelled_once(t): r for r in templates.rules for t in r.examples}
        self._examples = {words: rule for words, rule in examples.items() if rule.intent}
        # Some are moves, which are there so that the vote doesn't take a move for a remark.
        self._other_talk = {words: rule for words, rule in examples.items() if not rule.meaning}

    def fluent(self, spelled: Words) -> Words:
        """Without a lisp, a stutter or fillers."""
        known = self._known
        plain = tuple(w if w in known else self._by_lisp.get(lisped(w), w) for w in spelled)
        return self._lexicon.with_corrections_respelled(self._lexicon.fluent(plain, known))

    def mended(self, words: Words) -> Words:
        return tuple(map(self._without_typo, words))

    def find(self, spelled: Words) -> Candidate | None:
        words = self.fluent(spelled)
        if found := self._match(spelled) or self._homophone(spelled):
            return found
        if found := self._within(words):
            return replace(found, likeness=min(1, len(found.wording) / len(words)))
        if rule := self._other_talk.get(spelled) or self._other_talk.get(words):
            return Candidate(None, rule, "sentence", words)
        found = self._within(mended) if (mended := self.mended(words)) != words else None
        return found and replace(found, match="mended")

    def _within(self, words: Words) -> Candidate | None:
        found = self._clause(words) or self._corrected(words) or self._homophone(words)
        return found or self._without_emphasis(words)

    def _without_emphasis(self, words: Words) -> Candidate | None:
        """As in "are my eyes really big?"."""
        plain = tuple(word for word in words if word not in self._lexicon.emphasis)
        found = self._trimmed(plain) if plain != words else None
        return found if found and not found.rule.any_time else None

    def _clause(self, words: Words) -> Candidate | None:
        found = self._trimmed(words) or self._with_reason(words) or self._instead_of(words)
        return found or self._in_a_longer_breath(words) or self._on_anothers_behalf(words)

    def _match(self, words: Words) -> Candidate | None:
        for duration in self._lexicon.durations.find(words):
            found = self._templates.match(self._lexicon.durations.standing_in(words, duration))
            if found and found[0].method == "duration":
                # "Pause for ten minutes" is only a pause.
                minutes = () if found[0].intent == PAUSE.name else (duration.value,)
                return candidate(found[0], replace(found[1], args=minutes), "sentence", words)
        if (found := self._templates.match(words)) and found[0].method != "duration":
            return candidate(*found, "sentence", words)
        rule = self._examples.get(words)
        return self._subjects.filled(rule, words, "sentence") if rule else None

    def _trimmed(self, words: Words) -> Candidate | None:
        """The one with most to say, and else the earlier rule: "yes, thank you" is a yes."""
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
        found = self._match((meant,)) if meant else None
        return found and replace(found, match="mended")

    def _with_reason(self, words: Words) -> Candidate | None:
        """As in "orange because it has the most", "it's my favourite so yellow"."""
        for index, word in enumerate(words):
            if word in self._lexicon.reasons:
                return self._trimmed(words[:index])
            before, after = words[:index], words[index + 1 :]
            # "But" also excludes: "anything but orange".
            excludes = word in self._lexicon.negations and len(after) < _SHORTEST_CLAUSE
            # "Stop being so bossy" concludes nothing.
            whole = before and before[-1] not in self._lexicon.linking
            if word in self._lexicon.conclusions and whole and not excludes:
                found = self._trimmed(after)
                # Nor does "don't talk so slowly".
                bare = found and found.intent and (found.rule.remark or not found.intent.args)
                if not found or (bare and len(after) == 1):
                    return None
                in_passing = self._key_words.is_chatter(before)
                return replace(found, match="mended") if in_passing else found
        return None

    def _in_a_longer_breath(self, words: Words) -> Candidate | None:
        """As in "the green one and can I have a drink", or "I want orange, Leo, you have blue"."""
        turns = [(n, n + 1) for n, word in enumerate(words) if word in self._lexicon.joins]
        if players := self._subjects.mentions.get("player"):
            turns += ((name.start, name.end) for name in players.find(words))
        for end, start in turns:
            if words[start + 1 :] and words[start] in self._lexicon.new_clauses:
                found = self._trimmed(words[:end])
                if found and found.intent and found.intent.args and not found.rule.any_time:
                    # She may go on to change her mind.
                    return None if self._corrected(words[start:]) else found
        return None

    def _on_anothers_behalf(self, words: Words) -> Candidate | None:
        """As in "Mum says yellow", which is taken as "she says yellow" is."""
        name = next(iter(self._subjects.found("person", words)), None)
        if name is None or name.start or not words[name.end + 1 :]:
            return None
        owns = "'s" * words[name.end - 1].endswith("'s")
        found = self._trimmed((self._lexicon.someone + owns, *words[name.end :]))
        return found if found and not found.rule.any_time else None

    def _instead_of(self, words: Words) -> Candidate | None:
        """As in "not green, purple" and "purple, not green"."""
        negations = self._lexicon.negations.difference(*self._lexicon.corrections)
        at = next((i for i, word in enumerate(words) if word in negations), None)
        if at is None or self._key_words.is_chatter(words):
            return None
        refused = next((cue for cue in self._key_words.cues(words) if cue.start > at), None)
        if refused is None or self._lexicon.is_an_open_question(words):
            return None
        # "I can't remember whether the viking..." refuses no viking.
        if not (self._lexicon.small | self._key_words.own_words).issuperset(
            words[at + 1 : refused.start]
        ):
            return None
        before, after = words[:at], words[refused.end :]
        found = None
        if self._lexicon.small.issuperset(before):
            found = self._trimmed(after) or self._trimmed(after[1:])
        elif self._lexicon.small.issuperset(after):
            found = self._trimmed(before)
        if found and found.intent == THE_OTHER:
            return replace(found, intent=Intent(CHOICE, (*THE_OTHER.args, *refused.intent.args)))
        if found is None or found.rule.remark or found.intent == refused.intent:
            return None
        # "Not yellow again" asks for no repeat.
        is_a_command = found.rule.any_time and found.rule.intent != refused.rule.intent
        return None if is_a_command else replace(found, corrects=True)

    def _corrected(self, words: Words) -> Candidate | None:
        for before, after in self._around_corrections(words):
            plausible = self._lexicon.small.issuperset(before) or self._key_words.cues(before)
            if plausible and not self._key_words.is_chatter(before):
                found = self._spliced(before, after) or self._clause(after)
                if found and not (found.rule.remark and found.rule.is_free):
                    return replace(found, corrects=True)
        return None

    def _around_corrections(self, words: Words) -> Iterator[tuple[Words, Words]]:
        """What stands on each side of a run of markers ("no wait I mean"), the last run first."""
        for end in range(len(words) - 1, 0, -1):
            start = end
            while marker := next(
                (m for m in self._lexicon.corrections if words[:start][-len(m) :] == m), None
            ):
                start -= len(marker)
            if start < end:
                yield words[:start], words[end:]

    def _spliced(self, before: Words, after: Words) -> Candidate | None:
        """In "is my hair brown, no, black", the correction replaces a piece of the sentence."""
        first = self._trimmed(before)
        if first is None or first.intent is None:
            return None
        for start in range(len(before) - len(after), -1, -1):
            found = self._trimmed(before[:start] + after + before[start + len(after) :])
            intent = found.intent if found else None
            if intent and intent.name == first.intent.name and intent != first.intent:
                return found
        return None

    def _without_typo(self, word: str) -> str:
        if word in self._known or len(word) < _SHORTEST_TYPO:
            return word
        near = process.extractOne(word, self._own_words, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word
