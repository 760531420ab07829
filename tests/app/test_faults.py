"""Each fault is caused for real, and each test ends with the game going on from the same turn."""

import os
import queue
import signal
import subprocess
import threading
import time
from contextlib import closing

import psutil
import pytest

from corpus.speakers import clip
from harness.hosting import TIMEOUT, Running, answer, settings
from voice_games.audio.card import SoundCard
from voice_games.worker import Worker

pytestmark = pytest.mark.slow

GAME = ("play", "ice-cream", "--players", "Ava,Ben", "--seed", "3", "--brief")


@pytest.fixture
def start(home, room):
    settings(home, voice="basic", speed=3)
    return lambda: Running(home, *GAME, stdin=subprocess.DEVNULL, **room.variables)


@pytest.fixture
def host(start):
    with start() as running:
        running.next("listening")
        yield running


def goes_on(host, room, after_saying):
    host.said(after_saying)
    question = host.next("listening")
    assert (question["view"]["player"], question["view"]["draw"]) == ("Ava", 55)
    assert answer(host, room, question["choices"][0])["view"]["draw"] == 54
    assert "Traceback" not in host.log.read_text()


def child(host, module):
    children = psutil.Process(host.process.pid).children()
    return next(process for process in children if process.cmdline()[-1].endswith(module))


def test_no_sound_card_yet_at_boot(start, room):
    room.kill()
    with start() as host:
        host.said("Ava")
        assert "no speaker" in host.log.read_text()
        room.start()
        goes_on(host, room, "I'm back")


def test_a_microphone_plugged_in_later(start, room):
    room.unplug_microphone()
    with start() as host:
        host.said("can't find my microphone")
        room.plug_in_microphone()
        goes_on(host, room, "hear you again")


def test_an_unplugged_microphone_never_becomes_the_speaker(host, room):
    room.unplug_microphone()
    host.said("can't find my microphone")
    assert room.pactl("list", "short", "source-outputs") == ""
    room.plug_in_microphone()
    goes_on(host, room, "hear you again")


def test_a_muted_microphone(host, room):
    room.pactl("set-source-mute", "room_microphone", "1")
    host.said("muted")
    room.pactl("set-source-mute", "room_microphone", "0")
    goes_on(host, room, "hear you again")


def test_the_sound_server_killed_and_restarted(host, room):
    room.kill()
    host.said("can't reach the speaker")
    room.start()
    goes_on(host, room, "I'm back")


def test_the_sound_server_frozen(host, room):
    room.freeze(4)
    goes_on(host, room, "I'm back")


def test_input_overflow(host, room):
    talking = room.play(
        clip("I would like to tell you a very long story about what we did today " * 2)
    )
    time.sleep(1)
    host.process.send_signal(signal.SIGSTOP)
    talking.wait()
    host.process.send_signal(signal.SIGCONT)
    goes_on(host, room, "sound")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP])
def test_a_voice_that_dies_or_hangs(host, room, how):
    voice = child(host, "voice_process")
    voice.send_signal(how)
    room.say("what's on the table", "rms")
    goes_on(host, room, "Purple")
    assert not voice.is_running()


def test_no_process_outlives_a_killed_host(host):
    children = psutil.Process(host.process.pid).children(recursive=True)
    host.process.kill()
    _, alive = psutil.wait_procs(children, timeout=10)
    assert children
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_with_no_speaker_the_card_looks_less_and_less_often(monkeypatch):
    waits, looked = [], threading.Event()
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    monkeypatch.setenv("PULSE_SERVER", "unix:/no-server")

    def watch(card, look_again_after):
        waits.append(look_again_after)
        return len(waits) == 6 and looked.set()

    monkeypatch.setattr(SoundCard, "_watch", watch)
    with closing(SoundCard("", "")):
        assert looked.wait(TIMEOUT)
    assert waits[:6] == [2, 4, 8, 16, 30, 30]


def test_with_no_server_a_corrected_name_is_tried_before_the_next_look(room, tmp_path, monkeypatch):
    server = room.variables["PULSE_SERVER"]
    (tmp_path / "alsa.conf").write_text(
        f'pcm.default {{ type null }}\npcm.usb_phone {{ type pulse server "{server}" }}\n'
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", "unix:/no-server")
    found, watch = threading.Event(), SoundCard._watch
    monkeypatch.setattr(SoundCard, "_watch", lambda card, _: watch(card, look_again_after=3600))
    with closing(SoundCard("", "ubs")) as card:
        assert (card.first_status().cause, card.reported.server) == (
            'no device is called "ubs"',
            "",
        )
        card.on_change = lambda status: status.speaker and found.set()
        card.choose("", "usb")
        assert found.wait(TIMEOUT)


def test_a_child_that_crashes_is_logged(caplog):
    ended = queue.SimpleQueue()
    worker = Worker("voice_games.audio.process", ended.put)
    worker.send("not a request")
    assert ended.get(timeout=TIMEOUT) is None
    worker.kill()
    assert ["AttributeError" in message for message in caplog.messages] == [True]
