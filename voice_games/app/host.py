"""The loop around turn-taking: it feeds events in, and carries effects out."""

import logging
import queue
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime

from voice_games.app.autosave import Autosave
from voice_games.app.devices import Devices, Errand
from voice_games.app.reporter import Reporter
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Speech
from voice_games.dialogue.session import Session
from voice_games.household.limits.clock import Trust
from voice_games.household.limits.timekeeper import Timekeeper
from voice_games.turntaking import effects
from voice_games.turntaking.events import ClockRead, Event, Narrated, Reopened, Start, Stored, Tick
from voice_games.turntaking.machine import advance, deadline
from voice_games.turntaking.state import Ended, State

_log = logging.getLogger(__name__)

_PULSE_SECONDS = 1.0
_CLOCK_JUMP_SECONDS = 2.0


class Host:
    def __init__(
        self,
        state: State,
        devices: Devices,
        reporter: Reporter,
        autosave: Autosave | None = None,
        clock: Callable[[], float] = time.monotonic,
        local_time: Callable[[], datetime] = datetime.now,
        timekeeper: Timekeeper | None = None,
        trust: Callable[[], Trust] = lambda: "good",
    ) -> None:
        self.state = state
        self._devices, self._reporter, self._autosave = devices, reporter, autosave
        self._clock, self._local_time, self._trust = clock, local_time, trust
        self._timekeeper = timekeeper
        self._warned: set[str] = set()

    def run(self, start: Start, pulse: Callable[[], None] = lambda: None) -> None:
        """`pulse` is called about once a second for as long as all is well."""
        self.handle(start)
        while not isinstance(self.state.floor, Ended):
            if self._devices.listener is None or self._devices.listener.keeping_up:
                pulse()
            event = self._next_event()
            self._devices.look_at_the_settings()
            if not isinstance(self.state.floor, Ended):
                self.handle(event)

    def handle(self, event: Event) -> None:
        """An effect that is finished at once is answered before any other event."""
        pending = deque([*self._clock_news(), event])
        while pending:
            before, event = type(self.state.floor), pending.popleft()
            self.state, asked_for = advance(self.state, event, self._clock())
            if (after := type(self.state.floor)) is not before:
                _log.debug("%s -> %s, on %s", before.__name__, after.__name__, type(event).__name__)
            if self._timekeeper:
                self._timekeeper.keep(self.state.curfew, self._clock())
            pending.extendleft(reversed([*filter(None, map(self._carry_out, asked_for))]))
        self._devices.refresh()

    def reopen(self, session: Session, autosave: Autosave) -> None:
        self._autosave = autosave
        self.handle(Reopened(session))

    def close(self) -> None:
        if self._autosave:
            self._autosave.close(self.state.conversation.session)
        if self._timekeeper:
            self._timekeeper.settle(self.state.curfew, self._clock())

    def now(self) -> float:
        return self._clock()

    def _clock_news(self) -> list[Event]:
        """The network sets a Pi's clock some time after it starts, and summer time moves it."""
        local, trust, known = self._local_time(), self._trust(), self.state.curfew.clock
        jumped = abs(known.moment_of(local) - self._clock()) > _CLOCK_JUMP_SECONDS
        return [ClockRead(local, trust)] if jumped or trust != known.trust else []

    def _next_event(self) -> Event:
        wait = min(max(deadline(self.state) - self._clock(), 0), _PULSE_SECONDS)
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
            case effects.Chime(sound, wanted) if narrator:
                narrator.say(
                    [Speech("", "", (sound,))], wanted.speed, wanted.volume, lambda _: None
                )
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
        devices, wanted = self._devices, say.preferences
        if devices.narrator is None or not say.speeches:
            return Narrated(say.number, len(say.speeches))

        def reached(index: int) -> None:
            devices.inbox.put(Narrated(say.number, index, devices.audible()))

        devices.narrator.say(say.speeches, wanted.speed, wanted.volume, reached)
        return None
