"""The page's theme editor: what it shows, and what it writes. It runs on the host's thread."""

from pathlib import Path
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.live_settings import LiveSettings
from voice_games.app.user_config import themes
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.household.themes.cautions import cautions
from voice_games.household.themes.editing import Edit, edited, template
from voice_games.household.themes.loading import Mistakes, file_of, theme_files
from voice_games.household.themes.mistakes import validated
from voice_games.household.themes.schema import SECTIONS
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.household.validation import lower
from voice_games.storage.files import write_atomically
from voice_games.storage.notes import Note

_FIRST_THEME = "family.yaml"


class ThemeStudio:
    def __init__(self, settings: LiveSettings, devices: Devices) -> None:
        self._settings, self._devices, self._home = settings, devices, settings.user.home

    def shown(self) -> dict[str, Any]:
        try:
            source = self._source()
            theme, file = themes().read(source), validated(source.data)[0]
        except VoiceGamesError as error:
            return {"mistakes": error.lines}
        groups = {(): file, ("add",): file.add, ("box",): file.box}
        return {
            "file": source.path.name,
            "figures": [
                {
                    "id": each.id,
                    "colour": each.colour,
                    "flavour": each.flavour,
                    "sounds_like": theme.sounds_like.get(each.flavour, ""),
                }
                for each in theme.figures
            ],
            "features": [
                {"id": each.id, "kind": each.kind, "name": each.name}
                for each in theme.features
                if not each.any_of
            ],
            "parts": [
                {"section": [*group, section], "kind": kind, "name": name}
                | entry.model_dump(by_alias=True, include={"description", "has", "sounds_like"})
                for group, own in groups.items()
                for kind, section in SECTIONS.items()
                for name, entry in (getattr(own, section) or {}).items()
            ],
            "challenges": [*file.add.challenges],
        }

    def change(self, edit: Edit, save: bool) -> dict[str, Any]:
        """With `mistakes`, nothing has been written. The `warnings` are about this entry alone."""
        name = lower(str(edit.values.get("flavour", edit.name)))
        try:
            source = self._source()
            if lower(edit.was) != lower(edit.name) and edit.values and self._has(source, edit):
                return {"mistakes": [f'You have "{name}" already: change that one.']}
            text = edited(source, edit)
            theme = themes().read(YamlFile(source.path, text))
            if save:
                write_atomically(source.path, text)
                self._play_with(source.path)
        except Mistakes as error:
            return {"mistakes": error.messages}
        except (OSError, VoiceGamesError) as error:
            return {"mistakes": [reason(error)]}
        found = cautions(theme, self._settings.user.language, self._devices.knows, only=name)
        return {"warnings": [each.text for each in found]}

    def _has(self, source: YamlFile, edit: Edit) -> bool:
        file: Any = validated(source.data)[0]
        for key in edit.section:
            file = getattr(file, key) or {}
        return lower(edit.name) in file

    def _in_use(self) -> Path | None:
        name = self._settings.options.theme or self._settings.user.settings.theme
        return file_of(name, self._home.themes)

    def _source(self) -> YamlFile:
        """The theme in use if it is the family's own, and otherwise their first."""
        files = theme_files(self._home.themes)
        path = self._in_use() or (files[0] if len(files) == 1 else self._home.themes / _FIRST_THEME)
        return YamlFile(path, None if path.exists() else template())

    def _play_with(self, path: Path) -> None:
        if self._in_use() != path:
            self._home.settings_file().change({"theme": path.stem})
        on_the_command_line = self._settings.options.theme and self._in_use() == path
        self._settings.look([Note("theme_file" if on_the_command_line else "theme")])
