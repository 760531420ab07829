"""Long runs, faults and kills."""

import time
from itertools import count, cycle
from random import Random

import numpy as np
import psutil
import soundfile

from benchmarks import page, report
from benchmarks.live import family
from corpus.assets import VOSK
from corpus.speakers import RATE, clip, spoken
from corpus.table import Table
from corpus.world import GAMES
from harness.browsing import Serving
from harness.hosting import settings
from harness.killing import kills
from harness.room import VirtualRoom
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.vosk import VoskRecogniser

_KILLS = 200
_TURNS = 2000
_CHATTER = ("where is my blue cup", "dinner is in five minutes", "go and brush your teeth")


def kills_table(home):
    return report.table(
        ("Kills", "Confirmed moves lost", "Unreadable saves"), [(_KILLS, *kills(home, _KILLS))]
    )


def many_turns():
    """Hearing, stepping and wording in this process, without waiting for sound to play."""
    pipeline, random, sizes = Pipeline(VoskRecogniser(VOSK)), Random(0), {}
    tables = (Table(game, 3, seed) for seed, game in zip(count(), cycle(GAMES)))
    table = next(tables)
    for turn in range(1, _TURNS + 1):
        hear_samples(
            pipeline,
            table.conversation.expectation,
            spoken(random.choice(("blue", "yes", "robot"))),
            RATE,
        )
        table.say(random.choice(table.choices))
        table = next(tables) if table.over else table
        if turn % (_TURNS // 4) == 0:
            sizes[f"Turn {turn}"] = f"{psutil.Process().memory_info().rss >> 20} MB"
    return report.table(("", *sizes), [("Resident memory", *sizes.values())])


def _footprint(host):
    processes = family(host)
    memory = sum(process.memory_info().rss for process in processes) >> 20
    return (
        f"{memory} MB",
        sum(p.num_threads() for p in processes),
        sum(p.num_fds() for p in processes),
    )


def soak(home, minutes):
    """Spoken play with echo, noise, chatter and three screens, and a fault about every minute."""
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
                lambda: next(p for p in family(host) if "voice_process" in p.cmdline()[-1]).kill(),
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
