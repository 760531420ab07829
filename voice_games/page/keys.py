"""The page's credentials: the table's key, each seat's key, the pairing code and the PIN."""

import hashlib
import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from voice_games.core.errors import reason
from voice_games.core.party import Seat
from voice_games.dialogue.session import Session
from voice_games.household.players.seat_keys import still_seated
from voice_games.storage.page_keys import PageKeyFile, PinCode, SeatKey

_log = logging.getLogger(__name__)

_CODE_SECONDS = _SETUP_SECONDS = 15 * 60
_MOST_WRONG_TRIES, _TRIES_SECONDS = 5, 5 * 60


class TooManyTries(Exception):
    pass


class _Tries:
    """Limits wrong guesses, counting all clients together, since a guesser can change address."""

    def __init__(self) -> None:
        self._wrong: deque[float] = deque(maxlen=_MOST_WRONG_TRIES)

    def allow(self) -> None:
        """Raises TooManyTries if there have been too many wrong guesses lately."""
        full = len(self._wrong) == _MOST_WRONG_TRIES
        if full and time.monotonic() - self._wrong[0] < _TRIES_SECONDS:
            raise TooManyTries

    def count(self, right: bool) -> bool:
        """Records the guess if it was wrong, and returns `right`."""
        if not right:
            self._wrong.append(time.monotonic())
        return right


class Keys:
    def __init__(self, file: PageKeyFile, pin_code: PinCode) -> None:
        self._file, self._keys, self._pin_code = file, file.load(), pin_code
        self.code = _new_code()
        # The host's thread removes seat keys, and the page's thread gives them out.
        self._changing = threading.RLock()
        self._code_until = self._setup_until = 0.0
        self._setup_key = _new_key()
        # Counted apart, so that a forgotten PIN doesn't lock out the code that replaces it.
        self._code_tries, self._pin_tries, self._pin_code_tries = _Tries(), _Tries(), _Tries()
        if not self._keys.table:
            self.revoke()

    @property
    def table(self) -> str:
        return self._keys.table

    @property
    def has_a_pin(self) -> bool:
        return bool(self._keys.pin_hash)

    def is_the_tables(self, key: str) -> bool:
        return _same(key, self._keys.table)

    def player_of(self, key: str) -> str | None:
        return next((who for who, own in self._keys.seats.items() if _same(key, own.key)), None)

    def is_the_parents(self, key: str) -> bool:
        return _same(key, self._setup_key) and time.monotonic() < self._setup_until

    def give_seat(self, player: Seat) -> str:
        """Returns a new key for the player's seat. The seat's old key stops working."""
        with self._changing:
            given = SeatKey(_new_key(), player.deal)
            self._keep(seats={**self._keys.seats, player.id: given})
        return given.key

    def follow_the_players(self, before: Session, after: Session) -> None:
        """Updates the seat keys after players have left or been renamed."""
        with self._changing:
            self._keep(seats=still_seated(self._keys.seats, before, after))

    def badges(self, players: Iterable[str]) -> Mapping[str, int]:
        """Gives each of `players` a badge number if she has none, and returns everyone's.

        The number picks the shape and colour that a screen draws for a player who isn't an animal.
        """
        with self._changing:
            badges = dict(self._keys.badges)
            for player in (each for each in players if each not in badges):
                badges[player] = next(n for n in count() if n not in badges.values())
            self._keep(badges=badges)
        return self._keys.badges

    def reload(self) -> None:
        """Reads the seat keys and badges from the file again, after a player has been erased."""
        with self._changing:
            stored = self._file.load()
            self._keys = replace(self._keys, seats=stored.seats, badges=stored.badges)

    def revoke(self) -> None:
        """Signs out every screen, by replacing the table's key and dropping the seat keys."""
        self.code, self._code_until = _new_code(), 0
        self._keep(table=_new_key(), seats={})

    def open_pairing(self) -> None:
        self._code_until = time.monotonic() + _CODE_SECONDS

    def pair(self, code: str) -> str | None:
        """Returns the table's key, or None if the pairing code is wrong or has expired."""
        self._code_tries.allow()
        right = _same(code, self.code) and time.monotonic() < self._code_until
        return self.table if self._code_tries.count(right) else None

    def choose_pin(self, pin: str, code: str) -> bool:
        """Sets the PIN if `code` is the one-time code, and returns whether it was.

        The table's key isn't enough for this, since children have that too.
        """
        self._pin_code_tries.allow()
        own = self._pin_code.current()
        if not self._pin_code_tries.count(own is not None and _same(code, own)):
            return False
        self._pin_code.spend()
        self._pin_tries = _Tries()
        salt = secrets.token_hex(16)
        self._keep(pin_salt=salt, pin_hash=_hashed(pin, salt))
        return True

    def unlock(self, pin: str) -> str | None:
        """Returns a short-lived key for set-up, or None if the PIN is wrong."""
        self._pin_tries.allow()
        if not self._pin_tries.count(_same(_hashed(pin, self._keys.pin_salt), self._keys.pin_hash)):
            return None
        self._setup_key, self._setup_until = _new_key(), time.monotonic() + _SETUP_SECONDS
        return self._setup_key

    def _keep(self, **changes: Any) -> None:
        """Applies changes to the keys and saves them. If saving fails, they hold in memory."""
        with self._changing:
            if (keys := replace(self._keys, **changes)) == self._keys:
                return
            self._keys = keys
            try:
                self._file.save(keys)
            except OSError as error:
                _log.warning(f"can't store the page's keys ({reason(error)}): check the disk")


def _new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def _new_key() -> str:
    return secrets.token_urlsafe(18)


def _same(given: str, own: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), own.encode())


def _hashed(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**12, r=8, p=4).hex()
