"""Who may see what: the table's key, a key for each seat, the pairing code and the parent's PIN."""

import hashlib
import logging
import secrets
import time
from collections import deque
from dataclasses import replace

from voice_games.core.errors import reason
from voice_games.storage.page_keys import PageKeyFile, PageKeys, PinCode

_log = logging.getLogger(__name__)

_CODE_SECONDS = _SETUP_SECONDS = 15 * 60
_MOST_WRONG_TRIES, _TRIES_SECONDS = 5, 5 * 60
_MOST_SEATS = 100


class TooManyTries(Exception):
    pass


class _Tries:
    """Counted for everyone together, since a guesser can change address."""

    def __init__(self) -> None:
        self._wrong: deque[float] = deque(maxlen=_MOST_WRONG_TRIES)

    def allow(self) -> None:
        full = len(self._wrong) == _MOST_WRONG_TRIES
        if full and time.monotonic() - self._wrong[0] < _TRIES_SECONDS:
            raise TooManyTries

    def count(self, right: bool) -> bool:
        if not right:
            self._wrong.append(time.monotonic())
        return right


class Keys:
    def __init__(self, file: PageKeyFile, pin_code: PinCode) -> None:
        self._file, self._keys, self._pin_code = file, file.load(), pin_code
        self.code = f"{secrets.randbelow(10**6):06}"
        self._code_until = self._setup_until = 0.0
        self._setup_key = _new_key()
        self._code_tries, self._pin_tries = _Tries(), _Tries()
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
        return next((who for who, own in self._keys.seats.items() if _same(key, own)), None)

    def is_the_parents(self, key: str) -> bool:
        return _same(key, self._setup_key) and time.monotonic() < self._setup_until

    def give_seat(self, player: str) -> str:
        """Whoever had it before loses it."""
        others = [(who, key) for who, key in self._keys.seats.items() if who != player]
        self._keep(replace(self._keys, seats=dict([*others[-_MOST_SEATS:], (player, _new_key())])))
        return self._keys.seats[player]

    def revoke(self) -> None:
        self._code_until = 0
        self._keep(replace(self._keys, table=_new_key(), seats={}))

    def open_pairing(self) -> None:
        self._code_until = time.monotonic() + _CODE_SECONDS

    def pair(self, code: str) -> str | None:
        self._code_tries.allow()
        right = _same(code, self.code) and time.monotonic() < self._code_until
        return self.table if self._code_tries.count(right) else None

    def choose_pin(self, pin: str, code: str) -> bool:
        """A child has the table's key, so it takes the one-time code too."""
        self._pin_tries.allow()
        own = self._pin_code.current()
        if not self._pin_tries.count(own is not None and _same(code, own)):
            return False
        self._pin_code.spend()
        salt = secrets.token_hex(16)
        self._keep(replace(self._keys, pin_salt=salt, pin_hash=_hashed(pin, salt)))
        return True

    def unlock(self, pin: str) -> str | None:
        self._pin_tries.allow()
        if not self._pin_tries.count(_same(_hashed(pin, self._keys.pin_salt), self._keys.pin_hash)):
            return None
        self._setup_key, self._setup_until = _new_key(), time.monotonic() + _SETUP_SECONDS
        return self._setup_key

    def _keep(self, keys: PageKeys) -> None:
        self._keys = keys
        try:
            self._file.save(keys)
        except OSError as error:
            _log.warning(f"can't store the page's keys ({reason(error)}): check the disk")


def _new_key() -> str:
    return secrets.token_urlsafe(18)


def _same(given: str, own: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), own.encode())


def _hashed(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**12, r=8, p=4).hex()
