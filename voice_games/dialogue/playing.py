"""A game under way: starting, resuming, moves, computer turns and undo."""

from dataclasses import replace
from typing import Any

from voice_games.core.chance import dice
from voice_games.core.game import Match, Outcome
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines
from voice_games.core.party import Party, Seat
from voice_games.core.theme import Theme
from voice_games.dialogue import lessons, scenes
from voice_games.dialogue.asking import NEXT, host, title
from voice_games.dialogue.saved_games import taken_up
from voice_games.dialogue.session import (
    Confirming,
    Finished,
    HostConfig,
    Offering,
    Playing,
    Reply,
    Session,
)
from voice_games.dialogue.wordiness import is_brief, worded
from voice_games.household.players import identity

UNDONE = host("undone")
MOST_UNDOS = 30
_MOVES_REMEMBERED = 3
# If the computers take more moves than this to finish a game, only the last move is told.
_MOST_MOVES_WATCHED = 6
# How often a computer's turn opens with a line about its quirks, which would soon get tiresome.
_CHANCE_OF_A_FLOURISH = 0.15
_A_BAD_RUN, _A_GOOD_RUN = 4, 3
_GAMES_BETWEEN_THEMES = 3


def begin(
    config: HostConfig, session: Session, party: Party, told: Lines, introduce: bool
) -> Reply:
    plan = session.plan
    game = config.games[plan.game].form(plan.boxed)(party)
    start = game.start(session.seed)
    for rule in plan.house_rules:
        if rule.name in game.house_rules:
            outcome = game.act(start.state, rule)
            start = Outcome(outcome.state, start.lines + outcome.lines)
    match = Match(plan.game, plan.boxed, party, start.state)
    session = _enter(replace(session, seed=session.seed + 1), match)
    if introduce and not is_brief(session, None):
        told += (instructions(party.theme, plan.game, plan.boxed, "intro"),)
        session = replace(session, phase=Playing(match, setup=min(1, game.setup_steps)))
    return go_on(
        config, session, match, scenes.as_it_stands(config.games, match, told + start.lines)
    )


def _with_seats_up_to_date(config: HostConfig, session: Session, match: Match) -> Match:
    seats = identity.as_the_settings_are(config, session, match.party.seats)
    return replace(match, party=replace(match.party, seats=seats))


def resume(config: HostConfig, session: Session, match: Match, told: Lines = ()) -> Reply:
    session, match = taken_up(session, match), _with_seats_up_to_date(config, session, match)
    game = match.rules(config.games)
    told = scenes.as_it_stands(
        config.games, match, (*told, host("resuming", title=title(match.game)))
    )
    if game.winners(match.state) is None:
        told += scenes.recap(config.games, match)
        return go_on(config, _enter(session, match), match, told)
    # The result was tallied when the game ended. Only its announcement was cut short.
    return _finish(config, _enter(session, match), match, told)


def instructions(theme: Theme, game: str, boxed: bool, key: str) -> Line:
    """The line for a game's "intro" or "rules", in the family's wording if the theme has any."""
    own = theme.instructions.get(game)
    line = host("verbatim", text=own) if own else Line(f"{game}.{'table_' * boxed}{key}")
    return replace(line, teaches=True)


def move(config: HostConfig, session: Session, phase: Playing, intent: Intent) -> Reply:
    game = phase.match.rules(config.games)
    if intent == NEXT:
        step = (phase.setup + 1) % (game.setup_steps + 1)
        return Reply(replace(session, phase=replace(phase, setup=step)))
    # Answering the game's own question means that the box is laid out already.
    answers = {each.name for each in phase.match.question(config.games).choices}
    setup = 0 if intent.name in answers else phase.setup
    outcome = game.act(phase.match.state, intent)
    return applied(config, session, replace(phase, setup=setup), outcome)


def applied(config: HostConfig, session: Session, phase: Playing, outcome: Outcome[Any]) -> Reply:
    """Applies a move's outcome to the session, then plays on until a person is asked."""
    game = phase.match.rules(config.games)
    seat = phase.match.question(config.games).seat if outcome.mover is None else outcome.mover
    lines = scenes.staged(game, phase.match.state, outcome, seat)
    if outcome.offer:
        proposal = Confirming(outcome.offer, lines[-1], "proposal")
        return Reply(replace(session, confirming=proposal), lines[:-1])
    if outcome.state == phase.match.state:
        hinted = Offering((outcome.hints,), "hinted") if outcome.hints else session.offering
        return Reply(replace(session, offering=hinted), lines)
    history = {
        "point": (*phase.match.history, phase.match.state)[-MOST_UNDOS:],
        "skip": phase.match.history,
        "barrier": (),
    }[outcome.undo]
    match = replace(phase.match, state=outcome.state, history=history)
    session = replace(session, phase=replace(phase, match=match))
    session, told = _record(session, lines, seat, named=outcome.mover is not None)
    if outcome.lucky is not None and seat is not None:
        session, comfort = _counting_luck(session, match.party.seats[seat], outcome.lucky)
        told += comfort
    session, news = announced(config, session, match, outcome.news)
    return go_on(config, session, match, told + news)


def sketched(
    config: HostConfig, session: Session, seat: int, parts: tuple[str, ...]
) -> Session | None:
    """The session with a seat's unfinished work on its screen, or None if not allowed now."""
    phase = session.phase
    if session.asleep or not isinstance(phase, Playing):
        return None
    state = phase.match.rules(config.games).sketched(phase.match.state, seat, parts)
    match = replace(phase.match, state=state)
    return None if state is None else replace(session, phase=replace(phase, match=match))


def announced(
    config: HostConfig, session: Session, match: Match, news: Lines
) -> tuple[Session, Lines]:
    """Gives scenes and wording to lines that belong to no player's move, and records them."""
    return _record(session, scenes.as_it_stands(config.games, match, news))


def undo(config: HostConfig, session: Session) -> Reply:
    match, phase = session.match, session.phase
    if isinstance(phase, Playing) and phase.setup > 1:
        return Reply(replace(session, phase=replace(phase, setup=phase.setup - 1)))
    # A real-box result can be undone, since the host may have been told a move wrongly.
    if match and isinstance(session.phase, Finished) and not match.boxed:
        return Reply(session, (host("result_stands"),))
    history = match.history if match else ()
    while match and history and history[-1] == match.state:
        history = history[:-1]
    if not match or not history:
        return Reply(session, (host("nothing_to_undo"),))
    if (earlier := match.rules(config.games).rewind(history[-1], match.state)) is None:
        return Reply(session, (host("undo_would_tell"),))
    if isinstance(session.phase, Finished):
        session = identity.tallied(config, session, match, -1)
        # A level or a name may have been changed since the game ended.
        match = _with_seats_up_to_date(config, session, match)
    session = lessons.undone(session, history[-1])
    match = replace(match, state=earlier, history=history[:-1])
    session = replace(session, phase=Playing(match), last_moves={})
    session, undone = announced(config, session, match, (UNDONE,))
    return Reply(session, undone + scenes.recap(config.games, match))


def may_command(config: HostConfig, session: Session, seat: int, command: str) -> bool:
    """Whether a seat's screen may give a command.

    A seat may ask for a hint only on its own turn, and may undo only its own move.
    """
    if not (match := session.match):
        return True
    game, earlier = match.rules(config.games), [e for e in match.history if e != match.state]
    if command == "hint" and isinstance(session.phase, Playing):
        return match.question(config.games).seat == seat
    return command != "undo" or not earlier or game.question(earlier[-1]).seat == seat


def _enter(session: Session, match: Match) -> Session:
    plan = replace(session.plan, game=match.game, boxed=match.boxed)
    return replace(
        taken_up(session, match),
        phase=Playing(match),
        plan=plan,
        recent=(),
        last_moves={},
        said_in_this_game={},
        skipping=(),
        runs={},
    )


def _counting_luck(session: Session, player: Seat, lucky: bool) -> tuple[Session, Lines]:
    """Tracks a player's run of luck, and remarks on a long good or bad run."""
    before = session.runs.get(player.id, 0)
    run = max(before, 0) + 1 if lucky else min(before, 0) - 1
    session = replace(session, runs={**session.runs, player.id: run})
    comfort = "bad_luck_offer" if player.level == "full" else "bad_luck"
    if run == _A_GOOD_RUN:
        return session, (host("streak", player=player),)
    return session, (host(comfort, player=player),) if run == -_A_BAD_RUN else ()


def go_on(config: HostConfig, session: Session, match: Match, told: Lines) -> Reply:
    """Lets computers move, and passes over those who are away, until a person is asked."""
    game = match.rules(config.games)
    moves: list[Lines] = []
    while game.winners(match.state) is None:
        seat = match.question(config.games).seat
        player = None if seat is None else match.party.seats[seat]
        lead: Lines = ()
        quickly = False
        if player and player.id in session.skipping:
            skipping = tuple(each for each in session.skipping if each != player.id)
            session, outcome = replace(session, skipping=skipping), game.passed(match.state)
            lead = (Line("people.passed", {"player": player}),)
        elif player and player.computer:
            outcome = game.act(match.state, game.suggest(match.state))
            quickly = session.memory.quick_computers
            is_patient = not (quickly or match.party.has_a_little_one)
            if is_patient and dice(session.seed, outcome.state).random() < _CHANCE_OF_A_FLOURISH:
                lead = (Line(f"computer.{player.name}"),)
        else:
            return Reply(session, sum(moves, told))
        history = () if outcome.undo == "barrier" else match.history
        lead = tuple(each.showing(match.state) for each in lead)
        lead = scenes.staged(game, match.state, Outcome(match.state, lead), seat)
        lines = scenes.staged(game, match.state, outcome, seat)
        match = replace(match, state=outcome.state, history=history)
        session, lines = _record(replace(session, phase=Playing(match)), lines, seat)
        if quickly and outcome.gist is not None and game.winners(match.state) is None:
            gist = Outcome(match.state, outcome.gist)
            lines = scenes.staged(game, match.state, gist, seat)
        session, news = announced(config, session, match, outcome.news)
        moves.append(lead + lines + news)
    if len(moves) > _MOST_MOVES_WATCHED:
        moves = [(host("computers_finish"),), moves[-1]]
    return _finish(config, identity.tallied(config, session, match, 1), match, sum(moves, told))


def _finish(config: HostConfig, session: Session, match: Match, told: Lines) -> Reply:
    people = tuple(seat for seat in match.party.seats if not seat.computer)
    session = replace(session, phase=Finished(match, people[1:] + people[:1]))
    session, ending = _record(session, scenes.ending(config.games, match))
    return Reply(session, told + ending + _a_theme_to_try(config, session))


def _a_theme_to_try(config: HostConfig, session: Session) -> Lines:
    """Suggests another shipped theme after every third game.

    Nothing is suggested with the real box, or to a family that has a theme of its own.
    """
    turns, since = divmod(sum(session.memory.games.values()), _GAMES_BETWEEN_THEMES)
    others = [name for name in config.themes.hosts_own[1:] if name != session.settings.theme]
    if since or not turns or config.own_theme(session) or session.plan.boxed:
        return ()
    return (Line(f"theme.offer_{others[(turns - 1) % len(others)]}"),)


def _record(
    session: Session, lines: Lines, seat: int | None = None, named: bool = False
) -> tuple[Session, Lines]:
    """Chooses the lines' wording, and keeps the public ones for "what happened".

    A person's move is kept with her name before it, unless the lines have `named` her already.
    """
    mover = session.match.party.seats[seat] if session.match and seat is not None else None
    person = mover is not None and not mover.computer
    session, lines = worded(session, lines, seat if person else None)
    if public := tuple(line for line in lines if not (line.only_for or line.invites)):
        if mover and not any(line.only_for for line in lines):
            public = (host("mover", player=mover), *public) if person and not named else public
            session = replace(session, last_moves={**session.last_moves, mover.id: public})
        session = replace(session, recent=(*session.recent, public)[-_MOVES_REMEMBERED:])
    return session, lines
