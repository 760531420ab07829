"""Every transition of the conversation starts here: typed, spoken and button play alike."""

from dataclasses import replace

from voice_games.core.inputs import Button
from voice_games.core.intent import MISS, NO, RESUME, YES, Heard, Intent
from voice_games.core.party import Seat
from voice_games.core.question import WHO
from voice_games.dialogue import checking, lobby, playing, repair, scanning
from voice_games.dialogue.asking import host, phase_question, question
from voice_games.dialogue.commands import COMMANDS
from voice_games.dialogue.session import (
    House,
    Notice,
    Playing,
    Session,
    Signal,
    Silence,
    Turn,
)
from voice_games.dialogue.wording import worded


def opening(house: House, session: Session, people: tuple[Seat, ...] = ()) -> Turn:
    return _completed(house, session, lobby.welcome(house, session, people))


def step(house: House, session: Session, signal: Signal) -> Turn:
    """A Turn with no lines means that nothing is to be said, and the question stands."""
    if session.asleep:
        turn = _asleep(house, session, signal)
    elif isinstance(signal, Heard):
        turn = _heard(house, session, signal)
    elif isinstance(signal, Button):
        picked = scanning.scan(session, question(house, session), signal)
        turn = _act(house, session, picked) if isinstance(picked, Intent) else picked
    elif isinstance(signal, Silence):
        turn = _silence(house, session, signal)
    else:
        turn = Turn(session, signal.lines)
    # "Repeat" passes over nudges and the choices read out by a scan.
    scanned = isinstance(signal, Button) and not turn.told and turn.asked is not None
    worth_repeating = not scanned and not isinstance(signal, Silence)
    return _completed(house, session, turn, remember=worth_repeating)


def _completed(house: House, before: Session, turn: Turn, remember: bool = True) -> Turn:
    """Adds the prompt, and gives every line its wording."""
    now = question(house, turn.session)
    same_game = before.match is not None and isinstance(turn.session.phase, Playing)
    speaker = phase_question(house, before).seat if same_game else None
    session, told = worded(turn.session, turn.told, speaker)
    session, asked = worded(session, now.prompt if turn.asked is None else turn.asked, now.seat)
    if remember and (told or asked):
        session = replace(session, scan=None)
        if not session.asleep:
            session = replace(session, told=told, asked=asked)
    return Turn(session, told, asked)


def _asleep(house: House, session: Session, signal: Signal) -> Turn:
    called = isinstance(signal, Heard) and (signal.intent, signal.decision) == (RESUME, "act")
    if called or isinstance(signal, Button):
        session = replace(session, asleep=False, misses=0)
        match = session.phase.match if isinstance(session.phase, Playing) else None
        recap = match.rules(house.games).recap(match.state) if match else ()
        return Turn(session, (host("awake"), *recap))
    return Turn(session, signal.lines if isinstance(signal, Notice) else ())


def _silence(house: House, session: Session, silence: Silence) -> Turn:
    if silence.stage == 3:
        return Turn(replace(session, asleep=True), (host("sleeping", wake=house.wake_phrase),))
    if silence.stage == 2:
        return Turn(
            session, asked=(repair.naming_choices("nudge_choices", question(house, session)),)
        )
    return Turn(session, (host("nudge"),), session.asked)


def _heard(house: House, session: Session, heard: Heard) -> Turn:
    intent = heard.intent
    if intent is None:
        return Turn(session, asked=())
    if intent == MISS:
        return repair.missed(house, session)
    check = session.confirming
    # Small children don't say yes: they say it again, louder.
    if check and check.kind == "heard" and intent == check.intent and heard.probable:
        return _act(house, replace(checking.taught(house, session, check), confirming=None), intent)
    # Asking "did you say yes?" about the answer to "did you say blue?" could go on for ever.
    if heard.decision == "confirm" and not (check and intent in (YES, NO)):
        return Turn(checking.checking(session, intent, heard))
    return _act(house, session, intent)


def _act(house: House, session: Session, intent: Intent) -> Turn:
    confirming = session.confirming
    if confirming and intent == NO:
        return repair.declined(house, session, confirming)
    if confirming and intent == YES:
        intent = replace(confirming.intent, manner=confirming.intent.manner or "confirmed")
        session = replace(checking.taught(house, session, confirming), confirming=None)
    if intent.name in COMMANDS:
        return COMMANDS[intent.name](house, session, intent)
    session = replace(session, confirming=None, misses=0, refused=())
    asked = phase_question(house, session)
    if asked.context == WHO and intent.name == "number":
        seats = [choice for choice in asked.choices if choice.name == "seat"]
        if int(intent.value) > len(seats):
            return Turn(session, (host("not_now"),))
        intent = seats[int(intent.value) - 1]
    if isinstance(session.phase, Playing):
        return playing.move(house, session, session.phase, intent)
    return lobby.answer(house, session, intent)
