"""The table of all commands, and the handlers of the basic ones, such as repeat and undo."""

from collections.abc import Mapping
from dataclasses import replace

from voice_games.core.intent import YES, Intent, Manner
from voice_games.core.line import Line
from voice_games.dialogue import leading, lobby, playing, saved_games
from voice_games.dialogue.asking import fit_to_tell_now, host, phase_question, question, title
from voice_games.dialogue.asking import lobby as lobby_line
from voice_games.dialogue.commands import chatting, computers, people, preferences, ways_to_play
from voice_games.dialogue.session import (
    Command,
    Confirming,
    Finished,
    HostConfig,
    OfferSaved,
    Playing,
    Reply,
    Session,
)

REPEAT, SHOW_PAGE, SKIP = map(Intent, ("repeat", "show_page", "skip"))


def _repeat(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return Reply(session, fit_to_tell_now(config, session, session.told), session.asked)


def _help(config: HostConfig, session: Session, intent: Intent) -> Reply:
    own = phase_question(config, session)
    if intent.manner == Manner.LOST and own.offers:
        return Reply(replace(session, offering=leading.one_at_a_time(own), confirming=None))
    return Reply(session, (Line(f"help.{question(config, session).context}"), host("commands")))


def _rules(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not (plan := session.plan).game:
        return Reply(session, (lobby_line("rules"),))
    theme = config.theme_in_play(session)
    return Reply(session, (playing.instructions(theme, plan.game, plan.boxed, "rules"),))


def _score(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if session.match is None:
        return Reply(session, (lobby_line("no_game"),))
    game, state = session.match.rules(config.games), session.match.state
    result = game.ending(state)[:1] if isinstance(session.phase, Finished) else ()
    return Reply(session, result + game.act(state, intent).lines)


def _hint(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing):
        return playing.move(config, replace(session, confirming=None), session.phase, intent)
    return _help(config, session, replace(intent, manner=Manner.LOST))


def _whose_turn(config: HostConfig, session: Session, intent: Intent) -> Reply:
    seat, match = question(config, session).seat, session.match
    if seat is None or match is None:
        return Reply(session, (lobby_line("no_game"),))
    game, seats = match.rules(config.games), match.party.seats
    told, state = (host("whose_turn", player=seats[seat]),), match.state
    for _ in seats:
        state = game.passed(state).state
        following = game.question(state).seat if game.winners(state) is None else None
        if following is None or following == seat:
            break
        if seats[following].id not in session.skipping:
            return Reply(session, (*told, host("who_is_next", player=seats[following])))
    return Reply(session, told)


def _status(config: HostConfig, session: Session, intent: Intent) -> Reply:
    match = session.match
    if match is None:
        return Reply(session, (lobby_line("no_game"),))
    key = "status" if isinstance(session.phase, Playing) else "status_over"
    standing = _score(config, session, Intent("score")).told
    turn = _whose_turn(config, session, intent).told if key == "status" else ()
    return Reply(session, (host(key, title=title(match.game)), *standing, *turn))


def _show_page(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return Reply(session, (config.page() if config.page else Line("page.off"),))


def _about_time(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Passes a request about time on to the limits, which have the clock."""
    return Reply(replace(session, confirming=None), about_time=intent)


def _one_more_game(config: HostConfig, session: Session, intent: Intent) -> Reply:
    """Asks for one last game. Said at "shall we play again?", it also starts that game."""
    if not isinstance(session.phase, Finished):
        return _about_time(config, session, intent)
    reply = lobby.answer(config, replace(session, confirming=None), YES)
    return replace(reply, about_time=Intent("last_game"))


def _history(config: HostConfig, session: Session, intent: Intent) -> Reply:
    lines = tuple(line for move in session.recent for line in move)
    return Reply(session, (host("history"), *lines) if lines else (host("nothing_happened"),))


def _undo(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if session.wind_down_is_new:
        return _about_time(config, session, Intent("cancel_timer"))
    return playing.undo(config, replace(session, confirming=None, misses=0))


def _pause(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return Reply(replace(session, asleep=True, paused=True), (host("paused"),))


def _resume(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, OfferSaved):
        return lobby.answer(config, replace(session, confirming=None), YES)
    return Reply(session)


def _skip(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing) and session.phase.setup:
        session = replace(session, phase=replace(session.phase, setup=0), confirming=None)
    return Reply(session)


def _quit(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return lobby.leave(config, session)


def _new_game(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing) and not intent.confirmed:
        return Reply(
            replace(session, confirming=Confirming(intent, host("leave_game"), "proposal"))
        )
    return Reply(lobby.to_menu(replace(session, confirming=None)))


def _old_game(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not intent.args:
        return saved_games.offer_replaced(session, 0)
    return playing.resume(config, lobby.to_menu(session), session.replaced_games[int(intent.value)])


COMMANDS: Mapping[str, Command] = {
    "repeat": _repeat,
    "help": _help,
    "rules": _rules,
    "score": _score,
    "hint": _hint,
    "whose_turn": _whose_turn,
    "history": _history,
    "undo": _undo,
    "pause": _pause,
    "resume": _resume,
    "skip": _skip,
    "quit": _quit,
    "new_game": _new_game,
    "old_game": _old_game,
    "play": lobby.play,
    **dict.fromkeys(("boxed", "unboxed"), lobby.change_box),
    "same_again": lobby.same_again,
    "last_time": lobby.last_time,
    "status": _status,
    "show_page": _show_page,
    **dict.fromkeys(("timer", "stop_at", "last_round", "more_rounds", "last_game"), _about_time),
    "one_more_game": _one_more_game,
    **dict.fromkeys(("more_games", "more_time", "cancel_timer", "time_left", "clock"), _about_time),
    **preferences.COMMANDS,
    **people.COMMANDS,
    **computers.COMMANDS,
    **ways_to_play.COMMANDS,
    **chatting.COMMANDS,
}
