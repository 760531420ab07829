"""The command-line options that a host starts with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voice_games.core.errors import WrongUsage
from voice_games.core.party import check_names
from voice_games.games import GAMES
from voice_games.household.settings.spellings import page_address


@dataclass(frozen=True)
class Options:
    text: bool = False
    brief: bool = False
    new: bool = False
    real_box: bool = False
    no_narrator: bool = False
    unattended: bool = False
    seed: int | None = None
    events: Path | None = None
    theme: str | None = None
    button: Literal["scan", "talk"] | None = None
    page: str | None = None
    game: str = ""
    players: str | None = None
    computers: int = 0
    clever: bool = False

    def settings(self) -> dict[str, str]:
        """Returns the settings that these options override for this run."""
        given = {
            "theme": self.theme,
            "wordiness": "brief" if self.brief else None,
            "computers": "clever" if self.clever else None,
        }
        return {key: value for key, value in given.items() if value}

    def page_address(self, setting: bool | str) -> tuple[str, int] | None:
        """Returns the page's address from `--page`, or else from `setting`. None if it is off."""
        try:
            return page_address(setting if self.page is None else self.page)
        except ValueError as error:
            raise WrongUsage(f"--page: {error}") from None

    def names(self) -> list[str]:
        """Returns the names in `players`. Raises WrongUsage if they can't make up the game."""
        if not self.game:
            return []
        names = (
            [] if self.players is None else [" ".join(n.split()) for n in self.players.split(",")]
        )
        counts = GAMES[self.game].spoken.seat_counts
        total = max(len(names), 1) + self.computers
        limits = f"{self.game} takes {counts[0]} to {counts[-1]} players, not {total}"
        if self.real_box and self.computers:
            raise WrongUsage("a computer can't hold real cards: leave out --computers or --table")
        if total > counts[-1]:
            raise WrongUsage(f"{limits}: name fewer in --players or --computers")
        if names and total < counts[0]:
            raise WrongUsage(
                f"{limits}: name more in --players, or add --computers {counts[0] - len(names)}"
            )
        try:
            check_names(names)
        except ValueError as error:
            raise WrongUsage(f"--players: {error}") from None
        return names
