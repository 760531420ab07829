"""Decides what a spoken utterance was, from what the two decoders made of it."""

from collections.abc import Collection

from voice_games.core.hearing import Ending, Transcript
from voice_games.core.intent import Heard
from voice_games.language.habits import Habits
from voice_games.language.parser import Parser
from voice_games.language.prompts import Rule
from voice_games.language.templates import Templates


class Judge:
    def __init__(
        self, parser: Parser, templates: Templates, habits: Habits, commands: Collection[Rule]
    ) -> None:
        self._parser = parser

    def judge(self, transcript: Transcript) -> tuple[Heard, Ending]:
        return self._parser.read(transcript.wide).heard(transcript.wide), "open"
