"""What the page needs of the host. Each of these may be called from the page's thread."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Literal, Protocol, TypeAlias

from voice_games.core.line import Line
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit

Verdict: TypeAlias = Literal["taken", "stale", "unknown", "another's"]


class Link(Protocol):
    def answer(self, ticket: int, choice: str, player: str | None) -> Future[Verdict]: ...

    def command(self, name: str, player: str | None, ticket: int | None) -> Future[Verdict]: ...

    def history(self) -> Future[list[dict[str, Any]]]:
        """All that the room has heard."""

    def build(self, player: str, parts: Sequence[str], ready: bool) -> Future[Verdict]:
        """A face so far, or one that is `ready`, which needn't wait for its player's turn."""

    def announce(self, line: Line) -> None: ...

    def show_the_address(self) -> None:
        """The table's key has changed."""

    def theme(self) -> Future[dict[str, Any]]:
        """The family's own, to edit."""

    def change_theme(self, edit: Edit, save: bool) -> Future[dict[str, Any]]:
        """Its mistakes, or else its warnings."""

    def erase(self, name: str) -> Future[list[str]]:
        """What to tell the parent."""

    def settings(self) -> Future[dict[str, Any]]:
        """The values, what can be chosen, and the doctor's findings."""

    def change(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> Future[dict[str, str]]:
        """The mistakes, by field. If there are any, nothing has changed."""

    def set_the_time(self, unix_time: float, zone: str) -> Future[dict[str, str]]:
        """Takes a phone's time and zone. Gives any mistake, as `change` does."""

    def back_up(self) -> Future[bytes]: ...

    def restore(self, packed: bytes, name: str) -> Future[None]:
        """Takes up a backup, or raises Refused."""

    def undo_restore(self) -> Future[None]: ...
