"""Adds computer players, takes them out, or makes them clever, in the lobby or in a game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from voice_games.core.intent import Intent
from voice_games.core.line import Section
from voice_games.core.party import Seat, Skill
from voice_games.dialogue import lobby, seating
from voice_games.dialogue.asking import noise_of, title
from voice_games.dialogue.session import Command, Finished, HostConfig, Playing, Reply, Session

_say, _people = Section("computers"), Section("people")


def _count(config: HostConfig, session: Session, intent: Intent) -> Reply:
    session, plan = replace(session, confirming=None), session.plan
    planned = 0 if isinstance(session.phase, Playing) else max(plan.computers, len(plan.invited))
    now = max(planned, len(_at_the_table(session)))
    change = {"add_computer": 1, "remove_computer": -1}.get(intent.name)
    wanted = int(intent.value) if change is None else max(0, now + change)
    if plan.boxed and wanted:
        return Reply(session, (_say("no_cards"),))
    if isinstance(session.phase, Playing):
        return _in_a_game(config, session, wanted)
    session = replace(session, plan=replace(plan, computers=wanted, invited=plan.invited[:wanted]))
    if isinstance(over := session.phase, Finished):
        session = replace(session, phase=replace(over, most_computers=wanted))
    return Reply(session, (_say("noted" if wanted else "none", count=wanted),))


def _in_a_game(config: HostConfig, session: Session, wanted: int) -> Reply:
    """Adds or removes computers one at a time, since play goes on in between and may end."""
    name, seats, playing = title(session.plan.game), session.players, _at_the_table(session)
    counts = config.games[session.plan.game].spoken.seat_counts
    if wanted == len(playing):
        return Reply(session, (_say("already", count=wanted),))
    if wanted < len(playing) and len(seats) == counts[0]:
        return Reply(session, (_say("needed", title=name, least=counts[0]),))
    if wanted < len(playing):
        reply = seating.remove(config, session, playing[-1], (_people("left", player=playing[-1]),))
    elif free := lobby.free_computers(config, session, seats)[: counts[-1] - len(seats)]:
        welcome = _people("joined", player=free[0], sound=noise_of(free[0]))
        reply = seating.add(config, session, free[0], (welcome,))
    else:
        return Reply(session, (_people("full", title=name, most=counts[-1]),))
    after = reply.session
    after = replace(after, plan=replace(after.plan, computers=len(_at_the_table(after))))
    if len(_at_the_table(after)) == wanted or not isinstance(after.phase, Playing):
        return replace(reply, session=after)
    rest = _in_a_game(config, after, wanted)
    return replace(rest, told=reply.told + rest.told)


def _skill(config: HostConfig, session: Session, intent: Intent) -> Reply:
    session = replace(session.choosing(computers=intent.value), confirming=None)
    if isinstance(session.phase, Playing):
        skill = cast(Skill, intent.value)
        seats = (replace(s, computer=skill) if s.computer else s for s in session.players)
        session = seating.with_players(session, tuple(seats))
    return Reply(session, (_say(intent.value),))


def _at_the_table(session: Session) -> list[Seat]:
    seats = session.match.party.seats if session.match else ()
    most = session.phase.most_computers if isinstance(session.phase, Finished) else None
    return [seat for seat in seats if seat.computer][:most]


COMMANDS: Mapping[str, Command] = {
    **dict.fromkeys(("computers", "add_computer", "remove_computer"), _count),
    "skill": _skill,
}
