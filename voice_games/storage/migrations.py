"""Migrations from each stored format to the next. They see plain JSON, and must never change."""

import unicodedata
from datetime import datetime, time, timedelta

from voice_games.storage.formats import Data


def _with_ids_and_a_sequence(save: Data) -> Data:
    for seat in save["party"]["seats"]:
        name = unicodedata.normalize("NFKC", seat["name"]).casefold()
        seat["id"] = f"{'computer' if seat.get('computer') else 'player'}:{name}:1"
    return {**save, "sequence": 0}


def _with_no_last_game(profiles: Data) -> Data:
    return {**profiles, "last_game": None}


def _unchanged(data: Data) -> Data:
    """The next format only adds fields, and each has a default."""
    return data


def _with_a_key_and_a_deal(keys: Data) -> Data:
    """Turns each seat's bare key into a `SeatKey`'s fields, leaving `deal` at its default."""
    return {**keys, "seats": {who: {"key": key} for who, key in keys.get("seats", {}).items()}}


def _in_unix_time(used: Data) -> Data:
    """Converts local time to Unix time. Format 1 stored no end of day, so 06:00 is assumed."""
    until = datetime.fromisoformat(used["until"])
    morning = datetime.combine((until + timedelta(hours=18)).date(), time(6))
    return {**used, "until": until.timestamp(), "days": [[morning.timestamp(), used["day"]]]}


def _less_what_the_settings_now_hold(data: Data) -> Data:
    """Changes nothing: `household/upgrading.py` moves the old fields, and validation skips them."""
    return data


def _with_no_lessons(profiles: Data) -> Data:
    """Drops the voice lessons, which aren't stored. `household/upgrading.py` moves other fields."""
    return {key: value for key, value in profiles.items() if key != "lessons"}


# Each kind of file's migrations, in order from format 1.
SAVES = (_with_ids_and_a_sequence, _unchanged, _unchanged)
PROFILES = (_with_no_last_game, _with_no_lessons)
MEMORY = (_unchanged, _less_what_the_settings_now_hold)
PAGE_KEYS = (_unchanged, _with_a_key_and_a_deal)
PIN_CODE = ()
GIVEN_TIME = ()
TIME_USED = (_in_unix_time,)
