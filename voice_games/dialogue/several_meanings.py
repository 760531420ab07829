"""Handles an utterance with several meanings, and gives a single reply."""

from collections.abc import Callable
from dataclasses import replace

from voice_games.core.intent import NO, YES, Heard
from voice_games.dialogue.asking import phase_question
from voice_games.dialogue.lobby import ABOUT_THE_GAME_TO_COME
from voice_games.dialogue.session import HostConfig, Playing, Reply, Session


def in_order(
    config: HostConfig, session: Session, heard: Heard, take: Callable[[Session, Heard], Reply]
) -> Reply:
    """Applies `take` to each meaning. The reply tells each result, then asks the last question."""
    first, rest = heard, list(heard.then)
    # Game options go first, since a count of the players may start the game. They wait for the
    # answer to a check, which they would close.
    if not (session.confirming and heard.intent in (YES, NO)):
        first, *rest = sorted((heard, *rest), key=lambda each: not _settles_ahead(each))
    if rest and phase_question(config, session).secret:
        # A move marks its own secret lines, so no other reply may be mixed in with them.
        checked = session.confirming.intent.name if session.confirming else ""
        rest = [each for each in rest if _name(each) in (_name(first), checked)]
    reply = take(session, replace(first, then=tuple(rest)))
    for place, meaning in enumerate(rest, start=1):
        each, after = replace(meaning, then=tuple(rest[place:])), reply.session
        if after.confirming or after.asleep or after.offering not in (None, session.offering):
            break
        later = take(after if after.phase == session.phase else replace(after, offering=None), each)
        if _moved(after, later.session) and not _is_still_her_turn(config, session, after):
            break
        about_time = later.about_time or reply.about_time
        reply = replace(later, told=reply.told + later.told, about_time=about_time)
    return reply


def _name(heard: Heard) -> str:
    return heard.intent.name if heard.intent else ""


def _settles_ahead(heard: Heard) -> bool:
    return heard.decision == "act" and _name(heard) in ABOUT_THE_GAME_TO_COME


def _moved(before: Session, after: Session) -> bool:
    in_a_game = isinstance(before.phase, Playing) and before.match
    return bool(in_a_game and after.match and in_a_game.state != after.match.state)


def _is_still_her_turn(config: HostConfig, before: Session, after: Session) -> bool:
    """Whether the same turn goes on. The rest of an utterance is never played as a later turn."""
    was, now = (phase_question(config, each) for each in (before, after))
    goes_on = now.in_parts and (was.context, was.seat) == (now.context, now.seat)
    return isinstance(before.phase, Playing) and (goes_on or not _moved(before, after))
