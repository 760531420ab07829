"""The doctor, in rooms that work and rooms that don't."""

import subprocess
import time

import pytest

from corpus.speakers import clip
from harness import living_room
from harness.hosting import PROGRAM, Running, environment, run, settings
from harness.room import VirtualRoom

pytestmark = pytest.mark.slow


def examined(home, room, *options, reply=None, **variables):
    """A player says what it asks for, or `reply` makes of that."""
    command, env = [*PROGRAM, "doctor", *options], environment(home, **room.variables, **variables)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as doctor:
        report = ""
        for line in doctor.stdout:
            report += line
            if line.startswith("Now say"):
                speaks_at, word = time.monotonic() + 1.5, line.split()[-1].rstrip(".")
                said = clip((reply or {}).get(word, word), "rms")
                time.sleep(max(0, speaks_at - time.monotonic()))
                room.play(said).wait()
    return doctor.returncode, report


def test_it_hears_its_own_voice_and_reports_without_names(home):
    settings(home, speed=1.5, button_pin=17, light_pin=27)
    with (home / "settings.toml").open("a") as file:
        file.write('[[players]]\nname = "Perpetua"\n')
    with VirtualRoom(-12, response=living_room.ROOM) as room:
        status, said = examined(home, room, GPIOZERO_PIN_FACTORY="mock")
    assert status == 0, said
    for finding in ("model is whole", "heard my own voice", "echo is low", "pin, 17, is ready"):
        assert finding in said
    report = said.partition("For a bug report")[2]
    assert ("server=PulseAudio" in report, "loop_ok" in report) == (True, True)
    assert not any(private in report for private in ("Perpetua", "room_microphone", str(home)))


def test_a_silent_microphone_and_a_pin_that_cannot_be_had_fail(home, room):
    settings(home, voice="off", button_pin=17, button="scan")
    status, said = examined(home, room)
    assert (status, "pure silence" in said, "python3-lgpio" in said) == (1, True, True)
    assert "No module named 'lgpio'" in said


def test_a_child_says_the_colours_and_the_parent_hears_how_it_went(home, room):
    settings(home, voice="off")
    status, said = examined(home, room, "--listen", "--colours", reply={"blue": "i like trains"})
    assert status == 0, said
    for finding in ("I heard purple", "and missed 1.", "within an arm's length"):
        assert finding in said


def test_it_leaves_the_devices_to_a_host_that_is_running(home):
    with Running(home, "--text") as host:
        host.next("listening")
        done = run(home, "doctor")
    assert (done.returncode, "The games are running" in done.stdout) == (0, True)
    assert "no speaker" not in done.stdout


def test_the_sound_servers_dummy_output_is_no_speaker(home, room):
    settings(home, voice="off")
    room.pactl("load-module", "module-always-sink")
    room.pactl("unload-module", "module-null-sink")
    status, said = examined(home, room)
    assert (status, "Dummy Output" in said, "Ready to play" in said) == (1, True, False)


def test_it_fails_without_a_sound_card_and_says_why(home):
    settings(home, voice="basic")
    done = run(home, "doctor")
    assert (done.returncode, "There is no speaker" in done.stdout) == (1, True)
