"""What every command starts from: the family's folder, settings and theme, and the prompts."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import time
from functools import cache, cached_property

from voice_games.app.meaning import SentenceModel
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Line, Lines
from voice_games.core.party import name_key
from voice_games.core.theme import Theme
from voice_games.dialogue.asking import trouble
from voice_games.dialogue.session import HostConfig
from voice_games.games import GAMES
from voice_games.household.limits.curfew import Limits
from voice_games.household.settings.declarations import CAUTIOUS, Settings
from voice_games.household.settings.file import Loaded
from voice_games.household.themes.loading import SHIPPED, Themes
from voice_games.prompts import load_prompts
from voice_games.storage.home import Home
from voice_games.storage.models import ModelStore
from voice_games.turntaking.silence import Patience
from voice_games.understanding.language import Language

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class UserConfig:
    home: Home
    settings: Settings
    theme: Theme
    # What is wrong, to be said aloud. The details have been logged.
    notices: Lines = ()
    # No parent has chosen one, so a choice by voice outlasts this run.
    may_choose_a_theme: bool = False
    # About the settings, as they were logged.
    complaints: tuple[str, ...] = ()

    @classmethod
    def load(cls, theme_name: str | None = None, loaded: Loaded | None = None) -> "UserConfig":
        """A mistake in a file never stops the host, but one on the command line does."""
        home, loader = Home.find(), themes()
        settings, problems, held = loaded = loaded or home.settings_file().load()
        for complaint in loaded.complaints:
            _log.warning(complaint)
        user = cls(home, settings, loader.built_in, complaints=loaded.complaints)
        if problems:
            user = user.noting(trouble("settings"))
        if held:
            user = user.noting(trouble("held", limits=tuple(Line(f"limit.{key}") for key in held)))
        try:
            name = theme_name or settings.theme
            theme = loader.chosen(name, home.themes)
            return replace(
                user, theme=theme, may_choose_a_theme=theme is loader.built_in and not name
            )
        except VoiceGamesError as error:
            if theme_name:
                raise
            for line in error.lines:
                _log.warning(line)
            return user.noting(trouble("theme"))

    @cached_property
    def language(self) -> Language:
        return Language(load_prompts(), self.sentence_model)

    @property
    def sentence_model(self) -> SentenceModel:
        return _sentence_model(self.home)

    @property
    def limits(self) -> Limits:
        settings = self.settings
        bedtime, morning = settings.night or (None, time.fromisoformat(settings.morning))
        minutes = settings.daily_minutes, CAUTIOUS["play_minutes"]
        return Limits(settings.play_minutes, bedtime, morning, *minutes)

    @property
    def patience(self) -> Patience:
        return Patience(self.settings.patience, self.settings.nudges, self.settings.scan_seconds)

    def noting(self, notice: Line) -> "UserConfig":
        return replace(self, notices=(*self.notices, notice))

    def with_a_wake_phrase_that_works(
        self, knows: Callable[[str], bool] | None = None
    ) -> "UserConfig":
        """Without `knows`, it asks the Vosk model, if that is at hand."""
        phrase, usual = self.settings.wake_phrase, Settings().wake_phrase
        if phrase == usual or not (knows := knows or self._vocabulary()):
            return self
        unknown = tuple(word for word in self.language.lexicon.spelled(phrase) if not knows(word))
        if not unknown:
            return self
        _log.warning(
            'the recogniser doesn\'t know "%s": set a wake_phrase of commoner words. '
            'Until then it is "%s"',
            '" or "'.join(unknown),
            usual,
        )
        user = replace(self, settings=self.settings.model_copy(update={"wake_phrase": usual}))
        return user.noting(trouble("wake_phrase", words=unknown, wake=usual))

    def host_config(self, unattended: bool = False, all_brief: bool = False) -> HostConfig:
        prompts, settings = load_prompts(), self.settings
        return HostConfig(
            GAMES,
            self.theme,
            prompts.seats,
            prompts.computers,
            settings.wake_phrase,
            tuple(player.seat() for player in settings.players),
            settings.max_volume,
            unattended,
            all_brief,
            min(settings.min_volume, settings.max_volume),
            prompts.spare_seats,
            frozenset(name_key(p.name) for p in settings.players if "level" in p.model_fields_set),
            themes().shipped,
            SHIPPED[1:] if self.may_choose_a_theme else (),
            settings.button_player,
        )

    def _vocabulary(self) -> Callable[[str], bool] | None:
        # Imported here, so that typed play starts without the audio libraries.
        from voice_games.app.models import Models

        models = Models(ModelStore(self.home.models), may_download=False)
        try:
            models.vosk_folder()
        except VoiceGamesError:
            return None
        return models.recogniser.knows


@cache
def _sentence_model(home: Home) -> SentenceModel:
    return SentenceModel(ModelStore(home.models), load_prompts(), home.cache)


@cache
def themes() -> Themes:
    return Themes(load_prompts().sounds, GAMES, load_prompts().words["undescribed"])
