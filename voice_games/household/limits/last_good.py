"""A copy of the parent's limits, used when the settings file has lost or garbled them."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import tomlkit

from voice_games.household.settings.checking import Checked, check
from voice_games.household.settings.declarations import (
    Settings,
    cautious_values,
    protective,
    stricter,
)
from voice_games.household.settings.statements import SettingsText
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.writing import write_atomically

# A copy that has the first line but not the last was cut short.
_FIRST_LINE, _LAST_LINE = (
    "# The host's own copy. Change the settings, and not this.\n",
    "format = 1\n",
)


@dataclass(frozen=True)
class LastGoodLimits:
    path: Path

    def load(self) -> tuple[Checked, bool]:
        """Returns the limits that can be read, and whether the copy is whole.

        A missing file counts as whole, since there is no copy when no limit is set.
        """
        text = self._text()
        if not text:
            return Checked(), text is None
        whole = text.endswith(_LAST_LINE) or not text.startswith("#")
        checked = check(SettingsText.parse(text[: text.rfind("\n") + 1]))
        checked.values = {k: v for k, v in checked.values.items() if k in protective()}
        return checked, whole and bool(checked.values) and not checked.mistakes

    def would_change(self, checked: Checked) -> bool:
        return self._after(checked) != self._text()

    def keep(self, checked: Checked) -> None:
        """Updates the copy from the checked settings, or deletes it if no limit is set."""
        with suppress(OSError):
            if text := self._after(checked):
                write_atomically(self.path, text)
            else:
                self.path.unlink(missing_ok=True)

    def _text(self) -> str | None:
        """Returns the copy's text, "" if it is unreadable, or None if there is no copy."""
        try:
            return read_edited(self.path)
        except FileProblem:
            return "" if self.path.is_file() else None

    def _after(self, checked: Checked) -> str | None:
        """Returns the copy's new text, or None if every limit is at its default.

        Defaults aren't stored, so that a mistake in a parent's first limit gives the cautious value
        and not "no limit".
        """
        (was, whole), lines = self.load(), []
        for key, cautious in cautious_values().items():
            default = getattr(Settings(), key)
            before = was.values.get(
                key, cautious if key in checked.spoiled and not whole else default
            )
            value = checked.values.get(key, before)
            value = stricter(key, value, before) if key in checked.spoiled else value
            sources = (each for each in (checked, was) if each.values.get(key) == value)
            spelling = next((each.written[key] for each in sources if key in each.written), "")
            if value != default:
                lines.append(f"{key} = {spelling or tomlkit.item(value).as_string()}\n")
        return "".join((_FIRST_LINE, *lines, _LAST_LINE)) if lines else None
