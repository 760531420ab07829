"""The transitions that deliver a reply: store the session, say the reply, then listen."""

from dataclasses import replace

from voice_games.core.game import Match
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import LISTENING
from voice_games.dialogue.asking import is_aside
from voice_games.dialogue.commands.registry import COMMANDS, REPEAT, SKIP
from voice_games.dialogue.playing import UNDONE
from voice_games.dialogue.playing_along import reply_to, without_invitations
from voice_games.dialogue.session import Done, Finished, Reply, Session, Signal
from voice_games.household.limits import closing
from voice_games.household.limits.deadline import Deadline
from voice_games.turntaking import reporting
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.effects import (
    Hush,
    Prepare,
    Report,
    Say,
    Show,
    Store,
)
from voice_games.turntaking.events import (
    Narrated,
    Stored,
)
from voice_games.turntaking.narration import (
    Narration,
    Passages,
    before_the_reveal,
    lines_of,
    up_to_an_invitation,
    with_cues,
)
from voice_games.turntaking.scripts import script
from voice_games.turntaking.silence import Quiet
from voice_games.turntaking.state import (
    DrumRoll,
    Ended,
    Listening,
    Step,
    Storing,
    Telling,
)

# How long the host puts off speaking (a reveal, a nudge, a good night) while someone is talking.
POLITE_SECONDS = 3.0
_SECONDS_TO_PLAY_ALONG = 3.0


def answer(step: Step, heard: Heard, conversation: Conversation) -> Step:
    """Applies a spoken answer to `conversation`, and starts the reply."""
    step, reply = reporting.heard(step, heard), conversation.step(heard)
    if not reply.lines:
        return respond(step, reply, None)
    step = step.set(pushed_until=None)
    # Doubtful speech, such as a television's, must not put off the nudges or sleep.
    step = step.set(quiet=Quiet()) if heard.probable else step
    step = _making_way(step, reply, heard.intent)
    return store(step.do(Show(f"> {heard.text}")) if heard.text else step, reply, heard.intent)


def signal(step: Step, given: Signal) -> Step:
    """Passes a button event or a notice to the dialogue, and delivers the reply."""
    reply = step.state.conversation.step(given)
    return respond(step.set(quiet=Quiet()) if reply.lines else step, reply, None)


def respond(step: Step, reply: Reply, to: Intent | None) -> Step:
    """Interrupts the host to deliver `reply`. A reply with no lines only updates the session."""
    if reply.lines:
        return store(_making_way(step, reply, to), reply)
    return step.set(conversation=step.state.conversation.after(reply))


def _making_way(step: Step, reply: Reply, to: Intent | None) -> Step:
    """Stops the narration before a reply. After an undo, unheard results are dropped.

    Telling them would make the undo seem to have failed.
    """
    if any(line.key == UNDONE.key for line in reply.told):
        return cut_off(step, SKIP).set(owed=())
    return cut_off(step, to)


def store(step: Step, reply: Reply, spoken: Intent | None = None) -> Step:
    """Applies the time limits to `reply`, and asks for its session to be saved."""
    before, finished = step.state.conversation, _finished_game(reply.session)
    deadline, reply = closing.in_time(
        step.state.deadline, before.config, before.session, reply, step.now
    )
    step = _with_deadline(step, deadline)
    if step.state.ending not in (None, reply.session.match):
        # Report the finished game now, since the next game may overwrite its save.
        step = reporting.game_over(step)
    if finished and finished != _finished_game(before.session):
        step = step.set(ending=finished)
    step = step.set(conversation=before.after(reply), floor=Storing(reply, before, spoken))
    return step.do(Store(before.session, reply.session))


def _finished_game(session: Session) -> Match | None:
    return session.match if isinstance(session.phase, Finished) else None


def close(step: Step, deadline: Deadline, good_night: Reply) -> Step:
    return store(_with_deadline(step, deadline), good_night)


def _with_deadline(step: Step, deadline: Deadline) -> Step:
    """Sets the deadline. If time has just run out, `time_up` is reported once the game is saved."""
    just_closed = deadline.stage == "closed" != step.state.deadline.stage
    return step.set(
        deadline=deadline, time_up_unreported=step.state.time_up_unreported or just_closed
    )


def tell(step: Step, floor: Storing, stored: Stored) -> Step:
    """Starts saying a stored reply. A spoken move stops at its drum roll, so it can be changed."""
    if step.state.equipment.waits_after_inviting and floor.reply.session.invited:
        conversation = step.state.conversation
        session = replace(conversation.session, invited=None)
        step = step.set(conversation=replace(conversation, session=session))
    state = step.state
    if state.time_up_unreported:
        step = step.set(time_up_unreported=False).do(Report("time_up", {}))
    in_earshot = state.equipment.speaker and not state.conversation.session.asleep
    owed, still_owed = (state.owed, ()) if in_earshot else ((), state.owed)
    step, passages = step.set(owed=still_owed), script(state, floor, stored, owed)
    drum = 0 if owed else before_the_reveal(passages)
    if not (floor.spoken and drum and passages[drum - 1].is_result):
        return say(step, passages, floor.spoken)
    step, narration = _narrate(step, passages[:drum])
    step = step.set(floor=DrumRoll(narration, passages[drum:], floor.before, floor.spoken))
    reveal = [each.speech for each in passages[drum:]]
    return step.do(Prepare([reveal], state.conversation.session.settings.speed))


def reveal_now(step: Step, floor: DrumRoll) -> Step:
    return say(step, floor.reveal, floor.spoken)


def skip_on(step: Step, floor: Telling) -> Step:
    """Skips the passage being said, and goes on with the next."""
    narration = floor.narration
    if not narration.started or not narration.to_come:
        return step
    return say(step.do(Hush()), narration.to_come, floor.spoken)


def say(step: Step, passages: Passages, spoken: Intent | None) -> Step:
    step, narration = _narrate(step, passages)
    step, conversation = step.set(floor=Telling(narration, spoken)), step.state.conversation
    if not step.state.equipment.narrator:
        return step
    replies = conversation.likely_replies()
    if narration.pauses_after:
        invitation = narration.given[-1].line
        rest = [each.speech for each in narration.passages[narration.pauses_after :]]
        replies = [conversation.speeches([reply_to(invitation, each)]) for each in (True, False)]
        replies.append(rest)
    return step.do(Prepare(replies, conversation.session.settings.speed))


def _narrate(step: Step, passages: Passages) -> tuple[Step, Narration]:
    pause = up_to_an_invitation(passages) if step.state.equipment.waits_after_inviting else None
    narration = Narration(step.state.narration.number + 1, passages, pauses_after=pause)
    given = with_cues(narration.given, None, LISTENING if pause else None)
    settings = step.state.conversation.session.settings
    speeches = tuple(each.speech for each in given)
    effect = Say(narration.number, speeches, settings.speed, settings.volume_in_force)
    return step.set(narration=narration).do(effect), narration


def narrated(step: Step, floor: DrumRoll | Telling, progress: Narrated) -> Step:
    """Follows the narrator's progress: reports what was said, and moves on at the end."""
    narration = floor.narration
    if progress.number != narration.number or progress.index < narration.started:
        return step
    step = reporting.said(step, narration.given[narration.started : progress.index + 1])
    lost = narration.lost or not progress.audible
    if progress.index == narration.pauses_after:
        narration = replace(narration, started=progress.index, lost=lost)
        step = owe(step, narration.given) if lost else step
        until = step.now + _SECONDS_TO_PLAY_ALONG
        return reporting.inviting(
            step.set(floor=replace(floor, narration=narration, waits_until=until))
        )
    part = 0 if progress.index < len(narration.passages) else narration.part
    narration = replace(narration, started=progress.index + 1, part=part, lost=lost)
    if progress.index < len(narration.passages):
        return step.set(floor=replace(floor, narration=narration))
    if isinstance(floor, DrumRoll):
        until = step.now + POLITE_SECONDS
        return step.set(floor=replace(floor, narration=narration, waits_until=until))
    step = reporting.game_over_once_told(step)
    return listen(owe(step, narration.passages) if lost else step)


def listen(step: Step) -> Step:
    if isinstance(step.state.conversation.session.phase, Done):
        return step.set(floor=Ended())
    quiet = step.state.quiet
    quiet = replace(quiet, since=step.now) if quiet.since is None else quiet
    return reporting.listening(step.set(floor=Listening(step.now), quiet=quiet))


def cut_off(step: Step, by: Intent | None) -> Step:
    """Stops the narrator, and keeps unheard results as owed unless the intent `by` drops them.

    The other unsaid passages are printed but never spoken.
    """
    match step.state.floor:
        case DrumRoll(narration, reveal):
            owed = tuple(each for each in reveal if each.is_result)
        case Telling(narration):
            # An answer to the next question shows that the player has heard enough.
            done_with = by == REPEAT or not (by is None or is_command(by))
            dropped = by == SKIP or (done_with and not narration.outcome_to_come)
            owed = () if dropped else narration.results_unheard
        case _:
            return step
    step = step.do(Hush())
    for each in narration.to_come:
        step = step if each in owed or each.line.invites else reporting.shown(step, each)
    step = step.set(owed=step.state.owed + lines_of(owed))
    return reporting.game_over_once_told(step)


def is_command(intent: Intent | None) -> bool:
    return intent is not None and intent.name in COMMANDS


def owe(step: Step, unheard: Passages) -> Step:
    """Keeps unheard lines for the next reply. A new result replaces the lines already owed."""
    lines = without_invitations(lines_of(each for each in unheard if each.role != "question"))
    told = tuple(line for line in lines if not is_aside(line))
    has_result = any(each.is_result for each in unheard)
    return step.set(owed=told if has_result or not step.state.owed else step.state.owed)
