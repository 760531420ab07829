"""Learns how a player says each choice, from what her earlier sounds turned out to mean.

A sound is only an id here. The second listen holds its audio features, in memory.
"""

from collections.abc import Iterable
from dataclasses import replace

from voice_games.core.hearing import Lesson
from voice_games.core.intent import NO, YES, Heard, Intent, Unmet
from voice_games.dialogue import leading
from voice_games.dialogue.asking import phase_question
from voice_games.dialogue.session import HostConfig, Session, Taught, Unsettled

# Only short answers are learned: sentences that differ in one word sound too alike.
_MOST_WORDS = 2
_KEPT_FOR_A_CHOICE = 3


def of_the_player(config: HostConfig, session: Session) -> tuple[Lesson, ...]:
    player = _player(config, session)
    return tuple(each.lesson for each in session.lessons if each.said.player == player)


def noting(config: HostConfig, session: Session, heard: Heard) -> Session:
    """Remembers a short spoken attempt at an answer, until its meaning is known.

    A new attempt replaces the pending one, which may have been a bystander's. Both are kept if
    they sound alike, or if the new one repeats the answer being checked.
    """
    is_spoken, check = bool(heard.best_hypothesis), session.confirming
    is_a_miss = heard.unmet in (Unmet.MISSED, Unmet.UNKNOWN) and not check
    if not is_spoken or heard.intent in (YES, NO) or not (heard.intent or is_a_miss):
        return session
    if len(heard.best_hypothesis.split()) > _MOST_WORDS or heard.own_words:
        return replace(session, unsettled=())
    proposed = leading.as_put(phase_question(config, session), session).proposing
    said = Unsettled(
        _player(config, session), heard.sound, heard.was_like, proposed if is_a_miss else None
    )
    is_said_again = check and check.kind == "heard" and check.intent == heard.intent
    alike = (
        each for each in session.unsettled[-1:] if is_said_again or each.sound in heard.was_like
    )
    return replace(session, unsettled=(*alike, said))


def settled(config: HostConfig, session: Session, choice: Intent) -> Session:
    """Turns the player's pending sounds into lessons for `choice`, however she finally chose."""
    player, state = _player(config, session), session.match.state if session.match else None
    new = [
        Taught(Lesson(choice, each.sound), each, state)
        for each in session.unsettled
        # An unrecognised reply to "shall we try green?" may mean yes, so it doesn't teach green.
        if each.sound is not None and each.player == player and each.in_reply_to != choice
    ]
    alike = [e for e in session.lessons if (e.said.player, e.lesson.intent) == (player, choice)]
    others = [each for each in session.lessons if each not in alike]
    return replace(session, lessons=(*others, *(alike + new)[-_KEPT_FOR_A_CHOICE:]), unsettled=())


def refused(session: Session, choice: Intent) -> Session:
    """Forgets the lessons for `choice` that the refused sound matched, as they may be wrong."""
    return _without(session, choice, session.unsettled)


def undone(session: Session, state: object) -> Session:
    """Forgets what the move from this state taught, and the lessons that led to that move."""
    for each in [each for each in session.lessons if each.state == state]:
        session = _without(session, each.lesson.intent, [each.said])
    return replace(session, unsettled=())


def _without(session: Session, choice: Intent, sounds: Iterable[Unsettled]) -> Session:
    wrong = {number for each in sounds for number in (each.sound, *each.was_like)}
    kept = (e for e in session.lessons if e.lesson.intent != choice or e.lesson.sound not in wrong)
    return replace(session, lessons=tuple(kept))


def _player(config: HostConfig, session: Session) -> str:
    """The id of the player who has the turn, taken as the speaker: voices can't be told apart."""
    seat = phase_question(config, session).seat
    return session.match.party.seats[seat].id if session.match and seat is not None else ""
