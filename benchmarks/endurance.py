"""Measures what survives when the host is killed, and its footprint over a long run with faults."""

import time
from itertools import cycle
from random import Random

import numpy as np
import soundfile

from benchmarks import page, report
from benchmarks.live import process_tree
from corpus.speakers import RATE, clip
from harness.browsing import Serving
from harness.hosting import settings
from harness.killing import kills
from harness.room import VirtualRoom

_KILLS = 100
_CHATTER = ("where is my blue cup", "dinner is in five minutes", "go and brush your teeth")


def kills_table(home):
    return report.table(
        ("Kills", "Confirmed moves lost", "Unreadable saves"), [(_KILLS, *kills(home, _KILLS))]
    )


def _footprint(host):
    """Returns the resident memory, threads and open files of all the host's processes."""
    processes = process_tree(host)
    memory = sum(process.memory_info().rss for process in processes) >> 20
    return (
        f"{memory} MB",
        sum(p.num_threads() for p in processes),
        sum(p.num_fds() for p in processes),
    )


def soak(home, minutes):
    """Plays aloud with echo, noise, chatter and three screens, and a fault about every minute."""
    settings(home)
    noise = home.parent / "noise.wav"
    soundfile.write(noise, np.random.default_rng(0).normal(0, 0.005, 20 * RATE), RATE)
    random, rows, faults, began = Random(0), [], 0, time.monotonic()
    with (
        VirtualRoom(-12) as room,
        Serving(
            home, "play", "ice-cream", "--players", "Ava,Ben", "--brief", **room.variables
        ) as host,
    ):
        for _ in range(3):
            page.follow(host)
        mute = ("set-source-mute", "room_microphone")
        troubles = cycle(
            (
                lambda: room.freeze(4),
                lambda: (room.kill(), time.sleep(3), room.start()),
                lambda: (room.pactl(*mute, "1"), time.sleep(3), room.pactl(*mute, "0")),
                lambda: next(
                    p for p in process_tree(host) if "voice_process" in p.cmdline()[-1]
                ).kill(),
            )
        )
        while len(rows) < 6:
            question, elapsed = host.next("listening"), (time.monotonic() - began) / 60
            if elapsed >= minutes * (len(rows) + 1) / 6:
                moves = sum(event["decision"] == "act" for event in host.events("heard"))
                rows.append((f"{elapsed:.0f}", moves, faults, *_footprint(host)))
            elif elapsed > faults + 1:
                faults += 1
                next(troubles)()
                time.sleep(6)
                host.skip_to_now()
                host.type("repeat")
                continue
            hiss = room.play(noise)
            if random.random() < 0.3:
                room.play(clip(random.choice(_CHATTER))).wait()
                time.sleep(1)
            room.say(question["choices"][0], "rms")
            hiss.kill()
            hiss.wait()
    return report.table(("Minute", "Answers", "Faults", "Memory", "Threads", "Open files"), rows)
