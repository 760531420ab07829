"""Tells the facts that a game declares, and those that every game has."""

from dataclasses import replace

from voice_games.core.facts import Fact
from voice_games.core.game import Match, Outcome
from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line, Lines
from voice_games.core.party import Seat
from voice_games.dialogue import scenes
from voice_games.dialogue.asking import host, phase_question
from voice_games.dialogue.session import HostConfig, Reply, Session

# The facts that every game has.
SHARED = "last_move", "last_moves"


def told(config: HostConfig, session: Session, intent: Intent) -> Reply | None:
    """Answers a request for a fact, or returns None if the intent is not one.

    The open question stands, and so does any pending confirmation.
    """
    match = session.match
    fact = next((each for each in _all(config, session) if each.name == intent.name), None)
    if fact is None or match is None:
        return None
    game, names = match.rules(config.games), [seat.name for seat in match.party.seats]
    others = {
        seat.name for seat in (*session.settings.family, *config.animals, *config.spare_animals)
    }
    named = [each for each in intent.args if fact.personal and each in {*names, *others}]
    if named and named[0] not in names:
        return Reply(session, (Line("people.not_in", {"player": Seat(named[0])}),))
    seat = names.index(named[0]) if named else _asker(config, session, match)
    seat = (seat - 1) % len(names) if intent.manner == Manner.LATEST else seat
    lines = fact.tell(seat, tuple(each for each in intent.args if each not in named))
    lines = scenes.staged(game, match.state, Outcome(match.state, lines), seat)
    return Reply(replace(session, misses=0), lines)


def menu(config: HostConfig, session: Session) -> tuple[Intent, ...]:
    """The facts that the switch and the page offer: the asker's first, then other players'."""
    if session.match is None or session.asleep:
        return ()
    facts, asker = _all(config, session), _asker(config, session, session.match)
    others = (seat for n, seat in enumerate(session.match.party.seats) if n != asker)
    return (
        *(Intent(fact.name, things) for fact in facts for things in fact.about),
        *(
            Intent(fact.name, (seat.name,))
            for seat in others
            for fact in facts
            if fact.personal and () in fact.about
        ),
    )


def _all(config: HostConfig, session: Session) -> tuple[Fact, ...]:
    if not (match := session.match):
        return ()
    seats, own = match.party.seats, match.rules(config.games).facts(match.state)

    def last_move(seat: int) -> Lines:
        move = session.last_moves.get(seats[seat].id)
        brief = (replace(each, brief=True, scene=None) for each in move or ())
        named = move is None or any(each.args.get("player") == seats[seat] for each in move[:1])
        lead = () if named else (host("mover", player=seats[seat]),)
        return (*lead, *brief) or (host("no_last_move", player=seats[seat]),)

    shared = (
        Fact("last_move", lambda seat, _: last_move(seat), personal=True),
        Fact("last_moves", lambda *_: sum(map(last_move, range(len(seats))), ())),
    )
    return (*own, *(each for each in shared if all(each.name != o.name for o in own)))


def _asker(config: HostConfig, session: Session, match: Match) -> int:
    seat = phase_question(config, session).seat
    return (match.rules(config.games).first_person() or 0) if seat is None else seat
