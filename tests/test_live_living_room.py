"""The real program, through a real sound server, a simulated room and a television."""

import time

import pytest

from tests.support import living_room
from tests.support.hosting import Running, settings
from tests.support.room import VirtualRoom

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3", "--brief")


def guess(host, room, folder, question):
    """As a player would: says it again if nothing happens, and answers queries truthfully."""
    colour = max(question["choices"], key=question["view"]["piles"].get)
    turn, event = question["view"], question
    for _ in range(6):
        queries = [each for each in host.events("heard") if each["decision"] == "confirm"]
        if event["context"] == "yes_no" and queries:
            text = "yes" if queries[-1]["intent"] == f"guess:{colour}" else "no"
        else:
            text = colour if turn["draw"] % 2 else f"put it by the {colour} figure"
        living_room.say(room, folder, text)
        event = host.next("listening", "game_over")
        if event["view"] != turn:
            return event, colour
    raise AssertionError(host.events("heard")[-6:])


def test_a_whole_game_across_the_room_with_the_television_on(home, tmp_path):
    settings(home, speed=1.5, patience=0.5)
    with (
        VirtualRoom(-12, response=living_room.ROOM) as room,
        living_room.playing(room, tmp_path, living_room.television()),
        Running(home, *GAME, **room.variables) as host,
    ):
        event, colours = host.next("listening"), []
        while event["event"] == "listening":
            event, colour = guess(host, room, tmp_path, event)
            colours.append(colour)
    assert event["view"]["cones"][event["winners"][0]] >= 9
    acted_on = {each["intent"] for each in host.events("heard") if each["decision"] == "act"}
    assert acted_on <= {"yes", "no", *(f"guess:{colour}" for colour in colours)}


@pytest.mark.parametrize("talk", [living_room.television, living_room.talk_with_pauses])
def test_talk_in_the_background_puts_off_neither_the_nudges_nor_sleep(home, room, tmp_path, talk):
    settings(home, patience=0.12, voice="basic", speed=3)
    with (
        living_room.playing(room, tmp_path, talk()),
        Running(home, *GAME, **room.variables) as host,
    ):
        host.said("Sleeping")
    assert [each for each in host.events("heard") if each["decision"] == "act"] == []
    assert len(host.events("listening")) >= 3


def test_push_to_talk_picks_the_answer_out_from_the_television(home, room, tmp_path):
    settings(home, voice="off")
    with (
        living_room.playing(room, tmp_path, living_room.television()),
        Running(home, *GAME, "--button", "talk", **room.variables) as host,
    ):
        colour = host.next("listening")["choices"][0]
        time.sleep(3)
        host.type("")
        host.next("listening")
        living_room.say(room, tmp_path, f"put it by the {colour} figure")
        assert host.next("heard")["intent"] == f"guess:{colour}"
