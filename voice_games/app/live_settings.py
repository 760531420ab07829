"""Shows and changes the settings of a host that is running."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.meaning import sentence_model_folder
from voice_games.app.options import Options
from voice_games.app.user_config import UserConfig, themes
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.line import Line, Section
from voice_games.storage.models import ModelStore
from voice_games.storage.settings_file import PlayerEdit
from voice_games.storage.themes import SHIPPED
from voice_games.turntaking.events import Reconfigured
from voice_games.turntaking.state import State

_doctor = Section("doctor")


class LiveSettings:
    def __init__(self, user: UserConfig, options: Options, devices: Devices) -> None:
        self.home, self._user, self._options, self._devices = user.home, user, options, devices

    def shown(self, state: State) -> dict[str, Any]:
        settings, problems = self.home.settings_file().load()
        files = sorted(path.stem for path in self.home.themes.glob("[!.]*.y*ml"))
        speakers, microphones = self._devices.card.names() if self._devices.card else ((), ())
        findings = state.conversation.speeches(self._findings(state))
        return {
            "values": settings.model_dump(),
            "options": {
                "theme": [*SHIPPED, *files],
                "speaker": speakers,
                "microphone": microphones,
            },
            "findings": [*(each.said for each in findings), *map(str, problems)],
        }

    def change(
        self, host: Host, values: Mapping[str, Any], players: Sequence[PlayerEdit]
    ) -> dict[str, str]:
        file = self.home.settings_file()
        try:
            mistakes = file.mistakes_in(values, players) | self._theme_mistake(values.get("theme"))
            if mistakes:
                return mistakes
            file.change_many(values, players)
        except (OSError, VoiceGamesError) as error:
            return {"": reason(error)}
        self._apply(host, values, players)
        return {}

    def _theme_mistake(self, name: str | None) -> dict[str, str]:
        if not name:
            return {}
        # A path is for the terminal: from here, it would read any file on the machine.
        if name not in (*SHIPPED, *(path.stem for path in self.home.themes.glob("*"))):
            return {"theme": "choose a theme from the list"}
        try:
            themes().chosen(name, self.home.themes)
        except VoiceGamesError as error:
            return {"theme": str(error)}
        return {}

    def _apply(self, host: Host, values: Mapping[str, Any], players: Sequence[PlayerEdit]) -> None:
        was, user = self._user.settings, None
        with suppress(VoiceGamesError):
            user = UserConfig.load(None if "theme" in values else self._options.theme)
        user = user or self._user
        # The recogniser has vouched for the wake phrase that is in use.
        settings = user.settings.model_copy(update={"wake_phrase": was.wake_phrase})
        self._user = user = replace(user, settings=settings)
        config = user.host_config(self._options.unattended, self._options.brief)
        config = replace(config, page=host.state.conversation.config.page)
        renamed = {each.was: each.values.get("name", each.was) for each in players if each.was}
        levelled = [each.values.get("name", each.was) for each in players if "level" in each.values]
        host.handle(Reconfigured(config, user.limits, renamed, tuple(levelled), "theme" in values))
        if self._devices.card and {"speaker", "microphone"}.intersection(values):
            self._devices.card.choose(settings.microphone, settings.speaker)

    def _findings(self, state: State) -> Iterator[Line]:
        equipment = state.equipment
        if not equipment.recogniser:
            yield _doctor("typed")
        elif not equipment.speaker:
            yield _doctor("no_speaker")
        elif equipment.microphone_fault:
            yield _doctor(f"microphone_{equipment.microphone_fault}")
        else:
            yield _doctor("devices_ok" if equipment.microphone_gave_sound else "level_silent")
        if equipment.recogniser:
            yield _doctor("no_vosk" if equipment.fallback_recogniser else "vosk_ok")
        if not sentence_model_folder(ModelStore(self.home.models)).is_dir():
            yield _doctor("no_sentence_model")
        if state.curfew.clock_is_unset:
            yield Line("trouble.clock_unset")
