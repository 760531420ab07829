"""Brings a conversation into line with settings that a parent has just changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voice_games.core.party import LEVELS, Seat, name_key
from voice_games.dialogue import seating
from voice_games.dialogue.session import (
    HostConfig,
    HowMany,
    RollCall,
    Session,
    WhichLevel,
    WhoStarts,
)
from voice_games.household.players import identity


@dataclass(frozen=True)
class Change:
    """What a parent has set, which overrules what was chosen by voice."""

    # Fields of the session's own.
    preferences: Mapping[str, Any] = field(default_factory=dict)
    plan: Mapping[str, Any] = field(default_factory=dict)
    theme_chosen: bool = False
    # Players' new names, by their old ones.
    renamed: Mapping[str, str] = field(default_factory=dict)
    # Each is a player's new name, with "level" or "brief".
    set_for_players: Collection[tuple[str, str]] = ()


def reconfigured(was: HostConfig, config: HostConfig, session: Session, change: Change) -> Session:
    preferences = replace(session.preferences, **change.preferences)
    volume = min(max(preferences.volume, config.min_volume), config.max_volume)
    session = replace(
        session,
        preferences=replace(preferences, volume=volume),
        plan=replace(session.plan, **change.plan),
    )
    if change.theme_chosen:
        session = replace(session, theme="", memory=replace(session.memory, theme=""))
    same_family = (was.family, was.levels_set) == (config.family, config.levels_set)
    if same_family and not change.set_for_players:
        return session
    return _with_the_family(config, session, change)


def _with_the_family(config: HostConfig, session: Session, change: Change) -> Session:
    if isinstance(session.phase, RollCall):
        session = replace(session, phase=RollCall() if config.family else HowMany())
    if isinstance(session.phase, WhichLevel):
        session = replace(session, phase=WhoStarts(session.phase.people))
    family = {name_key(seat.name): seat for seat in config.family}
    new_names = {name_key(old): name_key(new) for old, new in change.renamed.items()}
    for profile in session.profiles:
        if now := family.get(new_names.get(name_key(profile.name), name_key(profile.name))):
            player = replace(now, id=profile.id)
            session = identity.changed(config, session, player, name=now.name)
            session = identity.changed(config, session, player, **_set_for(now, change))
    seats = list(session.players)
    for number, seat in enumerate(seats):
        now = family.get(new_names.get(name_key(seat.name), name_key(seat.name)))
        others = {name_key(each.name) for each in seats if each is not seat}
        if now and not seat.computer and name_key(now.name) not in others:
            new = replace(seat, name=now.name, sounds_like=now.sounds_like, **_set_for(now, change))
            eased = seat.eased or LEVELS.index(new.level) < LEVELS.index(seat.level)
            seats[number] = replace(new, eased=eased, brief=None if config.all_brief else new.brief)
    return seating.with_players(session, tuple(seats))


def _set_for(player: Seat, change: Change) -> dict[str, Any]:
    own = (key for name, key in change.set_for_players if name_key(name) == name_key(player.name))
    return {key: getattr(player, key) for key in own}
