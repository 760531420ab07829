"""What belongs to a Builder or a Director stays hers, on any screen and whatever is undone."""

import json

import pytest

from simulation.hosts import AtHome, Simulation
from voice_games.core.inputs import Tapped, Typed
from voice_games.core.intent import Heard, Intent
from voice_games.page.screens import Viewer, screen
from voice_games.turntaking.state import Equipment

AVA, BEN, CY = (f"player:{name}:1" for name in ("ava", "ben", "cy"))
FACE = "laser", "opera", "tiger"


def host(*lines):
    play = AtHome("wacky-faces", 3, Equipment(), page=True)
    for line in lines:
        play.send(Typed(line))
    return play


def sent(play, player=None):
    return screen(play.companion.moment, Viewer(player))


def build(play, player, face, ready=False):
    return play.result(play.companion.build(player, face, ready))


def bench(play, player):
    return sent(play, player)["now"]["scene"]["bench"]["own"]


@pytest.mark.parametrize("check", ["new game", "Cy is leaving"])
def test_a_part_that_is_said_over_a_check_stays_out_of_the_history(check, at_home):
    play = host("give me a challenge", "ready", check, "octopus")
    assert "octopus" in play.session.match.state.faces[1]
    history = play.result(play.companion.history())
    assert "octopus" not in json.dumps([history, sent(play, AVA) | {"art": None}]).lower()


def test_undo_stops_at_the_parade(at_home):
    play = host("give me a challenge", "ready", *["1"] * 6)
    state = play.session.match.state
    assert "give away who built" in play.send(Typed("undo")).said()
    assert play.session.match.state == state


def test_a_hint_never_replaces_a_directors_own_challenge_and_undo_brings_one_back(at_home):
    play = host("my challenge is a soggy pirate", "hint")
    assert ("hint" in sent(play, AVA)["tools"], "hint" in sent(play, BEN)["tools"]) == (True, False)
    assert play.result(play.companion.command("hint", BEN)) == "another's"
    play.send(Typed("give me a challenge")).send(Typed("undo"))
    assert play.session.match.state.own_challenge.text == "a soggy pirate"


def test_a_face_on_a_phone_outlasts_a_restart_an_undo_and_a_spoken_part(at_home):
    play = host("give me a challenge", "ready")
    assert build(play, BEN, ("laser", "", "tiger")) == "taken"
    play = host("undo", "ready")
    assert "you have laser and tiger" in play.send(Typed("what have I got")).said()
    assert bench(play.send(Typed("octopus")), BEN) == ("laser", "", "octopus")


def test_a_tap_on_one_phone_neither_interrupts_nor_outdates_anothers_answer(at_home):
    play = host("give me a challenge", "ready")
    said, ticket = play.said(), play.ticket
    build(play, CY, FACE)
    assert (play.said(), play.ticket, play.view["player"]) == (said, ticket, "Ben")


def test_a_whole_face_on_a_phone_can_be_handed_in_by_voice(at_home):
    play = host("give me a challenge", "ready")
    build(play, BEN, FACE)
    assert "whole face on your screen" in play.send(Typed("repeat")).said()
    assert play.send(Typed("yes")).session.match.state.faces[1] == FACE


def test_a_face_that_is_handed_in_is_her_own_move_and_the_parade_is_nobodys(at_home):
    play = host("give me a challenge", "ready")
    build(play, CY, FACE, ready=True)
    assert (sent(play)["happened"], sent(play)["last_move"]) == ("Cy is ready.", {"ready": 2})
    build(play, BEN, ("sleepy", "kissing", "robot"), ready=True)
    assert "parade" not in sent(play, AVA)["last_move"]
    assert "Ben" not in sent(play, AVA)["happened"]
    play.send(Typed("Ben is leaving")).send(Typed("yes"))
    assert "robot" not in sent(play, AVA)["happened"]


@pytest.mark.parametrize("spoken", [False, True])
def test_undo_in_the_drum_roll_is_told_at_once(spoken):
    play = Simulation().until_listening()
    guess = play.spoken(play.choices[0])
    play.send(guess if spoken else Tapped(guess.heard)).wait(0.5)
    before, ticket = len(play.reported("said")), play.ticket
    for _ in range(2):
        play.send(Tapped(Heard("undo", Intent("undo"), "act"), ticket=ticket))
    play.until_listening()
    assert "Undone" in play.reported("said")[before]["text"]
    assert (play.said().count("Undone"), "nothing I can take back" in play.said()) == (1, False)


def test_a_public_line_after_a_builders_part_does_not_show_it(at_home):
    play = host("give me a challenge", "ready", "stop in one minute").wait(61)
    assert "last round" in play.send(Typed("octopus")).said()
    assert "octopus" not in json.dumps(sent(play, AVA) | {"art": None})
