"""A game under way: starting, resuming, moves, computer turns and undo."""

from dataclasses import replace

from voice_games.core.chance import dice
from voice_games.core.game import Match
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines
from voice_games.core.party import Party
from voice_games.core.theme import Theme
from voice_games.dialogue.asking import NEXT, host, title
from voice_games.dialogue.saved_games import taken_up
from voice_games.dialogue.session import Confirming, Finished, HostConfig, Playing, Reply, Session
from voice_games.dialogue.wording import is_brief, worded

MOST_UNDOS = 30
_MOVES_REMEMBERED = 3
# Nobody who is out of the game wants to hear computers play it to the end.
_MOST_MOVES_WATCHED = 6
# On every turn, a computer's little habits would wear thin.
_CHANCE_OF_A_FLOURISH = 0.3


def begin(
    config: HostConfig, session: Session, party: Party, told: Lines, introduce: bool
) -> Reply:
    plan = session.plan
    game = config.games[plan.game].form(plan.boxed)(party)
    start = game.start(session.seed)
    match = Match(plan.game, plan.boxed, party, start.state)
    session = _enter(replace(session, seed=session.seed + 1), match)
    if introduce and not is_brief(session, None):
        told += (instructions(party.theme, plan.game, "intro"),)
        session = replace(session, phase=Playing(match, setup=min(1, game.setup_steps)))
    return _go_on(config, session, match, told + start.lines)


def resume(config: HostConfig, session: Session, match: Match, told: Lines = ()) -> Reply:
    game = match.rules(config.games)
    recap = game.recap(match.state) if game.winners(match.state) is None else ()
    told += (host("resuming", title=title(match.game)), *recap)
    return _go_on(config, _enter(session, match), match, told)


def instructions(theme: Theme, game: str, key: str) -> Line:
    own = theme.instructions.get(game)
    return host("verbatim", text=own) if own else Line(f"{game}.{key}")


def move(config: HostConfig, session: Session, phase: Playing, intent: Intent) -> Reply:
    game = phase.match.rules(config.games)
    if intent == NEXT:
        step = (phase.setup + 1) % (game.setup_steps + 1)
        return Reply(replace(session, phase=replace(phase, setup=step)))
    question = game.question(phase.match.state)
    outcome = game.act(phase.match.state, intent)
    if outcome.offer:
        proposal = Confirming(outcome.offer, outcome.lines[-1], "proposal")
        return Reply(replace(session, confirming=proposal), outcome.lines[:-1])
    if outcome.state == phase.match.state:
        return Reply(session, outcome.lines)
    history = {
        "point": (*phase.match.history, phase.match.state)[-MOST_UNDOS:],
        "skip": phase.match.history,
        "barrier": (),
    }[outcome.undo]
    match = replace(phase.match, state=outcome.state, history=history)
    # Answering the game's own question means that the box is laid out already.
    setup = 0 if intent in question.choices else phase.setup
    session, told = _record(
        replace(session, phase=Playing(match, setup)), outcome.lines, question.seat
    )
    return _go_on(config, session, match, told)


def undo(config: HostConfig, session: Session) -> Reply:
    match = session.match
    history = match.history if match else ()
    while match and history and history[-1] == match.state:
        history = history[:-1]
    if not match or not history:
        return Reply(session, (host("nothing_to_undo"),))
    game = match.rules(config.games)
    match = replace(match, state=game.rewind(history[-1], match.state), history=history[:-1])
    session, undone = _record(replace(session, phase=Playing(match)), (host("undone"),), None)
    return Reply(session, undone + game.recap(match.state))


def _enter(session: Session, match: Match) -> Session:
    plan = replace(session.plan, game=match.game, boxed=match.boxed)
    return replace(taken_up(session, match), phase=Playing(match), plan=plan, recent=())


def _go_on(config: HostConfig, session: Session, match: Match, told: Lines) -> Reply:
    """Lets computers move until a person is asked or the game is over."""
    game = match.rules(config.games)
    moves: list[Lines] = []
    while game.winners(match.state) is None:
        seat = game.question(match.state).seat
        if seat is None or not match.party.seats[seat].computer:
            return Reply(session, sum(moves, told))
        outcome = game.act(match.state, game.suggest(match.state))
        history = () if outcome.undo == "barrier" else match.history
        match = replace(match, state=outcome.state, history=history)
        flourishes = dice(session.seed, match.state).random() < _CHANCE_OF_A_FLOURISH
        flourish = (Line(f"computer.{match.party.seats[seat].name}"),) if flourishes else ()
        session, lines = _record(replace(session, phase=Playing(match)), outcome.lines, None)
        moves.append(flourish + lines)
    if len(moves) > _MOST_MOVES_WATCHED:
        moves = [(host("computers_finish"),), moves[-1]]
    session, ending = _record(
        replace(session, phase=Finished(match)), game.ending(match.state), None
    )
    return Reply(session, sum(moves, told) + ending)


def _record(session: Session, lines: Lines, seat: int | None) -> tuple[Session, Lines]:
    """Keeps the lines for "what happened". A person's move is told without their name."""
    session, lines = worded(session, lines, seat)
    if public := tuple(line for line in lines if not line.secret):
        if seat is not None and session.match and len(public) == len(lines):
            public = (host("mover", player=session.match.party.seats[seat]), *public)
        session = replace(session, recent=(*session.recent, public)[-_MOVES_REMEMBERED:])
    return session, lines
