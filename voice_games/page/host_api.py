"""The interface through which the page calls the host. Safe to call from the page's thread."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Literal, Protocol, TypeAlias

from voice_games.core.line import Line
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit

# What became of a tap: it was acted on, came too late, wasn't on offer, or was for another's move.
Verdict: TypeAlias = Literal["taken", "stale", "unknown", "another's"]


class HostApi(Protocol):
    def answer(self, ticket: int, choice: str, player: str | None) -> Future[Verdict]: ...

    def command(self, name: str, player: str | None, ticket: int | None) -> Future[Verdict]: ...

    def history(self) -> Future[list[dict[str, Any]]]:
        """The captions of what the host and the players have said."""

    def build(self, player: str, parts: Sequence[str], ready: bool) -> Future[Verdict]:
        """Submits a Builder's face, unfinished or `ready`. It needn't be that player's turn."""

    def announce(self, line: Line) -> None: ...

    def show_the_address(self) -> None:
        """Shows the page's link again, after the table's key has changed."""

    def theme(self) -> Future[dict[str, Any]]:
        """The family's own theme, for editing."""

    def change_theme(self, edit: Edit, save: bool) -> Future[dict[str, Any]]:
        """Checks a theme edit, and saves it if `save`. Returns its mistakes, or its warnings."""

    def erase(self, name: str) -> Future[list[str]]:
        """Erases a player's data. Returns the messages to show the parent."""

    def settings(self) -> Future[dict[str, Any]]:
        """The settings' values and options, and the doctor's findings."""

    def change(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> Future[dict[str, str]]:
        """Saves settings and players. Returns mistakes by field: with any, nothing is saved."""

    def set_the_time(self, unix_time: float, zone: str) -> Future[dict[str, str]]:
        """Sets the host's time and zone from a phone's. Returns mistakes, as `change` does."""

    def back_up(self) -> Future[bytes]: ...

    def restore(self, packed: bytes, name: str) -> Future[None]:
        """Restores a backup, or raises Refused."""

    def undo_restore(self) -> Future[None]: ...
