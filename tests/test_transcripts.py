"""Whole games through the host's loop, as recorded in `data/transcripts/`.

A change in what the host says shows as a diff. To accept it, run with RECORD=1 and read the files.
"""

import os
import queue
from random import Random

import pytest

from tests.support.table import NAMES
from tests.support.world import CONFIG, DATA, GAMES, LANGUAGE
from voice_games.app import host as loop
from voice_games.app import timers
from voice_games.app.devices import Devices
from voice_games.app.reporter import Reporter
from voice_games.core.inputs import KeyboardClosed, Typed
from voice_games.core.party import Seat
from voice_games.dialogue.session import Plan, Session
from voice_games.turntaking.conversation import Conversation

ASIDES = ("help", "hint", "score", "repeat", "undo", "blorp", "what happened", "pause", "resume")


class Player:
    """Stands in for the inbox, and for the clock."""

    def __init__(self, by_button):
        self.now, self._by_button, self._random = 0.0, by_button, Random(0)
        self._asides, self._question, self._over = iter(ASIDES), None, False

    def monotonic(self):
        return self.now

    def on_event(self, event):
        if event["event"] == "game_over":
            self._over = True
            print(f"[game over: {', '.join(event['winners'])}]")
        if event["event"] == "listening":
            self._question = event

    def get(self, timeout):
        session = self.host.conversation.session
        if self._over:
            return KeyboardClosed()
        if self._by_button:
            scan, choices = session.scan, self._question["choices"]
            if not scan or scan.picked or scan.position < self._random.randrange(len(choices)):
                self.now += timeout
                raise queue.Empty
            print("> [press]")
            return Typed("")
        aside = session.match and (session.asleep or self._random.random() < 0.3)
        line = (aside and next(self._asides, "")) or self._random.choice(self._question["choices"])
        print(f"> {line}")
        return Typed(line)


@pytest.mark.parametrize("how", ["typed", "button", "box"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_as_recorded(game, how, capsys, monkeypatch):
    player, reporter = Player(how == "button"), Reporter()
    for module in (loop, timers):
        monkeypatch.setattr(module, "time", player)
    reporter.listeners.append(player.on_event)
    people = () if how == "typed" else NAMES[: GAMES[game].spoken.seat_counts[0]]
    player.host = loop.Host(
        Conversation(CONFIG, LANGUAGE, Session(1, plan=Plan(game, boxed=how == "box"))),
        Devices(player, button="scan" if how == "button" else "off"),
        reporter,
        timers.Timers(scan_unasked=how == "button"),
        None,
    )
    player.host.run(tuple(map(Seat, people)))
    transcript, path = capsys.readouterr().out, DATA / "transcripts" / f"{game}-{how}.txt"
    if os.environ.get("RECORD"):
        path.write_text(transcript, "utf-8")
    assert transcript == path.read_text("utf-8")
    assert "[game over" in transcript
