"""The settings as the page's set-up shows them, and what it may save."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from voice_games.household.settings.checking import at_odds
from voice_games.household.settings.declarations import Settings, declared
from voice_games.household.settings.file import PlayerEdit, SettingsFile

# For each conflict that `at_odds` finds: the form's message, and the fields that could mend it.
_AT_ODDS = {
    "min_volume": ("The quietest volume can't be over the loudest.", {"min_volume", "max_volume"}),
    "morning": ("That leaves no day to play in. Check the two times.", {"bedtime", "morning"}),
}


def fields() -> dict[str, dict[str, str]]:
    return {key: asdict(about.page) for key, about in declared().items() if about.page}


def values(settings: Settings) -> dict[str, Any]:
    """Returns the form's values, with bedtime in the 24-hour form that a browser's field needs."""
    night = settings.night
    return settings.model_dump() | {"bedtime": f"{night[0]:%H:%M}" if night else ""}


def mistakes(
    file: SettingsFile, changes: Mapping[str, Any], players: Sequence[PlayerEdit]
) -> dict[str, str]:
    """Validates the form. Returns messages by key, or by index and key for a player: "0.name"."""
    if found := file.mistakes_in(changes, players):
        return found
    now = file.load().settings
    wanted = Settings.model_validate(now.model_dump() | dict(changes))
    odd = {key for key, _ in at_odds(wanted)} | ({"morning"} if wanted.night_is_empty else set())
    found = {key: text for key, (text, by) in _AT_ODDS.items() if key in odd and by & {*changes}}
    # A form that was opened before a player was removed must not bring her back.
    return found | {
        f"{n}.name": f"{each.was} has been removed or renamed since you opened this."
        for n, each in enumerate(players)
        if each.was and not each.remove and not now.player(each.was)
    }
