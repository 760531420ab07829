"""Keeps a running host in step with its settings, whoever changes them, and serves set-up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.options import Options
from voice_games.app.user_config import UserConfig, themes
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.line import Line, Section
from voice_games.core.party import name_key
from voice_games.dialogue.reconfiguring import Change
from voice_games.storage.notes import Note, Notes
from voice_games.storage.settings import NEED_A_RESTART, Player, Settings
from voice_games.storage.settings_file import Loaded, PlayerEdit
from voice_games.storage.themes import SHIPPED
from voice_games.turntaking.closing import no_clock
from voice_games.turntaking.events import Reconfigured
from voice_games.turntaking.state import State

_doctor = Section("doctor")

# The settings that a session has a field for, by the field's name.
_PREFERENCES = {"speed": "speed", "volume": "volume", "effects": "effects"}
_PLAN = {"skill": "computers", "equal_turns": "equal_turns"}
# The host writes these itself, and then needn't read the theme again.
_BY_VOICE = "speed", "volume", "wordiness"
_OF_A_PLAYER = {"level": "level", "wordiness": "brief"}


class LiveSettings:
    def __init__(self, host: Host, user: UserConfig, options: Options, devices: Devices) -> None:
        self.home, self._user, self._options, self._devices = user.home, user, options, devices
        self._host, self._file, self._notes = host, user.home.settings_file(), Notes(user.home)
        # The file may have changed while the models were loading.
        self._stamp: object = ()

    def look(self, notes: Sequence[Note] = ()) -> None:
        notes = [*self._notes.take(), *notes]
        if (stamp := self._file.stamp()) != self._stamp or notes:
            self._stamp = stamp
            self._take_up(self._file.load(), notes)

    def shown(self) -> dict[str, Any]:
        loaded, state = self._file.load(), self._host.state
        files = sorted(path.stem for path in self.home.themes.glob("[!.]*.y*ml"))
        speakers, microphones = self._devices.card.names() if self._devices.card else ((), ())
        findings = state.conversation.speeches(self._findings(state))
        return {
            "values": loaded.settings.model_dump(),
            "options": {
                "theme": [*SHIPPED, *files],
                "speaker": speakers,
                "microphone": microphones,
            },
            "findings": [*(each.said for each in findings), *loaded.complaints],
        }

    def change(self, values: Mapping[str, Any], players: Sequence[PlayerEdit]) -> dict[str, str]:
        file = self._file
        try:
            mistakes = file.mistakes_in(values, players) | self._theme_mistake(values.get("theme"))
            if mistakes:
                return mistakes
            file.change_many(values, players)
        except (OSError, VoiceGamesError) as error:
            return {"": reason(error)}
        notes = [Note(key) for key in values]
        for each in players:
            notes += (Note(key, each.was, each.values.get("name", each.was)) for key in each.values)
        self.look(notes)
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

    def _take_up(self, loaded: Loaded, notes: Sequence[Note]) -> None:
        was, conversation = self._user, self._host.state.conversation
        kept = {key: getattr(was.settings, key) for key in NEED_A_RESTART}
        settings = loaded.settings.model_copy(update=kept)
        keys = {key for key, value in settings if value != getattr(was.settings, key)}
        keys |= {note.key for note in notes if not note.player}
        if "theme" in keys:
            self._options = replace(self._options, theme=None)
        options = self._options
        if loaded.complaints != was.complaints or keys - {*_BY_VOICE} or notes:
            try:
                self._user = UserConfig.load(options.theme, loaded)
            except VoiceGamesError:
                # The theme of the command line is in use, but its file has since been spoiled.
                self._user = replace(UserConfig.load(None, loaded), theme=was.theme)
        self._user = user = replace(self._user, settings=settings)
        config = user.host_config(options.unattended, options.brief)
        config = replace(config, page=conversation.config.page)
        self._host.handle(
            Reconfigured(
                config,
                user.limits,
                user.patience,
                _change(was.settings, settings, keys, notes),
                any(note.lifts_what_was_said for note in notes),
                tuple(notice for notice in user.notices if notice not in was.notices),
            )
        )
        if self._devices.card and {"speaker", "microphone"} & keys:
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
        if not self._user.sentence_model.is_at_hand:
            yield _doctor("no_sentence_model")
        if state.curfew.lacks_a_clock:
            yield no_clock(state.curfew)


def _change(was: Settings, now: Settings, keys: set[str], notes: Sequence[Note]) -> Change:
    preferences = {field: getattr(now, key) for field, key in _PREFERENCES.items() if key in keys}
    if "wordiness" in keys:
        preferences["brief"] = now.wordiness == "brief"
    own = [(note.player, note.key) for note in notes if note.player]
    earlier = {name_key(player.name): player for player in was.players}
    for player in now.players:
        before = earlier.get(name_key(player.name), Player(name=player.name))
        own += ((player.name, key) for key, value in player if value != getattr(before, key))
    return Change(
        preferences,
        {field: getattr(now, key) for field, key in _PLAN.items() if key in keys},
        "theme" in keys,
        {note.was: note.player for note in notes if note.was},
        [(name, _OF_A_PLAYER[key]) for name, key in own if key in _OF_A_PLAYER],
    )
