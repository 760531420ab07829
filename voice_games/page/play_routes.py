"""The HTTP routes for play, used by the shared screen (the table) and by players' own (seats)."""

import asyncio
import json
from collections import Counter
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel, Field

from voice_games.core.line import Line
from voice_games.page.guards import MOST_STREAMS, Refused, bearer, body
from voice_games.page.host_api import HostApi, Verdict
from voice_games.page.keys import Keys
from voice_games.page.moment import Moment
from voice_games.page.screens import Viewer, screen

# A stream sends a line at least this often, so that each end notices a dead connection.
_HEARTBEAT_SECONDS = 5


class _Answer(BaseModel):
    ticket: int
    choice: str = Field(max_length=400)


class _Command(BaseModel):
    command: Literal["repeat", "hint", "undo", "pause", "rules", "new_game", "skip"]
    # With the screen's ticket, a double tap on Undo takes back one move.
    ticket: int | None = None


class _Face(BaseModel):
    parts: list[str] = Field(max_length=3)
    ready: bool = True


class _Claim(BaseModel):
    player: str


class _Code(BaseModel):
    code: str = Field(max_length=20)


class PlayRoutes:
    def __init__(self, keys: Keys, host_api: HostApi) -> None:
        self._keys, self._host_api = keys, host_api
        # The host's thread replaces `moment` and `last_question`.
        self.moment: Moment | None = None
        self.last_question: dict[str, Any] | None = None
        self._started = asyncio.Event()
        self._watchers: set[asyncio.Event] = set()
        # How many streams each player has open. The key None counts the table's.
        self._watching: Counter[str | None] = Counter()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/state", self._state),
            web.get("/api/screen", self._stream, allow_head=False),
            web.get("/api/history", self._history),
            web.post("/api/answer", self._answer),
            web.post("/api/command", self._command),
            web.post("/api/face", self._face),
            web.post("/api/seat", self._claim),
            web.post("/api/pair", self._pair),
        ]

    def wake(self) -> None:
        """Tells every stream to look for changes, and releases requests that await the start."""
        for each in (self._started, *self._watchers):
            each.set()

    def viewer(self, request: web.Request) -> str | None:
        """Checks the request's key. Returns its player's id, or None for the table's key."""
        player = self._keys.player_of(bearer(request))
        if player is None and not self._keys.is_the_tables(bearer(request)):
            raise Refused(401, 'This screen has no key. Say "show the page" for a code.')
        return player

    async def _state(self, request: web.Request) -> web.Response:
        player = self.viewer(request)
        await self._started.wait()
        moment = self.moment
        assert moment
        state = self.last_question or {"ticket": moment.ticket, **moment.conversation.listening()}
        if moment.seat_of(player) is not None:
            shown = screen(moment, Viewer(player))["now"]
            state = {**state, "scene": shown["scene"]}
            state |= {} if shown["choices"] else {"choices": []}
        return web.json_response(state)

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        """Streams a line of JSON for each change, with only the fields that have changed.

        A slow screen skips to the latest state.
        """
        player = self.viewer(request)
        viewer = Viewer(player, request.query.get("lifted", ""))
        await self._started.wait()
        if len(self._watchers) >= MOST_STREAMS:
            raise Refused(429, f"There are {MOST_STREAMS} screens open. Close one.")
        response, changed = web.StreamResponse(), asyncio.Event()
        response.content_type, sent = "application/x-ndjson", None
        self._watchers.add(changed)
        self._watching[player] += 1
        try:
            await response.prepare(request)
            with suppress(Refused, ConnectionError, TimeoutError):
                while self.viewer(request) == player:
                    changed.clear()
                    now = screen(self.moment, viewer) if self.moment else {}
                    news = {k: v for k, v in now.items() if not sent or sent.get(k, ...) != v}
                    line, sent = json.dumps(news).encode() + b"\n", now
                    await asyncio.wait_for(response.write(line), _HEARTBEAT_SECONDS)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._watchers.discard(changed)
            self._watching[player] -= 1
        return response

    async def _answer(self, request: web.Request) -> web.Response:
        player, answer = self.viewer(request), await body(request, _Answer)
        return await _outcome(self._host_api.answer(answer.ticket, answer.choice, player))

    async def _command(self, request: web.Request) -> web.Response:
        player, given = self.viewer(request), await body(request, _Command)
        return await _outcome(self._host_api.command(given.command, player, given.ticket))

    async def _history(self, request: web.Request) -> web.Response:
        self.viewer(request)
        return web.json_response(await asyncio.wrap_future(self._host_api.history()))

    async def _face(self, request: web.Request) -> web.Response:
        player, face = self.viewer(request), await body(request, _Face)
        if player is None:
            raise Refused(403, "Take a seat first.")
        return await _outcome(self._host_api.build(player, face.parts, face.ready))

    async def _claim(self, request: web.Request) -> web.Response:
        """Gives out a seat's key.

        The host announces this, since a player who took another's seat would see her own face.
        """
        self.viewer(request)
        wanted, moment = (await body(request, _Claim)).player, self.moment
        number = moment.seat_of(wanted) if moment else None
        match = moment.conversation.session.match if moment else None
        if number is None or match is None or match.party.seats[number].computer:
            raise Refused(404, "Nobody has that seat.")
        if self._keys.player_of(bearer(request)) is not None:
            raise Refused(403, "This screen has a seat already.")
        if self._watching[wanted]:
            raise Refused(409, "That seat is open on another screen.")
        self._host_api.announce(Line("page.seat_taken", {"player": match.party.seats[number]}))
        return web.json_response({"key": self._keys.give_seat(match.party.seats[number])})

    async def _pair(self, request: web.Request) -> web.Response:
        key = self._keys.pair("".join((await body(request, _Code)).code.split()))
        if key is None:
            raise Refused(401, 'That isn\'t the code. Say "show the page" to hear it.')
        return web.json_response({"key": key})


async def _outcome(pending: Future[Verdict]) -> web.Response:
    """Waits for the host's verdict on a tap, and turns it into a response or a refusal."""
    match await asyncio.wrap_future(pending):
        case "stale":
            raise Refused(409, "The game has moved on.")
        case "another's":
            raise Refused(403, "That was someone else's move.")
        case "unknown":
            raise Refused(422, "That isn't one of the choices.")
    return web.json_response({})
