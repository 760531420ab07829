"""Makes a player's profile follow her when a parent changes her name in the settings."""

from collections.abc import Sequence
from dataclasses import replace

from voice_games.core.errors import WrongUsage
from voice_games.household.players.profiles import Profiles
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.validation import tidy


def with_their_ids(edits: Sequence[PlayerEdit], profiles: Profiles) -> list[PlayerEdit]:
    """Adds the profile's id to each edit that renames a player, so that the profile follows.

    Raises WrongUsage if two profiles would end up with one name.
    """
    moving = {
        n: profile
        for n, each in enumerate(edits)
        if each.was and "name" in each.values and (profile := profiles.by_name(tidy(each.was)))
    }
    for n in moving:
        other = profiles.by_name(tidy(edits[n].values["name"]))
        if other and other not in moving.values():
            fix = "erase that one first, or choose another name"
            raise WrongUsage(f"there is another player's profile called {other.name}: {fix}")
    return [
        replace(each, values={**each.values, "id": moving[n].id}) if n in moving else each
        for n, each in enumerate(edits)
    ]
