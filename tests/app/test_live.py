"""The real program, through a real sound server."""

import os
import pty
import subprocess
import time

import numpy as np
import pytest
import soundfile
import soxr

from corpus.speakers import RATE, clip, spoken
from harness.hosting import PROGRAM, Running, answer, settings
from harness.room import VirtualRoom

pytestmark = pytest.mark.slow

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3")
QUICK = (*GAME, "--brief")


def test_from_the_lobby_to_goodbye_with_echo_and_no_network(home, tmp_path, vosk):
    # Only root can make a network namespace, and CI is root.
    offline = ("unshare", "--net") if os.geteuid() == 0 else ()
    settings(home, speed=1.5)
    scratch = tmp_path / "tmp"
    scratch.mkdir()
    with (
        VirtualRoom(echo_db=-12) as room,
        Running(
            home,
            "--brief",
            "--seed",
            "3",
            stdin=subprocess.DEVNULL,
            program=offline + PROGRAM,
            TMPDIR=scratch,
            **room.variables,
        ) as host,
    ):
        host.next("listening")
        for text in (
            "ice cream",
            "two",
            "penguin",
            "tricky",
            "tricky",
            "put it by the green figure",
            "blue",
        ):
            event = answer(host, room, text)
        assert (event["view"]["player"], event["view"]["draw"]) == ("Penguin", 53)
        with room.recording(tmp_path / "speaker.raw"):
            room.say("quit the game", "rms")
            if host.next("heard")["decision"] == "confirm":
                host.next("listening")
                room.say("yes", "rms")
            assert host.exit_status() == 0
            time.sleep(0.3)
    phrases = "shall we stop playing", "saved goodbye", "saved", "play again", "purple"
    decoder = vosk.decoder(tuple((phrase, 1) for phrase in phrases))
    decoder.feed((tmp_path / "speaker.raw").read_bytes())
    assert decoder.finish()[0].text.endswith("saved goodbye")
    left = [path for folder in (home, scratch) for path in folder.rglob("*") if path.is_file()]
    others = [
        path for path in left if path.suffix not in (".toml", ".json") and path.stat().st_size
    ]
    assert all("narrator" in path.parts for path in others), others


@pytest.mark.parametrize(("echo_db", "interrupt"), [(0, "on"), (-12, "auto")])
def test_the_host_never_hears_itself(home, echo_db, interrupt):
    settings(home, interrupt=interrupt, speed=1.5)
    with VirtualRoom(echo_db) as room, Running(home, *QUICK, **room.variables) as host:
        for typed in ("what's on the table", "1", "hint"):
            host.next("listening")
            host.type(typed)
        host.next("listening")
        time.sleep(1)
        assert len(host.events("heard")) == 3


def test_speaking_cuts_the_narrator_off(home, room):
    """Over an echo it isn't sure to. test_echo.py has that, and the benchmark has how often."""
    settings(home, voice="basic")
    with Running(home, *GAME, **room.variables) as host:
        host.said("Welcome")
        time.sleep(5)
        room.say("stop", "slt")
        assert host.next("listening")["context"] == "paused"
        assert not any("Which colour" in event["text"] for event in host.events("said"))
        assert answer(host, room, "resume")["context"] == "ice_cream_turn"


def test_with_interrupting_off_only_a_key_cuts_in(home, room):
    settings(home, interrupt="off", voice="basic")
    ours, theirs = pty.openpty()
    in_a_terminal = ("setsid", "--ctty", "--wait", *PROGRAM)
    with Running(home, *GAME, stdin=theirs, program=in_a_terminal, **room.variables) as host:
        host.said("Welcome")
        time.sleep(3)
        room.say("stop", "rms")
        os.write(ours, b"x")
        assert host.next("listening")["context"] == "ice_cream_turn"
        assert len(host.events("said")) == 1
        os.write(ours, b"\x7f2\n")
        assert host.next("heard")["text"] == "2"
    os.close(ours)
    os.close(theirs)


def test_a_correction_during_the_drum_roll_changes_the_guess(home, room):
    settings(home, voice="basic")
    with Running(home, *GAME, **room.variables) as host:
        host.said("Welcome")
        host.type("skip")
        first, second, _ = host.next("listening")["choices"]
        # Synthesised now, since the drum roll won't wait.
        correction = clip(f"no, {second}", "rms")
        room.say(first, "rms")
        host.said(f"{first.title()}!")
        room.play(correction).wait()
        host.said(f"{second.title()}!")
        host.type("skip")
        assert host.next("listening")["view"]["draw"] == 54


def test_a_quiet_microphone_on_one_channel_is_chosen_by_name(home, tmp_path):
    settings(home, microphone="USB", voice="off")
    with VirtualRoom(rate=44100, channels=2) as room:
        room.plug_in_microphone("usb_mic")
        with Running(home, *QUICK, **room.variables) as host:
            word = (
                soxr.resample(spoken(host.next("listening")["choices"][0], "rms"), RATE, 44100) / 32
            )
            soundfile.write(tmp_path / "c.wav", np.stack((0 * word, word), 1), 44100, "PCM_24")
            room.play(tmp_path / "c.wav", into="usb_mic").wait()
            assert host.next("listening")["view"]["player"] == "Ben"
            assert host.log.read_text().startswith("Ava. ")
