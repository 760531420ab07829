"""One-button play: the host reads the choices in turn, and a press picks the last one read."""

from collections.abc import Mapping
from dataclasses import replace

from voice_games.core.inputs import Button
from voice_games.core.intent import Intent, Manner
from voice_games.core.party import Seat, name_key
from voice_games.core.question import Question
from voice_games.dialogue.asking import host
from voice_games.dialogue.commands.facts import menu
from voice_games.dialogue.session import HostConfig, Reply, Scan, ScanMenu, Session

# A long press opens the menu. So does the scan's last item, for a switch that can't be held down.
_OPEN_MENU, _SETTINGS, _CLOSE_MENU = map(Intent, ("more_things", "more_settings", "back"))
_OPENS: Mapping[Intent, ScanMenu] = {_OPEN_MENU: "things", _SETTINGS: "settings", _CLOSE_MENU: ""}
_THINGS = tuple(map(Intent, ("repeat", "undo", "pause", "score", "hint", "history", "rules")))
_CHANGES = tuple(map(Intent, ("louder", "quieter", "faster", "slower", "pass", "new_game", "quit")))
# How many times the items are read out before the scan stops.
_LAPS = 3


def is_the_switchs_turn(session: Session, question: Question) -> bool:
    """Whether the player being asked uses the switch.

    If a parent has named the switch's owner, only the owner does. Otherwise everyone does at first.
    Once somebody has moved with the switch, players who have only moved without it are left out.
    """
    player = _asked(session, question)
    if owner := _owner(session):
        return player in (None, owner)
    return player is None or player.id not in session.not_switching or not session.switching


def noting_how(session: Session, question: Question, by_switch: bool) -> Session:
    """Records whether the player being asked moved with the switch or without it."""
    player = _asked(session, question)
    ids = frozenset([player.id] if player else [])
    if by_switch:
        return replace(
            session, switching=session.switching | ids, not_switching=session.not_switching - ids
        )
    # Someone who uses the switch may still say a word now and then.
    return replace(session, not_switching=session.not_switching | (ids - session.switching))


def _asked(session: Session, question: Question) -> Seat | None:
    return (
        session.match.party.seats[question.seat]
        if session.match and question.seat is not None
        else None
    )


def _owner(session: Session) -> Seat | None:
    owner, own_name = name_key(session.settings.button_player), session.profiles.own_name
    return next((s for s in session.players if owner in map(name_key, (own_name(s), s.name))), None)


def scan(
    config: HostConfig, session: Session, question: Question, button: Button
) -> Reply | Intent:
    """Handles a button event. Returns the next thing to read out, or the intent picked."""
    state = session.scan
    facts = menu(config, session) if button.action == "hold" or state else ()
    out_of_turn = _owner(session) and not is_the_switchs_turn(session, question)
    if button.action == "hold" or (out_of_turn and not (state and state.menu)):
        return _read(session, question, facts, Scan(0, menu="things"))
    if state is None:
        return _read(session, question, facts, Scan(0))
    items = _items(question, facts, state)
    current = items[state.position % len(items)]
    if button.action == "tick":
        if state.picked and current == question.choices[-1]:
            return state.picked
        if state.position + 1 >= _LAPS * len(items):
            return Reply(replace(session, scan=None), asked=(host("scan_rest"),))
        return _read(session, question, facts, replace(state, position=state.position + 1))
    if current in _OPENS:
        if out_of_turn and current == _CLOSE_MENU:
            return Reply(replace(session, scan=None))
        return _read(session, question, facts, Scan(0, _OPENS[current]))
    if question.secret and not state.menu:
        # Stopping now would tell the room which choice was picked, so the rest are read first.
        picked = replace(current, manner=Manner.SECRET)
        return Reply(replace(session, scan=replace(state, picked=picked)), asked=())
    return current


def _items(question: Question, facts: tuple[Intent, ...], state: Scan) -> tuple[Intent, ...]:
    if state.menu == "things":
        return (*_THINGS, *facts, _SETTINGS, _CLOSE_MENU)
    return (*_CHANGES, _CLOSE_MENU) if state.menu else (*question.choices, _OPEN_MENU)


def _read(session: Session, question: Question, facts: tuple[Intent, ...], state: Scan) -> Reply:
    items = _items(question, facts, state)
    item = items[state.position % len(items)]
    line = host(f"scan_{item.name}") if item in _OPENS else host("scan", answer=item)
    return Reply(replace(session, scan=state), asked=(line,))
