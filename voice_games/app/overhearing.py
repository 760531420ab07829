"""Which of the things said over the narrator count as answers."""

from dataclasses import replace

from voice_games.core.intent import Heard, Intent
from voice_games.core.line import Speech
from voice_games.core.text import words_of
from voice_games.dialogue.asking import phase_question
from voice_games.dialogue.commands import COMMANDS, PAUSE
from voice_games.turntaking.conversation import Conversation


def second_thought(heard: Heard, before: Conversation, after: Conversation) -> Heard | None:
    """During the drum roll nothing is revealed yet, so "no, blue!" makes the move afresh."""
    meant = replace(heard, decision="act")
    is_choice = heard.intent in phase_question(before.config, before.session).choices
    if is_choice and (heard.decision == "act" or heard.corrects):
        return meant if before.step(meant).session.match != after.session.match else None
    return None


def early_answer(
    heard: Heard, conversation: Conversation, results: list[Speech], last: Intent | None
) -> Heard | None:
    """`results` are those of the last move, for as long as they are being told.

    Children cheer over them and repeat themselves, and neither is a new move.
    """
    if heard.decision != "act" and heard.intent not in conversation.question.choices:
        return stop(heard)
    if not results or (heard.intent and heard.intent.name in COMMANDS):
        return heard
    cheers = {word for speech in results for word in words_of(speech.said)}
    if heard.intent == last or cheers.issuperset(words_of(heard.text)):
        return None
    return replace(heard, decision="confirm")


def stop(heard: Heard) -> Heard | None:
    """Stopping does no harm, and asking "did you say stop?" would be more of the same."""
    return replace(heard, decision="act") if heard.intent == PAUSE else None
