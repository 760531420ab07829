"""Carries out what a parent does in the page's set-up. All of it runs on the host's thread."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.line import Line, Section
from voice_games.household.backups import back_up_and_restore
from voice_games.household.backups.archive import BadBackup
from voice_games.household.limits.closing import no_clock
from voice_games.household.players import erasing
from voice_games.household.players.renaming import with_their_ids
from voice_games.household.settings import form
from voice_games.household.settings.file import PlayerEdit
from voice_games.household.themes.editing import Edit
from voice_games.household.themes.studio import ThemeStudio
from voice_games.turntaking.events import Tick
from voice_games.turntaking.state import State

_doctor = Section("doctor")


class ParentActions:
    def __init__(self, host: Host, user: UserConfig, devices: Devices) -> None:
        self._host, self._user, self._devices = host, user, devices

    def shown(self) -> dict[str, Any]:
        """Returns all that the set-up screen shows: its fields, their values, and the findings."""
        self._host.look_at_the_settings()
        state, themes = self._host.state, self._user.themes
        session, curfew = state.conversation.session, state.deadline.curfew
        values = form.values(session.profiles.filling_in(session.settings))
        values["theme"] = themes.name_in_force(session.settings.theme)
        speakers, microphones = self._devices.card.names() if self._devices.card else ((), ())
        findings = [each.said for each in state.conversation.speeches(self._findings(state))]
        return {
            "fields": form.fields(),
            "values": values,
            "options": {
                "theme": [*themes.hosts_own, *themes.familys_own],
                "speaker": speakers,
                "microphone": microphones,
            },
            "findings": [*findings, *self._user.in_force.loaded.complaints],
            "clock": self._clock(),
            "can_undo_restore": back_up_and_restore.last_kept_aside(self._user.home) is not None,
            "minutes_today": round(curfew.used_today(self._host.now()) / 60),
            "profiles": [
                {"name": each.name, "games": each.games, "wins": each.wins}
                for each in session.profiles.players
            ],
        }

    def change(self, values: Mapping[str, Any], players: Sequence[PlayerEdit]) -> dict[str, str]:
        """Saves settings and players. Returns any mistakes by field, with "" for a general one."""
        file, profiles = self._user.in_force.file, self._host.state.conversation.session.profiles
        try:
            if mistakes := form.mistakes(file, values, players) | self._theme_mistake(values):
                return mistakes
            file.change_many(values, with_their_ids(players, profiles))
        except (OSError, VoiceGamesError) as error:
            return {"": reason(error)}
        self._host.look_at_the_settings(just_set=values)
        return {}

    def theme(self) -> dict[str, Any]:
        return self._studio().shown()

    def change_theme(self, edit: Edit, save: bool) -> dict[str, Any]:
        outcome = self._studio().change(edit, save)
        self._host.look_at_the_settings()
        return outcome

    def erase(self, name: str, erased: Callable[[], None]) -> list[str]:
        """Erases a player, reloads the files, and returns the messages to show the parent.

        `erased` is called before the reload, even after a failure, so that the caller can drop data
        that it would otherwise write back.
        """
        conversation = self._host.state.conversation
        if not self._host.store_everything():
            raise VoiceGamesError("I can't write to the disk, so nobody was erased: check the disk")
        try:
            return erasing.erase(self._user.home, conversation.config, name)
        finally:
            erased()
            self._host.reopen()

    def set_the_time(self, unix_time: float, zone: str) -> dict[str, str]:
        """Sets the clock and time zone from a phone. Returns any mistakes, as `change` does."""
        if not (mistakes := self.change({"time_zone": zone}, ())):
            self._user.clock.set(unix_time)
            self._host.handle(Tick())
        return mistakes

    def back_up(self) -> bytes:
        if not self._host.store_everything():
            raise VoiceGamesError("I can't save the latest moves, so a backup would lack them")
        return back_up_and_restore.back_up(self._user.home)

    def restore(self, packed: bytes, name: str) -> None:
        """Restores a backup and reloads the files. Raises BadBackup if it can't be restored."""
        self._host.store_everything()
        try:
            back_up_and_restore.restore(self._user.home, packed, name)
        except BadBackup:
            raise
        except VoiceGamesError:
            # Some of the files are new, and the old game must not be written over them.
            self._host.reopen()
            raise
        self._host.reopen()

    def undo_restore(self) -> None:
        """Restores the backup that the last restore made of the files that it replaced."""
        if not (aside := back_up_and_restore.last_kept_aside(self._user.home)):
            raise VoiceGamesError("There is nothing to go back to")
        self.restore(aside.read_bytes(), "What was kept aside")

    def _clock(self) -> dict[str, Any]:
        local, trust = self._user.clock.read()
        return {
            "words": self._user.clock.in_words(),
            "unix_time": local.timestamp(),
            "offset_minutes": (local.utcoffset() or timedelta()) / timedelta(minutes=1),
            "trusted": trust == "good",
        }

    def _studio(self) -> ThemeStudio:
        self._host.look_at_the_settings()
        user, conversation = self._user, self._host.state.conversation
        in_force = user.themes.name_in_force(conversation.session.settings.theme)
        own = conversation.config.own_theme(conversation.session)
        return ThemeStudio(user.home, in_force, own, user.language, self._devices.knows)

    def _theme_mistake(self, values: Mapping[str, Any]) -> dict[str, str]:
        themes = self._user.themes
        if "theme" not in values:
            return {}
        # Only the command line may give a path: from the page, it could read any file here.
        if values["theme"] not in (*themes.hosts_own, *themes.familys_own):
            return {"theme": "Choose a theme from the list."}
        problem = themes.problem_with(values["theme"])
        return {"theme": str(problem)} if problem else {}

    def _findings(self, state: State) -> Iterator[Line]:
        """Yields lines about the state of the devices, the models, the clock and the disk."""
        equipment, curfew = state.equipment, state.deadline.curfew
        if not equipment.recogniser:
            yield _doctor("typed")
        elif not equipment.speaker:
            yield _doctor("no_speaker")
        elif equipment.microphone_fault:
            yield _doctor(f"microphone_{equipment.microphone_fault}")
        else:
            yield _doctor("devices_ok" if equipment.microphone_gave_sound else "level_silent")
        if equipment.fallback_recogniser or not self._user.sentence_model.is_at_hand:
            yield Line("page.a_download_is_missing")
        if curfew.lacks_a_clock:
            yield no_clock(curfew)
        if curfew.lacks_a_disk:
            yield Line("limits.no_disk")
