"""The routes of the parent's set-up: the PIN's own, and those that the PIN unlocks."""

import asyncio
from datetime import UTC, datetime
from typing import Literal

from aiohttp import web
from pydantic import BaseModel, Field

from voice_games.core.line import Arg, Line
from voice_games.core.party import MAX_NAME_LENGTH, Seat
from voice_games.core.text import printable
from voice_games.household.backups import archive
from voice_games.household.limits.clock import FIRST_YEAR
from voice_games.household.settings import form
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit
from voice_games.household.themes.schema import SECTIONS
from voice_games.household.validation import tidy
from voice_games.page.guards import Refused, bearer, body
from voice_games.page.host_api import HostApi
from voice_games.page.keys import Keys
from voice_games.page.play_routes import PlayRoutes

_PIN_LENGTHS = range(4, 13)
_THEME_SECTIONS = {
    ("figures",),
    ("add", "challenges"),
    *((*group, section) for group in ((), ("add",), ("box",)) for section in SECTIONS.values()),
}


class _Pin(BaseModel):
    pin: str = Field(max_length=100)
    # The one-time code, sent only when choosing a new PIN.
    code: str | None = Field(None, max_length=100)


class _Player(BaseModel):
    # The player's current name in the settings file, or empty for a new player.
    was: str = ""
    values: dict[Literal["name", "sounds_like", "level"], str] = {}
    remove: bool = False


class _Changes(BaseModel):
    values: dict[str, str] = {}
    players: list[_Player] = Field([], max_length=50)


class _Time(BaseModel):
    unix_time: float = Field(
        gt=datetime(FIRST_YEAR, 1, 1, tzinfo=UTC).timestamp(),
        lt=datetime(2200, 1, 1, tzinfo=UTC).timestamp(),
    )
    zone: str = Field(min_length=1, max_length=100)


class _Name(BaseModel):
    name: str = Field(max_length=MAX_NAME_LENGTH)
    sounds_like: str = Field("", max_length=2 * MAX_NAME_LENGTH)


class _Entry(BaseModel):
    section: list[str] = Field(max_length=2)
    name: str = Field(max_length=400)
    was: str = Field("", max_length=400)
    values: dict[Literal["flavour", "is", "has", "sounds_like", "colour"], str | list[str]] = {}
    action: Literal["check", "put", "remove"]


class _Words(BaseModel):
    name: str = Field("", max_length=MAX_NAME_LENGTH)
    sounds_like: str = Field("", max_length=MAX_NAME_LENGTH)
    about: str = Field("", max_length=300)


class SetupRoutes:
    def __init__(self, keys: Keys, host_api: HostApi, play: PlayRoutes) -> None:
        self._keys, self._host_api, self._play = keys, host_api, play

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/pin", self._has_a_pin),
            web.post("/api/pin", self._unlock),
            web.get("/api/setup", self._show),
            web.post("/api/setup", self._change),
            web.post("/api/setup/say", self._say),
            web.post("/api/setup/sample", self._say_a_sample),
            web.get("/api/setup/theme", self._theme),
            web.post("/api/setup/theme", self._change_theme),
            web.post("/api/setup/theme/say", self._say_words),
            web.post("/api/setup/time", self._set_the_time),
            web.get("/api/setup/backup", self._back_up),
            web.post("/api/setup/restore", self._restore),
            web.post("/api/setup/restore/undo", self._undo_restore),
            web.post("/api/setup/erase", self._erase),
            web.post("/api/setup/revoke", self._revoke),
        ]

    async def _has_a_pin(self, request: web.Request) -> web.Response:
        self._play.viewer(request)
        return web.json_response({"set": self._keys.has_a_pin})

    async def _unlock(self, request: web.Request) -> web.Response:
        self._play.viewer(request)
        given = await body(request, _Pin)
        pin = given.pin.strip()
        if not (pin.isascii() and pin.isdigit() and len(pin) in _PIN_LENGTHS):
            raise Refused(400, f"A PIN is {_PIN_LENGTHS[0]} to {_PIN_LENGTHS[-1]} digits.")
        if given.code is not None or not self._keys.has_a_pin:
            if not self._keys.choose_pin(pin, "".join(filter(str.isdigit, given.code or ""))):
                message = "That isn't the code. To get it, run: voice-games page pin"
                raise Refused(403, message, field="code")
            self._host_api.announce(Line("page.pin_set"))
        if (key := self._keys.unlock(pin)) is None:
            raise Refused(403, "That isn't the PIN.")
        return web.json_response({"key": key})

    async def _show(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        return web.json_response(await asyncio.wrap_future(self._host_api.settings()))

    async def _change(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        changes = await body(request, _Changes)
        players = [
            PlayerEdit(each.was, {str(k): v for k, v in each.values.items()}, each.remove)
            for each in changes.players
        ]
        if not changes.values.keys() <= form.fields().keys():
            raise Refused(400, "Set-up has no such setting.")
        if mistakes := await asyncio.wrap_future(self._host_api.change(changes.values, players)):
            raise Refused(422, "Nothing was saved. Please mend what is marked.", fields=mistakes)
        return await self._show(request)

    async def _say(self, request: web.Request) -> web.Response:
        """Has the host say a player's name, so that the parent can check how it sounds."""
        self._parent_only(request)
        said = await body(request, _Name)
        player = Seat(printable(said.name), printable(said.sounds_like))
        self._host_api.announce(Line("page.name_check", {"player": player}))
        return web.json_response({})

    async def _say_a_sample(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        self._host_api.announce(Line("page.volume_check"))
        return web.json_response({})

    async def _theme(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        return web.json_response(await asyncio.wrap_future(self._host_api.theme()))

    async def _change_theme(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        entry = await body(request, _Entry)
        if tuple(entry.section) not in _THEME_SECTIONS:
            raise Refused(400, "A theme has no such section.")
        if not (name := tidy(entry.name)):
            raise Refused(422, "Give it a name first.")
        values = {str(key): tidy(value) for key, value in entry.values.items()}
        edit = Edit(tuple(entry.section), name, values, entry.was, remove=entry.action == "remove")
        pending = self._host_api.change_theme(edit, save=entry.action != "check")
        return web.json_response(await asyncio.wrap_future(pending))

    async def _say_words(self, request: web.Request) -> web.Response:
        """Has the host say a theme entry, so that the parent can check how it sounds."""
        self._parent_only(request)
        said = await body(request, _Words)
        # The name goes in a Seat, so that the voice uses its `sounds_like`.
        name, about = Seat(printable(said.name), printable(said.sounds_like)), printable(said.about)
        told: tuple[Arg, ...] = (name, about) if name.name and about else (about or name,)
        self._host_api.announce(Line("page.theme_check", {"words": told}))
        return web.json_response({})

    async def _set_the_time(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        given = await body(request, _Time)
        pending = self._host_api.set_the_time(given.unix_time, given.zone)
        if mistakes := await asyncio.wrap_future(pending):
            raise Refused(422, mistakes.get("", "I don't know this phone's time zone."))
        return await self._show(request)

    async def _back_up(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        packed = await asyncio.wrap_future(self._host_api.back_up())
        return web.Response(body=packed, content_type="application/zip")

    async def _restore(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        name = request.query.get("name", "That file")[:100]
        try:
            packed = await request.clone(client_max_size=archive.MOST_BYTES).read()
        except web.HTTPRequestEntityTooLarge:
            raise Refused(413, f"{archive.too_big(name)}.") from None
        await asyncio.wrap_future(self._host_api.restore(packed, name))
        return await self._show(request)

    async def _undo_restore(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        await asyncio.wrap_future(self._host_api.undo_restore())
        return await self._show(request)

    async def _erase(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        name = (await body(request, _Name)).name.strip()
        if not name:
            raise Refused(400, "Give the player's name.")
        return web.json_response({"told": await asyncio.wrap_future(self._host_api.erase(name))})

    async def _revoke(self, request: web.Request) -> web.Response:
        self._parent_only(request)
        self._keys.revoke()
        self._play.wake()
        self._host_api.show_the_address()
        return web.json_response({"key": self._keys.table})

    def _parent_only(self, request: web.Request) -> None:
        if not self._keys.is_the_parents(bearer(request)):
            raise Refused(401, "Give the PIN again.")
