"""Measures the real program's delays, memory and processor time, on a virtual sound card."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from itertools import pairwise
from statistics import median

import numpy as np
import psutil
import soundfile

from benchmarks import report
from corpus.assets import ROOT
from corpus.speakers import RATE
from harness.hosting import Running, answer, settings
from harness.room import VirtualRoom

GAME = ("play", "ice-cream", "--players", "Ava,Ben,Cy,Dee,Eli", "--seed", "3", "--new")
_ANSWERS = 10
_IDLE_SECONDS = 10
# The wait after the hiss starts, since its start may be taken for speech and decoded.
_SETTLING_SECONDS = 15
# The 16-bit amplitude above which a `Probe` counts a block as sound.
_LOUD = 200


class Probe:
    """Records the times at which a sound source, the speaker or the room, is making sound."""

    def __init__(self, room, source):
        options = ["--latency-msec=10", f"--rate={RATE}", "--channels=1", "--format=s16le"]
        command = ["parec", "-d", source, *options]
        self._recorder = subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | room.variables
        )
        self.loud = []
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        while block := self._recorder.stdout.read(RATE // 100 * 2):
            if np.abs(np.frombuffer(block, "<i2")).max() > _LOUD:
                self.loud.append(time.monotonic())

    def since(self, moment):
        return [when for when in self.loud if when > moment]

    def close(self):
        self._recorder.kill()


@contextmanager
def probed_room():
    with VirtualRoom() as room:
        speaker, voice = Probe(room, "speaker.monitor"), Probe(room, "room.monitor")
        yield room, speaker, voice
        speaker.close()
        voice.close()


def reply_delays(room, speaker, voice, word):
    """Says `word`, and returns two delays in seconds.

    They run from the end of the word to the host's first sound, and from the start of that sound to
    the start of the next.
    """
    room.say(word, "rms")
    time.sleep(2)
    sounds = speaker.since(voice.loud[-1])
    second = next((b for a, b in pairwise(sounds) if b - a > 0.025), sounds[-1])
    return sounds[0] - voice.loud[-1], second - sounds[0]


def milliseconds(seconds):
    return f"{1000 * median(seconds):.0f} ms (worst {1000 * max(seconds):.0f})"


def _tutorial_delays(room, speaker, voice, folder):
    if not shutil.which("aplay"):
        return "needs aplay, from alsa-utils"
    # The tutorial loop uses ALSA's default device, so point that at the virtual room's server.
    (folder / "alsa.conf").write_text("pcm.default { type pulse }\n")
    env = os.environ | room.variables | {"ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
    command = [sys.executable, "-m", "benchmarks.tutorial_loop"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env, cwd=ROOT
    ) as loop:
        try:
            loop.stdout.readline()
            words = ("purple", "green", "orange", "blue", "yellow") * 2
            return milliseconds([reply_delays(room, speaker, voice, word)[0] for word in words])
        finally:
            loop.kill()


def _skip_introduction(host):
    host.next("said")
    host.type("skip")
    return host.next("listening")


def delays(home):
    with probed_room() as (room, speaker, voice):
        starts, measured = [], []
        for _ in range(5):
            began = time.monotonic()
            with Running(home, *GAME, **room.variables) as host:
                host.next("said")
            starts.append(speaker.since(began)[0] - began)
            time.sleep(0.5)
        with Running(home, *GAME, **room.variables) as host:
            question = _skip_introduction(host)
            for _ in range(_ANSWERS):
                time.sleep(0.7)
                measured.append(reply_delays(room, speaker, voice, question["choices"][0]))
                question = host.next("listening")
        first, second = zip(*measured, strict=True)
        rows = [
            (
                "End of a one-word answer to the first sound back",
                _ANSWERS,
                milliseconds(first),
                _tutorial_delays(room, speaker, voice, home.parent),
            ),
            ("From that sound to the narrator's first word", _ANSWERS, milliseconds(second), ""),
            ("Start to the first sound", len(starts), milliseconds(starts), ""),
        ]
    return report.table(("Delay (median)", "n", "voice-games", "Tutorial loop"), rows)


def process_tree(host):
    """Returns the host's process, followed by all of its descendants."""
    process = psutil.Process(host.process.pid)
    return [process, *process.children(recursive=True)]


@contextmanager
def _peak_memory(host):
    """Yields a list of the peak summed RSS and PSS in MB, which is updated during the block."""
    peaks, done = [0, 0], threading.Event()

    def sample():
        while not done.wait(0.02):
            with suppress(psutil.Error):
                now = [process.memory_full_info() for process in process_tree(host)]
                peaks[0] = max(peaks[0], sum(each.rss for each in now) >> 20)
                peaks[1] = max(peaks[1], sum(each.pss for each in now) >> 20)

    threading.Thread(target=sample, daemon=True).start()
    yield peaks
    done.set()


def _idle_share(host):
    """Returns the share of one core that the host's processes use while it waits."""
    processes = process_tree(host)
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    time.sleep(_IDLE_SECONDS)
    return (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / _IDLE_SECONDS


def resources(home):
    hiss = home.parent / "hiss.wav"
    seconds = _SETTLING_SECONDS + _IDLE_SECONDS + 2
    soundfile.write(hiss, np.random.default_rng(0).normal(0, 0.001, RATE * seconds), RATE)
    rows = []
    for label, voice, second_listen in (
        ("Piper, with the second listen", "auto", "on"),
        ("Piper", "auto", "off"),
        ("pyttsx3", "basic", "off"),
    ):
        settings(home, voice=voice, nudges=False, second_listen=second_listen)
        shutil.rmtree(home / "cache" / "narrator", ignore_errors=True)
        game = ("play", "guess-your-face", "--players", "Ava,Ben", "--seed", "1", "--new")
        with VirtualRoom() as room, Running(home, *game, **room.variables) as host:
            with _peak_memory(host) as peaks:
                question = host.next("listening")
                for _ in range(4):
                    question = answer(host, room, question["choices"][0])
            time.sleep(3)
            silent = _idle_share(host)
            noise = room.play(hiss)
            time.sleep(_SETTLING_SECONDS)
            quiet = _idle_share(host)
            noise.wait()
        rows.append((label, f"{peaks[0]} MB", f"{peaks[1]} MB", f"{silent:.1%}", f"{quiet:.1%}"))
    header = (
        "Voice",
        "Peak RSS, summed",
        "Peak PSS, summed",
        "CPU waiting, silence",
        "CPU waiting, -60 dB hiss",
    )
    return report.table(header, rows)
