"""The host's main loop, which gives events to turn-taking and carries out the effects."""

import logging
import math
import queue
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from voice_games.app.autosave import Autosave
from voice_games.app.devices import Devices, Errand
from voice_games.app.reporter import Reporter
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Lines, Speech
from voice_games.household.limits.clock import Clock, Trust
from voice_games.household.limits.timekeeper import Timekeeper
from voice_games.household.settings.declarations import Settings
from voice_games.turntaking import effects
from voice_games.turntaking.events import (
    ClockRead,
    Event,
    Narrated,
    PartBegun,
    Reconfigured,
    Reopened,
    Start,
    Stored,
    Tick,
    TimeRecorded,
)
from voice_games.turntaking.machine import advance, next_tick
from voice_games.turntaking.state import Ended, State

_log = logging.getLogger(__name__)

# The longest that the loop waits for an event.
_PULSE_SECONDS = 1.0


class Host:
    def __init__(
        self,
        state: State,
        devices: Devices,
        reporter: Reporter,
        autosave: Autosave | None = None,
        timer: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], tuple[datetime, Trust]] | None = None,
        timekeeper: Timekeeper | None = None,
        user: UserConfig | None = None,
    ) -> None:
        """The optional arguments give the host its clock and files. The demo passes none."""
        self.state, self.now, self._wall_clock = state, timer, wall_clock
        self._devices, self._reporter, self._autosave = devices, reporter, autosave
        self._timekeeper, self._user = timekeeper, user
        self._warned: set[str] = set()

    def run(self, start: Start, pulse: Callable[[], None] = lambda: None) -> None:
        """Runs until play ends.

        `pulse` tells the watchdog that the host is alive. It is called about once a second, but not
        while the listener has fallen behind, so that a stuck recogniser leads to a restart.
        """
        self.handle(start)
        while not isinstance(self.state.floor, Ended):
            if self._devices.listener is None or self._devices.listener.keeping_up:
                pulse()
            event = self._next_event()
            # Reread the settings first, so that a limit that has just been set covers this event.
            self.look_at_the_settings()
            if not isinstance(self.state.floor, Ended):
                self.handle(event)

    def handle(self, event: Event) -> None:
        """Advances the state by one event, and carries out the effects.

        An effect that finishes at once gives an event of its own, which is handled before any
        other.
        """
        pending = deque([*self._clock_news(), *self._book_the_time(), event])
        while pending:
            before, event = type(self.state.floor), pending.popleft()
            self.state, asked_for = advance(self.state, event, self.now())
            if (after := type(self.state.floor)) is not before:
                _log.debug("%s -> %s, on %s", before.__name__, after.__name__, type(event).__name__)
            news = self._book_the_time() if not pending else []
            answers = [*filter(None, map(self._carry_out, asked_for))]
            pending.extendleft(reversed(answers + news))
        self._devices.refresh()

    def look_at_the_settings(self, just_set: Iterable[str] = ()) -> None:
        """Applies any change to the settings file or the themes.

        `just_set` names settings that a parent has just chosen, which override the command line.
        """
        if self._user and (notices := self._user.reread(just_set)) is not None:
            self._take_up(self._user, self.state.conversation.session.settings, notices)

    def _take_up(self, user: UserConfig, was: Settings, notices: Lines) -> None:
        """Gives new settings and themes to turn-taking, and switches sound devices if need be."""
        config, now = self.state.conversation.config, user.settings
        if (now, user.themes, notices) != (was, config.themes, ()):
            self.handle(Reconfigured(replace(config, themes=user.themes), now, notices))
        if self._devices.card and (was.microphone, was.speaker) != (now.microphone, now.speaker):
            self._devices.card.choose(now.microphone, now.speaker)

    def store_everything(self) -> bool:
        return not self._autosave or self._autosave.store_everything(
            self.state.conversation.session
        )

    def reopen(self) -> None:
        """Reloads the games, profiles and settings after an erase or a restore."""
        if not (self._autosave and self._user):
            return
        # The games and profiles are reloaded first, or the old ones would be written back.
        was, notices = self.state.conversation.session, self._user.reread()
        self.handle(Reopened(self._autosave.load(replace(was, settings=self._user.settings))[0]))
        if notices is not None:
            self._take_up(self._user, was.settings, notices)

    def close(self) -> None:
        """Tries once more to store everything, and records the time used."""
        if not self.store_everything():
            _log.warning("the last moves couldn't be saved: check the disk")
        if self._timekeeper:
            self._timekeeper.settle(self.state.deadline.curfew, self.now())

    def _clock_news(self) -> list[Event]:
        """Returns a `ClockRead` if the clock has changed, as by network time or summer time."""
        if self._wall_clock is None:
            return []
        local, trust = self._wall_clock()
        clock = Clock(local, self.now(), trust)
        return [] if clock.agrees_with(self.state.deadline.curfew.clock) else [ClockRead(clock)]

    def _book_the_time(self) -> list[Event]:
        """Records the time used. Returns an event if recording has just failed, or recovered."""
        curfew = self.state.deadline.curfew
        taken = not self._timekeeper or self._timekeeper.keep(curfew, self.now())
        return [] if taken == (curfew.unrecorded_since == math.inf) else [TimeRecorded(taken)]

    def _next_event(self) -> Event:
        """Waits for the next event, or returns a `Tick` if none comes in time.

        The inbox also holds errands, which are run here, and other threads' errors. A
        `VoiceGamesError` is logged once, and any other is raised.
        """
        wait = min(max(next_tick(self.state) - self.now(), 0), _PULSE_SECONDS)
        try:
            event = self._devices.inbox.get(timeout=wait)
        except queue.Empty:
            return Tick()
        if isinstance(event, Errand):
            event.run()
            return Tick()
        if not isinstance(event, BaseException):
            return event
        if not isinstance(event, VoiceGamesError):
            raise event
        if str(event) not in self._warned:
            self._warned.add(str(event))
            _log.warning(event)
        return Tick()

    def _carry_out(self, effect: effects.Effect) -> Event | None:
        narrator = self._devices.narrator
        match effect:
            case effects.Store(before, after):
                return self._autosave.keep(before, after) if self._autosave else Stored()
            case effects.Forget(match) if self._autosave:
                self._autosave.forget(match)
            case effects.Say():
                return self._say(effect)
            case effects.Prepare(replies, speed) if narrator:
                narrator.prepare(replies, speed)
            case effects.Chime(sound, volume) if narrator:
                narrator.say([Speech("", "", (sound,))], 1.0, volume, lambda _: None)
            case effects.Hush() if narrator:
                narrator.hush()
            case effects.Listen():
                self._devices.attend(effect)
            case effects.Show(text):
                self._reporter.show(text)
            case effects.Caption():
                self._devices.caption(effect)
            case effects.Report(name, fields):
                self._reporter.event(name, **fields)
        return None

    def _say(self, say: effects.Say) -> Narrated | None:
        """Starts the narrator. With no narrator or nothing to say, returns the end at once."""
        devices = self._devices
        if devices.narrator is None or not say.speeches:
            return Narrated(say.number, len(say.speeches))

        def reached(index: int) -> None:
            devices.inbox.put(Narrated(say.number, index, devices.audible()))

        def part_begun(part: int) -> None:
            devices.inbox.put(PartBegun(say.number, part))

        # Only the page needs to know when each sentence begins.
        follower = part_begun if self.state.equipment.page else None
        devices.narrator.say(say.speeches, say.speed, say.volume, reached, follower)
        return None
