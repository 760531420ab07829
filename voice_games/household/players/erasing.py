"""Removes one player from everything that the host has written, and nothing of anyone else's."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.core.game import Match
from voice_games.core.party import Seat, called, name_key
from voice_games.core.text import printable, words_of
from voice_games.dialogue import seating
from voice_games.dialogue.session import HostConfig, Session
from voice_games.household.backups import contents
from voice_games.household.backups.archive import BadBackup, pack, unpack
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.players.profiles import Profiles
from voice_games.household.players.traces import Traces
from voice_games.household.saved_games import rehearse, saves_in
from voice_games.household.settings.file import SettingsFile
from voice_games.household.themes.loading import SHIPPED, shipped_theme, theme_files
from voice_games.prompts import load_prompts
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.home import Home
from voice_games.storage.page_keys import PageKeyFile
from voice_games.storage.writing import write_together


def erase(home: Home, config: HostConfig, name: str | None, unreadable: bool = False) -> list[str]:
    """Erases the player whose own name is `name`, or everyone for None. Returns lines to print.

    A file that can't be read may hold other players too, so it is deleted only with `unreadable`,
    or when everyone is erased. The caller must hold `Home.claimed`.
    """
    told, unreadable = list[str](), unreadable or name is None
    try:
        for draft in home.kept_aside.glob(".*.new"):
            draft.unlink()
        for backup in sorted(home.kept_aside.glob("*.zip")):
            told += _erase_from_backup(backup, config, name, unreadable)
        return [*_Eraser(home, config, name).erase(unreadable), *told]
    except WrongUsage:
        if told:
            return told
        raise
    except OSError as error:
        cause = f"can't change {error.filename or home.saves.parent} ({reason(error)})"
        raise VoiceGamesError(f"{cause}: check the disk, and try again") from None


def _erase_from_backup(
    path: Path, config: HostConfig, name: str | None, unreadable: bool
) -> list[str]:
    """Erases the player from a backup that a restore kept aside, as from the family's folder."""
    try:
        backup = unpack(path.read_bytes(), path.name)
    except BadBackup:
        return [f"{path} won't open, and may have the name in it: delete it if you wish"]
    with contents.unpacked(backup.files) as copy:
        try:
            list(_Eraser(copy, config, name).erase(unreadable))
        except WrongUsage:
            return []
        # Erasing renames a damaged file, to a name that a backup has no place for.
        files = {p: backup.files[p] for p in backup.faulty if not unreadable and p in backup.files}
        write_together({path: pack(replace(backup, files=files | contents.files_in(copy)))})
    return [f"Also erased from {path.name}, which a restore kept aside."]


class _Eraser:
    def __init__(self, home: Home, config: HostConfig, name: str | None) -> None:
        """Finds the ids and spellings of the player called `name`, or of everyone for None."""
        self._home, self._config, self._name = home, config, name
        self._saves, self._keys = saves_in(home.saves), PageKeyFile(home.page_keys)
        self._file = ProfileFile(home.profiles)
        self._profiles = self._file.load(SettingsFile.of(home).load().settings)
        last = self._profiles.last_game
        self._seats = [seat for match in self._saves.all() for seat in match.party.seats]
        self._seats += last.people if last else ()
        people = [Seat(each.name, id=each.id) for each in self._profiles.players]
        people += (
            replace(s, name=self._profiles.own_name(s)) for s in self._seats if not s.computer
        )
        if name is not None:
            her = called(name, {name_key(each.name): each for each in people}.values())
            people = [each for each in people if her and name_key(each.name) == name_key(her.name)]
        self._ids = {each.id for each in people}
        self._names = sorted({name_key(each.name): each.name for each in people[::-1]}.values())
        self._sought = self._names if self._names or name is None else [name]
        self._traces = Traces(self._sought, load_prompts(), map(shipped_theme, SHIPPED))
        # Messages for the parent about what happened to the saved games.
        self._games: set[str] = set()

    def erase(self, unreadable: bool) -> Iterator[str]:
        """Erases the player, and yields lines to print.

        The profile goes after the keys and saves, so that erasing can be repeated after a power
        cut.
        """
        forgotten = self._forget_her_screens()
        self._saves.rewrite(self._without_her)
        if (rest := self._other_profiles()) != self._profiles:
            self._file.save(rest)
        unopened = list(filter(self._may_hold_her, self._unopened_files()))
        drafts = [path for path in unopened if path.suffix == ".new"]
        deleted = unopened if unreadable else drafts
        for path in deleted:
            path.unlink()
        left = [self._left_alone(path) for path in unopened if path not in deleted]
        if self._name and not (self._ids or self._games or deleted or forgotten):
            raise WrongUsage("; ".join((*self._own_files_with_it(), *left, self._nobody())))
        # The narrator's cache is audio, which can't be searched for a name, so all of it goes.
        if self._home.narrator_cache.exists():
            shutil.rmtree(self._home.narrator_cache)
        yield from (f"Erased {printable(name)}." for name in self._names)
        yield from sorted(self._games) or ([] if self._sought else ["There are no profiles."])
        yield from (f"Deleted {p}, which couldn't be opened." for p in deleted if p not in drafts)
        yield from (*left, *self._own_files_with_it())

    def _other_profiles(self) -> Profiles:
        return Profiles() if self._name is None else self._profiles.without(self._ids)

    def _forget_her_screens(self) -> bool:
        """Removes the player's page keys and badges, and returns whether there were any.

        Ids are matched by name too, since a name given in the lobby has a badge but no profile yet.
        """
        keys, others = self._keys.load(), {each.id for each in self._other_profiles().players}
        stems = tuple(f"player:{name_key(each)}:" for each in self._sought)

        def is_kept(player: str) -> bool:
            hers = player in self._ids or (player.startswith(stems) and player not in others)
            return self._name is not None and not hers

        seats = {who: key for who, key in keys.seats.items() if is_kept(who)}
        badges = {who: badge for who, badge in keys.badges.items() if is_kept(who)}
        if (rest := replace(keys, seats=seats, badges=badges)) != keys:
            self._keys.save(rest)
        return rest != keys

    def _without_her(self, match: Match) -> Match | None:
        """Returns a saved game with the player removed, or None if it is to be deleted."""
        people = [seat for seat in match.party.seats if not seat.computer]
        hers, rules = [s for s in people if s.id in self._ids], match.rules(self._config.games)
        if hers and (hers == people or rules.winners(match.state) is not None):
            which = "nobody else was playing" if hers == people else "was already over"
            self._games.add(f"Deleted a saved game of {match.game} that {which}.")
            return None
        after = match
        for seat in hers:
            after = seating.without_a_trace(self._config, Session(0), after, seat)
        # The name may also be a word that the rules rely on. If rewording breaks the game, skip it.
        with suppress(Exception):
            if (reworded := self._traces.removed_from(after)) != after:
                rehearse(reworded, load_prompts())
                after = reworded
        if after != match:
            self._games.add(f"The others' saved game of {match.game} is kept.")
        if self._traces.may_be_in(after):
            self._games.add(
                f"The saved game of {match.game} still has that word, where it may not be the "
                "name. It goes when that game is over."
            )
        return after

    def _unopened_files(self) -> list[Path]:
        """Lists leftover drafts, and files that are damaged or from a newer release."""
        home = self._home
        opened = {home.memory, *([] if self._keys.reports else [home.page_keys])}
        opened |= set() if self._file.reports else {home.profiles}
        return [
            path
            for path in home.files_about_players()
            if path not in opened and not path.name.startswith((".lock", home.time_used.stem))
            if path.suffix != ".json" or self._saves.fault_in(path)
            if home.narrator_cache not in path.parents
        ]

    def _may_hold_her(self, path: Path) -> bool:
        """Whether a file has the player's name as a whole JSON string, or in an id."""
        spellings = {*self._sought, *(f"player:{name_key(name)}:" for name in self._sought)}
        spellings |= {json.dumps(each)[1:-1] for each in spellings}
        pattern = "|".join(rf'"{re.escape(each)}["\d]' for each in spellings)
        return self._name is None or bool(re.search(pattern, path.read_text("utf-8", "replace")))

    def _left_alone(self, path: Path) -> str:
        """Returns the message for an unreadable file that has the name and was not deleted."""
        fix = f'`voice-games profiles erase "{printable(self._sought[0])}" --unreadable`'
        return f"The name is also in {path}, which won't open. To delete all of it, run {fix}"

    def _nobody(self) -> str:
        """Returns the error message for a name that matches no player."""
        asked = words_of(self._name or "")
        wearers = {self._profiles.own_name(s) for s in self._seats if words_of(s.name) == asked}
        label = (
            f", only a name that {' and '.join(sorted(wearers))} played under" if wearers else ""
        )
        nothing = f'there is no profile or saved game for "{self._name}"'
        return f"{nothing}{label}: see `voice-games profiles`"

    def _own_files_with_it(self) -> Iterator[str]:
        """Yields a message for each settings or theme file that still has the name."""
        for path in (self._home.settings, *theme_files(self._home.themes)):
            with suppress(FileProblem):
                lines = enumerate(read_edited(path).split("\n"), 1)
                found = [str(number) for number, line in lines if self._names_her(line)]
                if found:
                    where = f"{path}, at line {', '.join(found)}"
                    yield f"The name remains in your own file, {where}: take it out if you wish"

    def _names_her(self, line: str) -> bool:
        """Whether a line of a family's file names the player.

        An `id` line must have the player's own id, since a renamed player's id may hold the same
        name.
        """
        if re.match(r"\s*id\s*=", line):
            return any(each in line for each in self._ids)
        said = f" {' '.join(words_of(line))} ".replace("'s ", " ")
        return any(f" {' '.join(words_of(name))} " in said for name in self._sought)
