"""Checking a doubtful answer, and what the reply teaches the host about how a player speaks."""

from dataclasses import replace

from voice_games.core.hearing import Clues, Lesson
from voice_games.core.intent import RESUME, Heard, Intent, Manner
from voice_games.core.line import Line
from voice_games.dialogue import leading
from voice_games.dialogue.asking import host, phase_question
from voice_games.dialogue.session import Confirming, HostConfig, Playing, Session

_MOST_LESSONS = 200


def clues(config: HostConfig, session: Session) -> Clues:
    if session.asleep:
        return Clues((RESUME,))
    own, player = phase_question(config, session), _player(config, session)
    asked = leading.as_put(own, session)
    return Clues(
        asked.choices,
        asked.closed and asked.choices == own.choices,
        session.confirming.intent if session.confirming else None,
        session.refused,
        tuple(lesson for lesson in session.profiles.lessons if lesson.player == player),
        asked.unhurried,
        listed=asked.things,
        proposed=None if session.confirming else asked.proposing,
        in_a_game=isinstance(session.phase, Playing),
    )


def checking(session: Session, intent: Intent, heard: Heard) -> Session:
    # A yes could then be to either, since neither is said back.
    if intent.manner == Manner.OVERHEARD and session.confirming and session.confirming.own_words:
        intent = replace(intent, args=("",))
    prompt = Line(f"confirm.{intent.name}") if heard.own_words else host("confirm", answer=intent)
    check = Confirming(
        intent, prompt, "heard", heard.runner_up, heard.sounded_like, own_words=heard.own_words
    )
    return replace(session, confirming=replace(check, then=heard.then))


def checking_the_runner_up(session: Session, refused: Confirming) -> Session | None:
    if refused.runner_up is None or refused.runner_up in session.refused:
        return None
    prompt = host("confirm_runner_up", answer=refused.runner_up)
    check = Confirming(refused.runner_up, prompt, "heard", None, refused.sounded_like)
    return replace(session, confirming=check)


def taught(config: HostConfig, session: Session, confirmed: Confirming) -> Session:
    if not confirmed.sounded_like:
        return session
    lesson = Lesson(_player(config, session), confirmed.sounded_like, confirmed.intent)
    lessons = (*session.profiles.lessons, lesson)[-_MOST_LESSONS:]
    return replace(session, profiles=replace(session.profiles, lessons=lessons))


def untaught(config: HostConfig, session: Session, refused: Confirming) -> Session:
    """A no outweighs an earlier yes, which may have been a slip."""
    player, words = _player(config, session), set(refused.sounded_like)
    kept = tuple(
        lesson
        for lesson in session.profiles.lessons
        if (lesson.player, lesson.intent) != (player, refused.intent)
        or words.isdisjoint(lesson.sounded_like)
    )
    profiles = replace(session.profiles, lessons=kept)
    return replace(session, profiles=profiles, refused=(*session.refused, refused.intent))


def _player(config: HostConfig, session: Session) -> str:
    """Voices can't be told apart, so it is whoever has the turn."""
    seat = phase_question(config, session).seat
    return session.match.party.seats[seat].id if session.match and seat is not None else ""
