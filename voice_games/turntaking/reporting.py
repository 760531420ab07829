"""Adds the effects that report public events, print text and caption the page."""

from voice_games.core.intent import Heard
from voice_games.dialogue.asking import looking_away
from voice_games.dialogue.playing_along import HOORAY
from voice_games.turntaking.effects import Caption, Forget, Report, Show
from voice_games.turntaking.narration import Passage, Passages
from voice_games.turntaking.state import Step


def heard(step: Step, answer: Heard) -> Step:
    conversation = step.state.conversation
    # While anyone is looking away, whatever is said may be the secret.
    is_public = looking_away(conversation.config, conversation.session) is None
    if answer.text and answer.decision != "ignore" and is_public:
        step = step.do(Caption(answer.text, heard=True))
    return step.do(Report("heard", answer.report()))


def shown(step: Step, passage: Passage) -> Step:
    text = passage.speech.shown
    return step.do(Show(text)) if passage.line.only_for else step.do(Show(text), Caption(text))


def said(step: Step, passages: Passages) -> Step:
    for passage in passages:
        step, speech = shown(step, passage), passage.speech
        step = step.do(Report("said", {"text": speech.said})) if speech.said else step
    return step


def listening(step: Step) -> Step:
    step = step.set(line_unanswered=False)
    conversation, equipment = step.state.conversation, step.state.equipment
    if equipment.keyboard == "closed" and not (equipment.can_hear or equipment.page):
        return step
    if equipment.lists_choices and not conversation.session.scan:
        step = step.do(Show(conversation.numbered_choices()))
    return step.do(Report("listening", conversation.listening()))


def inviting(step: Step) -> Step:
    asked = {"context": "play_along", "choices": [HOORAY.name]}
    return step.do(Report("listening", step.state.conversation.listening() | asked))


def game_over_once_told(step: Step) -> Step:
    """Reports `game_over`, unless results are still owed. With no speaker, printing is enough."""
    return step if step.state.owed and step.state.equipment.speaker else game_over(step)


def game_over(step: Step) -> Step:
    match = step.state.ending
    if match is None:
        return step
    game = match.rules(step.state.conversation.config.games)
    winners = [game.seats[seat].name for seat in game.winners(match.state) or ()]
    report = Report("game_over", {"winners": winners, "view": game.public_view(match.state)})
    return step.set(ending=None).do(Forget(match), report)
