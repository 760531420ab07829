"""Waits after the host invites a shout or a noise, then replies to the voice or the silence.

Telling -> (an invitation has been said) -> Telling, waiting -> Telling the reply and the rest
"""

from voice_games.dialogue.playing_along import reply_to
from voice_games.turntaking import replying
from voice_games.turntaking.narration import Passage
from voice_games.turntaking.state import State, Step, Telling


def is_inviting(state: State) -> bool:
    return isinstance(state.floor, Telling) and state.floor.waits_until is not None


def ends_at(floor: Telling, someone_is_talking: bool) -> float:
    assert floor.waits_until is not None
    return floor.waits_until + (replying.POLITE_SECONDS if someone_is_talking else 0)


def reply(step: Step, floor: Telling, answered: bool) -> Step:
    """Says the response to a shout or to silence, then the rest of the narration."""
    invitation = floor.narration.current
    assert invitation
    line = reply_to(invitation.line, answered)
    speeches = step.state.conversation.speeches([line])
    own = tuple(Passage(line, speech, "remark", invitation.scene) for speech in speeches)
    return replying.say(step.set(pushed_until=None), own + floor.narration.to_come, floor.spoken)
