"""Takes each stored format to the next. These see plain JSON, and must never change."""

import unicodedata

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


SAVES = (_with_ids_and_a_sequence, _unchanged)
PROFILES = (_with_no_last_game,)
MEMORY = (_unchanged,)
PAGE_KEYS = (_unchanged,)
PIN_CODE = ()
TIME_USED = ()
NOTES = ()
