"""The settings in force in a running host.

The settings file is their only store. A parent writes it, and so does the host when a player
chooses something by voice, so the latest choice wins. A command-line option overrides the file for
this run, until somebody chooses that setting.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from voice_games.household.settings.declarations import Settings, declared
from voice_games.household.settings.file import Loaded, PlayerEdit, SettingsFile


class SettingsInForce:
    def __init__(self, file: SettingsFile, options: Mapping[str, Any]) -> None:
        self.file, self._stamp = file, file.stamp()
        self.loaded: Loaded = file.load()
        at_the_start = (key for key, about in declared().items() if about.needs_a_restart)
        self._fixed = {key: getattr(self.loaded.settings, key) for key in at_the_start}
        self._options = dict(options)
        self.values = self._combined()

    def fix(self, **values: Any) -> None:
        """Pins these values until the next start, whatever the file says."""
        self._fixed |= values
        self.values = self._combined()

    def reread(self, just_set: Iterable[str] = ()) -> bool:
        """Reloads the file if it has changed, and returns whether it had.

        A command-line option stops applying if its setting has changed, or is in `just_set`.
        """
        if (stamp := self.file.stamp()) == self._stamp:
            return False
        was, self._stamp, self.loaded = self.loaded.settings, stamp, self.file.load()
        self._overrule_options((*just_set, *_differences(was, self.loaded.settings)))
        self.values = self._combined()
        return True

    def store(self, chosen: Settings) -> None:
        """Writes whatever the players have changed. Raises an error if that can't be done."""
        if chosen == self.values:
            return
        values = _differences(self.values, chosen)
        pairs = zip(self.values.players, values.pop("players", ()), strict=False)
        players = [PlayerEdit(was.name, _differences(was, now)) for was, now in pairs if was != now]
        self._overrule_options(values)
        self.file.remember(values, players)
        self.values = chosen

    def _overrule_options(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._options.pop(key, None)

    def _combined(self) -> Settings:
        return self.loaded.settings.with_values(**self._options | self._fixed)


def _differences(was: Any, now: Any) -> dict[str, Any]:
    return {key: value for key, value in now if value != getattr(was, key)}
