"""The turn-taking state machine: `advance` decides whether the host speaks or listens next.

Every event enters here. Some of the transitions are in `replying.py` and `inviting.py`.

    Starting -> Storing -> [DrumRoll ->] Telling -> Listening or Ended
                   ^            |           |           |
                   +------------+-----------+-----------+   an answer, a command, or silence

What holds in any order of events:
- An input is applied once, and only to the question that it was meant for.
- A move is stored before any of it is told.
- A move's outcome is told, however late, unless a player skips it or changes the move.
- The host is never without a `next_tick`, a narration that will end, or a way to be answered.

`deciding/policy.py` decides which speech may interrupt the host. `_expectation` tells the policy
what the host is saying.
"""

import math
from dataclasses import replace

from voice_games.core.inputs import (
    Button,
    FirstSound,
    Input,
    KeyboardClosed,
    KeyTouched,
    Sketched,
    SkippedOn,
    SoundLost,
    Spoken,
    Tapped,
    Thinking,
    Typed,
    VoiceActivity,
)
from voice_games.core.intent import Heard
from voice_games.core.line import LISTENING, THINKING, Line
from voice_games.core.text import words_of
from voice_games.deciding.decider import Decider
from voice_games.dialogue import playing
from voice_games.dialogue.asking import phase_question, trouble
from voice_games.dialogue.commands.registry import SKIP
from voice_games.dialogue.playing_along import HOORAY, is_a_response
from voice_games.dialogue.reconfiguring import reconfigured
from voice_games.dialogue.saved_games import taken_up
from voice_games.dialogue.session import Done, Notice, Playing, Reply, Session, Silence
from voice_games.dialogue.step import opening, with_the_question_afresh
from voice_games.household.limits import closing
from voice_games.household.limits.curfew import Curfew
from voice_games.turntaking import inviting, replying, reporting
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.effects import (
    Chime,
    Effect,
    Hush,
    Listen,
    Store,
)
from voice_games.turntaking.events import (
    Announced,
    ClockRead,
    DevicesChanged,
    Event,
    Narrated,
    PartBegun,
    Reconfigured,
    Reopened,
    Start,
    Stored,
    TimeRecorded,
)
from voice_games.turntaking.silence import Quiet, next_due, seconds_until
from voice_games.turntaking.state import (
    DrumRoll,
    Ended,
    Listening,
    Starting,
    State,
    Step,
    Storing,
    Telling,
)

_PUSH_TO_TALK_SECONDS = 8.0
# In typed-only play, a paused host answers these words and stays silent for other chat.
_HELP = "help", "h", "?"


def advance(state: State, event: Event, now: float) -> tuple[State, tuple[Effect, ...]]:
    """Applies one event. Returns the new state, and the effects to carry out in order."""
    step = _answering_the_typed_line(_on_time(_on_event(Step(state, now), event)))
    attention = _attending(step).state
    # `Listen` goes first, so that recognition is ready by the time anyone hears the question.
    listen = () if attention.attention == state.attention else (attention.attention,)
    return attention, (*listen, *step.effects)


def next_tick(state: State) -> float:
    """When to send a Tick, if nothing else has happened by then."""
    push_ends = math.inf if state.pushed_until is None or state.talking else state.pushed_until
    match state.floor:
        case Listening(since):
            return min(push_ends, _silence_due(state, since)[0], _closing_due(state, since))
        case DrumRoll(waits_until=float(until)):
            return min(push_ends, until)
        case Telling(waits_until=float()) as floor:
            return min(push_ends, inviting.ends_at(floor, state.talking))
    return push_ends


def _on_event(step: Step, event: Event) -> Step:
    state = step.state
    match state.floor, event:
        case _, ClockRead(clock):
            return _with_curfew(step, state.deadline.curfew.by_another_clock(clock, step.now))
        case _, TimeRecorded(taken):
            since = math.inf if taken else step.now
            return _with_curfew(step, replace(state.deadline.curfew, unrecorded_since=since))
        case Starting(), Start() as start:
            return _start(step, start)
        case Storing() as floor, Stored() as stored:
            return replying.tell(step, floor, stored)
        case Starting() | Storing(), _:
            raise AssertionError(f"{type(event).__name__} came before Start or Stored")
        case DrumRoll() | Telling() as floor, Narrated() as progress:
            return replying.narrated(step, floor, progress)
        case DrumRoll(narration) | Telling(narration) as floor, PartBegun(number, part):
            narration = replace(narration, part=part) if number == narration.number else narration
            return step.set(floor=replace(floor, narration=narration))
        case Telling(waits_until=float()) as floor, VoiceActivity(False) if state.talking:
            return inviting.reply(step.set(talking=False), floor, answered=True)
        case _, VoiceActivity(talking):
            return step.set(talking=talking)
        case _, FirstSound():
            return step.equip(microphone_gave_sound=True)
        # Nothing interrupts a goodbye.
        case _ if isinstance(state.conversation.session.phase, Done):
            return step
        case _, Input() as given:
            return step if is_stale(state, given) else _on_input(step, given)
    return _on_system_event(step, event)


def _on_system_event(step: Step, event: Event) -> Step:
    """Handles the events that come from the devices, the page or the family's files."""
    state = step.state
    match state.floor, event:
        case _, KeyboardClosed():
            return _keyboard_closed(step)
        case _, Announced(lines) | Stored(lines) if lines:
            return replying.signal(step, Notice(lines))
        case _, Reconfigured() as change:
            return _reconfigured(step, change)
        case _, Reopened(session):
            return _reopened(step, session)
        case _, DevicesChanged() as change:
            return _devices_changed(step, change)
        case Listening(), Thinking() if not state.conversation.session.asleep:
            return step.do(Chime(THINKING, state.conversation.session.settings.volume_in_force))
        case Listening(), SoundLost() if not state.conversation.session.asleep:
            return replying.signal(step, Notice((trouble("overflow"),)))
    return step


def _start(step: Step, start: Start) -> Step:
    config, session = step.state.conversation.config, step.state.conversation.session
    if why_not := closing.refusal(step.state.deadline.curfew, config, step.now):
        waiting = opening(config, replace(session, plan=replace(session.plan, game=""))).session
        told = start.notices + why_not
        return replying.close(step, *closing.closed(step.state.deadline, config, waiting, told))
    first = opening(config, session, start.people)
    return replying.store(step, replace(first, told=start.notices + first.told))


def _with_curfew(step: Step, curfew: Curfew) -> Step:
    deadline = step.state.deadline
    return step.set(deadline=deadline.changed(step.now, curfew, deadline.wind_down))


def is_stale(state: State, given: Input) -> bool:
    """Whether to drop an input: it is for an old question, out of turn, or after the goodbye."""
    asking = being_answered(state)
    asked = None if asking.is_for_everyone else asking.question.seat
    out_of_turn = None not in (given.seat, asked) and given.seat != asked
    # During the drum roll, screens still show a question that has been answered aloud.
    answers = isinstance(given, Tapped) and not replying.is_command(given.heard.intent)
    too_late = answers and isinstance(state.floor, DrumRoll)
    over = isinstance(state.conversation.session.phase, Done)
    return given.ticket not in (None, state.attention.ticket) or out_of_turn or too_late or over


def _on_input(step: Step, given: Input) -> Step:
    conversation = step.state.conversation
    match step.state.floor, given:
        case Listening(), Spoken(heard):
            return replying.answer(step, heard, conversation)
        case Telling(waits_until=float()) as floor, _ if _plays_along(step.state, given):
            return inviting.reply(step, floor, answered=True)
        case _, Spoken(heard) if heard.decision == "ignore":
            return step
        case DrumRoll() as floor, Spoken(heard):
            return _spoken_over_the_drum_roll(step, floor, heard)
        case Telling(), Spoken(heard):
            return replying.answer(step, heard, conversation)
        case _, Typed(text):
            step = step.equip(keyboard="used").set(line_unanswered=True)
            return _typed(step, text) if text.strip() else _enter(step)
        case _, Tapped(heard):
            return _tapped(step, heard)
        case DrumRoll(), SkippedOn():
            return _skip(step)
        case Telling(narration) as floor, SkippedOn() if narration.is_at_an_invitation:
            return inviting.reply(step.do(Hush()), floor, answered=True)
        case Telling() as floor, SkippedOn():
            return replying.skip_on(step, floor)
        case _, Sketched(seat, parts):
            return _sketched(step, seat, parts)
        case _, Button() as button:
            return _press(step, button)
        case _, KeyTouched():
            return (
                replying.signal(step, Button("press"))
                if conversation.session.asleep
                else _skip(step)
            )
    return step


def _plays_along(state: State, given: Input) -> bool:
    """Whether an input answers the host's invitation to join in, and is no move or command.

    The policy is strict during an invitation, so speech that it acts on is taken as a real move.
    """
    match given:
        case Spoken(heard):
            return heard.decision != "act"
        case Typed(text):
            return is_a_response(state.conversation.read(text))
        case Tapped(heard):
            return heard.intent == HOORAY
    return given == Button("press")


# Speech while the host is talking.


def _spoken_over_the_drum_roll(step: Step, floor: DrumRoll, heard: Heard) -> Step:
    """Replaces the move if the player names another choice, since nothing is revealed yet."""
    before = floor.before
    if heard.intent not in phase_question(before.config, before.session).choices:
        return replying.answer(step, heard, step.state.conversation)
    # Only a different move may replace the first, since nothing else would overwrite its save.
    if before.step(heard).session.match in (
        step.state.conversation.session.match,
        before.session.match,
    ):
        return step
    taken_back = step.set(conversation=before, floor=replace(floor, reveal=()), ending=None)
    return replying.answer(taken_back, heard, before)


# Screens, keys and the button.


def _tapped(step: Step, heard: Heard) -> Step:
    """Applies a tap. A tapped goodbye only puts the host to sleep, as no screen can restart it."""
    conversation = step.state.conversation
    staying = replace(conversation, config=replace(conversation.config, unattended=True))
    step = reporting.heard(step, heard).set(quiet=Quiet())
    return replying.respond(step, staying.step(heard), heard.intent)


def _sketched(step: Step, seat: int, parts: tuple[str, ...]) -> Step:
    """Stores a Builder's unfinished face silently, keeping the current ticket valid."""
    was = step.state.conversation
    if (session := playing.sketched(was.config, was.session, seat, parts)) is None:
        return step
    if isinstance(step.state.floor, Listening):
        step = step.set(quiet=Quiet(step.now))
    now = replace(was, session=session)
    if now.question.seat != was.question.seat:
        return replying.respond(step, now.step(Notice()), None)
    if now.question.seat == seat:
        session = with_the_question_afresh(was.config, replace(session, offering=None))
        now = replace(was, session=session)
    step = step.set(conversation=now, ticket_for=(now.question, session.match))
    return step.do(Store(was.session, session))


def _typed(step: Step, text: str) -> Step:
    conversation = step.state.conversation
    heard = conversation.read(text)
    step, reply = reporting.heard(step, heard), conversation.step(heard)
    if conversation.session.asleep and reply.session.asleep and not reply.told:
        wakes = step.state.equipment.recogniser or step.state.deadline.stage == "closed"
        if conversation.session.paused and not wakes and text.strip().lower() not in _HELP:
            return step
        return replying.signal(step, Button("press") if wakes else Notice((Line("help.asleep"),)))
    return replying.respond(step.set(quiet=Quiet()) if reply.lines else step, reply, heard.intent)


def _enter(step: Step) -> Step:
    """Handles an empty typed line, which acts as the button, repeats the question or skips."""
    if step.state.equipment.button != "off" or step.state.conversation.session.asleep:
        return _press(step, Button("press"))
    return (
        replying.signal(step, Notice()) if isinstance(step.state.floor, Listening) else _skip(step)
    )


def _press(step: Step, button: Button) -> Step:
    session, listening = step.state.conversation.session, isinstance(step.state.floor, Listening)
    if button.action != "press" or session.asleep or session.scan:
        return replying.signal(step, button)
    if step.state.equipment.button == "talk":
        step = step.set(pushed_until=step.now + _PUSH_TO_TALK_SECONDS)
        chime = Chime(LISTENING, session.settings.volume_in_force)
        return step.do(chime) if listening else _skip(step)
    return replying.signal(step, button) if listening else _skip(step)


def _skip(step: Step) -> Step:
    """Skips from the drum roll to the reveal, or from any other narration to listening."""
    match step.state.floor:
        case DrumRoll() as floor:
            return replying.reveal_now(step.do(Hush()), floor)
        case Telling():
            return replying.listen(replying.cut_off(step, SKIP).set(quiet=Quiet()))
    return step


def _keyboard_closed(step: Step) -> Step:
    equipment, conversation = step.state.equipment, step.state.conversation
    step = step.equip(keyboard="closed")
    by_voice = equipment.recogniser and (equipment.speaker or equipment.keyboard == "unused")
    if by_voice or equipment.page:
        return step
    # The keyboard was the only usable input, so the conversation ends.
    step = step.set(
        conversation=replace(conversation, session=replace(conversation.session, phase=Done()))
    )
    return step.set(floor=Ended()) if isinstance(step.state.floor, Listening) else step


def _reconfigured(step: Step, event: Reconfigured) -> Step:
    before, floor, settings = step.state.conversation, step.state.floor, event.settings
    step = _with_curfew(step, replace(step.state.deadline.curfew, limits=settings))
    session = reconfigured(event.config, before.session, settings)
    after, was = replace(before, config=event.config, session=session), before.session.settings
    same_voice = (was.speed, was.volume_in_force) == (settings.speed, settings.volume_in_force)
    undisturbed = isinstance(floor, Listening) or (isinstance(floor, Telling) and same_voice)
    same_table = (session.phase, after.question) == (before.session.phase, before.question)
    if undisturbed and same_table and not event.notices:
        return step.set(conversation=after).do(Store(before.session, session))
    step = replying.cut_off(step, None).set(conversation=replace(after, session=before.session))
    return replying.store(step, after.step(Notice(event.notices)))


def _reopened(step: Step, session: Session) -> Step:
    """Continues from the reloaded files. A game that is still among the saves isn't interrupted."""
    was = step.state.conversation
    stored = was.session.match in (*session.saved_games, *session.replaced_games)
    if stored and was.session.match and isinstance(was.session.phase, Playing):
        session = taken_up(session, was.session.match)
        if session.confirming:
            # The check may be about a player or an old game that has just gone.
            unchecked = replace(was, session=replace(session, confirming=None))
            return replying.signal(step.set(conversation=unchecked), Notice(()))
        # The narrator may be talking, so new settings are left to the `Reconfigured` that follows.
        session = replace(session, settings=was.session.settings)
        return step.set(conversation=replace(was, session=session))
    game = session.plan.game if isinstance(was.session.phase, Playing) else ""
    plan = replace(session.plan, game=game, named=())
    afresh = Session(session.seed, plan=plan, settings=session.settings, memory=session.memory)
    afresh = replace(afresh, profiles=session.profiles, saved_games=session.saved_games)
    afresh = replace(afresh, replaced_games=session.replaced_games)
    step = replying.cut_off(step, SKIP).set(owed=(), conversation=replace(was, session=afresh))
    first = opening(was.config, afresh)
    if was.session.asleep:
        first = Reply(replace(first.session, asleep=True, paused=was.session.paused))
    return replying.store(step, first)


# Trouble with the sound card.


def _devices_changed(step: Step, change: DevicesChanged) -> Step:
    floor, was_faulty = step.state.floor, step.state.equipment.microphone_fault
    step = step.equip(speaker=change.speaker).set(talking=False)
    if not change.speaker:
        report = trouble("no_speaker")
    else:
        step = step.equip(microphone_fault=change.microphone_fault)
        all_well = "recovered" if was_faulty else "sound_back"
        fault = change.microphone_fault
        report = trouble(f"microphone_{fault}" if fault else all_well)
    if isinstance(floor, DrumRoll | Telling):
        reveal = floor.reveal if isinstance(floor, DrumRoll) else ()
        step = replying.owe(step.do(Hush()), floor.narration.passages + reveal)
    return replying.store(step.set(quiet=Quiet()), step.state.conversation.step(Notice((report,))))


# After every event.


def _on_time(step: Step) -> Step:
    state = step.state
    if state.pushed_until is not None and step.now >= state.pushed_until and not state.talking:
        step = step.set(pushed_until=None)
    match state.floor:
        case DrumRoll(waits_until=float(until)) as floor if step.now >= until or not state.talking:
            return replying.reveal_now(step, floor)
        case Telling(waits_until=float()) as floor:
            over = step.now >= inviting.ends_at(floor, state.talking)
            return inviting.reply(step, floor, answered=state.talking) if over else step
        case Listening(since) if step.now >= _closing_due(state, since):
            config, session = state.conversation.config, state.conversation.session
            return replying.close(step, *closing.good_night(state.deadline, config, session))
        case Listening(since):
            due, signal = _silence_due(state, since)
            return _silence(step, signal) if step.now >= due else step
    return step


def _closing_due(state: State, listening_since: float) -> float:
    conversation = state.conversation
    since = listening_since if state.quiet.since is None else state.quiet.since
    sleeps_at = since + seconds_until(3, conversation)
    due = closing.closing_due(
        state.deadline, conversation.config, conversation.session, since, sleeps_at
    )
    return due + (replying.POLITE_SECONDS if state.talking else 0)


def _silence_due(state: State, since: float) -> tuple[float, Button | Silence]:
    scans = state.equipment.button == "scan" and state.conversation.is_the_switchs_turn
    due, signal = next_due(state.conversation, state.quiet, since, scans)
    if isinstance(signal, Silence) and not state.equipment.can_hear:
        return math.inf, signal
    return due + (replying.POLITE_SECONDS if state.talking else 0), signal


def _silence(step: Step, signal: Button | Silence) -> Step:
    state = step.state
    reply = state.conversation.step(signal)
    # A tick can make a move: a secret pick takes effect when the scan reaches the last choice.
    moved = reply.session.match != state.conversation.session.match
    if signal == Silence(2) and not state.equipment.microphone_gave_sound:
        reply = replace(reply, told=(trouble("silent_microphone"),))
    return replying.store(step.set(quiet=Quiet() if moved else state.quiet.after(signal)), reply)


def _answering_the_typed_line(step: Step) -> Step:
    """Emits the `listening` event after a typed line that got no reply."""
    unanswered = step.state.line_unanswered and isinstance(step.state.floor, Listening)
    return reporting.listening(step) if unanswered else step


def _attending(step: Step) -> Step:
    """Updates what to listen for, and issues a new ticket if the question or the game changed."""
    state = step.state
    if isinstance(state.floor, Storing):
        return step
    asking = being_answered(state)
    question = asking.question, asking.session.match
    waits = isinstance(state.floor, Listening) or inviting.is_inviting(state)
    awaits_an_answer = waits and not asking.session.asleep
    attention = Listen(
        state.attention.ticket + (question != state.ticket_for),
        _expectation(state) if state.ears_open else None,
        through_narration=isinstance(state.floor, DrumRoll),
        light=awaits_an_answer and state.ears_open and state.equipment.can_hear,
    )
    return step.set(attention=attention, ticket_for=question)


def _expectation(state: State) -> Decider:
    """The decider for the current question, with clues about what the host is saying."""
    decider = being_answered(state).expectation
    match state.floor:
        case DrumRoll():
            clues = replace(decider.clues, over="drum roll", confirming=None)
        case Telling(narration, _, float()):
            # While results are still to come, as in a parade, a shouted name isn't a choice.
            offered = () if narration.results_unheard else decider.clues.offered
            clues = replace(decider.clues, over="invitation", offered=offered)
        case Telling(narration, spoken) if narration.results_unheard:
            results = (each.speech.said for each in narration.passages if each.is_result)
            told = frozenset(words_of(" ".join(results)))
            clues = replace(decider.clues, over="result", just_made=spoken, being_told=told)
        case Telling(narration):
            only_asking = all(each.role == "question" for each in narration.unfinished)
            clues = replace(decider.clues, over="question" if only_asking else "talk")
        case _:
            return decider
    return replace(decider, clues=clues)


def being_answered(state: State) -> Conversation:
    """The conversation that an answer applies to: during a drum roll, the one before the move."""
    return state.floor.before if isinstance(state.floor, DrumRoll) else state.conversation
