"""Validates statements into settings. A mistake costs only its own value, and loosens no limit."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from voice_games.core.party import check_names, pronunciation_warnings
from voice_games.household.limits.settings import TimeLimits
from voice_games.household.settings.declarations import (
    MOST_PLAYERS,
    PLAYER_NAME,
    Player,
    Settings,
    cautious_values,
    protective,
    stricter,
)
from voice_games.household.settings.statements import SettingsText, Statement, Table, find
from voice_games.household.validation import first_problem

_NIGHT = "bedtime", "morning"


@dataclass(frozen=True)
class Mistake:
    line: int | None
    message: str
    # Whether the host must not write its own changes to the file while this mistake is in it.
    blocks_writing: bool = False
    is_cut_short: bool = False


@dataclass
class Checked:
    values: dict[str, Any] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    # The keys that the mistakes are, or may be, about.
    spoiled: set[str] = field(default_factory=set)

    # Each value's text as the parent wrote it, unless the key was given conflicting values.
    written: dict[str, str] = field(default_factory=dict)

    def settings(self, last_good: Mapping[str, Any]) -> Settings:
        """Builds the settings, taking faulty or missing limits from `last_good`.

        Only an explicit value can lift a limit. A faulty limit with no last good value gets its
        cautious one.
        """
        values = dict(self.values)
        for key, cautious in cautious_values().items():
            if key in self.spoiled:
                fallback = last_good.get(key, cautious)
                values[key] = stricter(key, values.get(key, fallback), fallback)
            elif key in last_good and key not in values:
                values[key] = stricter(key, getattr(Settings(), key), last_good[key])
        settings = Settings.model_validate(values)
        if settings.night_is_empty:
            return settings.with_values(**{key: cautious_values()[key] for key in _NIGHT})
        return settings

    def spoil(self, mistake: Mistake, *keys: str) -> None:
        """Records a mistake, and discards the values of the keys that it affects."""
        self.mistakes.append(mistake)
        self.spoiled.update(keys)
        for key in keys:
            self.values.pop(key, None)


def check(text: SettingsText, last_good: Checked | None = None) -> Checked:
    """Validates a file's statements. `last_good` helps to spot a limit that was cut short."""
    checked, last_good = Checked(), last_good or Checked()
    checked.values = _values(text.host, Settings, {}, checked)
    if (last := text.unfinished) and _is_cut_short(last, checked, last_good):
        message = "this line seems to be cut short: finish it, and press Enter"
        checked.spoil(Mistake(last.line, message, blocks_writing=True, is_cut_short=True), last.key)
    times = {k: v for k, v in (last_good.values | checked.values).items() if k in _NIGHT}
    if TimeLimits.model_validate(times).night_is_empty:
        line = (find(text.host, "morning") or find(text.host, "bedtime") or Statement("")).line
        checked.spoil(Mistake(line, "bedtime and morning are the same time: change one"), *_NIGHT)
    if text.players:
        checked.values["players"] = list(_players(text.players, checked))
    checked.mistakes.sort(key=lambda mistake: mistake.line or 0)
    return checked


def _is_cut_short(last: Statement, checked: Checked, last_good: Checked) -> bool:
    """Whether the last line looks like a limit cut short to a looser one, as "15%" to "1"."""
    if last.key not in checked.values or last.key not in last_good.written:
        return False
    now, before = checked.values[last.key], last_good.values[last.key]
    looser = stricter(last.key, now, before) != now
    return looser and last_good.written[last.key].strip("\"'").startswith(last.spelling.strip('"'))


def at_odds(settings: Settings) -> Iterator[tuple[str, str]]:
    """Yields a key and a message for each set of values that are valid alone, but conflict."""
    if settings.min_volume > settings.max_volume:
        fault = "min_volume is over max_volume, so the volume stays at max_volume"
        yield "min_volume", f"{fault}: change one"
    if settings.button_pin and settings.button_pin == settings.light_pin:
        yield "light_pin", "button_pin and light_pin are the same pin, so neither works: change one"
    if settings.night_fills_the_day:
        yield "morning", "from bedtime to morning is nearly the whole day: check their am and pm"
    yield from (("players", hint) for hint in pronunciation_warnings(settings.family))
    if settings.players and settings.button_player and not settings.player(settings.button_player):
        fault = "button_player isn't one of the players in the settings"
        yield "button_player", f"{fault}: check its spelling"


def _players(tables: list[Table], checked: Checked) -> Iterator[dict[str, Any]]:
    names: list[str] = []
    for table in tables:
        values, named = _values(table, Player, PLAYER_NAME, checked), find(table, "name")
        try:
            if named is None and values:
                raise ValueError('this player has no name: add a line such as name = "Ava"')
            if "name" in values:
                check_names([*names, values["name"]])
            if len(names) >= MOST_PLAYERS:
                raise ValueError(f"there are over {MOST_PLAYERS} players: remove some")
        except ValueError as error:
            checked.mistakes.append(Mistake((named or table[0]).line, str(error)))
            continue
        if "name" in values:
            names.append(values["name"])
            yield values


def _values(
    table: Table, model: type[Settings | Player], required: dict[str, Any], checked: Checked
) -> dict[str, Any]:
    """Validates each statement alone, and returns the good values. Mistakes go in `checked`.

    `required` has stand-ins for the keys without which `model` won't validate.
    """
    values: dict[str, Any] = {}
    for statement in (each for each in table if each.key or each.broken):
        key = statement.key
        if statement.broken:
            fix = 'write it as key = 1.5 or key = "text"'
            _note(checked, statement, f"this line can't be read: {fix}")
            continue
        try:
            value = getattr(model.model_validate({**required, key: statement.value}), key)
        except ValidationError as error:
            _note(checked, statement, first_problem(error)[1])
            # A limit below its minimum becomes the minimum, since the fallback could be looser.
            if key in protective() and (least := error.errors()[0].get("ctx", {}).get("ge")):
                values[key] = least
            continue
        if values.setdefault(key, value) == value:
            checked.written[key] = statement.spelling
        else:
            checked.written.pop(key, None)
            checked.mistakes.append(Mistake(statement.line, f'"{key}" is here twice: remove one'))
            values[key] = stricter(key, values[key], value)
    return values


def _note(checked: Checked, statement: Statement, message: str) -> None:
    """Records a statement's mistake, and marks as spoiled the settings that its key may mean."""
    key = statement.key
    checked.mistakes.append(Mistake(statement.line, message, blocks_writing=key == "format"))
    # "volume_limit" is spelled more like "volume", but is surely the cap.
    patterns = {name: protects.misspelled_as for name, protects in protective().items()}
    meant = [name for name, words in patterns.items() if words and re.search(words, key)][:1]
    # A time limit is imposed only for a very close spelling: "warning" is not "morning".
    close = get_close_matches(key[:40], Settings.model_fields, 1)
    nearly = get_close_matches(key[:40], TimeLimits.model_fields, 1, cutoff=0.8)
    checked.spoiled.update(name for name in close if name not in TimeLimits.model_fields or nearly)
    checked.spoiled.update(meant if key not in Settings.model_fields else ())
