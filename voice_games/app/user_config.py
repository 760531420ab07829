"""What every command starts from: the family's folder, settings and themes, and the prompts."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from voice_games.app.meaning import SentenceModel
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Line, Lines
from voice_games.core.theme import Theme
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import HostConfig
from voice_games.games import GAMES
from voice_games.household.limits.house_clock import HouseClock
from voice_games.household.settings.declarations import Settings, protective
from voice_games.household.settings.file import SettingsFile
from voice_games.household.settings.in_force import SettingsInForce
from voice_games.household.themes.shelf import ThemeShelf
from voice_games.prompts import load_prompts
from voice_games.storage.home import Home
from voice_games.storage.models import ModelStore
from voice_games.understanding.language import Language

_log = logging.getLogger(__name__)


class UserConfig:
    def __init__(self, options: Mapping[str, Any] | None = None) -> None:
        """Loads the settings and themes. `options` override the settings for this run.

        A mistake in `options` raises an error, but a mistake in a file is only reported.
        """
        self.home = Home.find()
        self.in_force = SettingsInForce(SettingsFile.of(self.home), options or {})
        self.themes = ThemeShelf(self.home.themes)
        if "theme" in (options or {}) and (
            problem := self.themes.problem_with(self.settings.theme)
        ):
            raise problem
        self._problems: dict[str, Line | None] = {}
        # Lines about problems in the files, to say at the start. The details are in the log.
        self.notices = self._new_problems()

    @property
    def settings(self) -> Settings:
        return self.in_force.values

    @property
    def theme(self) -> Theme:
        return self.themes.theme(self.settings.theme)

    @cached_property
    def clock(self) -> HouseClock:
        return HouseClock(self.home.given_time, lambda: self.settings.time_zone)

    @cached_property
    def language(self) -> Language:
        return Language(load_prompts(), self.sentence_model)

    @cached_property
    def sentence_model(self) -> SentenceModel:
        return SentenceModel(ModelStore(self.home.models))

    def host_config(self, unattended: bool = False, all_brief: bool = False) -> HostConfig:
        prompts = load_prompts()
        seats = prompts.seats, prompts.spare_seats, prompts.computers
        return HostConfig(GAMES, self.themes, *seats, unattended, all_brief)

    def reread(self, just_set: Iterable[str] = ()) -> Lines | None:
        """Reloads changed settings and themes. Returns new problems, or None if no file changed."""
        changed = self.in_force.reread(just_set)
        if self.themes.is_out_of_date:
            self.themes, changed = ThemeShelf(self.home.themes), True
        return self._new_problems() if changed else None

    def check_the_wake_phrase(self, knows: Callable[[str], bool] | None = None) -> None:
        """Uses the default wake phrase if the recogniser doesn't know a word in the family's own.

        Without `knows`, the words are looked up in the Vosk model, if that is installed.
        """
        phrase, usual = self.settings.wake_phrase, Settings().wake_phrase
        if phrase == usual or not (knows := knows or self._vocabulary()):
            return
        if unknown := tuple(
            word for word in self.language.lexicon.spelled(phrase) if not knows(word)
        ):
            fix = f'set a wake_phrase of commoner words. Until then it is "{usual}"'
            _log.warning('the recogniser doesn\'t know "%s": %s', '" or "'.join(unknown), fix)
            self.in_force.fix(wake_phrase=usual)
            self.notices += (trouble("wake_phrase", words=unknown, wake=usual),)

    def _new_problems(self) -> Lines:
        """Logs each new problem in the settings or theme, and returns lines that announce them."""
        loaded, theme_problem = self.in_force.loaded, self.themes.problem_with(self.settings.theme)
        held = trouble("held", limits=tuple(protective()[key].name for key in loaded.held))
        found: dict[str, Line | None] = dict.fromkeys(
            map(str, loaded.problems), trouble("settings")
        )
        found |= dict.fromkeys(loaded.warnings(), held if loaded.held else None)
        found |= dict.fromkeys(theme_problem.lines if theme_problem else (), trouble("theme"))
        for text in (each for each in found if each not in self._problems):
            _log.warning(text)
        notices = {line.key: line for line in found.values() if line}
        said, self._problems = list(self._problems.values()), found
        return tuple(line for line in notices.values() if line not in said)

    def _vocabulary(self) -> Callable[[str], bool] | None:
        """Returns a test for words that Vosk knows, or None if its model isn't available."""
        # Imported here, so that typed play starts without the audio libraries.
        from voice_games.app.models import Models

        models = Models(ModelStore(self.home.models), may_download=False)
        try:
            models.vosk_folder()
        except VoiceGamesError:
            return None
        return models.recogniser.knows
