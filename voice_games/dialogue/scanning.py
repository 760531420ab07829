"""One-button play: the host reads the choices in turn, and a press picks the last one read."""

from dataclasses import replace

from voice_games.core.inputs import Button
from voice_games.core.intent import Intent
from voice_games.core.question import Question
from voice_games.dialogue.asking import host
from voice_games.dialogue.session import Reply, Scan, Session

# The last choice opens the menu too, for a switch that can't be held down.
_OPEN_MENU = Intent("more_things")
_CLOSE_MENU = Intent("back")
_MENU = (
    *map(Intent, ("repeat", "undo", "pause", "score", "hint", "history", "rules")),
    _CLOSE_MENU,
)
_LAPS = 3


def scan(session: Session, question: Question, button: Button) -> Reply | Intent:
    """The next thing to read out, or what was picked."""
    state = session.scan
    if button.action == "hold":
        return _read(session, question, Scan(0, menu=True))
    if state is None:
        return _read(session, question, Scan(0))
    items = _items(question, state)
    current = items[state.position % len(items)]
    if button.action == "tick":
        if state.picked and current == question.choices[-1]:
            return state.picked
        if state.position + 1 >= _LAPS * len(items):
            return Reply(replace(session, scan=None), asked=(host("scan_rest"),))
        return _read(session, question, replace(state, position=state.position + 1))
    if current in (_OPEN_MENU, _CLOSE_MENU):
        return _read(session, question, Scan(0, menu=current == _OPEN_MENU))
    if question.secret and not state.menu:
        # Stopping now would tell the room which it was, so the rest are read first.
        picked = replace(current, manner="secret")
        return Reply(replace(session, scan=replace(state, picked=picked)), asked=())
    return current


def _items(question: Question, state: Scan) -> tuple[Intent, ...]:
    return _MENU if state.menu else (*question.choices, _OPEN_MENU)


def _read(session: Session, question: Question, state: Scan) -> Reply:
    items = _items(question, state)
    item = items[state.position % len(items)]
    own_line = item in (_OPEN_MENU, _CLOSE_MENU)
    line = host(f"scan_{item.name}") if own_line else host("scan", answer=item)
    return Reply(replace(session, scan=state), asked=(line,))
