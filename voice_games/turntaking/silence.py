"""Times what happens while nobody answers: the button's scan, two nudges, and sleep."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from voice_games.core.inputs import Button
from voice_games.dialogue.session import Silence
from voice_games.turntaking.conversation import Conversation

# The seconds of silence before the first nudge, the second nudge and sleep.
_SILENCES: dict[Literal[1, 2, 3], float] = {1: 12.0, 2: 30.0, 3: 120.0}
# Laying out a real box, or thinking up a challenge, takes longer than an answer.
_CHATTY_PATIENCE = 5
# The seconds between the end of a question and the start of an automatic scan.
_BEFORE_THE_SCAN = 0.4
# A longer pause turns into sleep, since "we're back" is then more likely said at the front door.
_LONGEST_PAUSE = 30 * 60.0


@dataclass(frozen=True)
class Quiet:
    """What has happened since the players last did anything."""

    since: float | None = None
    nudges: int = 0
    scanned: bool = False

    def after(self, signal: Button | Silence) -> "Quiet":
        if isinstance(signal, Silence):
            return replace(self, nudges=signal.stage)
        return replace(self, scanned=True)


def seconds_until(stage: Literal[1, 2, 3], conversation: Conversation) -> float:
    """The seconds of silence before the first nudge (1), the second (2) or sleep (3)."""
    wait = _SILENCES[stage] * conversation.session.settings.patience
    return wait * _CHATTY_PATIENCE if conversation.question.chatty else wait


def next_due(
    conversation: Conversation, quiet: Quiet, listening_since: float, scans_unasked: bool
) -> tuple[float, Button | Silence]:
    """When the next scan step, nudge or sleep is due, and the signal to send then."""
    settings = conversation.session.settings
    if conversation.session.asleep:
        paused = conversation.session.paused
        return listening_since + (_LONGEST_PAUSE if paused else math.inf), Silence(3)
    if conversation.session.scan:
        return listening_since + settings.scan_seconds, Button("tick")
    if scans_unasked and not quiet.scanned:
        return listening_since + _BEFORE_THE_SCAN, Button("tick")
    nudging = settings.nudges and not quiet.scanned
    stage = next(s for s in _SILENCES if s == 3 or (s > quiet.nudges and nudging))
    wait = seconds_until(stage, conversation)
    since = listening_since if quiet.since is None else quiet.since
    # Leave a quarter of the wait after the host stops talking, however long the silence has been.
    return max(since + wait, listening_since + wait / 4), Silence(stage)
