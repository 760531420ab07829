"""What the page's set-up shows a parent, and carries out. All of it runs on the host's thread."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.live_settings import LiveSettings
from voice_games.app.stored_session import stored_session
from voice_games.app.user_config import themes
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.line import Line, Section
from voice_games.core.party import called
from voice_games.dialogue.session import Playing
from voice_games.household.limits.closing import no_clock
from voice_games.household.players.erasing import erase_from
from voice_games.household.settings.checking import at_odds
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.loading import SHIPPED, theme_files
from voice_games.storage.notes import Note
from voice_games.turntaking.state import State

_doctor = Section("doctor")

# In the form's own words, with the fields that could mend each.
_AT_ODDS = {
    "min_volume": ("The quietest volume can't be over the loudest.", {"min_volume", "max_volume"}),
    "morning": ("That leaves no day to play in. Check the two times.", {"bedtime", "morning"}),
}


class SetUp:
    def __init__(self, host: Host, settings: LiveSettings, devices: Devices) -> None:
        self._host, self._settings, self._devices = host, settings, devices
        self.home = settings.user.home
        self._file = self.home.settings_file()

    def shown(self) -> dict[str, Any]:
        loaded, state = self._file.load(), self._host.state
        files = [path.stem for path in theme_files(self.home.themes)]
        speakers, microphones = self._devices.card.names() if self._devices.card else ((), ())
        findings, night = state.conversation.speeches(self._findings(state)), loaded.settings.night
        return {
            "values": loaded.settings.model_dump()
            | {"bedtime": f"{night[0]:%H:%M}" if night else ""},
            "options": {
                "theme": [*SHIPPED, *files],
                "speaker": speakers,
                "microphone": microphones,
            },
            "findings": [*(each.said for each in findings), *loaded.complaints],
            "minutes_today": round(state.curfew.used_today(self._host.now()) / 60),
            "profiles": [
                {"name": each.name, "games": each.games, "wins": each.wins}
                for each in state.conversation.session.profiles
            ],
        }

    def change(self, values: Mapping[str, Any], players: Sequence[PlayerEdit]) -> dict[str, str]:
        file = self._file
        try:
            mistakes = file.mistakes_in(values, players) | self._theme_mistake(values.get("theme"))
            if mistakes := mistakes or self._at_odds(values) | self._gone(players):
                return mistakes
            file.change_many(values, players)
        except (OSError, VoiceGamesError) as error:
            return {"": reason(error)}
        notes = [Note(key) for key in values]
        for each in players:
            notes += (Note(key, each.was, each.values.get("name", each.was)) for key in each.values)
        self._settings.look(notes)
        return {}

    def erase(self, name: str, erased: Callable[[], None]) -> list[str]:
        """The game in hand goes on from its save, which no longer has them in it.

        `erased` is called before it does, so that nothing is written back.
        """
        was, user = self._host.state.conversation.session, self._settings.user
        self._host.close()
        told = erase_from(user, name)
        erased()
        session, autosave, _ = stored_session(replace(self._settings.options, new=False), user)
        playing = isinstance(was.phase, Playing)
        plan = replace(
            was.plan, named=(), game=was.plan.game * playing, boxed=was.plan.boxed and playing
        )
        session = replace(session, seed=was.seed, plan=plan, preferences=was.preferences)
        self._host.reopen(session, autosave)
        return told

    def _at_odds(self, values: Mapping[str, Any]) -> dict[str, str]:
        wanted = Settings.model_validate(self._file.load().settings.model_dump() | dict(values))
        keys = {key for key, _ in at_odds(wanted)}
        keys |= {"morning"} if wanted.night and len({*wanted.night}) == 1 else set()
        return {k: text for k, (text, by) in _AT_ODDS.items() if k in keys and by & {*values}}

    def _gone(self, players: Sequence[PlayerEdit]) -> dict[str, str]:
        """A form that was opened before they were removed must not bring them back."""
        family = [each.seat() for each in self._file.load().settings.players]
        return {
            f"{n}.name": f"{each.was} has been removed or renamed since you opened this."
            for n, each in enumerate(players)
            if each.was and not each.remove and not called(each.was, family)
        }

    def _theme_mistake(self, name: str | None) -> dict[str, str]:
        if name is None:
            return {}
        # A path is for the terminal: from here, it would read any file on the machine.
        if name not in ("", *SHIPPED, *(path.stem for path in self.home.themes.glob("*"))):
            return {"theme": "choose a theme from the list"}
        if not name and theme_files(self.home.themes)[1:]:
            return {"theme": "You have several themes of your own: choose one."}
        try:
            themes().chosen(name, self.home.themes)
        except VoiceGamesError as error:
            return {"theme": str(error)}
        return {}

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
        if not self._settings.user.sentence_model.is_at_hand:
            yield _doctor("no_sentence_model")
        if state.curfew.lacks_a_clock:
            yield no_clock(state.curfew)
