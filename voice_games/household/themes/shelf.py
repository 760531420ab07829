"""The themes that a family can choose from, by the name that the `theme` setting would have."""

from contextlib import suppress
from pathlib import Path

from voice_games.core.errors import VoiceGamesError
from voice_games.core.theme import Theme
from voice_games.household.themes.loading import (
    BUILT_IN,
    SHIPPED,
    file_of,
    load_theme,
    shipped_theme,
    theme_files,
)
from voice_games.storage.files import stamp_of


class ThemeShelf:
    """Loads themes by name, and caches them. Make a new shelf when `is_out_of_date`."""

    hosts_own: tuple[str, ...] = SHIPPED

    def __init__(self, folder: Path) -> None:
        self._folder, self._files = folder, theme_files(folder)
        self.familys_own = tuple(path.stem for path in self._files)
        self._stamps = {path: stamp_of(path) for path in self._files}
        self._read: dict[str, Theme | VoiceGamesError] = {}

    @property
    def is_out_of_date(self) -> bool:
        changed = any(stamp_of(path) != stamp for path, stamp in self._stamps.items())
        return changed or theme_files(self._folder) != self._files

    def problem_with(self, name: str) -> VoiceGamesError | None:
        found = self._theme_or_problem(name)
        return None if isinstance(found, Theme) else found

    def theme(self, name: str) -> Theme:
        """Returns the named theme, or the built-in theme if that won't load."""
        found = self._theme_or_problem(name)
        return found if isinstance(found, Theme) else shipped_theme(BUILT_IN)

    def name_in_force(self, name: str) -> str:
        """Returns the name of the theme that a `theme` setting selects. `name` may be empty."""
        with suppress(VoiceGamesError):
            if (path := file_of(name, self._folder)) is None:
                return name.lower() or BUILT_IN
            if path in self._files:
                return path.stem
        return name

    def _theme_or_problem(self, name: str) -> Theme | VoiceGamesError:
        if name not in self._read:
            try:
                if path := file_of(name, self._folder):
                    self._stamps.setdefault(path, stamp_of(path))
                self._read[name] = (
                    load_theme(path) if path else shipped_theme(name.lower() or BUILT_IN)
                )
            except VoiceGamesError as error:
                self._read[name] = error
        return self._read[name]
