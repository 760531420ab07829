"""The yes-or-no checks on doubtful speech, and where they meet the rest of the dialogue."""

from dataclasses import replace

import pytest

from corpus.table import Table
from corpus.world import PROMPTS, decider
from voice_games.core.intent import Heard, Intent
from voice_games.core.party import Seat
from voice_games.dialogue.commands import chatting
from voice_games.dialogue.commands.registry import COMMANDS
from voice_games.dialogue.session import Done, Finished, Silence

CHATTER = "has anyone seen the car keys"


def doubtfully(table, text):
    return table.signal(replace(table.conversation.read(text), decision="confirm"))


def after_a_move():
    table = Table("ice-cream", 2, brief=True)
    table.say(table.choices[0])
    return table


def being_led():
    table = Table("ice-cream", (Seat("Ava"), Seat("Ben")), brief=True)
    table.say("yes")
    assert table.conversation.question.proposing
    return table


def building():
    table = Table("wacky-faces", 3, brief=True)
    table.say("give me a challenge", "ready")
    return table


def at_the_end():
    return Table("ice-cream", 2, brief=True).finish()


def test_every_command_is_checked_by_what_would_happen():
    rules = [
        r for r in decider("menu").understanding.templates.rules if r.intent in COMMANDS and r.say
    ]
    for rule in (each for each in rules if each.intent not in chatting.COMMANDS):
        keys = [key for key in PROMPTS.lines if key.startswith(f"check.{rule.intent}")]
        assert keys, rule.intent
    table = Table("ice-cream", 2)
    assert table.signal(Heard("", Intent("undo"), "confirm")) == "Shall I take that go back?"


@pytest.mark.parametrize(
    "moving_on",
    [
        pytest.param(lambda table: table.say("tell me a joke"), id="chat"),
        pytest.param(lambda table: table.say("has anyone seen the car keys"), id="other talk"),
        pytest.param(lambda table: table.signal(Silence(1)), id="a silence"),
    ],
)
def test_a_check_lapses_when_the_talk_moves_on(moving_on):
    table = Table("ice-cream", 2)
    table.signal(Heard("", Intent("quit"), "confirm"))
    moving_on(table)
    again = table.signal(Silence(1)), table.say("repeat")
    assert [("stop playing" in each, "Ava" in each) for each in again] == [(False, True)] * 2
    table.say("yes")
    assert table.context == "ice_cream_turn"


@pytest.mark.parametrize("scene", [after_a_move, being_led, building, at_the_end])
@pytest.mark.parametrize(
    "text",
    ["yes", "no", "repeat", "spell that", "what does that mean", "help", "hint", "score", "undo"],
)
def test_a_yes_to_a_check_does_what_the_words_would_have_done_at_once(scene, text):
    checked, direct = scene(), scene()
    heard = direct.conversation.read(text)
    expected = direct.signal(replace(heard, decision="act"))
    doubtfully(checked, text)
    assert checked.context == "yes_no"
    assert (checked.say("yes"), checked.session.phase) == (expected, direct.session.phase)


def test_a_repeat_that_is_said_again_passes_over_its_check():
    table = after_a_move()
    result = table.reply
    assert doubtfully(table, "repeat") == "Shall I say that again?"
    assert table.say("repeat") == result


def test_a_no_to_did_you_say_no_is_a_denial_once_and_then_her_answer():
    table = at_the_end()
    doubtfully(table, "no")
    table.say("no")
    assert (type(table.session.phase), table.session.refused) == (Finished, ())
    doubtfully(table, "no")
    table.say("no")
    assert isinstance(table.session.phase, Done)


@pytest.mark.parametrize("scene", [being_led, at_the_end])
def test_when_a_check_lapses_a_question_that_would_take_its_yes_is_asked_aloud(scene):
    table = scene()
    question = table.reply.rpartition(". ")[2]
    doubtfully(table, "louder")
    assert table.say(CHATTER).endswith(question)
    assert table.say(CHATTER) == ""


def test_any_other_question_waits_in_silence():
    table = after_a_move()
    doubtfully(table, "louder")
    assert (table.say(CHATTER), table.context) == ("", "ice_cream_turn")


def test_a_check_of_a_command_does_not_outlast_a_pause():
    table = after_a_move()
    doubtfully(table, "quit")
    assert "stop playing" not in table.say("pause", "resume")
    assert table.context == "ice_cream_turn"


def test_skipping_the_set_up_closes_a_check_about_it():
    table = Table("ice-cream", 2, boxed=True)
    doubtfully(table, "next")
    table.say("skip")
    assert (table.session.confirming, table.session.phase.setup) == (None, 0)


def test_a_game_is_changed_after_its_check_and_an_option_beside_it_is_applied_once():
    table = Table("guess-your-face", 2)
    assert "Ice Cream?" in table.say("ice cream and make the computer really clever")
    assert "hardest" not in table.say("yes")
    assert (table.session.plan.game, table.session.settings.computers) == ("ice-cream", "clever")


def test_an_option_said_with_the_yes_does_not_take_the_yes_away():
    table = Table("guess-your-face", 2)
    doubtfully(table, "play ice cream")
    clever = Heard("", Intent("skill", ("clever",)), "act")
    table.signal(Heard("", Intent("yes"), "act", then=(clever,)))
    assert (table.session.plan.game, table.session.settings.computers) == ("ice-cream", "clever")


@pytest.mark.parametrize(
    "lines", [("no yellow",), ("ice cream", "no"), ("guess your face with two players", "no")]
)
def test_a_description_is_never_said_back_by_the_name_of_its_intent(lines):
    table = building()
    assert "part" not in table.say(*lines).lower().split()
