"""Changes who is at the table, before, during or after a game."""

from dataclasses import replace

from voice_games.core.game import Match, with_item, without_item
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Section
from voice_games.core.party import Seat
from voice_games.dialogue import lobby, playing, scenes
from voice_games.dialogue.asking import noise_of, people_allowed, title
from voice_games.dialogue.session import (
    Finished,
    HostConfig,
    HowMany,
    Playing,
    Reply,
    Session,
    WhichLevel,
    WhoStarts,
    proposals,
)
from voice_games.household.players import identity

_say = Section("people")


def with_players(session: Session, seats: tuple[Seat, ...]) -> Session:
    """Replaces the session's players. During a game, their number must stay the same."""
    match session.phase:
        case Playing(match) as phase:
            match = replace(match, party=replace(match.party, seats=seats))
            return replace(session, phase=replace(phase, match=match))
        case WhoStarts() | Finished() as phase:
            return replace(session, phase=replace(phase, people=seats))
        case WhichLevel():
            # The player who was being asked may be gone.
            return replace(session, phase=WhoStarts(seats))
    return replace(session, plan=replace(session.plan, named=seats))


def add(config: HostConfig, session: Session, seat: Seat, told: Lines) -> Reply:
    phase = session.phase
    if not isinstance(phase, Playing):
        return Reply(with_players(session, (*session.players, seat)), told)
    match, seats = phase.match, phase.match.party.seats
    if len(seats) == match.rules(config.games).seat_counts[-1]:
        computer = next(each for each in reversed(seats) if each.computer)
        match, lines = _without(config, match, computer)
        told += (_say("makes_room", player=computer), *lines)
    session, match, lines = _with(config, session, match, seat)
    new = match.party.seats[-1]
    if not (new.computer or new.games_before):
        # The newcomer hasn't heard the lines that the others know, so they are said in full again.
        session = replace(session, said_in_this_game={})
        key = "rules" if match.boxed else "intro"
        lines += (playing.instructions(match.party.theme, match.game, match.boxed, key),)
    reply = _play_on(config, session, phase, match, told + lines)
    goes_on = isinstance(reply.session.phase, Playing)
    if (
        goes_on
        and session.plan.asks_levels
        and not new.computer
        and identity.without_a_level(session, (new,))
    ):
        easy = Intent("level", ("little", new.name)), Line("lobby.easy_for", {"player": new})
        return replace(reply, session=replace(reply.session, confirming=proposals([easy])))
    return reply


def remove(config: HostConfig, session: Session, seat: Seat, told: Lines) -> Reply:
    phase, rest = session.phase, tuple(each for each in session.players if each != seat)
    if not isinstance(phase, Playing):
        if len(rest) in people_allowed(config, session) or isinstance(phase, Finished):
            return Reply(with_players(session, rest), told)
        return Reply(replace(session, phase=HowMany()), told)
    match, least = phase.match, phase.match.rules(config.games).seat_counts[0]
    stand_in: Lines = ()
    if len(rest) < least:
        if match.boxed:
            short = _say("too_few", title=title(match.game), least=least)
            return Reply(lobby.to_menu(session), (*told, short))
        computer = lobby.free_computers(config, session, session.players)[0]
        session, match, _ = _with(config, session, match, computer)
        stand_in = (Line("people.stands_in", {"player": computer, "sound": noise_of(computer)}),)
    match, lines = _without(config, match, seat)
    return _play_on(config, session, phase, match, told + stand_in + lines)


def without_a_trace(config: HostConfig, session: Session, match: Match, seat: Seat) -> Match:
    """A saved game with this player removed, and no undo history.

    If too few would be left, a computer takes her place or, with the real box, a guest animal.
    """
    seats, rules = match.party.seats, match.rules(config.games)
    short = len(seats) == rules.seat_counts[0]
    if short and match.boxed:
        animal = next(a for a in config.animals if all(a.name != each.name for each in seats))
        _, (guest,) = identity.seated(config, session, (animal,), beside=seats)
        party = replace(match.party, seats=with_item(seats, seats.index(seat), guest))
        return replace(match, party=party, history=())
    if short:
        _, match, _ = _with(config, session, match, lobby.free_computers(config, session, seats)[0])
    return replace(_without(config, match, seat)[0], history=())


def renamed(config: HostConfig, session: Session, old: Seat, new: Seat) -> Session:
    """Renames a seat. Only the label changes, unless a guest is saying who she really is."""
    seats = session.players
    if not old.id:
        seat = new
    elif identity.is_a_guest(config, session, old) and not identity.is_a_guest(
        config, session, new
    ):
        session, seat = identity.recognised(config, session, old, new)
    else:
        seat = replace(old, name=new.name, sounds_like=new.sounds_like, sound=new.sound)
    return with_players(session, with_item(seats, seats.index(old), seat))


def _with(
    config: HostConfig, session: Session, match: Match, seat: Seat
) -> tuple[Session, Match, Lines]:
    session, new = identity.seated(config, session, (seat,), beside=match.party.seats)
    session, new = identity.beginning(session, new, match.game)
    match = replace(match, party=replace(match.party, seats=match.party.seats + new))
    outcome = match.rules(config.games).joined(match.state)
    match = replace(match, state=outcome.state)
    return session, match, scenes.as_it_stands(config.games, match, outcome.lines)


def _without(config: HostConfig, match: Match, seat: Seat) -> tuple[Match, Lines]:
    number = match.party.seats.index(seat)
    outcome = match.rules(config.games).left(match.state, number)
    party = replace(match.party, seats=without_item(match.party.seats, number))
    match = replace(match, party=party, state=outcome.state)
    return match, scenes.as_it_stands(config.games, match, outcome.lines)


def _play_on(
    config: HostConfig, session: Session, phase: Playing, match: Match, told: Lines
) -> Reply:
    """Plays on after a change of players. Undo and "what happened" can't go back before it."""
    match = replace(match, history=())
    session = replace(session, phase=replace(phase, match=match), recent=(), last_moves={})
    return playing.go_on(config, session, match, told)
