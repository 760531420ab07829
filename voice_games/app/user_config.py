"""What every command starts from: the family's folder, settings and theme, and the prompts."""

from dataclasses import dataclass
from functools import cached_property

from voice_games.app.reporter import warn
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Line, Lines
from voice_games.core.theme import Theme
from voice_games.dialogue.session import HostConfig
from voice_games.games import GAMES
from voice_games.language.prompts import load_prompts
from voice_games.language.understanding import Language
from voice_games.storage.home import Home
from voice_games.storage.settings import Settings
from voice_games.storage.settings_file import SettingsFile
from voice_games.storage.themes import Themes


@dataclass(frozen=True)
class UserConfig:
    home: Home
    settings: Settings
    theme: Theme
    # What was wrong in the family's files, to be said aloud. The details have been printed.
    notices: Lines

    @classmethod
    def load(cls, theme_name: str | None = None) -> "UserConfig":
        """A mistake in a file never stops the host, but one on the command line does."""
        home, notices = Home.find(), []
        settings, problem = SettingsFile(home.settings).load()
        if problem:
            warn(problem)
            notices.append(Line("trouble.settings"))
        loader = themes()
        try:
            theme = loader.chosen(theme_name or settings.theme, home.themes)
        except VoiceGamesError as error:
            if theme_name:
                raise
            warn(error)
            theme = loader.built_in
            notices.append(Line("trouble.theme"))
        return cls(home, settings, theme, tuple(notices))

    @cached_property
    def language(self) -> Language:
        return Language(load_prompts())

    def config(self, unattended: bool = False) -> HostConfig:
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
        )


def themes() -> Themes:
    return Themes(load_prompts().sounds, GAMES)
