"""Serves the page on a thread of its own, so that no client can hold up the voice."""

import asyncio
import logging
import socket
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import web

from voice_games.page import guards
from voice_games.page.address import as_others_see_it
from voice_games.page.host_api import HostApi
from voice_games.page.keys import Keys
from voice_games.page.moment import Moment
from voice_games.page.play_routes import PlayRoutes
from voice_games.page.setup_routes import SetupRoutes
from voice_games.worker import start_thread

_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LAST_WORDS_SECONDS = 0.2


class PageServer:
    def __init__(self, host: str, port: int, keys: Keys, host_api: HostApi) -> None:
        """Starts serving. Raises OSError if the address can't be bound."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._socket = socket.create_server((host, port), family=family)
        self._host, self._play = host, PlayRoutes(keys, host_api)
        self._loop = asyncio.new_event_loop()
        self._app = web.Application(
            middlewares=[guards.guard(host)], client_max_size=guards.MOST_BODY_BYTES
        )
        self._app.on_response_prepare.append(guards.add_headers)
        self._app.add_routes(self._play.routes() + SetupRoutes(keys, host_api, self._play).routes())
        for path in (each for each in _STATIC.rglob("*") if each.suffix in _TYPES):
            route = path.relative_to(_STATIC).as_posix().removesuffix("index.html")
            self._app.router.add_get(f"/{route}", partial(_file, path))
        # A bad request is the client's business, and its headers may hold a key.
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
        start_thread(self._run)

    @property
    def address(self) -> tuple[str, int]:
        """The host and port for other devices. Not cached, as the network may come up late."""
        return as_others_see_it(self._host), self._socket.getsockname()[1]

    def show(self, moment: Moment) -> None:
        self._play.moment = moment
        self._loop.call_soon_threadsafe(self._play.wake)

    def note_question(self, state: dict[str, Any]) -> None:
        """Stores the last `listening` event's fields, for `/api/state`."""
        self._play.last_question = state

    def close(self) -> None:
        """Waits briefly, so that the tap that said goodbye gets its response before the exit."""
        asyncio.run_coroutine_threadsafe(asyncio.sleep(_LAST_WORDS_SECONDS), self._loop).result()

    def _run(self) -> None:
        self._loop.run_until_complete(self._start())
        self._loop.run_forever()

    async def _start(self) -> None:
        runner = web.AppRunner(self._app, access_log=None, handler_cancellation=True)
        await runner.setup()
        server = runner.server
        assert server

        def connection() -> asyncio.Protocol:
            # Drop the oldest connections, so idle ones can't shut a family out. Screens reconnect.
            for old in server.connections[: -guards.MOST_CONNECTIONS]:
                old.force_close()
            return server()

        await self._loop.create_server(connection, sock=self._socket)


async def _file(path: Path, request: web.Request) -> web.Response:
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")
