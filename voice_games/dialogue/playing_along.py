"""Replies to a child who has been invited to shout, cheer or make a noise.

The reply suits whatever she said, so nothing has to be recognised. A host that can speak and hear
waits for her, and `turntaking/inviting.py` gives the reply. Any other host carries on, and takes
her next line as the response unless that line is a move or a command.
"""

from dataclasses import replace

from voice_games.core.intent import BEYOND_IT, CHAT, Heard, Intent
from voice_games.core.line import Line, Lines
from voice_games.dialogue.commands.chatting import DISTRESS

# The response to an invitation that a screen's button or a scripted player sends.
HOORAY = Intent("hooray")


def reply_to(invitation: Line, answered: bool) -> Line:
    """The host's reply after an invitation, with the invitation's variant and blanks."""
    key = f"{invitation.key}.{'voice' if answered else 'silence'}"
    return replace(invitation, key=key, invites=False)


def is_playing_along(line: Line) -> bool:
    """Whether the line is an invitation, or the reply to one."""
    return line.invites or line.key.endswith((".voice", ".silence"))


def last_invitation(lines: Lines) -> Line | None:
    return next((each for each in reversed(lines) if each.invites and not each.brief), None)


def without_invitations(lines: Lines) -> Lines:
    """Drops invitations from lines that are to be repeated: they are only fun the first time."""
    return tuple(each for each in lines if not each.invites)


def is_a_response(heard: Heard) -> bool:
    """Whether an utterance answers an invitation: anything but a move, command or distress."""
    if heard.intent is None or heard.decision == "ignore" or heard.own_words:
        return heard.decision != "act"
    return heard.intent.name in (CHAT, BEYOND_IT) and heard.intent != DISTRESS
