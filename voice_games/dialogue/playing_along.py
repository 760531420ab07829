"""Replies to a child who has been invited to shout, cheer or make a noise.

The reply suits whatever she said, so nothing has to be recognised. Where the host speaks aloud it
waits for her, and `turntaking/inviting.py` gives the reply. Otherwise her next line may be it.
"""

from dataclasses import replace

from voice_games.core.intent import BEYOND_IT, CHAT, Heard, Intent
from voice_games.core.line import Line, Lines
from voice_games.dialogue.commands.chatting import DISTRESS

# What a screen's button says, and a script may.
HOORAY = Intent("hooray")


def reply_to(invitation: Line, answered: bool) -> Line:
    """It is the same variant as the invitation, with the same blanks."""
    key = f"{invitation.key}.{'voice' if answered else 'silence'}"
    return replace(invitation, key=key, invites=False)


def is_playing_along(line: Line) -> bool:
    """Whether the line is an invitation, or the reply to one."""
    return line.invites or line.key.endswith((".voice", ".silence"))


def last_invitation(lines: Lines) -> Line | None:
    return next((each for each in reversed(lines) if each.invites and not each.brief), None)


def without_invitations(lines: Lines) -> Lines:
    """For telling again: an invitation is only fun the first time."""
    return tuple(each for each in lines if not each.invites)


def is_a_response(heard: Heard) -> bool:
    """Whether it is anything but a move or a command."""
    if heard.intent is None or heard.decision == "ignore" or heard.own_words:
        return heard.decision != "act"
    return heard.intent.name in (CHAT, BEYOND_IT) and heard.intent != DISTRESS
