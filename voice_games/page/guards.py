"""Checks every request's rate, host and origin, and adds the security headers."""

import re
import socket
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import cachetools
from aiohttp import web
from aiohttp.typedefs import Middleware
from pydantic import BaseModel, ValidationError

from voice_games.page import address
from voice_games.page.keys import TooManyTries

Body = TypeVar("Body", bound=BaseModel)

MOST_BODY_BYTES = 16 * 1024
MOST_CONNECTIONS, MOST_STREAMS = 128, 32
# The rate limit for each client address.
_BURST, _REQUESTS_A_SECOND = 300, 100
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "form-action 'none'; object-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Refused(Exception):
    """Refuses a request with an HTTP status and a message. `more` is added to the JSON body."""

    def __init__(self, status: int, message: str, **more: Any) -> None:
        self.status, self.body = status, {"error": message, **more}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def guard(own_name: str) -> Middleware:
    """Middleware that refuses floods and foreign hosts or origins.

    It also turns a handler's `Refused` or `TooManyTries` into a response. `own_name` is the host
    that the server is bound to.
    """
    machine = socket.gethostname().lower()
    # mDNS adds a number to a name that is taken, and a router adds a domain of its own.
    stem = re.escape(machine.partition(".")[0])
    at_home = re.compile(rf"{stem}(-\d+\.local|\.(local|lan|home|home\.arpa|fritz\.box))?\.?")
    names = {"localhost", machine, own_name.lower()}
    # A token bucket for each address: the requests left, and when that was worked out.
    allowances = cachetools.LRUCache[str | None, tuple[float, float]](256)

    def check(request: web.Request) -> None:
        now = time.monotonic()
        left, then = allowances.get(request.remote, (_BURST, now))
        left = min(_BURST, left + (now - then) * _REQUESTS_A_SECOND)
        allowances[request.remote] = max(left - 1, 0), now
        if left < 1:
            raise Refused(429, "Too many requests. Slow down.")
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        reached_at = request.get_extra_info("sockname", ("",))[0]
        name = _hostname(host) or ""
        ours = name in {*names, reached_at} or at_home.fullmatch(name)
        if not ours or origin not in (None, f"http://{host}"):
            raise Refused(403, f"The games aren't at this address. Use {_address_of(request)}")

    @web.middleware
    async def guarded(
        request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        try:
            check(request)
            return await handler(request)
        except TooManyTries:
            return web.json_response({"error": "Too many tries. Wait five minutes."}, status=429)
        except Refused as refusal:
            if not request.path.startswith("/api/"):
                return web.Response(text=refusal.body["error"], status=refusal.status)
            return web.json_response(refusal.body, status=refusal.status)

    return guarded


def bearer(request: web.Request) -> str:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


async def body(request: web.Request, kind: type[Body]) -> Body:
    try:
        return kind.model_validate_json(await request.read(), strict=True)
    except (ValidationError, web.RequestPayloadError):
        raise Refused(400, f"Send a JSON object with {', '.join(kind.model_fields)}.") from None


def _address_of(request: web.Request) -> str:
    host, port, *_ = request.get_extra_info("sockname", ("", 0))
    return address.origin(host, port)


def _hostname(host: str) -> str | None:
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None
