"""The one judge of speech: evidence, then the scorer, then the policy, and how long to wait."""

from collections.abc import Callable, Collection

from voice_games.core.hearing import Clues, Ending, Hypotheses, Transcript
from voice_games.core.intent import MISS, Heard
from voice_games.language import policy, weighing
from voice_games.language.evidence import Witness
from voice_games.language.lexicon import Lexicon
from voice_games.language.nearest import Nearest
from voice_games.language.parser import Parser, Reading
from voice_games.language.remarks import Remarks
from voice_games.language.scorer import scorer
from voice_games.language.templates import Templates
from voice_games.prompts import Rule

_GUESSES_THAT_COUNT = 3
# What it takes to be worth "sorry, I missed that": a word or two, said up, by a voice.
_LONGEST_MISS_SECONDS = 1.5
_FAINTEST_MISS_DB = 10.0
_SPEECHLIKE = 0.8
# Short of this, a word that only the narrow decoder heard may be the start of a slow sentence.
_SURE_ENOUGH_TO_HURRY = 0.97


class Judge:
    def __init__(
        self,
        parser: Parser,
        templates: Templates,
        lexicon: Lexicon,
        commands: Collection[Rule],
        remarks: Callable[[], Remarks | None],
    ) -> None:
        self._parser, self._lexicon, self._remarks = parser, lexicon, remarks
        self.witness = Witness(parser, Nearest(templates), lexicon, commands)
        self._beginnings = {
            " ".join(words[:length])
            for rule in templates.rules
            if rule not in commands
            for text in rule.likely
            for words, _ in templates.cover(text)
            for length in range(1, len(words))
        }

    def may_be_whole(self, narrow: Hypotheses) -> bool:
        return _is_whole(self.witness.read(narrow[0].text))

    def judge(self, transcript: Transcript, clues: Clues) -> tuple[Heard, Ending]:
        answer, ending = self._as_an_answer(transcript, clues)
        text = transcript.free[0].text
        plain = self.witness.read(text)
        settled = plain.decision == "act" and plain.span >= len(text.split())
        if settled or not _said_up(transcript) or not (remarks := self._remarks()):
            return answer, ending
        heard = weighing.spoken(answer, plain, transcript, remarks)
        # "I want to be the" is near to a remark already.
        return heard, ending if heard is answer or self._broke_off(transcript) else "open"

    def _as_an_answer(self, transcript: Transcript, clues: Clues) -> tuple[Heard, Ending]:
        weights = scorer(transcript.recogniser, "answers")
        scored = [(c, weights.probability(c.signs)) for c in self.witness.candidates(transcript)]
        sounded_like = tuple(h.text for h in transcript.free[:_GUESSES_THAT_COUNT] if h.text)
        choice = policy.choose(scored, sounded_like, transcript.acoustics, clues)
        doubtful = choice is None or choice.probability < policy.PROBABLE
        if doubtful and (refusal := self._refusal(transcript)):
            return refusal, self._unsure_ending(transcript)
        if choice is None:
            missed = MISS if self._was_for_the_host(transcript) else None
            return Heard(transcript.free[0].text, missed), self._unsure_ending(transcript)
        reading = choice.candidate.reading
        heard = Heard(
            choice.candidate.text,
            reading.intent,
            choice.decision,
            reading.corrects,
            probable=not doubtful and not transcript.acoustics.blends_in,
            runner_up=choice.runner_up,
            sounded_like=sounded_like,
        )
        if doubtful or (reading.decision != "act" and heard.decision != "act"):
            return heard, self._unsure_ending(transcript, queried=True)
        agreed = self.witness.read(transcript.free[0].text).intent == reading.intent
        settled = (agreed or choice.probability >= _SURE_ENOUGH_TO_HURRY) and not clues.unhurried
        whole = heard.decision == "act" and settled and _is_whole(reading)
        return heard, "complete" if whole else "open"

    def _broke_off(self, transcript: Transcript) -> bool:
        words = self._lexicon.spelled(transcript.free[0].text)
        # A clatter often comes out as a lone "the".
        last_words = self._lexicon.fillers | (self._lexicon.dangling if words[1:] else frozenset())
        return bool(words) and words[-1] in last_words and not self._parser.is_chatter(words)

    def _unsure_ending(self, transcript: Transcript, queried: bool = False) -> Ending:
        narrow = transcript.narrow[0].text
        begun = narrow in self._beginnings and self.witness.read(narrow).decision != "act"
        if (self._broke_off(transcript) or begun) and _said_up(transcript):
            return "fragment"
        # A whole remark must end soon, or a player who speaks next would be joined to it.
        remark = not queried and transcript.acoustics.seconds > _LONGEST_MISS_SECONDS
        return "open" if remark else "doubtful"

    def _refusal(self, transcript: Transcript) -> Heard | None:
        """A question that the game can't answer is no move, but it gets a reply."""
        text = transcript.free[0].text
        reading = self.witness.read(text)
        refused = reading.rule and reading.rule.refused
        in_passing = self._parser.is_chatter(self._lexicon.spelled(text)) and not any(
            self.witness.read(each.text).rule is reading.rule for each in transcript.narrow[:1]
        )
        return reading.heard(text) if refused and _said_up(transcript) and not in_passing else None

    def _was_for_the_host(self, transcript: Transcript) -> bool:
        short = transcript.acoustics.seconds <= _LONGEST_MISS_SECONDS
        return (
            short
            and _said_up(transcript)
            and bool(self.witness.read(transcript.free[0].text).intent)
        )


def _is_whole(reading: Reading) -> bool:
    return reading.decision == "act" and not (reading.rule and reading.rule.unhurried)


def _said_up(transcript: Transcript) -> bool:
    sound = transcript.acoustics
    loud = sound.over_background_db >= _FAINTEST_MISS_DB and not sound.blends_in
    return loud and sound.most_speechlike >= _SPEECHLIKE
