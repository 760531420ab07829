"""Who each person at the table is, and what she brings with her from earlier games.

A guest is somebody whom the host knows only as an animal. That animal's profile belongs to whoever
plays as it, until she says who she is.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from voice_games.core.game import Match
from voice_games.core.party import LEVELS, Level, Seat, called, name_key
from voice_games.dialogue.session import HostConfig, Session
from voice_games.household.players.profiles import Profile


def is_an_animal(config: HostConfig, session: Session, name: str) -> bool:
    animals = config.animals + config.spare_animals
    return called(name, animals) is not None and not session.settings.player(name)


def is_a_guest(config: HostConfig, session: Session, seat: Seat) -> bool:
    return is_an_animal(config, session, session.profiles.own_name(seat))


def seated(
    config: HostConfig, session: Session, people: tuple[Seat, ...], beside: tuple[Seat, ...] = ()
) -> tuple[Session, tuple[Seat, ...]]:
    """Gives each seat an id, and each human player a profile. `beside` are already seated."""
    seats: tuple[Seat, ...] = ()
    for seat in people:
        taken = {each.id for each in (*beside, *seats, *people) if each is not seat}
        if not seat.id:
            known = None if seat.computer else session.profiles.by_name(seat.name)
            new_id = session.profiles.new_id(seat, session.settings, taken)
            # The deal tells this guest from earlier guests who played as the same animal.
            deal = (
                sum(session.memory.games.values()) + 1 if is_a_guest(config, session, seat) else 0
            )
            seat = replace(
                seat, id=known.id if known and known.id not in taken else new_id, deal=deal
            )
        if not seat.computer:
            session = _changed(session, seat)
        seats += (replace(_in_force(config, session, seat), eased=False),)
    return session, seats


def beginning(
    session: Session, seats: tuple[Seat, ...], game: str
) -> tuple[Session, tuple[Seat, ...]]:
    """Counts the start of `game` in each profile, and sets each seat's `games_before`."""
    counted = []
    for seat in seats:
        if not seat.computer:
            begun = _profile(session, seat).begun
            seat = replace(seat, games_before=begun.get(game, 0))
            session = _changed(session, seat, begun={**begun, game: seat.games_before + 1})
        counted.append(seat)
    return session, tuple(counted)


def as_the_settings_are(
    config: HostConfig, session: Session, seats: tuple[Seat, ...], was: Session | None = None
) -> tuple[Seat, ...]:
    """Updates the seats' names, levels and wordiness from the profiles and the settings.

    A player who has gone down a level in this game doesn't go back up, unless a parent has just set
    the level. `was` is the session from before the parent's change.
    """

    def is_renamed(seat: Seat) -> bool:
        """Whether the seat still has a name that a parent has since changed."""
        own, earlier = session.profiles.own_name(seat), (was or session).profiles.own_name(seat)
        outdated = (
            name_key(seat.name) in (name_key(earlier), seat.original_name_key) and not seat.sound
        )
        return (
            outdated and name_key(own) != name_key(seat.name) and bool(session.settings.player(own))
        )

    labels, result = [name_key(seat.name) for seat in seats if not is_renamed(seat)], []
    for seat in seats:
        if is_renamed(seat) and name_key(own := session.profiles.own_name(seat)) not in labels:
            seat = replace(seat, name=own)
        now = _in_force(config, session, seat)
        rise = LEVELS.index(now.level) - LEVELS.index(seat.level)
        just_set = was and _in_force(config, was, seat).level != now.level
        waits = rise > 0 and seat.eased and not just_set
        result.append(
            replace(now, level=seat.level if waits else now.level, eased=seat.eased or rise < 0)
        )
    return tuple(result)


def with_the_last_players_as_they_are(
    config: HostConfig, session: Session, was: Session | None = None
) -> Session:
    """Applies `as_the_settings_are` to the last game's players, whom the host offers again."""
    if last := session.profiles.last_game:
        last = replace(last, people=as_the_settings_are(config, session, last.people, was))
    return replace(session, profiles=replace(session.profiles, last_game=last))


def recognised(
    config: HostConfig, session: Session, guest: Seat, person: Seat
) -> tuple[Session, Seat]:
    """Merges a guest's animal profile into the profile of the person she says she is."""
    session, (seat,) = seated(config, session, (person,), beside=session.players)
    hers, its = session.profiles.of(seat), session.profiles.of(guest)
    if hers is None or its is None:
        return session, seat
    if its.chose_a_level and not hers.in_force(session.settings).chose_a_level:
        hers = replace(hers, level=its.level, chose_a_level=True)
    hers = replace(hers, games=hers.games + its.games, wins=hers.wins + its.wins)
    profiles = session.profiles.including(
        replace(hers, begun=dict(Counter(hers.begun) + Counter(its.begun)))
    )
    players = tuple(each for each in profiles.players if each != its)
    session = replace(session, profiles=replace(profiles, players=players))
    seat = replace(seat, level=guest.level, eased=guest.eased, games_before=guest.games_before)
    return session, as_the_settings_are(config, session, (seat,))[0]


def with_a_level(session: Session, seat: Seat, level: Level) -> Session:
    settings = session.settings.with_player(session.profiles.own_name(seat), level=level)
    return _changed(replace(session, settings=settings), seat, level=level, chose_a_level=True)


def with_a_wordiness(session: Session, seat: Seat, brief: bool | None) -> Session:
    """Sets a player's wordiness. With `brief` as None, the player follows the host's setting."""
    wordiness = None if brief is None else "brief" if brief else "full"
    settings = session.settings.with_player(session.profiles.own_name(seat), wordiness=wordiness)
    return _changed(replace(session, settings=settings), seat, brief=brief)


def without_a_level(session: Session, people: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Returns the people for whom neither they nor a parent has chosen a level."""
    return tuple(
        s for s in people if not _profile(session, s).in_force(session.settings).chose_a_level
    )


def tallied(config: HostConfig, session: Session, match: Match, times: int) -> Session:
    """Adds a finished game to its players' games and wins. Undo passes -1 as `times`."""
    winners = match.rules(config.games).winners(match.state) or ()
    for number, seat in enumerate(match.party.seats):
        if not seat.computer:
            was = _profile(session, seat)
            games, wins = was.games + times, was.wins + times * (number in winners)
            session = _changed(session, seat, games=max(games, 0), wins=max(wins, 0))
    return session


def _in_force(config: HostConfig, session: Session, seat: Seat) -> Seat:
    """Returns the seat with the level, wordiness and spelling of the name that are in force."""
    if seat.computer:
        return seat
    profile = _profile(session, seat).in_force(session.settings)
    named = session.settings.player(profile.name)
    if named and name_key(named.name) == name_key(seat.name):
        seat = replace(seat, name=named.name, sounds_like=named.sounds_like)
    return replace(seat, level=profile.level, brief=None if config.all_brief else profile.brief)


def _profile(session: Session, seat: Seat) -> Profile:
    """Returns the seat's profile, or a new one if it has none."""
    profiles = session.profiles
    new_id = seat.id or profiles.new_id(seat, session.settings)
    return profiles.of(seat) or Profile(new_id, profiles.own_name(seat), seat.level, seat.brief)


def _changed(session: Session, seat: Seat, /, **changes: Any) -> Session:
    """Returns the session with `changes` made to the seat's profile, creating it if need be."""
    profile = replace(_profile(session, seat), **changes)
    return replace(session, profiles=session.profiles.including(profile))
