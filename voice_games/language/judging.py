"""Decides what a spoken utterance was, from what the two decoders made of it.

The host acts when both heard the same answer, asks when only one did, and stays silent when the
wide decoder heard a sentence about something else. The numbers come from the benchmark.
"""

from collections.abc import Collection

from rapidfuzz import fuzz

from voice_games.core.hearing import Decoding, Ending, Transcript
from voice_games.core.intent import MISS, NO, YES, Decision, Heard, Intent
from voice_games.language.habits import Habits
from voice_games.language.nearest import Nearest
from voice_games.language.parser import Parser, Reading
from voice_games.language.prompts import Rule
from voice_games.language.templates import Templates, Words

_CERTAIN = 0.99
_SURE_OF_A_KEY_WORD = 0.87
_SURE = 0.75
_PLAUSIBLE = 0.4
# One word, or two. Children say these least clearly, and chatter is seldom so short.
_SHORT_SECONDS = 1.0
_SHORTEST_WORD_SECONDS = 0.1
_LONGEST_MISS_SECONDS = 1.5
# Slower than this, most of the sound wasn't those words.
_SLOWEST_SECONDS_A_WORD = 0.4

# Similarities of spelling, out of 100.
_ALIKE = 70
_NEAR_A_COMMAND = 85
_NEAR_ENOUGH_TO_ACT = 80
_NEAR_ENOUGH_TO_ASK = 45
_CLEAR_LEAD = 10


class Judge:
    def __init__(
        self, parser: Parser, templates: Templates, habits: Habits, commands: Collection[Rule]
    ) -> None:
        self._parser, self._habits, self._commands = parser, habits, commands
        self._nearest = Nearest(templates)
        # A plain list of sentences has no key words, so all of its evidence is in the whole.
        self._sentences_only = not any(rule.say for rule in templates.rules)

    def judge(self, transcript: Transcript) -> tuple[Heard, Ending]:
        if self._sentences_only:
            return self._among_sentences(transcript)
        by_wide = self._parser.read(transcript.wide.text)
        reading, text = self._reading(transcript, by_wide)
        if self._poorly_heard(reading, transcript):
            reading = reading.doubted()
        words = tuple(transcript.wide.text.split())
        return reading.heard(text), self._ending(reading, by_wide, words)

    def _reading(self, transcript: Transcript, by_wide: Reading) -> tuple[Reading, str]:
        narrow, wide = transcript.narrow, transcript.wide
        by_narrow = self._parser.read(narrow.text)
        short = transcript.seconds <= _SHORT_SECONDS
        agreed = by_wide.intent == by_narrow.intent or self._mentions(narrow, by_wide.intent)
        # The narrow decoder knows only the plainest way to give each command.
        vouched = agreed or (by_wide.rule in self._commands and " " in wide.text)
        if by_wide.decision == "act" and vouched:
            confidence = max(wide.confidence, narrow.confidence if agreed else 0)
            sure = confidence >= _SURE and _fills(wide, transcript)
            return by_wide if sure else by_wide.doubted(), wide.text
        if by_narrow.decision != "ignore" and short and narrow.confidence >= _PLAUSIBLE:
            # Nothing is confirmed while asleep, and waking by mistake is worse than a second try.
            clear = self._commands and narrow.confidence >= _CERTAIN and wide.confidence < _SURE
            if by_narrow.rule not in self._commands or by_wide.decision == "ignore":
                is_answer = (
                    clear and " " not in narrow.text and by_narrow.rule not in self._commands
                )
                return by_narrow if is_answer else by_narrow.doubted(), narrow.text
        if by_wide.rule is None and self._parser.is_chatter(tuple(wide.text.split())):
            return Reading(), wide.text
        if by_narrow.decision == "act" and fuzz.ratio(narrow.text, wide.text) >= _ALIKE:
            return by_narrow.doubted(), narrow.text
        return self._from_wide_alone(by_wide, vouched, transcript), wide.text

    def _from_wide_alone(self, reading: Reading, vouched: bool, transcript: Transcript) -> Reading:
        wide = transcript.wide
        if wide.confidence >= _SURE and _fills(wide, transcript):
            key_word_will_do = vouched and wide.confidence >= _SURE_OF_A_KEY_WORD
            if reading.decision == "act" or (reading.decision == "confirm" and key_word_will_do):
                return reading.doubted()
            near = self._nearest.find(wide.text)
            if near and near.score >= _NEAR_A_COMMAND and " " in wide.text:
                return Reading(
                    Intent(near.rule.intent, tuple(near.rule.args)), "confirm", near.rule
                )
        if reading.rule and reading.rule.refused and _fills(wide, transcript):
            return reading
        missed = reading.intent and transcript.seconds <= _LONGEST_MISS_SECONDS
        return Reading(MISS if missed else None)

    def _among_sentences(self, transcript: Transcript) -> tuple[Heard, Ending]:
        text = transcript.narrow.text
        near = self._nearest.find(text, transcript.wide.text)
        if near is None or near.score < _NEAR_ENOUGH_TO_ASK:
            return Heard(text), "fragment"
        intent, exact = Intent(near.rule.intent), near.score == 100
        if exact or (near.score >= _NEAR_ENOUGH_TO_ACT and near.lead >= _CLEAR_LEAD):
            decision: Decision = "act" if exact or transcript.trusted else "confirm"
            return Heard(text, intent, decision), "complete" if exact else "open"
        return Heard(text, intent, "confirm"), "fragment"

    def _poorly_heard(self, reading: Reading, transcript: Transcript) -> bool:
        if transcript.seconds < _SHORTEST_WORD_SECONDS:
            return True
        if self._beyond_doubt(reading, transcript):
            return False
        # A misheard command costs no move, and blind players interrupt with them all the time.
        muffled_move = transcript.muffled and reading.rule not in self._commands
        return muffled_move or not transcript.trusted

    def _beyond_doubt(self, reading: Reading, transcript: Transcript) -> bool:
        """What even the spare ears may act on. Without yes and no, nothing could be confirmed."""
        narrow, wide = transcript.narrow.text, transcript.wide.text
        wakes = not self._commands
        return wakes or reading.intent in (YES, NO) or (narrow == wide and wide.count(" ") >= 2)

    def _mentions(self, decoding: Decoding, intent: Intent | None) -> bool:
        cues = self._parser.spotter.cues(tuple(decoding.text.split()))
        return any(cue.intent == intent for cue in cues)

    def _ending(self, reading: Reading, by_wide: Reading, words: Words) -> Ending:
        if reading.decision == "act":
            # What only the narrow decoder heard may be the first word of a slow sentence.
            settled = by_wide.intent == reading.intent
            unhurried = reading.rule and reading.rule.unhurried
            return "complete" if settled and not unhurried else "open"
        broke_off = words and words[-1] in self._habits.dangling | self._habits.fillers
        waiting = broke_off and reading.decision == "ignore" and not self._parser.is_chatter(words)
        return "fragment" if waiting else "open"


def _fills(decoding: Decoding, transcript: Transcript) -> bool:
    words = len(decoding.text.split())
    return transcript.seconds <= _SHORT_SECONDS + words * _SLOWEST_SECONDS_A_WORD
