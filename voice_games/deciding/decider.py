"""Takes a typed line or a transcript to a decision: through candidates, odds, then the policy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from voice_games.core.hearing import (
    Clues,
    Grammar,
    Hypotheses,
    Judgement,
    Lesson,
    SecondRequest,
    Transcript,
)
from voice_games.core.intent import (
    CHAT,
    LEAD,
    NEAREST,
    NO,
    ONE_OF,
    YES,
    Explanation,
    Heard,
    Intent,
    Manner,
    Unmet,
)
from voice_games.core.text import printable
from voice_games.deciding import features, rematch, second_features, voice_features, waking
from voice_games.deciding.endpointing import ending, is_whole
from voice_games.deciding.features import Evidence
from voice_games.deciding.policy import PROBABLE, Verdict, decide
from voice_games.deciding.scorer import scorer
from voice_games.deciding.weighing import Circumstances, Scored, Source
from voice_games.understanding.candidate import CERTAIN, Candidate
from voice_games.understanding.language import Understanding
from voice_games.understanding.offers import resolved
from voice_games.understanding.reader import MAX_CHARACTERS

# Speech that isn't understood can count as a missed answer only up to this length.
_LONGEST_MISS_SECONDS = 1.5
# The probability that a meaning needs in a decoder's best hypothesis to count as heard outright.
_OUTRIGHT = 0.25
# The second listen is skipped if an answer's probability reaches `_SURE`, or if the host is asleep
# and all the odds are under `_WORTH_A_THOUGHT`.
_SURE, _WORTH_A_THOUGHT = 0.95, 0.02
# A sentence is clear enough to repeat back if the second listen's confidence reaches `_CONFIDENT`
# or, with no second listen, if the best hypothesis leads by `_CLEAR_LEAD`.
_CONFIDENT, _CLEAR_LEAD = -0.5, 3.0


@dataclass(frozen=True)
class Decider:
    """Decides what a line or an utterance means, given the question and the game's clues."""

    understanding: Understanding
    clues: Clues = field(default_factory=Clues)

    @property
    def grammar(self) -> Grammar:
        return self.understanding.grammar

    def read(self, typed: str) -> Heard:
        """Decides what a typed line means.

        The line may also be a shortcut: a command's key, or a choice's number or first letters.
        """
        letters = typed.strip().lower()
        if command := self.understanding.lexicon.keys.get(letters):
            return self._read(command)
        if choice := self._by_number(letters):
            return Heard(printable(typed.strip()), choice, "act", why=_by_key(choice))
        heard = self._read(typed)
        # A typed "y" reads as "yes". With nothing proposed, that becomes `LEAD`, but the player
        # more likely meant the first letter of a choice, such as yellow.
        is_a_letter = heard.intent == LEAD and len(letters) == 1
        if not self.understanding.reader.sentence(typed) or heard.decision != "act" or is_a_letter:
            for among in (
                self._choices,
                self.understanding.short_answers if self.clues.only_those else (),
            ):
                if len(begun := self.understanding.beginning_with(letters, among)) == 1:
                    return Heard(printable(typed.strip()), begun[0], "act", why=_by_key(begun[0]))
        return heard

    def _by_number(self, typed: str) -> Intent | None:
        """Returns the choice with the typed number, unless the number is itself an answer."""
        numbered = {str(number): choice for number, choice in enumerate(self._choices, start=1)}
        choice = numbered.get(typed.rstrip("."))
        return None if choice and self.understanding.reader.sentence(typed) else choice

    def _read(self, text: str) -> Heard:
        shown, reader = printable(text[:MAX_CHARACTERS]), self.understanding.reader
        found = [resolved(each, self.clues) for each in reader.candidates(text, "typed")]
        verdict, why = decide(
            _typed(found, shown), Circumstances("typed", self.clues, self._asleep)
        )
        if verdict:
            return replace(verdict.heard(), why=why)
        unknown = all(each.intent for each in found) and not self._asleep
        return Heard(
            shown, unmet=reader.not_understood(text, "typed") if unknown else None, why=why
        )

    @property
    def _choices(self) -> tuple[Intent, ...]:
        return (YES, NO) if self.clues.confirming else self.clues.offered

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        found = self.understanding.reader.sentence(narrow[0].text)
        return found is not None and is_whole(found)

    def rivals(self, transcript: Transcript) -> tuple[str, ...]:
        phrase = self.understanding.wake_phrase
        if phrase:
            return waking.rivals(phrase, transcript)
        return rematch.rivals(self.understanding, transcript)

    def judge(self, transcript: Transcript) -> Judgement:
        first = features.first_listen(self.understanding, transcript)
        odds = _odds(transcript.recogniser, first)
        scored = [*self._scored(transcript, first, odds), *self._waking(transcript)]
        source: Source = "two listens" if transcript.second else "one listen"
        best = _best_texts(transcript)
        noise = any(map(self.understanding.lexicon.is_a_noise, best))
        now = Circumstances(source, self.clues, self._asleep, transcript.acoustics.muffled, noise)
        verdict, why = decide(scored, now)
        heard = self._spoken(verdict, transcript) if verdict else self._missed(transcript)
        guess = best[-1]
        distances = transcript.second.distances if transcript.second else {}
        was_like = frozenset(n for n, far in distances.items() if far <= voice_features.ALIKE)
        wait = ending(self.understanding, transcript, verdict, self.clues)
        sure = verdict and verdict.decision == "act" and verdict.probability >= _SURE
        settled = sure and verdict and not verdict.chosen.candidate.has_own_words
        idle = self._asleep and all(each.odds < _WORTH_A_THOUGHT for each in scored)
        in_doubt = not (transcript.second or settled or idle)
        request = self.second_request(transcript, first, odds) if in_doubt else None
        return Judgement(
            replace(heard, best_hypothesis=guess, why=why, was_like=was_like), wait, request
        )

    def second_request(
        self, transcript: Transcript, first: Sequence[Evidence], odds: Sequence[float]
    ) -> SecondRequest:
        """Returns what to ask the second listen. `odds` are the first listen's, for `first`."""
        request = second_features.second_request(self.understanding, first, odds)
        phrase = self.understanding.wake_phrase
        for_waking = waking.rivals(phrase, transcript) if phrase else ()
        texts = tuple(sorted({*request.texts, *for_waking}))
        earlier = *(each.sound for each in self._lessons), self.clues.last_try
        return replace(request, texts=texts, earlier=tuple(filter(None, earlier)))

    @property
    def _lessons(self) -> list[Lesson]:
        return [
            each for each in self.clues.lessons if each.intent in self.understanding.short_answers
        ]

    @property
    def _asleep(self) -> bool:
        return self.understanding.wake_phrase is not None

    def _scored(
        self, transcript: Transcript, evidence: Sequence[Evidence], odds: Sequence[float]
    ) -> Iterator[Scored]:
        """Yields each meaning with its final odds, after any second listen and lessons.

        `evidence` and `odds` are the first listen's.
        """
        by_one_lesson, by_two_lessons = set[Intent](), set[Intent]()
        if transcript.second:
            evidence = second_features.second_listen(self.understanding, transcript, evidence, odds)
            odds = _odds("second listen", evidence)
            if taught := voice_features.distances(self._lessons, transcript.second):
                by_one_lesson = voice_features.by_one_lesson(evidence, odds, taught)
                by_two_lessons = voice_features.by_two_lessons(taught)
                evidence = voice_features.own_voice(self.understanding, evidence, odds, taught)
                odds = _odds("own voice", evidence)
        read, is_a_noise = (
            self.understanding.reader.candidates,
            self.understanding.lexicon.is_a_noise,
        )
        narrow, *others = _best_texts(transcript)
        # A noise never counts as heard outright. Some children say "boo" for blue, but more often
        # "boo" is only a noise.
        best = () if is_a_noise(narrow) else read(narrow, "guessed")
        for text in others:
            best += () if is_a_noise(text) else read(text, "heard")
        outright = [_all_meanings(each) for each in best if each.probability >= _OUTRIGHT]
        asks = self._asks_for_a_fact(transcript)
        for each, its_odds in zip(evidence, odds, strict=True):
            costly = each.candidate.rule.cost == "lot"
            plain = costly and self.understanding.is_plain(each.candidate)
            is_outright = any(some[0] == each.candidate.meaning for some in outright)
            agreed = outright.count(_all_meanings(each.candidate)) > 1
            found = resolved(each.candidate, self.clues)
            contradicted = each.contradicted or (asks and not each.candidate.rule.is_harmless)
            by_lessons = (
                each.candidate.meaning in some for some in (by_one_lesson, by_two_lessons)
            )
            yield Scored(
                found, its_odds, each.text, plain, contradicted, is_outright, agreed, *by_lessons
            )

    def _asks_for_a_fact(self, transcript: Transcript) -> bool:
        """Whether a clearly heard sentence of three or more words is a request for a fact."""
        said = _clearly_heard(transcript) or ""
        found = self.understanding.reader.candidates(said, "heard") if said.split()[2:] else ()
        best = max(found, key=lambda each: each.probability, default=None)
        return bool(
            best
            and best.rule.remark
            and best.rule.is_harmless
            and best.rule.intent not in ("", CHAT)
            and best.probability >= PROBABLE
        )

    def _waking(self, transcript: Transcript) -> Iterator[Scored]:
        """Yields the wake phrase with its odds, if the host is asleep and there was a rematch."""
        if (phrase := self.understanding.wake_phrase) and transcript.rematch:
            table = scorer(f"{transcript.recogniser} waking")
            odds = table.odds(waking.first_listen(phrase, transcript))
            if transcript.second:
                evidence = waking.second_listen(phrase, transcript, odds)
                odds = scorer("second listen waking").odds(evidence)
            text = " ".join(phrase.words)
            yield Scored(self.understanding.reader.candidates(text, "guessed")[0], odds, text, True)

    def _spoken(self, verdict: Verdict, transcript: Transcript) -> Heard:
        """Turns a verdict on speech into a `Heard`, leaving out words that were only overheard."""
        heard, found = verdict.heard(), verdict.chosen.candidate
        assert heard.intent
        if found.has_own_words:
            args = heard.intent.args if verdict.chosen.text == _clearly_heard(transcript) else ("",)
            text = args[0] if heard.decision == "act" else ""
            return replace(
                heard, text=text, intent=replace(heard.intent, args=args, manner=Manner.OVERHEARD)
            )
        matched = verdict.decision == "act" and found.match == "sentence"
        text = " ".join(found.wording) if matched else self.understanding.phrase(heard.intent)
        # These intents have no wording of their own. The host's reply names the things that fit.
        text = "" if heard.intent.name in (ONE_OF, NEAREST) else text
        return replace(heard, text=text)

    def _missed(self, transcript: Transcript) -> Heard:
        """Decides whether speech with no verdict still gets a reply.

        A word or two spoken clearly while the host is silent gets one, and so does a longer request
        that the second listen heard clearly.
        """
        sound, clearly = transcript.acoustics, _clearly_heard(transcript)
        if self._asleep or not sound.clearly_spoken or self.clues.over != "silence":
            return Heard("")
        reply = self.understanding.reader.not_understood(
            clearly or transcript.free[0].text, "heard"
        )
        if not reply:
            return Heard("")
        if sound.seconds <= _LONGEST_MISS_SECONDS:
            return Heard("", unmet=reply if clearly else Unmet.MISSED)
        asked = clearly and transcript.second and reply == Unmet.REQUEST and not sound.over_talk
        return Heard("", unmet=reply if asked else None, probable=False)


def _best_texts(transcript: Transcript) -> list[str]:
    """Returns what the narrow decoder, the free decoder and any second listen each put first."""
    second = [transcript.second.sentence] if transcript.second else []
    return [transcript.narrow[0].text, transcript.free[0].text, *second]


def _odds(table: str, evidence: Sequence[Evidence]) -> list[float]:
    return [scorer(table).odds(each.features) for each in evidence]


def _typed(found: Sequence[Candidate], text: str) -> Iterator[Scored]:
    """Scores a typed line's candidates. The words are certain, so the scorer isn't needed."""
    best = {each.meaning: each for each in sorted(found, key=lambda each: each.probability)}
    # Two candidates may resolve to one meaning, as "yes" and "that one" do, so they are summed.
    shares = {m: min(CERTAIN, sum(e.probability for e in found if e.meaning == m)) for m in best}
    nothing = max(1 - sum(shares.values()), 1 - CERTAIN)
    for meaning, each in best.items():
        plain = each.match != "learned" or each.has_own_words
        yield Scored(each, shares[meaning] / nothing, text, plain)


def _by_key(choice: Intent) -> Explanation:
    return Explanation("typed_as_a_shortcut", ((choice, 1.0),))


def _all_meanings(found: Candidate) -> list[Intent | None]:
    return [each.meaning for each in (found, *found.then)]


def _clearly_heard(transcript: Transcript) -> str | None:
    """Returns the best sentence if it is reliable enough to repeat back, and otherwise None."""
    if opinion := transcript.second:
        return opinion.sentence if opinion.confidence >= _CONFIDENT else None
    best, *others = transcript.free
    lead = best.score - max((each.score for each in others), default=-inf)
    return best.text if lead >= _CLEAR_LEAD and transcript.any_words else None
