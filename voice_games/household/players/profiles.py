"""What the host remembers of each player.

A player is identified by an id, and her profile holds her own name. Any other name that she has in
a game is only a label on her seat, and doesn't link her to a profile of that name.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from voice_games.core.party import Level, Seat, name_key
from voice_games.household.settings.declarations import Settings


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    # Where the settings give her a level or a wordiness, those are in force instead.
    level: Level = "full"
    brief: bool | None = None
    chose_a_level: bool = False
    games: int = 0
    wins: int = 0
    # How many games the player has begun, by the game's name.
    begun: Mapping[str, int] = field(default_factory=dict)

    def in_force(self, settings: Settings) -> "Profile":
        """Returns the profile with any level and wordiness that the settings give the player."""
        named = settings.player(self.name)
        if named and named.wordiness:
            self = replace(self, brief=named.wordiness == "brief")
        return (
            replace(self, level=named.level, chose_a_level=True) if named and named.level else self
        )


@dataclass(frozen=True)
class LastGame:
    """The last game that was finished, and its people in their order for the next."""

    game: str
    boxed: bool
    people: tuple[Seat, ...]


@dataclass(frozen=True)
class Profiles:
    players: tuple[Profile, ...] = ()
    last_game: LastGame | None = None

    def by_id(self, player: str) -> Profile | None:
        return next((each for each in self.players if each.id == player), None)

    def by_name(self, name: str) -> Profile | None:
        return next((each for each in self.players if name_key(each.name) == name_key(name)), None)

    def of(self, seat: Seat) -> Profile | None:
        """Finds a seat's profile by id, or by name if the player isn't seated yet and has no id."""
        return self.by_id(seat.id) if seat.id else self.by_name(seat.name)

    def own_name(self, seat: Seat) -> str:
        """Returns the name in the seat's profile, or else the name that its id was made from."""
        if profile := self.of(seat):
            return profile.name
        return (
            seat.name
            if seat.original_name_key in ("", name_key(seat.name))
            else seat.original_name_key.title()
        )

    def new_id(self, seat: Seat, settings: Settings, taken: Collection[str] = ()) -> str:
        """Makes an unused id from the name, not at random, so that a seed gives the same game."""
        taken = {*taken, *(p.id for p in self.players), *(p.id or "" for p in settings.players)}
        stem = f"{'computer' if seat.computer else 'player'}:{name_key(seat.name)}"
        return next(each for n in count(1) if (each := f"{stem}:{n}") not in taken)

    def including(self, profile: Profile) -> "Profiles":
        """Returns the profiles with `profile` added, or in place of the profile with its id."""
        by_id = {each.id: each for each in (*self.players, profile)}
        return replace(self, players=tuple(by_id.values()))

    def without(self, ids: Collection[str]) -> "Profiles":
        last = self.last_game
        people = tuple(seat for seat in last.people if seat.id not in ids) if last else ()
        return Profiles(
            tuple(each for each in self.players if each.id not in ids),
            replace(last, people=people) if last and people else None,
        )

    def named_as_in(self, settings: Settings) -> "Profiles":
        """Renames profiles as the settings say, except to a name that another profile keeps."""
        names = {each.id: each.name for each in settings.players if each.id}
        kept = {name_key(each.name) for each in self.players if each.id not in names}
        players = (
            replace(each, name=names[each.id])
            if each.id in names and name_key(names[each.id]) not in kept
            else each
            for each in self.players
        )
        return replace(self, players=tuple(players))

    def filling_in(self, settings: Settings) -> Settings:
        """Returns the settings for display, with each unset level filled in from the profile."""
        for name in (each.name for each in settings.players if not each.level):
            settings = settings.with_player(
                name, level=(self.by_name(name) or Profile("", "")).level
            )
        return settings
