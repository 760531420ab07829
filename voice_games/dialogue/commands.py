"""The commands that work at any moment, and cost no turn."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from voice_games.core.game import with_item
from voice_games.core.intent import YES, Intent
from voice_games.core.line import Line
from voice_games.dialogue import lobby, playing, profiles, saved_games
from voice_games.dialogue.asking import host, phase_question, question
from voice_games.dialogue.asking import lobby as lobby_line
from voice_games.dialogue.session import Confirming, HostConfig, OfferSaved, Playing, Reply, Session

SPEEDS = (0.7, 0.85, 1.0, 1.2, 1.5, 1.8, 2.2, 2.6, 3.0)
# About 3 dB apart, and never silent.
VOLUMES = (0.1, 0.17, 0.25, 0.35, 0.5, 0.7, 1.0)

REPEAT, SKIP, UNDO = map(Intent, ("repeat", "skip", "undo"))

Command = Callable[[HostConfig, Session, Intent], Reply]


def _repeat(config: HostConfig, session: Session, intent: Intent) -> Reply:
    ears_covered = phase_question(config, session).secret
    told = tuple(line for line in session.told if ears_covered or not line.secret)
    return Reply(session, told, session.asked)


def _help(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return Reply(session, (Line(f"help.{question(config, session).context}"), host("commands")))


def _rules(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if session.match:
        return Reply(
            session, (playing.instructions(session.match.party.theme, session.match.game, "rules"),)
        )
    if session.plan.game:
        return Reply(session, (playing.instructions(config.theme, session.plan.game, "rules"),))
    return Reply(session, (lobby_line("rules"),))


def _score(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if session.match is None:
        return Reply(session, (lobby_line("no_game"),))
    return Reply(session, session.match.rules(config.games).act(session.match.state, intent).lines)


def _hint(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing):
        return playing.move(config, replace(session, confirming=None), session.phase, intent)
    return _help(config, session, intent)


def _whose_turn(config: HostConfig, session: Session, intent: Intent) -> Reply:
    seat = question(config, session).seat
    if seat is None or session.match is None:
        return Reply(session, (lobby_line("no_game"),))
    return Reply(session, (host("whose_turn", player=session.match.party.seats[seat]),))


def _history(config: HostConfig, session: Session, intent: Intent) -> Reply:
    lines = tuple(line for move in session.recent for line in move)
    return Reply(session, (host("history"), *lines) if lines else (host("nothing_happened"),))


def _undo(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return playing.undo(config, replace(session, confirming=None, misses=0))


def _pause(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return Reply(replace(session, asleep=True), (host("paused"),))


def _resume(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, OfferSaved):
        return lobby.answer(config, replace(session, confirming=None), YES)
    return Reply(session)


def _skip(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing):
        session = replace(session, phase=replace(session.phase, setup=0))
    return Reply(session)


def _quit(config: HostConfig, session: Session, intent: Intent) -> Reply:
    return lobby.leave(config, session)


def _new_game(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if isinstance(session.phase, Playing) and intent.manner != "confirmed":
        return Reply(
            replace(session, confirming=Confirming(intent, host("leave_game"), "proposal"))
        )
    return Reply(lobby.to_menu(replace(session, confirming=None)))


def _old_game(config: HostConfig, session: Session, intent: Intent) -> Reply:
    if not intent.args:
        return saved_games.offer_replaced(session, 0)
    return playing.resume(config, lobby.to_menu(session), session.replaced_games[int(intent.value)])


def _adjust(config: HostConfig, session: Session, intent: Intent) -> Reply:
    volumes = (*(volume for volume in VOLUMES if volume < config.max_volume), config.max_volume)
    name, steps = ("speed", SPEEDS) if intent.name in ("faster", "slower") else ("volume", volumes)
    now = getattr(session.preferences, name)
    if intent.name in ("faster", "louder"):
        value = min((step for step in steps if step > now), default=None)
    else:
        value = max((step for step in steps if step < now), default=None)
    if value is None:
        return Reply(session, (host(f"{intent.name}_limit"),))
    change: dict[str, Any] = {name: value}
    preferences = replace(session.preferences, **change)
    return Reply(replace(session, preferences=preferences), (host(intent.name),))


def _wordiness(config: HostConfig, session: Session, intent: Intent) -> Reply:
    preferences = replace(session.preferences, brief=intent.name.startswith("brief"))
    session = replace(session, preferences=preferences)
    changed = _change_player(config, session, "verbatim", brief=None)
    return Reply(changed.session if changed else session, (host(intent.name.split("_")[0]),))


def _own_wordiness(config: HostConfig, session: Session, intent: Intent) -> Reply:
    changed = _change_player(config, session, intent.name, brief=intent.name == "brief_for_me")
    return changed or _wordiness(config, session, intent)


def _level(config: HostConfig, session: Session, intent: Intent) -> Reply:
    changed = _change_player(config, session, f"level_{intent.value}", level=intent.value)
    return changed or Reply(session, (host("not_now"),))


def _change_player(config: HostConfig, session: Session, key: str, **change: Any) -> Reply | None:
    """Changes the seat whose turn it is, if there is one."""
    phase, seat = session.phase, question(config, session).seat
    if not isinstance(phase, Playing) or seat is None:
        return None
    party = phase.match.party
    player = replace(party.seats[seat], **change)
    session = profiles.remembered(config, session, party.seats[seat], player)
    match = replace(phase.match, party=replace(party, seats=with_item(party.seats, seat, player)))
    return Reply(replace(session, phase=replace(phase, match=match)), (host(key, player=player),))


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
    "level": _level,
    **dict.fromkeys(("louder", "quieter", "faster", "slower"), _adjust),
    **dict.fromkeys(("brief", "chatty"), _wordiness),
    **dict.fromkeys(("brief_for_me", "chatty_for_me"), _own_wordiness),
}
