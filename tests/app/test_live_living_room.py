"""The real program, through a real sound server, a simulated room and a television."""

import time

import pytest

from harness.hosting import Running, settings
from harness.living_room import ROOM, LivingRoom, talk_with_pauses, television
from harness.room import VirtualRoom

pytestmark = pytest.mark.slow

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3", "--brief")


def guess(host, player, question):
    """It is said once. The host may ask about it, but may not miss it or take it for another."""
    colour = max(question["choices"], key=question["view"]["piles"].get)
    text = colour if question["view"]["draw"] % 2 else f"put it by the {colour} figure"
    # Each turn falls on another part of the programme.
    player.say(text, over_second=3 * question["view"]["draw"])
    heard = taken(host)
    assert heard["intent"] == f"guess:{colour}"
    if heard["decision"] == "confirm":
        host.next("listening")
        player.say("yes", over_second=0)
        assert taken(host)["intent"] == "yes"
    return after_any_check(host, player), colour


def after_any_check(host, player):
    """The host may ask about what the television said, and then its runner-up. Each gets a no."""
    event = host.next("listening", "game_over")
    for _ in range(2):
        if event.get("context") == "yes_no":
            player.say("no", over_second=0)
            assert taken(host)["intent"] == "no"
            event = host.next("listening")
    return event


def taken(host):
    """The next thing heard that isn't ignored, as the television is."""
    while (heard := host.next("heard"))["decision"] == "ignore":
        pass
    return heard


def test_a_whole_game_across_the_room_with_the_television_on(home, tmp_path):
    settings(home, speed=1.5, second_listen="on")
    with (
        VirtualRoom(-12, response=ROOM) as room,
        LivingRoom(room, tmp_path, television()) as player,
        Running(home, *GAME, **room.variables) as host,
    ):
        event, colours = host.next("listening"), []
        while event["event"] == "listening":
            event, colour = guess(host, player, event)
            colours.append(colour)
    assert event["view"]["cones"][event["winners"][0]] >= 9
    acted_on = {each["intent"] for each in host.events("heard") if each["decision"] == "act"}
    assert acted_on <= {"yes", "no", *(f"guess:{colour}" for colour in colours)}


@pytest.mark.parametrize("talk", [television, talk_with_pauses])
def test_talk_in_the_background_puts_off_neither_the_nudges_nor_sleep(home, room, tmp_path, talk):
    settings(home, patience=0.12, voice="basic", speed=3)
    with (
        LivingRoom(room, tmp_path, talk()),
        Running(home, *GAME, **room.variables) as host,
    ):
        host.said("Sleeping")
    assert [each for each in host.events("heard") if each["decision"] == "act"] == []
    assert len(host.events("listening")) >= 3


def test_push_to_talk_picks_the_answer_out_from_the_television(home, room, tmp_path):
    settings(home, voice="off")
    with (
        LivingRoom(room, tmp_path, television()) as player,
        Running(home, *GAME, "--button", "talk", **room.variables) as host,
    ):
        colour = host.next("listening")["choices"][0]
        time.sleep(3)
        host.type("")
        host.next("listening")
        player.say(f"put it by the {colour} figure", over_second=4)
        assert taken(host)["intent"] == f"guess:{colour}"
