"""Brings a conversation into line with settings that a parent has just changed."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from voice_games.core.party import LEVELS, name_key
from voice_games.dialogue import profiles, seating
from voice_games.dialogue.session import (
    HostConfig,
    HowMany,
    RollCall,
    Session,
    WhichLevel,
    WhoStarts,
)


def reconfigured(
    config: HostConfig, session: Session, renamed: Mapping[str, str], levelled: Collection[str]
) -> Session:
    """`levelled` are the players whose level the parent has set, by their new names."""
    volume = min(max(session.preferences.volume, config.min_volume), config.max_volume)
    session = replace(session, preferences=replace(session.preferences, volume=volume))
    if isinstance(session.phase, RollCall):
        session = replace(session, phase=RollCall() if config.family else HowMany())
    if isinstance(session.phase, WhichLevel):
        session = replace(session, phase=WhoStarts(session.phase.people))
    family = {name_key(seat.name): seat for seat in config.family}
    new_names = {name_key(old): name_key(new) for old, new in renamed.items()}
    for profile in session.profiles:
        if now := family.get(new_names.get(name_key(profile.name), name_key(profile.name))):
            change = {"level": now.level} if now.name in levelled else {}
            player = replace(now, id=profile.id)
            session = profiles.changed(config, session, player, name=now.name)
            session = profiles.changed(config, session, player, **change)
    seats = list(session.players)
    for number, seat in enumerate(seats):
        now = family.get(new_names.get(name_key(seat.name), name_key(seat.name)))
        others = {name_key(each.name) for each in seats if each is not seat}
        if now and not seat.computer and name_key(now.name) not in others:
            level = now.level if now.name in levelled else seat.level
            eased = seat.eased or LEVELS.index(level) < LEVELS.index(seat.level)
            seats[number] = replace(
                seat, name=now.name, sounds_like=now.sounds_like, level=level, eased=eased
            )
    return seating.with_players(session, tuple(seats))
