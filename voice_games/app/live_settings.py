"""Keeps a running host in step with its settings, whoever changes them."""

from collections.abc import Sequence
from dataclasses import replace

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.options import Options
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError
from voice_games.core.party import name_key
from voice_games.dialogue.reconfiguring import Change
from voice_games.household.settings.declarations import NEED_A_RESTART, Player, Settings
from voice_games.household.settings.file import Loaded
from voice_games.storage.notes import Note, Notes
from voice_games.turntaking.events import Reconfigured

# The settings that a session has a field for, by the field's name.
_PREFERENCES = {"speed": "speed", "volume": "volume", "effects": "effects"}
_PLAN = {"skill": "computers", "equal_turns": "equal_turns"}
# The host writes these itself, and then needn't read the theme again.
_BY_VOICE = "speed", "volume", "wordiness"
_OF_A_PLAYER = {"level": "level", "wordiness": "brief"}


class LiveSettings:
    def __init__(self, host: Host, user: UserConfig, options: Options, devices: Devices) -> None:
        self.user, self.options, self._devices = user, options, devices
        self._host, self._file, self._notes = host, user.home.settings_file(), Notes(user.home)
        # The file may have changed while the models were loading.
        self._stamp: object = ()

    def look(self, notes: Sequence[Note] = ()) -> None:
        notes = [*self._notes.take(), *notes]
        if (stamp := self._file.stamp()) != self._stamp or notes:
            self._stamp = stamp
            self._take_up(self._file.load(), notes)

    def _take_up(self, loaded: Loaded, notes: Sequence[Note]) -> None:
        was, conversation = self.user, self._host.state.conversation
        kept = {key: getattr(was.settings, key) for key in NEED_A_RESTART}
        settings = loaded.settings.model_copy(update=kept)
        keys = {key for key, value in settings if value != getattr(was.settings, key)}
        keys |= {note.key for note in notes if not note.player}
        if "theme" in keys:
            self.options = replace(self.options, theme=None)
        options = self.options
        if loaded.complaints != was.complaints or keys - {*_BY_VOICE} or notes:
            try:
                self.user = UserConfig.load(options.theme, loaded)
            except VoiceGamesError:
                # The theme of the command line is in use, but its file has since been spoiled.
                self.user = replace(UserConfig.load(None, loaded), theme=was.theme)
        self.user = user = replace(self.user, settings=settings)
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
