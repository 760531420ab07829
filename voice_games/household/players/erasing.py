"""Removes a player from everything that the host has written."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path

from voice_games.app.user_config import UserConfig
from voice_games.core.errors import VoiceGamesError, WrongUsage, reason
from voice_games.core.game import Match
from voice_games.core.party import LastGame, Profile, Seat, name_key
from voice_games.core.text import printable, words_of
from voice_games.dialogue import seating
from voice_games.dialogue.session import Session
from voice_games.games import GAMES
from voice_games.household.players.profile_file import ProfileFile, Profiles
from voice_games.household.saved_games import rehearse
from voice_games.storage.files import FileProblem, read_edited
from voice_games.storage.notes import Notes
from voice_games.storage.page_keys import PageKeyFile
from voice_games.storage.saves import Saves


@dataclass(frozen=True)
class _Traces:
    """An id is made from a player's first name, and stays when she takes another."""

    names: frozenset[str]
    ids: frozenset[str]
    everyone: bool

    def are_of(self, player: Seat | Profile) -> bool:
        return self.everyone or player.id in self.ids or player.name in self.names

    def are_in(self, text: str) -> bool:
        """A player's own words may have a name in any case."""
        words = f" {' '.join(words_of(text))} ".replace("'s ", " ")
        return any(f" {' '.join(words_of(name))} " in words for name in self.names)

    def are_in_the_bytes_of(self, path: Path) -> bool:
        """For a file that won't open. With its capital, "Will" isn't in every sentence."""
        spellings = {*self.names, *(f"player:{name_key(name)}" for name in self.names)}
        spellings |= {json.dumps(each)[1:-1] for each in spellings}
        pattern = "|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in spellings)
        return self.everyone or bool(re.search(pattern, path.read_text("utf-8", "replace")))


def erase(name: str | None) -> list[str]:
    """With no name, everyone. Returns what to tell the parent."""
    user = UserConfig.load()
    # A host that is running would write them back.
    with user.home.claimed():
        return erase_from(user, name)


def erase_from(user: UserConfig, name: str | None) -> list[str]:
    """Only for whoever has claimed the home."""
    try:
        return list(_Eraser(user, name).erase())
    except OSError as error:
        cause = f"can't change {error.filename} ({reason(error)})"
        raise VoiceGamesError(f"{cause}: check the disk, and try again") from None


class _Eraser:
    def __init__(self, user: UserConfig, name: str | None) -> None:
        self._user, self._home, self._name = user, user.home, name
        self._saves = Saves(user.home.saves, GAMES, lambda m: rehearse(m, user.language.prompts))
        self._profiles, self._keys = (
            ProfileFile(user.home.profiles),
            PageKeyFile(user.home.page_keys),
        )
        Notes(user.home).settle()
        self._known, _ = self._profiles.load()
        self._traces = self._traces_of(name)
        self._games: set[str] = set()

    def erase(self) -> Iterator[str]:
        """The profile goes last, so that after a power cut there is still someone to erase."""
        traces = self._traces
        # Its sentences are sound, and can't be searched.
        if self._home.narrator_cache.exists():
            shutil.rmtree(self._home.narrator_cache)
        keys = self._keys.load()
        seats = {k: v for k, v in keys.seats.items() if not self._is_her_id(k)}
        badges = {k: v for k, v in keys.badges.items() if not self._is_her_id(k)}
        if (left := replace(keys, seats=seats, badges=badges)) != keys:
            self._keys.save(left)
        self._saves.rewrite(self._without_her)
        gone = tuple(filter(traces.are_of, self._known.players))
        rest = self._known.without(gone)
        lessons = (each for each in rest.lessons if not traces.are_in(" ".join(each.sounded_like)))
        players = (
            replace(p, also=tuple(n for n in p.also if not traces.are_in(n))) for p in rest.players
        )
        rest = Profiles(tuple(players), tuple(lessons), self._last_game())
        if rest != self._known:
            self._profiles.save(rest)
        deleted = list(filter(self._delete, self._unopened_files()))
        if self._name and not (gone or self._games or deleted or left != keys):
            nothing = f'there is no profile or saved game for "{self._name}"'
            raise WrongUsage(
                ". ".join((*self._what_remains(), f"{nothing}: see `voice-games profiles`"))
            )
        yield from (f"Erased {printable(name)}." for name in sorted(traces.names))
        yield from sorted(self._games) or ([] if traces.names else ["There are no profiles."])
        yield from (f"Deleted {path}, which couldn't be opened." for path in sorted(deleted))
        yield from self._what_remains()

    def _traces_of(self, name: str | None) -> _Traces:
        people: list[Seat | Profile] = [*self._known.players]
        people += (s for match in self._saves.all() for s in match.party.seats if not s.computer)
        people += self._known.last_game.people if self._known.last_game else ()
        if name is None:
            return _Traces(frozenset(each.name for each in people), frozenset(), True)
        names = {each.name for each in people if name_key(each.name) == name_key(name)}
        # A name may be typed without its accents, if it is then just one player's.
        plain = {each.name for each in people if words_of(each.name) == words_of(name)}
        names = names or (plain if len({*map(name_key, plain)}) == 1 else set())
        names = names or {name.title() if name.islower() else name}
        stems = tuple(f"player:{name_key(each)}:" for each in names)
        # Penguin's id is Ava's, once Penguin has said that she is Ava.
        animal = any(seat.name in names for seat in self._user.language.prompts.seats)
        ids = {p.id for p in people if p.name in names or (p.id.startswith(stems) and not animal)}
        ids |= {p.id for p in self._known.players if name_key(name) in map(name_key, p.also)}
        return _Traces(frozenset(names), frozenset(ids), False)

    def _last_game(self) -> LastGame | None:
        last = self._known.last_game
        people = tuple(filterfalse(self._traces.are_of, last.people if last else ()))
        return replace(last, people=people) if last and people else None

    def _is_her_id(self, player: str) -> bool:
        stems = tuple(f"player:{name_key(each)}:" for each in self._traces.names)
        return self._traces.everyone or player in self._traces.ids or player.startswith(stems)

    def _without_her(self, match: Match) -> Match | None:
        people = [seat for seat in match.party.seats if not seat.computer]
        hers, rules = list(filter(self._traces.are_of, people)), match.rules(GAMES)
        if hers and (hers == people or rules.winners(match.state) is not None):
            self._games.add(f"Deleted a saved game of {match.game} that nobody else was playing.")
            return None
        state, *history = (
            rules.forgetting(each, self._traces.are_in) for each in (match.state, *match.history)
        )
        after = replace(match, state=state, history=tuple(history))
        for seat in hers:
            after = seating.without_a_trace(self._user.host_config(), Session(0), after, seat)
        if after != match:
            self._games.add(f"The others' saved game of {match.game} is kept.")
        return after

    def _unopened_files(self) -> list[Path]:
        """Drafts, and files that are damaged or of a newer release."""
        home = self._home
        opened = {home.memory, *([] if self._keys.reports else [home.page_keys])}
        opened |= set() if self._profiles.reports else {home.profiles}
        return [
            path
            for path in home.files_about_players()
            if path not in opened and not path.name.startswith((".lock", home.time_used.stem))
            if not (path.suffix == ".json" and self._saves.opens(path))
            if home.narrator_cache not in path.parents
        ]

    def _delete(self, path: Path) -> bool:
        if hers := self._traces.are_in_the_bytes_of(path):
            path.unlink()
        return hers

    def _what_remains(self) -> Iterator[str]:
        for path in (self._home.settings, *sorted(self._home.themes.glob("*.y*ml"))):
            try:
                lines = read_edited(path).split("\n")
            except FileProblem:
                continue
            if found := [n for n, line in enumerate(lines, 1) if self._traces.are_in(line)]:
                where = f"{path}, at line {', '.join(map(str, found))}"
                yield f"The name remains in your own file, {where}: take it out if you wish"
