"""Joins the companion page to the host. What the page asks for is done on the host's own thread."""

import logging
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from io import StringIO
from typing import Any, TypeVar

import segno

from voice_games.app.devices import Devices, Errand
from voice_games.app.host import Host
from voice_games.app.live_settings import LiveSettings
from voice_games.app.reporter import Reporter
from voice_games.core.errors import reason
from voice_games.core.inputs import Tapped
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Line
from voice_games.dialogue.session import Playing
from voice_games.page.guards import Refused
from voice_games.page.keys import Keys
from voice_games.page.link import Verdict
from voice_games.page.screens import Moment, seat_number
from voice_games.page.server import PageServer
from voice_games.storage.page_keys import PageKeyFile, PinCode
from voice_games.storage.settings_file import PlayerEdit
from voice_games.turntaking.effects import Caption
from voice_games.turntaking.events import Announced
from voice_games.turntaking.machine import being_answered, is_stale
from voice_games.turntaking.state import DrumRoll

_log = logging.getLogger(__name__)

T = TypeVar("T")
_CAPTIONS_KEPT = 12


class Companion:
    def __init__(self, host: Host, devices: Devices, settings: LiveSettings) -> None:
        self._host, self._devices, self._settings = host, devices, settings
        file, self._pin_code = PageKeyFile(settings.home.page_keys), PinCode(settings.home.pin_code)
        self._keys, self.reports = Keys(file, self._pin_code), file.reports
        self._captions: deque[Caption] = deque(maxlen=_CAPTIONS_KEPT)
        self._shown: Moment | None = None
        self._server: PageServer | None = None

    def open(self, address: tuple[str, int], reporter: Reporter) -> bool:
        try:
            self._server = PageServer(*address, self._keys, self)
        except (OSError, UnicodeError) as error:
            cause = f"can't serve the page on {address[0]}:{address[1]} ({reason(error)})"
            _log.warning(f"{cause}: choose another with --page. The games go on without it")
            return False
        self._devices.caption, self._devices.refresh = self._caption, self._refresh
        reporter.listeners.append(self._on_event)
        host, port = self._server.address
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}/#key={self._keys.table}"
        code = StringIO()
        segno.make(url, error="l").terminal(code, compact=True, border=2)
        reporter.show(f"{url}\n{code.getvalue().rstrip()}")
        if not self._keys.has_a_pin:
            with suppress(OSError):
                reporter.show(
                    f"To choose a PIN for set-up, give this code: {self._pin_code.issued()}"
                )
        reporter.event("page", url=url)
        return True

    def close(self) -> None:
        if self._server:
            self._server.close()

    def directions(self) -> Line:
        assert self._server
        host, port = self._server.address
        self._keys.open_pairing()
        dotted = tuple(Line("page.piece", {"piece": each}) for each in host.split("."))
        return Line("page.directions", {"host": dotted, "port": port, "code": (*self._keys.code,)})

    def answer(self, ticket: int, choice: str, player: str | None) -> Future[Verdict]:
        def tap() -> Verdict:
            moment, asking = self._moment(), being_answered(self._host.state)
            choices = dict(zip(asking.choices(), asking.question.choices, strict=True))
            seat, intent = seat_number(moment, player), choices.get(choice)
            if intent and asking.question.secret:
                intent = replace(intent, manner="secret")
            given = Tapped(Heard(choice, intent, "act"), ticket=ticket, seat=seat)
            if is_stale(self._host.state, given):
                return "stale"
            return self._take(given) if intent else "unknown"

        return self._errand(tap)

    def command(self, name: str) -> Future[Verdict]:
        return self._errand(lambda: self._take(Tapped(Heard(name, Intent(name), "act"))))

    def build(self, player: str, parts: Sequence[str]) -> Future[Verdict]:
        def tap() -> Verdict:
            moment = self._moment()
            session, seat = moment.conversation.session, seat_number(moment, player)
            if seat is None or session.asleep or not isinstance(session.phase, Playing):
                return "stale"
            match = session.phase.match
            game = match.rules(moment.conversation.config.games)
            move = game.move_out_of_turn(match.state, seat, parts)
            return self._take(Tapped(Heard("", move, "act"))) if move else "stale"

        return self._errand(tap)

    def announce(self, line: Line) -> None:
        self._devices.inbox.put(Announced((line,)))

    def settings(self) -> Future[dict[str, Any]]:
        return self._errand(self._settings.shown)

    def change(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> Future[dict[str, str]]:
        return self._errand(lambda: self._settings.change(values, players))

    def _take(self, given: Tapped) -> Verdict:
        if is_stale(self._host.state, given):
            return "stale"
        self._host.handle(given)
        return "taken"

    def _errand(self, job: Callable[[], T]) -> Future[T]:
        done: Future[T] = Future()

        def run() -> None:
            state = self._host.state
            try:
                if done.set_running_or_notify_cancel():
                    done.set_result(job())
            # No request ends the host, however odd it is.
            except Exception as error:
                self._host.state = state
                _log.warning(f"a request from the page failed ({error!r}): please report it")
                done.set_exception(Refused(500, "That didn't work. The game goes on."))

        self._devices.inbox.put(Errand(run))
        return done

    def _moment(self) -> Moment:
        state = self._host.state
        answerable = not isinstance(state.floor, DrumRoll)
        return Moment(being_answered(state), state.attention.ticket, answerable, (*self._captions,))

    def _caption(self, caption: Caption) -> None:
        # Even the room that a secret took in the list would tell something.
        if not caption.secret:
            self._captions.append(caption)

    def _refresh(self) -> None:
        if self._server and (moment := self._moment()) != self._shown:
            self._shown = moment
            self._server.show(moment)

    def _on_event(self, event: dict[str, Any]) -> None:
        if self._server and event["event"] == "listening":
            fields = {name: event[name] for name in ("context", "choices", "view")}
            self._server.note_question({"ticket": self._host.state.attention.ticket, **fields})
