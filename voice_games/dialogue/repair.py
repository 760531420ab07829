"""Recovers when the host doesn't understand an answer.

The host changes tactics after each miss, since a child who is asked again only says it louder.
"""

from dataclasses import replace

from voice_games.core.intent import NO, YES, Intent, Unmet
from voice_games.core.line import Line, Lines
from voice_games.core.question import Question
from voice_games.dialogue import confirmation, leading, lessons, saved_games
from voice_games.dialogue.asking import host, phase_question
from voice_games.dialogue.commands import chatting
from voice_games.dialogue.commands.registry import COMMANDS
from voice_games.dialogue.session import Confirming, HostConfig, Playing, Reply, Session

# A question with more choices than `_MOST_CHOICES_NAMED` has only its first few named.
_MOST_CHOICES_NAMED = 5
_FEW_CHOICES = 3
# After this many misses the sound is probably not a player, so unclear speech gets no more replies.
_GIVE_UP_AFTER = 6


def missed(config: HostConfig, session: Session, clear: bool = False) -> Reply:
    """Replies to an answer that wasn't understood, with more help after each miss.

    The host says that it misheard only if the words weren't `clear`.
    """
    question = leading.as_put(phase_question(config, session), session)
    miss = "unknown" if clear else "miss"
    if (question.chatty and not question.proposing) or (
        session.misses >= _GIVE_UP_AFTER and not clear
    ):
        return Reply(session, asked=())
    if session.confirming and session.confirming.kind == "heard":
        session = confirmation.closed(session)
    session = replace(session, misses=session.misses + 1)
    proposing = session.confirming and session.confirming.kind in ("proposal", "old_game")
    if session.misses >= 3 and question.delegable and not proposing:
        return Reply(_offer_to_choose(config, session, question, miss))
    if session.confirming or question.proposing:
        return Reply(session, (host(f"{miss}_yes_no"),))
    if session.misses == 1 or question.context == "yes_no":
        return Reply(session, asked=(naming_choices(f"{miss}_choices", question),))
    return Reply(_offer(session, question, question.choices[0]), (host(f"{miss}_again"),))


def unmet(config: HostConfig, session: Session, kind: Unmet) -> Reply:
    """Replies to an utterance that is no move or command.

    A clear request, question or remark ends a run of misses. An aside is ignored the first time,
    and answered if a second aside follows.
    """
    if kind == Unmet.ASIDE and not session.left_unanswered:
        return Reply(replace(session, left_unanswered=True), asked=())
    session = replace(session, left_unanswered=False)
    if kind in (Unmet.MISSED, Unmet.UNKNOWN):
        return missed(config, session, clear=kind == Unmet.UNKNOWN)
    question = leading.as_put(phase_question(config, session), session)
    if question.chatty and not question.proposing and kind not in (Unmet.REQUEST, Unmet.QUESTION):
        return Reply(session, asked=())
    session = replace(session, confirming=None) if session.misses else confirmation.lapsed(session)
    # A remark asks for nothing, so there is nothing to refuse.
    line = chatting.about(session, "news") if kind == Unmet.REMARK else host(f"cannot_{kind}")
    return Reply(replace(session, misses=0), (line,))


def declined(config: HostConfig, session: Session, confirming: Confirming) -> Reply:
    """Handles a no to a confirmation or a proposal."""
    question = phase_question(config, session)
    session = replace(session, confirming=None)
    if confirming.otherwise:
        return Reply(replace(session, confirming=confirming.otherwise))
    if confirming.kind == "heard":
        session = lessons.refused(session, confirming.intent)
        session = replace(session, refused=(*session.refused, confirming.intent))
        if second_try := confirmation.checking_the_runner_up(session, confirming):
            return Reply(second_try)
        apology: Lines = (host("declined"),)
        # A no to a guessed command, free text or a reply to a proposal doesn't count as a miss.
        if (
            confirming.own_words
            or leading.as_put(question, session).proposing
            or (confirming.intent.name in COMMANDS and not session.unsettled)
        ):
            return Reply(session, apology)
        reply = missed(config, session)
        return reply if reply.lines or reply.session.confirming else Reply(reply.session, apology)
    if confirming.kind == "old_game":
        return saved_games.offer_replaced(session, int(confirming.intent.value) + 1)
    if confirming.kind == "choice" and confirming.intent in question.choices[:-1]:
        following = question.choices[question.choices.index(confirming.intent) + 1]
        return Reply(_offer(session, question, following))
    return Reply(replace(session, misses=0))


def choose_for_them(config: HostConfig, session: Session) -> Reply | Intent:
    """Returns the move that the host picks for the player, or a refusal if it may not pick."""
    question = phase_question(config, session)
    return (
        _their_best(config, session, question)
        if question.delegable
        else Reply(session, (host("cannot_choose"),))
    )


def naming_choices(key: str, question: Question) -> Line:
    if question.proposing:
        return host(key, choices=(YES, NO))
    many = len(question.choices) > _MOST_CHOICES_NAMED
    return host(key, choices=question.choices[:_FEW_CHOICES] if many else question.choices)


def _offer(session: Session, question: Question, choice: Intent) -> Session:
    proposal = leading.offer_of(question, choice).proposal
    return replace(session, confirming=Confirming(choice, proposal, "choice"))


def _offer_to_choose(
    config: HostConfig, session: Session, question: Question, miss: str
) -> Session:
    choice = _their_best(config, session, question)
    offer = Confirming(choice, host(f"{miss}_choose"), "proposal")
    # Forget her pending sounds: the host's own choice says nothing of what they meant.
    return replace(session, confirming=offer, unsettled=())


def _their_best(config: HostConfig, session: Session, question: Question) -> Intent:
    if isinstance(session.phase, Playing):
        return session.phase.match.rules(config.games).suggest(session.phase.match.state)
    return question.choices[0]
