"""Who a player is from one game to the next."""

from dataclasses import replace
from typing import Any

from voice_games.core.game import Match
from voice_games.core.party import Profile, Seat, called, name_key, new_id
from voice_games.dialogue.session import HostConfig, Session

_MOST_OTHER_NAMES = 20


def seated(
    config: HostConfig, session: Session, people: tuple[Seat, ...], beside: tuple[Seat, ...] = ()
) -> tuple[Session, tuple[Seat, ...]]:
    """Each with an id, and with what they chose in earlier games."""
    seats: tuple[Seat, ...] = ()
    for seat in people:
        taken = {each.id for each in (*beside, *seats)}
        profile = None if seat.computer else of(session, seat)
        # Its own player may be at the table too, under her usual name.
        owner = called(profile.name, people) if profile and not seat.id else None
        if profile and profile.id not in taken and owner in (None, seat):
            profile = _yielding_to(_as_the_parent_set(config, profile.name), profile)
            session = _with(session, profile)
            seat = replace(seat, id=profile.id, level=profile.level, brief=profile.brief)
        elif not seat.id or seat.id in taken:
            seat = replace(seat, id=new_id(seat, taken | {each.id for each in session.profiles}))
        seats += (replace(seat, eased=False, brief=None if config.all_brief else seat.brief),)
    return session, seats


def of(session: Session, seat: Seat) -> Profile | None:
    """By name only for someone who hasn't sat down yet."""
    if seat.id:
        return next((each for each in session.profiles if each.id == seat.id), None)
    key = name_key(seat.name)
    exact = (each for each in session.profiles if name_key(each.name) == key)
    once = (each for each in session.profiles if key in map(name_key, each.also))
    return next(exact, None) or next(once, None)


def renamed(config: HostConfig, session: Session, old: Seat, new: Seat) -> Session:
    """Her wins go with her. The usual animals stay free for whoever is given them next."""
    if called(new.name, config.animals):
        return session
    profile = of(session, old) or Profile(old.id, old.name)
    if called(profile.name, config.animals):
        return changed(config, session, old, name=new.name)
    if called(new.name, (*config.family, Seat(profile.name))):
        return session
    also = tuple(dict.fromkeys((*profile.also, new.name)))[-_MOST_OTHER_NAMES:]
    return changed(config, session, old, also=also)


def merged(config: HostConfig, session: Session, animal: Seat, hers: Profile) -> Session:
    """What she has won as one of the usual animals, before saying who she is, is hers."""
    its = of(session, animal)
    if its is None or not called(its.name, config.animals):
        return session
    hers = replace(hers, games=hers.games + its.games, wins=hers.wins + its.wins)
    if its.chose_a_level and not hers.chose_a_level:
        hers = replace(hers, level=its.level, chose_a_level=True)
    rest = tuple(each for each in session.profiles if each != its)
    return _with(replace(session, profiles=rest), hers)


def changed(config: HostConfig, session: Session, seat: Seat, /, **changes: Any) -> Session:
    """Makes the profile, if this player has none."""
    first = Profile(seat.id or new_id(seat, {each.id for each in session.profiles}), seat.name)
    profile = of(session, seat) or first
    profile = _yielding_to(_as_the_parent_set(config, profile.name), profile)
    return _with(session, replace(profile, **changes))


def without_a_level(
    config: HostConfig, session: Session, people: tuple[Seat, ...]
) -> tuple[Seat, ...]:
    return tuple(
        seat
        for seat in people
        if name_key(seat.name) not in config.levels_set
        if not ((profile := of(session, seat)) and profile.chose_a_level)
    )


def tallied(config: HostConfig, session: Session, match: Match, times: int) -> Session:
    """Undo takes a finished game off the tally again."""
    winners = match.rules(config.games).winners(match.state) or ()
    for number, seat in enumerate(match.party.seats):
        if not seat.computer:
            was = of(session, seat) or Profile("", "")
            games, wins = was.games + times, was.wins + times * (number in winners)
            session = changed(config, session, seat, games=max(games, 0), wins=max(wins, 0))
    return session


def _as_the_parent_set(config: HostConfig, name: str) -> Seat:
    return next((s for s in config.family if name_key(s.name) == name_key(name)), Seat(name))


def _yielding_to(parents: Seat, profile: Profile) -> Profile:
    if parents.level != profile.parents_level:
        profile = replace(profile, level=parents.level, parents_level=parents.level)
    if parents.brief != profile.parents_brief:
        profile = replace(profile, brief=parents.brief, parents_brief=parents.brief)
    return profile


def _with(session: Session, profile: Profile) -> Session:
    by_id = {each.id: each for each in (*session.profiles, profile)}
    return replace(session, profiles=tuple(by_id.values()))
