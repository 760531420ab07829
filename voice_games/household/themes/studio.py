"""The page's theme editor: what it shows, and what it writes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.household.settings.file import SettingsFile
from voice_games.household.themes.cautions import cautions
from voice_games.household.themes.editing import Edit, edited, template
from voice_games.household.themes.loading import (
    BUILT_IN,
    file_of,
    read_theme,
)
from voice_games.household.themes.mistakes import validated
from voice_games.household.themes.schema import SECTIONS
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.household.validation import lower
from voice_games.storage.files import Mistakes
from voice_games.storage.home import Home
from voice_games.storage.writing import write_atomically
from voice_games.understanding.language import Language

_FIRST_THEME = "family.yaml"


@dataclass(frozen=True)
class ThemeStudio:
    home: Home
    # The names of the theme in force, and of the family's own theme, which is the one edited.
    in_force: str
    own: str
    language: Language
    # Whether the recogniser has a word.
    knows: Callable[[str], bool] | None

    def shown(self) -> dict[str, Any]:
        """Returns the family's theme as the editor shows it, or `mistakes` if it won't load."""
        try:
            source = self._source()
            theme, file = read_theme(source), validated(source.data)[0]
        except VoiceGamesError as error:
            return {"mistakes": error.lines}
        groups = {(): file, ("add",): file.add, ("box",): file.box}
        return {
            "figures": [
                {
                    "id": each.id,
                    "colour": each.colour,
                    "flavour": each.flavour,
                    "sounds_like": theme.sounds_like.get(each.flavour, ""),
                }
                for each in theme.figures
            ],
            "features": [{"id": f.id, "kind": f.kind, "name": f.name} for f in theme.features],
            "parts": [
                {"section": [*group, section], "kind": kind, "name": source.as_written(name)}
                | entry.model_dump(
                    by_alias=True, include={"description", "has", "sounds_like", "colour"}
                )
                for group, own in groups.items()
                for kind, section in SECTIONS.items()
                for name, entry in (getattr(own, section) or {}).items()
            ],
            "challenges": [*map(source.as_written, file.add.challenges)],
        }

    def change(self, edit: Edit, save: bool) -> dict[str, Any]:
        """Checks an edit, and writes it if `save` is true.

        Returns `mistakes`, or else an `outcome` and the `warnings` about this entry alone.
        """
        name = lower(str(edit.values.get("flavour", edit.name)))
        try:
            source = self._source()
            if lower(edit.was) != lower(edit.name) and edit.values and self._has(source, edit):
                return {"mistakes": [f'You have "{name}" already: change that one.']}
            changed = YamlFile(source.path, edited(source, edit))
            found = cautions(changed, self.language, self.knows, only=name)
            if save:
                self._save(changed)
        except Mistakes as error:
            return {"mistakes": error.messages}
        except (OSError, VoiceGamesError) as error:
            return {"mistakes": [reason(error)]}
        waits = any(each.keeps_it_out for each in found)
        outcome = "Saved." if waits else self._outcome(source.path, edit)
        return {"outcome": outcome, "warnings": [each.text for each in found]}

    @property
    def _another_is_chosen(self) -> bool:
        """Whether the theme in force is neither the family's nor the built-in one it extends."""
        return self.in_force not in (BUILT_IN, self.own)

    def _save(self, theme: YamlFile) -> None:
        write_atomically(theme.path, theme.text)
        if self.in_force == BUILT_IN:
            SettingsFile.of(self.home).remember({"theme": theme.path.stem})

    def _outcome(self, path: Path, edit: Edit) -> str:
        if self._another_is_chosen:
            fix = f'choose "{path.stem}" as the theme, or say "our theme"'
            return (
                f"Saved. The {self.in_force} theme is chosen just now. To play with yours, {fix}."
            )
        with_the_box = " with the real box" if edit.section[0] == "box" else ""
        return f"Saved. It will be in the next game{with_the_box}."

    def _has(self, source: YamlFile, edit: Edit) -> bool:
        file: Any = validated(source.data)[0]
        for key in edit.section:
            file = getattr(file, key) or {}
        return lower(edit.name) in file

    def _source(self) -> YamlFile:
        path = (self.own and file_of(self.own, self.home.themes)) or self.home.themes / _FIRST_THEME
        return YamlFile(path, None if path.exists() else template())
