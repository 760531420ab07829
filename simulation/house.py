"""The simulated family's surroundings: a host, its disk, its clock and some screens."""

import errno
import os
import shutil
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from unittest import mock

from simulation.hosts import LIVE, AtHome
from voice_games.household import saved_games
from voice_games.page.screens import Viewer, screen
from voice_games.storage.home import Home
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.state import Equipment

AFTERNOON = datetime(2026, 6, 1, 15, tzinfo=UTC)
# Use a RAM disk if there is one, since the host writes after every move.
_FAST_DISK = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
_rehearsed = set()


def _rehearse_once(match, prompts, rehearse=saved_games.rehearse):
    """Stands in for `saved_games.rehearse`, and skips a game that has passed before."""
    if (key := hash(repr((match.party.seats, match.state, match.history)))) not in _rehearsed:
        rehearse(match, prompts)
        _rehearsed.add(key)


@dataclass
class Phone:
    key: str
    # The id of the player who took the seat.
    player: str
    deal: int


class House:
    def __init__(self):
        self._stack = ExitStack()
        folder = tempfile.mkdtemp(dir=_FAST_DISK)
        self._stack.callback(shutil.rmtree, folder)
        self._stack.enter_context(mock.patch.dict(os.environ, VOICE_GAMES_HOME=folder))
        self._stack.enter_context(mock.patch.object(os, "fsync", self._fsync))
        # This narrator has nothing to render, so working out its next lines would only take time.
        self._stack.enter_context(mock.patch.object(Conversation, "likely_replies", lambda _: []))
        # Opening a save checks it by playing on silently, and most are opened many times.
        self._stack.enter_context(mock.patch.object(saved_games, "rehearse", _rehearse_once))
        self.home, self.phones, self.play = Home.inside(Path(folder)), [], None
        # "good", "full" or "dead". A full disk allows only overwriting in place, and a dead disk
        # fails every write.
        self.disk = "good"
        self.clock_error, self.zone = timedelta(0), UTC
        self._started_at = AFTERNOON

    def close(self):
        self._stack.close()

    @property
    def now(self):
        """The true time, whatever the host's clock says."""
        return self._started_at + timedelta(seconds=self.play.now if self.play else 0)

    def start(self, seed, narrator=True, off_for=0, game="", players=0):
        """Pulls the plug on any host that is running, and starts another."""
        self._started_at, self.play = self.now + timedelta(seconds=off_for), None
        equipment = LIVE if narrator else Equipment(recogniser=True, microphone_gave_sound=True)
        self.play = AtHome(
            game, players, equipment, seed=seed, started_at=self._as_shown(), page=True
        )

    def set_the_clock(self, error=None, zone_hours=None):
        if error is not None:
            self.clock_error = error
        if zone_hours is not None:
            self.zone = timezone(timedelta(hours=zone_hours))
        self.play.started_at = self._as_shown()

    def screens(self):
        """Returns what each viewer is sent: the table, any lifted curtain, and each phone.

        The table's curtain hides what one player may not see, until somebody says that she isn't
        looking.
        """
        companion = self.play.companion
        shown = {Viewer(): screen(companion.moment, Viewer())}
        curtain = shown[Viewer()]["now"]["curtain"]
        players = filter(None, (companion.keys.player_of(phone.key) for phone in self.phones))
        for viewer in (
            *([Viewer(lifted=curtain["key"])] if curtain else []),
            *map(Viewer, players),
        ):
            shown[viewer] = screen(companion.moment, viewer)
        return shown

    def _as_shown(self):
        """Returns the time at which the host started, by its own clock and zone."""
        return (self._started_at + self.clock_error).astimezone(self.zone)

    def _fsync(self, descriptor):
        if self.disk == "dead" or (self.disk == "full" and self._is_a_draft(descriptor)):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def _is_a_draft(self, descriptor):
        written = os.fstat(descriptor)
        drafts = self.home.settings.parent.rglob(".*.new")
        return any(os.path.samestat(written, draft.stat()) for draft in drafts)
