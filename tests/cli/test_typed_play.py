"""The command line, with --text."""

import json
import os
import pty
import signal
from random import Random

import pytest

from corpus.world import GAMES
from harness.hosting import PROGRAM, Running, listening, run

pytestmark = pytest.mark.slow

ICE_CREAM = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "1")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_finished_from_the_events_alone(home, game):
    random = Random(0)
    with Running(home, "play", game, "--players", "Zoë,Mei Lin,O'Neil", "--text") as host:
        while (event := host.next("listening", "game_over"))["event"] == "listening":
            host.type(random.choice(event["choices"]))
        assert set(event["winners"]) <= {"Zoë", "Mei Lin", "O'Neil"}
        assert event["view"]["game"] == game
        assert host.next("listening")["view"] is None
        host.type("no")
        assert host.exit_status() == 0
    assert list(home.glob("saves/*.json")) == []


def test_each_line_gets_one_listening_and_nonsense_changes_nothing(home):
    lines = [
        b"",
        b"asdf qwer",
        b"blue " * 200_000,
        b"\xff\xfe\x00",
        b"\x1b[2J",
        b"eat your green beans",
    ]
    events, done = listening(home, *ICE_CREAM, typed=b"\n".join(lines))
    assert len(events) == len(lines) + 1
    assert all(event["view"] == events[0]["view"] for event in events)
    assert "\x1b" not in done.stdout


def test_the_view_is_as_the_contract_gives_it(home):
    (event,), _ = listening(home, *ICE_CREAM)
    assert (event["context"], event["choices"]) == ("ice_cream_turn", event["view"]["back"])
    assert list(event["view"]) == ["game", "player", "back", "piles", "cones", "draw"]
    assert (event["view"]["draw"], event["view"]["cones"]) == (55, {"Ava": 0, "Ben": 0})


def test_a_game_resumes_with_a_recap_and_its_undo_unless_new(home):
    first, _ = listening(home, *ICE_CREAM, typed="1\n1\n")
    resumed, done = listening(home, "play", "ice-cream", typed="undo\n")
    assert "Welcome back" in done.stdout
    assert [event["view"]["draw"] for event in resumed] == [53, 54]
    assert resumed[0]["view"] == first[-1]["view"]
    assert listening(home, *ICE_CREAM, "--new")[0][0]["view"] == first[0]["view"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_being_stopped_loses_no_move(home, how):
    with Running(home, *ICE_CREAM, "--text") as host:
        host.type(host.next("listening")["choices"][0])
        view = host.next("listening")["view"]
        host.process.send_signal(how)
        assert host.exit_status() == (-how if how == signal.SIGKILL else 0)
        assert "Traceback" not in host.log.read_text()
    assert listening(home, "play", "ice-cream")[0][0]["view"] == view


def test_a_host_started_in_a_scripts_background_can_be_interrupted(home):
    as_a_background_job = ("sh", "-c", 'trap "" INT; exec "$@"', "sh", *PROGRAM)
    with Running(home, *ICE_CREAM, "--text", program=as_a_background_job) as host:
        host.next("listening")
        host.process.send_signal(signal.SIGINT)
        assert host.exit_status() == 0


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["play", "chess"], "ice-cream"),
        (["play", "ice-cream", "--players", "Ava"], "2 to 5"),
        (["play", "ice-cream", "--players", "A,B,C,D,E,F"], "2 to 5"),
        (["play", "wacky-faces", "--players", "A,B,C", "--computers", "3"], "3 to 5"),
        (["play", "ice-cream", "--players", "Ava,AVA"], "repeated"),
        (["play", "ice-cream", "--players", "Ava,,Ben"], "empty"),
        (["play", "ice-cream", "--players", "Ava,\x1b[31mBen"], "control"),
        (["play", "ice-cream", "--players", "Ava," + "b" * 500], "40 characters"),
        (["play", "ice-cream", "--table", "--computers", "1"], "real cards"),
        (["hear", "--context", "nowhere"], "yes_no"),
        (["hear"], "--context"),
        (["settings", "speed", "9"], "speed"),
    ],
)
def test_wrong_usage_gets_one_clear_line(home, args, words):
    done = run(home, *args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
    assert "\x1b" not in done.stderr


def test_a_disk_that_takes_nothing_is_reported_once_and_play_goes_on(home):
    (home / "saves").write_text("a file where the folder should be")
    events, done = listening(home, *ICE_CREAM, typed="1\n1\nquit\n")
    assert done.stdout.count("can't save") == 1
    assert "is saved" not in done.stdout
    assert events[-1]["view"]["draw"] == 53


def test_a_full_disk_leaves_the_last_save_whole(home):
    listening(home, *ICE_CREAM)
    saved = (home / "saves" / "ice-cream.json").read_bytes()
    no_room = ("prlimit", "--fsize=2000", *PROGRAM)
    done = run(home, "play", "ice-cream", "--text", typed="1\n", program=no_room)
    assert (done.returncode, "can't save the game: File too large" in done.stdout) == (0, True)
    assert (home / "saves" / "ice-cream.json").read_bytes() == saved


def test_a_second_copy_leaves_the_saves_alone(home):
    with Running(home, *ICE_CREAM, "--text") as host:
        host.next("listening")
        saved = (home / "saves" / "ice-cream.json").read_bytes()
        second = run(home, *ICE_CREAM, "--text", "--new", typed="1\n")
        assert (second.returncode, "already running" in second.stderr) == (1, True)
        assert (home / "saves" / "ice-cream.json").read_bytes() == saved


def test_without_a_sound_card_a_terminal_plays_typed(home):
    ours, theirs = pty.openpty()
    in_a_terminal = ("setsid", "--ctty", "--wait", *PROGRAM)
    with Running(home, *ICE_CREAM, stdin=theirs, program=in_a_terminal) as host:
        host.said("play by typing")
        host.next("listening")
        os.write(ours, b"1\n")
        assert host.next("listening")["view"]["player"] == "Ben"
        assert "Choices: 1 " in host.log.read_text()
    os.close(ours)
    os.close(theirs)


def test_hear_reads_lines(home):
    done = run(home, "hear", "--context", "number", typed="Two!\n\nlots\n")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"input": "Two!", "text": "Two!", "intent": "number:2", "decision": "act"},
        {"input": "", "text": "", "intent": None, "decision": "ignore"},
        {"input": "lots", "text": "lots", "intent": None, "decision": "ignore"},
    ]


def test_verbose_logs_the_turns_but_nothing_that_is_said(home):
    _, done = listening(home, *ICE_CREAM, "--verbose", typed="what is the score\n")
    assert "Listening -> Storing, on Typed" in done.stderr
    assert ("score" in done.stderr, "Ava" in done.stderr) == (False, False)


def test_wrong_files_are_said_and_play_starts_anyway(home):
    (home / "settings.toml").write_text("\nspeed = 99\n")
    (home / "themes").mkdir()
    (home / "themes" / "ours.yaml").write_text("figurs: {}\n")
    _, done = listening(home, *ICE_CREAM)
    assert "settings.toml, line 2" in done.stderr
    assert 'ours.yaml, line 1: "figurs" is not known here: did you mean "figures"?' in done.stderr
    assert "wrong in my settings" in done.stdout
    assert "wrong in your theme" in done.stdout


def test_a_saved_game_survives_its_theme(home):
    (home / "themes").mkdir()
    theme = home / "themes" / "ours.yaml"
    renamed = (
        f"  {c}: {{colour: dark {c}}}\n" for c in ("purple", "green", "orange", "blue", "yellow")
    )
    theme.write_text(
        "instructions: {ice-cream: 'Our {own} *words*.'}\nfigures:\n" + "".join(renamed)
    )
    before, done = listening(home, *ICE_CREAM)
    assert done.stdout.startswith("Our {own} *words*.\n")
    theme.unlink()
    after, _ = listening(home, "play", "ice-cream")
    assert after[0]["choices"] == before[0]["choices"]
    assert after[0]["choices"][0].startswith("dark ")
