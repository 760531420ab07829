"""Puts a reply in the order that it is told, with any results that are still owed."""

from dataclasses import replace

from voice_games.core.line import HEARD, LISTENING, Lines
from voice_games.dialogue.asking import fit_to_tell_now, is_aside
from voice_games.dialogue.session import Finished
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.events import Stored
from voice_games.turntaking.narration import (
    Passage,
    Passages,
    Role,
    with_cues,
    with_scenes,
    with_the_outcome_marked,
)
from voice_games.turntaking.state import State, Storing

_UNSAVED = {
    "host.goodbye_saved": "host.goodbye_unsaved",
    "host.sleeping": "host.sleeping_unsaved",
    "limits.goodnight_saved": "limits.goodnight_unsaved",
}


def script(state: State, storing: Storing, stored: Stored, owed: Lines) -> Passages:
    """The passages to say, in order: asides, owed results, the reply itself, then the question."""
    conversation, reply = state.conversation, storing.reply
    told = reply.told if stored.game_saved else _promising_no_save(reply.told)
    was, now = storing.before.session.match, reply.session.match
    moved = was is not None and (now is None or now.state != was.state)
    # "I'm back!" and reports of trouble explain the rest, so they come first.
    lead = next((n for n, line in enumerate(told) if not is_aside(line)), len(told))
    if not moved:
        own = _passages(conversation, told[lead:], "remark")
    elif isinstance(reply.session.phase, Finished):
        own = _passages(conversation, told[lead:], "outcome")
    else:
        own = with_the_outcome_marked(_passages(conversation, told[lead:], "result"))
    question = _passages(conversation, reply.asked or (), "question")
    answerable = question and state.ears_open and state.equipment.can_hear
    late = fit_to_tell_now(conversation.config, conversation.session, owed)
    passages = (
        _passages(conversation, stored.trouble + told[:lead], "remark")
        + _passages(conversation, late, "outcome")
        + own
        + question
    )
    return with_cues(
        with_scenes(passages, storing.before.scene),
        HEARD if storing.spoken else None,
        LISTENING if answerable and not reply.session.scan else None,
    )


def _passages(conversation: Conversation, lines: Lines, role: Role) -> Passages:
    return tuple(
        Passage(line, speech, role) for line in lines for speech in conversation.speeches([line])
    )


def _promising_no_save(lines: Lines) -> Lines:
    """Swaps each line that says the game is saved for a line that doesn't promise that."""
    return tuple(replace(line, key=_UNSAVED.get(line.key, line.key)) for line in lines)
