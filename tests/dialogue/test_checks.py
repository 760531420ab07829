"""The yes-or-no checks on doubtful speech, and where they meet the rest of the dialogue."""

from dataclasses import replace
from itertools import product

import pytest

from corpus.table import Table
from corpus.world import CONFIG, PROMPTS, decider
from simulation.hosts import Simulation
from voice_games.core.inputs import Button, Typed
from voice_games.core.intent import LEAD, NO, Heard, Intent
from voice_games.core.party import Seat
from voice_games.dialogue import confirmation
from voice_games.dialogue.commands import chatting
from voice_games.dialogue.commands.registry import COMMANDS
from voice_games.dialogue.session import Silence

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


def covering_ears():
    table = Table("guess-your-face", 2, brief=True)
    table.say("what does Ben look like")
    assert table.session.confirming
    return table


def leaving():
    table = after_a_move()
    table.say("new game")
    return table


def asking_the_table():
    table = Table("guess-your-face", 2, boxed=True)
    table.say("skip", "do I have a hat")
    return table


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


COMMANDS_SAID = "repeat", "spell that", "what does that mean", "help", "hint", "score", "undo"


@pytest.mark.parametrize(
    ("scene", "text"),
    [
        *product([after_a_move, being_led, building, at_the_end], ["yes", "no", *COMMANDS_SAID]),
        *product([covering_ears, leaving], COMMANDS_SAID),
    ],
)
def test_a_yes_to_a_check_does_what_the_words_would_have_done_at_once(scene, text):
    checked, direct = scene(), scene()
    heard = direct.conversation.read(text)
    expected = direct.signal(replace(heard, decision="act"))
    doubtfully(checked, text)
    if heard.intent != LEAD:
        assert checked.context == "yes_no"
        checked.say("yes")
    assert (checked.reply, checked.session.phase) == (expected, direct.session.phase)
    assert checked.conversation.question == direct.conversation.question


def test_a_repeat_that_is_said_again_passes_over_its_check():
    table = after_a_move()
    result = table.reply
    assert doubtfully(table, "repeat") == "Shall I say that again?"
    assert table.say("repeat") == result


@pytest.mark.parametrize("scene", [at_the_end, asking_the_table])
def test_a_no_to_did_you_say_no_is_a_denial_once_and_then_her_answer(scene):
    table, direct = scene(), scene()
    doubtfully(table, "no")
    table.say("no")
    assert table.session.phase == direct.session.phase
    assert NO not in confirmation.clues(CONFIG, table.session).refused
    doubtfully(table, "no")
    table.say("no")
    direct.say("no")
    assert table.session.phase == direct.session.phase != scene().session.phase


@pytest.mark.parametrize("ending", ["no", CHATTER])
@pytest.mark.parametrize("doubts", [["louder"], ["louder", "quit"]])
def test_a_doubtful_command_does_not_take_away_the_question_that_it_broke_into(doubts, ending):
    table, direct = covering_ears(), covering_ears()
    for text in doubts:
        doubtfully(table, text)
    assert "covered?" in table.say(ending)
    assert table.say("yes") == direct.say("yes")


@pytest.mark.parametrize("text", ["I doubt it", "fat chance", "I wish", "in your dreams"])
def test_a_no_without_the_word_makes_no_final_guess(text):
    table, plain = Table("guess-your-face", 2), Table("guess-your-face", 2)
    guess = "am I a cuddly purring robot"
    assert (table.say(guess, text), table.state) == (plain.say(guess, "no"), plain.state)


def test_a_press_that_closes_a_check_ends_its_scan():
    table = after_a_move()
    before = table.state
    doubtfully(table, table.choices[0])
    assert [table.signal(Button(each)) for each in ("tick", "tick")] == ["Yes.", "No."]
    table.signal(Button("press"))
    assert table.signal(Button("press")).lower() == f"{table.choices[0]}."
    assert table.state == before


def test_a_press_for_a_check_that_has_lapsed_makes_no_move():
    table = after_a_move()
    before = table.state
    doubtfully(table, "louder")
    assert table.signal(Button("tick")) == "Yes."
    assert "Ben" in table.say(CHATTER)
    table.signal(Button("press"))
    assert table.state == before


def test_typed_talk_lapses_a_check_as_spoken_talk_does():
    play = Simulation().until_listening()
    play.send(Typed("new game")).until_listening()
    assert play.session.confirming
    assert play.send(Typed(CHATTER)).session.confirming is None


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
