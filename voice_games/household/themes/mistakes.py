"""Validates a theme file's data against the schema, finding all its mistakes at once."""

from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from voice_games.core.errors import MOST_MISTAKES
from voice_games.household.themes.schema import ThemeFile
from voice_games.household.validation import Location, problems

Mistake = tuple[Location, str]


def validated(data: Any) -> tuple[ThemeFile, list[Mistake]]:
    """Returns the valid part of a theme file, and its mistakes.

    Each faulty entry is removed in turn, so that the rest can be checked too.
    """
    data, mistakes, removed = deepcopy(data), list[Mistake](), list[Location]()
    while len(mistakes) < MOST_MISTAKES:
        try:
            return ThemeFile.model_validate(data), mistakes
        except ValidationError as error:
            found = problems(error)
        # A list that is too short only because of our removals isn't the parent's mistake.
        mistakes += (m for m in found if not any(at[: len(m[0])] == m[0] for at in removed))
        for location in sorted({at for at, _ in found}, key=_last_first, reverse=True):
            removed.append(location)
            data = _without(data, location)
    return ThemeFile(), mistakes


def _last_first(location: Location) -> list[tuple[int, str]]:
    """A sort key. Deleting in its reverse order leaves the other locations' indexes valid."""
    return [(key, "") if isinstance(key, int) else (0, key) for key in location]


def _without(data: Any, location: Location) -> Any:
    """Deletes the value at `location` or, if that key is missing, the entry that lacks it."""
    holder, key = None, None
    inner = data
    for step in location:
        within = range(len(inner)) if isinstance(inner, list) else inner
        if not isinstance(inner, dict | list) or step not in within:
            break
        holder, key, inner = inner, step, inner[step]  # type: ignore[index]
    if holder is None:
        return {}
    del holder[key]  # type: ignore[arg-type]
    return data
