"""How the host sounds, and how hard the game is for each player."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from voice_games.core.game import with_item
from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line
from voice_games.core.party import LEVELS, Level, Seat
from voice_games.dialogue import lobby
from voice_games.dialogue.asking import host, question
from voice_games.dialogue.asking import lobby as lobby_line
from voice_games.dialogue.session import Command, HostConfig, Playing, Reply, Session, WhichLevel
from voice_games.household.players import identity

SPEEDS = (0.7, 0.85, 1.0, 1.2, 1.5, 1.8, 2.2, 2.6, 3.0)
# The steps of "louder" and "quieter": about 3 dB apart, and never silent.
VOLUMES = (0.1, 0.17, 0.25, 0.35, 0.5, 0.7, 1.0)
_NUMBERED_VOLUMES = 10


def _prefer(session: Session, line: Line, **change: Any) -> Reply:
    return Reply(session.choosing(**change), (line,))


def _adjust(config: HostConfig, session: Session, intent: Intent) -> Reply:
    settings, (least, most) = session.settings, _volume_range(session)
    volumes = (least, *(volume for volume in VOLUMES if least < volume < most), most)
    name, steps = ("speed", SPEEDS) if intent.name in ("faster", "slower") else ("volume", volumes)
    now = settings.speed if name == "speed" else settings.volume_in_force
    if intent.name in ("faster", "louder"):
        value = min((step for step in steps if step > now), default=None)
    else:
        value = max((step for step in steps if step < now), default=None)
    if value is None:
        return Reply(session, (host(f"{intent.name}_limit"),))
    return _prefer(session, host(intent.name), **{name: value})


def _volume_range(session: Session) -> tuple[float, float]:
    most = session.settings.max_volume
    return min(session.settings.min_volume, most), most


def _volume(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Sets or tells the volume, numbered in equal-sounding steps between the parent's limits."""
    (least, most), last = _volume_range(session), _NUMBERED_VOLUMES - 1
    levels = [round(least * (most / least) ** (n / last), 3) for n in range(last)]
    levels = [*(min(max(each, least), most) for each in levels), most]
    if intent.args:
        number = int(intent.value)
        return _prefer(session, host("volume", number=number), volume=levels[number - 1])
    nearest = min(levels, key=lambda level: abs(level - session.settings.volume_in_force))
    return Reply(session, (host("volume_now", number=levels.index(nearest) + 1),))


def _speed(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not intent.args:
        return Reply(session, (host("speed_now", number=f"{session.settings.speed:g}"),))
    if float(intent.value) > SPEEDS[-1]:
        return Reply(session, (host("speed_too_high", most=f"{SPEEDS[-1]:g}"),))
    return _prefer(session, host("speed", number=intent.value), speed=float(intent.value))


def _effects(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return _prefer(session, host(intent.name), effects=intent.name == "effects_on")


def _computers(config: HostConfig, session: Session, intent: Intent) -> Reply:
    quick = (
        not session.memory.quick_computers
        if intent.manner == Manner.SWITCH
        else intent.name == "quick_computers"
    )
    session = replace(session, memory=replace(session.memory, quick_computers=quick))
    return Reply(session, (host("quick_computers" if quick else "whole_computers"),))


def _wordiness(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if (seat := _turn(config, session)) and seat.brief is not None:
        session = _reseated(identity.with_a_wordiness(session, seat, None), seat, brief=None)
    name = intent.name.split("_")[0]
    return _prefer(session, host(name), wordiness="brief" if name == "brief" else "full")


def _own_wordiness(config: HostConfig, session: Session, intent: Intent) -> Reply:
    seat, brief = _turn(config, session), intent.name == "brief_for_me"
    if seat is None:
        return _wordiness(config, session, intent)
    session = _reseated(identity.with_a_wordiness(session, seat, brief), seat, brief=brief)
    return Reply(session, (host(intent.name, player=seat),))


def _shift_level(config: HostConfig, session: Session, intent: Intent) -> Reply:
    seat, way = _turn(config, session), 1 if intent.name == "harder" else -1
    if seat is None:
        return _level(config, session, Intent("level", (LEVELS[1 + way],)))
    rung = LEVELS.index(seat.level) + way
    if rung not in range(len(LEVELS)):
        return Reply(session, (host(f"{intent.name}_limit", player=seat),))
    return _level(config, session, Intent("level", (LEVELS[rung],)))


def _level(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Sets the level of the player named by a second argument, or of whoever has the turn."""
    named = (seat for seat in session.players if (seat.name,) == intent.args[1:])
    seat, level = next(named, None) or _turn(config, session), cast(Level, intent.value)
    if isinstance(session.phase, WhichLevel):
        return lobby.answer(config, replace(session, confirming=None, misses=0), intent)
    if seat is None or session.match is None:
        plan = replace(session.plan, level=level)
        return Reply(replace(session, plan=plan), (lobby_line(f"next_game_{level}"),))
    session = identity.with_a_level(session, seat, level)
    rise, match = LEVELS.index(level) - LEVELS.index(seat.level), session.match
    assert match
    if rise > 0 and seat.eased and match.rules(config.games).deals_by_level:
        return Reply(session, (host("level_later", player=seat),))
    session = _reseated(session, seat, level=level, eased=seat.eased or rise < 0)
    assert session.match
    before = match.rules(config.games)
    has_lost_parts = rise < 0 and not intent.args[1:]
    gone = session.match.rules(config.games).put_away(match.state, before) if has_lost_parts else ()
    return Reply(session, (Line(f"{match.game}.level_{level}", {"player": seat}), *gone))


def _turn(config: HostConfig, session: Session) -> Seat | None:
    seat = question(config, session).seat
    return (
        session.players[seat] if isinstance(session.phase, Playing) and seat is not None else None
    )


def _reseated(session: Session, seat: Seat, **change: Any) -> Session:
    phase = session.phase
    assert isinstance(phase, Playing)
    party = phase.match.party
    seats = with_item(party.seats, party.seats.index(seat), replace(seat, **change))
    match = replace(phase.match, party=replace(party, seats=seats))
    return replace(session, phase=replace(phase, match=match))


COMMANDS: Mapping[str, Command] = {
    "volume": _volume,
    "speed": _speed,
    "level": _level,
    **dict.fromkeys(("louder", "quieter", "faster", "slower"), _adjust),
    **dict.fromkeys(("effects_off", "effects_on"), _effects),
    **dict.fromkeys(("quick_computers", "whole_computers"), _computers),
    **dict.fromkeys(("easier", "harder"), _shift_level),
    **dict.fromkeys(("brief", "chatty"), _wordiness),
    **dict.fromkeys(("brief_for_me", "chatty_for_me"), _own_wordiness),
}
