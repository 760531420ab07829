"""Joins the companion page to the host. The page's requests run on the host's own thread."""

import logging
import secrets
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from voice_games.app.devices import Devices, Errand
from voice_games.app.host import Host
from voice_games.app.parent_actions import ParentActions
from voice_games.app.reporter import Reporter
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.inputs import Input, Sketched, SkippedOn, Tapped
from voice_games.core.intent import Heard, Intent, Manner
from voice_games.core.line import Line
from voice_games.dialogue.playing import may_command, sketched
from voice_games.dialogue.playing_along import HOORAY
from voice_games.household.players.seat_keys import badge_id
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit
from voice_games.page.address import origin, with_its_qr_code
from voice_games.page.guards import Refused
from voice_games.page.host_api import Verdict
from voice_games.page.keys import Keys
from voice_games.page.moment import Moment
from voice_games.page.server import PageServer
from voice_games.storage.page_keys import PageKeyFile, PinCode
from voice_games.turntaking.effects import Caption, Listen
from voice_games.turntaking.events import Announced
from voice_games.turntaking.inviting import is_inviting
from voice_games.turntaking.machine import being_answered, is_stale

_log = logging.getLogger(__name__)

T = TypeVar("T")
# The length of the page's history, which is far more than a day's play.
_CAPTIONS_KEPT = 20_000


class Companion:
    """Implements `HostApi`, through which the page calls the host, and keeps the page current."""

    def __init__(self, host: Host, devices: Devices, reporter: Reporter, user: UserConfig) -> None:
        self._host, self._devices, self._reporter = host, devices, reporter
        self._parent, home = ParentActions(host, user, devices), user.home
        file, self._pin_code = PageKeyFile(home.page_keys), PinCode(home.pin_code)
        self.keys, self.reports = Keys(file, self._pin_code), file.reports
        self._captions: deque[Caption] = deque(maxlen=_CAPTIONS_KEPT)
        self.moment: Moment | None = None
        self._server: PageServer | None = None

    def open(self, address: tuple[str, int]) -> bool:
        """Starts the page's server. If the address can't be used, logs why and returns False."""
        try:
            self._server = PageServer(*address, self.keys, self)
        except (OSError, UnicodeError) as error:
            cause = f"can't serve the page on {address[0]}:{address[1]} ({reason(error)})"
            _log.warning(f"{cause}: choose another with --page. The games go on without it")
            return False
        self.attach(self._directions)
        self._print_the_address()
        return True

    def attach(self, directions: Callable[[], Line]) -> None:
        """Subscribes to the host's captions, events and changes of state.

        `directions` returns the line that tells the players how to pair a screen.
        """
        self._devices.caption, self._devices.refresh = self._captions.append, self._refresh
        self._reporter.listeners.append(self._on_event)
        state = self._host.state
        config = replace(state.conversation.config, page=directions)
        self._host.state = replace(
            state,
            conversation=replace(state.conversation, config=config),
            equipment=replace(state.equipment, page=True),
            # Tickets start at a random number, so that a tap from before a restart is stale.
            attention=Listen(secrets.randbits(30)),
        )

    def show_the_address(self) -> None:
        self._errand(self._print_the_address)

    def _print_the_address(self) -> None:
        assert self._server
        reporter, url = self._reporter, f"{origin(*self._server.address)}#key={self.keys.table}"
        reporter.show(with_its_qr_code(url))
        if not self.keys.has_a_pin:
            with suppress(OSError):
                reporter.show(
                    f"To choose a PIN for set-up, give this code: {self._pin_code.issued()}"
                )
        reporter.event("page", url=url)

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _directions(self) -> Line:
        """Makes the pairing code valid, and returns the line that says it and the address."""
        assert self._server
        host, port = self._server.address
        self.keys.open_pairing()
        dotted = tuple(Line("page.piece", {"piece": each}) for each in host.split("."))
        return Line("page.directions", {"host": dotted, "port": port, "code": (*self.keys.code,)})

    def answer(self, ticket: int, choice: str, player: str | None) -> Future[Verdict]:
        def tap() -> Verdict:
            asking, seat = being_answered(self._host.state), self._seat_of(player)
            question, phrase = asking.question, asking.understanding.phrase
            offered = (*asking.facts, *question.pictured, *question.ways_out, *question.choices)
            intent = {phrase(each): each for each in offered}.get(choice)
            if choice == HOORAY.name:
                inviting = is_inviting(self._host.state)
                return self._take(Tapped(Heard("", HOORAY, "act"))) if inviting else "stale"
            if intent and question.secret:
                intent = replace(intent, manner=Manner.SECRET)
            given = Tapped(Heard(choice, intent, "act"), ticket=ticket, seat=seat)
            if is_stale(self._host.state, given):
                return "stale"
            return self._take(given) if intent else "unknown"

        return self._errand(tap)

    def command(self, name: str, player: str | None, ticket: int | None = None) -> Future[Verdict]:
        def tap() -> Verdict:
            if name == "skip":
                return self._take(SkippedOn())
            conversation, seat = self._host.state.conversation, self._seat_of(player)
            if seat is not None and not may_command(
                conversation.config, conversation.session, seat, name
            ):
                return "another's"
            said = conversation.understanding.phrase(Intent(name))
            return self._take(Tapped(Heard(said, Intent(name), "act"), ticket=ticket))

        return self._errand(tap)

    def history(self) -> Future[list[dict[str, Any]]]:
        return self._errand(lambda: [{"heard": c.heard, "text": c.text} for c in self._captions])

    def build(self, player: str, parts: Sequence[str], ready: bool) -> Future[Verdict]:
        def tap() -> Verdict:
            conversation, seat = self._host.state.conversation, self._seat_of(player)
            config, session = conversation.config, conversation.session
            if seat is None or not (
                session.match and sketched(config, session, seat, tuple(parts))
            ):
                return "stale"
            if not ready:
                return self._take(Sketched(seat, tuple(parts)))
            move = session.match.rules(config.games).move_out_of_turn(
                session.match.state, seat, parts
            )
            if move is None:
                return "unknown"
            return self._take(Tapped(Heard("", replace(move, manner=Manner.OUT_OF_TURN), "act")))

        return self._errand(tap)

    def announce(self, line: Line) -> None:
        self._devices.inbox.put(Announced((line,)))

    def settings(self) -> Future[dict[str, Any]]:
        return self._errand(self._parent.shown)

    def change(
        self, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> Future[dict[str, str]]:
        return self._errand(lambda: self._parent.change(values, players))

    def theme(self) -> Future[dict[str, Any]]:
        return self._errand(self._parent.theme)

    def change_theme(self, edit: Edit, save: bool) -> Future[dict[str, Any]]:
        return self._errand(lambda: self._parent.change_theme(edit, save))

    def set_the_time(self, unix_time: float, zone: str) -> Future[dict[str, str]]:
        return self._errand(lambda: self._parent.set_the_time(unix_time, zone))

    def back_up(self) -> Future[bytes]:
        return self._errand(self._parent.back_up)

    def restore(self, packed: bytes, name: str) -> Future[None]:
        return self._errand(lambda: self._parent.restore(packed, name))

    def undo_restore(self) -> Future[None]:
        return self._errand(self._parent.undo_restore)

    def erase(self, name: str) -> Future[list[str]]:
        def erase() -> list[str]:
            try:
                return self._parent.erase(name, forget_her)
            except VoiceGamesError as error:
                return [str(error)]

        def forget_her() -> None:
            self._captions.clear()
            self.keys.reload()

        return self._errand(erase)

    def _take(self, given: Input) -> Verdict:
        """Gives an input to the host, unless it is stale."""
        if is_stale(self._host.state, given):
            return "stale"
        self._host.handle(given)
        return "taken"

    def _errand(self, job: Callable[[], T]) -> Future[T]:
        """Queues `job` to run on the host's thread, and returns a future for its result."""
        done: Future[T] = Future()

        def run() -> None:
            state = self._host.state
            try:
                if done.set_running_or_notify_cancel():
                    done.set_result(job())
            except VoiceGamesError as error:
                done.set_exception(Refused(422, f"{error}."))
            # A bug in handling one request must not end the host.
            except Exception as error:
                self._host.state = state
                _log.warning(f"a request from the page failed ({error!r}): please report it")
                done.set_exception(Refused(500, "That didn't work. The game goes on."))

        self._devices.inbox.put(Errand(run))
        return done

    def _seat_of(self, player: str | None) -> int | None:
        return Moment.of(self._host.state, {}).seat_of(player)

    def _refresh(self) -> None:
        """Updates the seat keys, and gives the server a new snapshot if anything has changed."""
        session = being_answered(self._host.state).session
        before = self.moment.conversation.session if self.moment else session
        self.keys.follow_the_players(before, session)
        badges = self.keys.badges(badge_id(session, s) for s in session.players if not s.sound)
        if (moment := Moment.of(self._host.state, badges)) != self.moment:
            self.moment = moment
            if self._server:
                self._server.show(moment)

    def _on_event(self, event: dict[str, Any]) -> None:
        if self._server and event["event"] == "listening":
            fields = {name: event[name] for name in ("context", "choices", "view")}
            self._server.note_question({"ticket": self._host.state.attention.ticket, **fields})
