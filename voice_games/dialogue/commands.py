"""The commands that work at any moment, and cost no turn."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from voice_games.core.game import with_item
from voice_games.core.intent import YES, Intent
from voice_games.core.line import Line
from voice_games.dialogue import lobby, playing
from voice_games.dialogue.asking import host, phase_question, question
from voice_games.dialogue.asking import lobby as lobby_line
from voice_games.dialogue.session import Confirming, House, OfferSaved, Playing, Session, Turn

SPEEDS = (0.7, 0.85, 1.0, 1.2, 1.5, 1.8, 2.2, 2.6, 3.0)
# About 3 dB apart, and never silent.
VOLUMES = (0.1, 0.17, 0.25, 0.35, 0.5, 0.7, 1.0)

PAUSE = Intent("pause")

Command = Callable[[House, Session, Intent], Turn]


def _repeat(house: House, session: Session, intent: Intent) -> Turn:
    ears_covered = phase_question(house, session).secret
    told = tuple(line for line in session.told if ears_covered or not line.secret)
    return Turn(session, told, session.asked)


def _help(house: House, session: Session, intent: Intent) -> Turn:
    return Turn(session, (Line(f"help.{question(house, session).context}"), host("commands")))


def _rules(house: House, session: Session, intent: Intent) -> Turn:
    if session.match:
        return Turn(
            session, (playing.instructions(session.match.party.theme, session.match.game, "rules"),)
        )
    if session.plan.game:
        return Turn(session, (playing.instructions(house.theme, session.plan.game, "rules"),))
    return Turn(session, (lobby_line("rules"),))


def _score(house: House, session: Session, intent: Intent) -> Turn:
    if session.match is None:
        return Turn(session, (lobby_line("no_game"),))
    return Turn(session, session.match.rules(house.games).act(session.match.state, intent).lines)


def _hint(house: House, session: Session, intent: Intent) -> Turn:
    if isinstance(session.phase, Playing):
        return playing.move(house, replace(session, confirming=None), session.phase, intent)
    return _help(house, session, intent)


def _whose_turn(house: House, session: Session, intent: Intent) -> Turn:
    seat = question(house, session).seat
    if seat is None or session.match is None:
        return Turn(session, (lobby_line("no_game"),))
    return Turn(session, (host("whose_turn", player=session.match.party.seats[seat]),))


def _history(house: House, session: Session, intent: Intent) -> Turn:
    lines = tuple(line for move in session.recent for line in move)
    return Turn(session, (host("history"), *lines) if lines else (host("nothing_happened"),))


def _undo(house: House, session: Session, intent: Intent) -> Turn:
    return playing.undo(house, replace(session, confirming=None, misses=0))


def _pause(house: House, session: Session, intent: Intent) -> Turn:
    return Turn(replace(session, asleep=True), (host("paused"),))


def _resume(house: House, session: Session, intent: Intent) -> Turn:
    if isinstance(session.phase, OfferSaved):
        return lobby.answer(house, replace(session, confirming=None), YES)
    return Turn(session)


def _skip(house: House, session: Session, intent: Intent) -> Turn:
    if isinstance(session.phase, Playing):
        session = replace(session, phase=replace(session.phase, setup=0))
    return Turn(session)


def _quit(house: House, session: Session, intent: Intent) -> Turn:
    return lobby.leave(house, session)


def _new_game(house: House, session: Session, intent: Intent) -> Turn:
    if isinstance(session.phase, Playing) and intent.manner != "confirmed":
        return Turn(replace(session, confirming=Confirming(intent, host("leave_game"), "proposal")))
    return Turn(lobby.to_menu(replace(session, confirming=None)))


def _adjust(house: House, session: Session, intent: Intent) -> Turn:
    volumes = (*(volume for volume in VOLUMES if volume < house.max_volume), house.max_volume)
    name, steps = ("speed", SPEEDS) if intent.name in ("faster", "slower") else ("volume", volumes)
    now = getattr(session.preferences, name)
    if intent.name in ("faster", "louder"):
        value = min((step for step in steps if step > now), default=None)
    else:
        value = max((step for step in steps if step < now), default=None)
    if value is None:
        return Turn(session, (host(f"{intent.name}_limit"),))
    change: dict[str, Any] = {name: value}
    preferences = replace(session.preferences, **change)
    return Turn(replace(session, preferences=preferences), (host(intent.name),))


def _wordiness(house: House, session: Session, intent: Intent) -> Turn:
    preferences = replace(session.preferences, brief=intent.name.startswith("brief"))
    session = replace(session, preferences=preferences)
    changed = _change_player(house, session, "verbatim", brief=None)
    return Turn(changed.session if changed else session, (host(intent.name.split("_")[0]),))


def _own_wordiness(house: House, session: Session, intent: Intent) -> Turn:
    changed = _change_player(house, session, intent.name, brief=intent.name == "brief_for_me")
    return changed or _wordiness(house, session, intent)


def _level(house: House, session: Session, intent: Intent) -> Turn:
    changed = _change_player(house, session, f"level_{intent.value}", level=intent.value)
    return changed or Turn(session, (host("not_now"),))


def _change_player(house: House, session: Session, key: str, **change: Any) -> Turn | None:
    """Changes the seat whose turn it is, if there is one."""
    phase, seat = session.phase, question(house, session).seat
    if not isinstance(phase, Playing) or seat is None:
        return None
    party = phase.match.party
    player = replace(party.seats[seat], **change)
    match = replace(phase.match, party=replace(party, seats=with_item(party.seats, seat, player)))
    return Turn(replace(session, phase=replace(phase, match=match)), (host(key, player=player),))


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
    "level": _level,
    **dict.fromkeys(("louder", "quieter", "faster", "slower"), _adjust),
    **dict.fromkeys(("brief", "chatty"), _wordiness),
    **dict.fromkeys(("brief_for_me", "chatty_for_me"), _own_wordiness),
}
