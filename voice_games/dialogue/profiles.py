"""Who a player is from one game to the next."""

from dataclasses import replace

from voice_games.core.party import Profile, Seat, name_key, new_id
from voice_games.dialogue.session import HostConfig, Session

_MOST_PROFILES = 100


def seated(
    config: HostConfig, session: Session, people: tuple[Seat, ...]
) -> tuple[Session, tuple[Seat, ...]]:
    """Each with an id, and with what they chose in earlier games."""
    seats: tuple[Seat, ...] = ()
    for seat in people:
        named = (each for each in session.profiles if name_key(each.name) == name_key(seat.name))
        if not seat.computer and (profile := next(named, None)):
            profile = _yielding_to(seat, profile)
            session = _with(session, profile)
            seat = replace(seat, id=profile.id, level=profile.level, brief=profile.brief)
        else:
            taken = {each.id for each in session.profiles} | {each.id for each in seats}
            seat = replace(seat, id=new_id(seat, taken))
        seats += (replace(seat, brief=None) if config.all_brief else seat,)
    return session, seats


def remembered(config: HostConfig, session: Session, before: Seat, after: Seat) -> Session:
    """Keeps what a player has just changed about their seat."""
    named = (each for each in config.family if name_key(each.name) == name_key(after.name))
    parents = next(named, Seat(after.name))
    known = (each for each in session.profiles if each.id == after.id)
    profile = _yielding_to(parents, next(known, Profile(after.id, after.name)))
    if before.level != after.level:
        profile = replace(profile, level=after.level)
    if before.brief != after.brief:
        profile = replace(profile, brief=after.brief)
    return session if before == after else _with(session, profile)


def _yielding_to(parents: Seat, profile: Profile) -> Profile:
    if parents.level != profile.parents_level:
        profile = replace(profile, level=parents.level, parents_level=parents.level)
    if parents.brief != profile.parents_brief:
        profile = replace(profile, brief=parents.brief, parents_brief=parents.brief)
    return profile


def _with(session: Session, profile: Profile) -> Session:
    by_id = {each.id: each for each in (*session.profiles, profile)}
    return replace(session, profiles=tuple(by_id.values())[-_MOST_PROFILES:])
