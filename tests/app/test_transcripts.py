"""Whole games through the host's loop, as recorded in `data/transcripts/`.

A change in what the host says shows as a diff. To accept it, run with RECORD=1 and read the files.
"""

import os
from random import Random

import pytest

from corpus.world import GAMES
from simulation.hosts import Simulation
from tests.support.files import DATA
from voice_games.core.inputs import Typed
from voice_games.turntaking.state import Equipment

ASIDES = ("help", "hint", "score", "repeat", "undo", "blorp", "what happened", "pause", "resume")


def by_typing(play, random):
    asides = iter(ASIDES)
    while not play.reported("game_over"):
        aside = play.session.match and (play.session.asleep or random.random() < 0.3)
        line = (aside and next(asides, "")) or random.choice(play.choices)
        print(f"> {line}")
        play.send(Typed(line))


def by_button(play, random):
    while not play.reported("game_over"):
        scan = play.session.scan
        if not scan or scan.picked or scan.position < random.randrange(len(play.choices)):
            play.wait(1)
        else:
            print("> [press]")
            play.send(Typed(""))


@pytest.mark.parametrize("how", ["typed", "button", "box"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_as_recorded(game, how, capsys):
    players = 0 if how == "typed" else GAMES[game].spoken.seat_counts[0]
    equipment = Equipment(button="scan" if how == "button" else "off")
    play = Simulation(game, players, equipment, seed=1, boxed=how == "box", transcript=True)
    (by_button if how == "button" else by_typing)(play, Random(0))
    print(f"[game over: {', '.join(play.reported('game_over')[0]['winners'])}]")
    transcript, path = capsys.readouterr().out, DATA / "transcripts" / f"{game}-{how}.txt"
    if os.environ.get("RECORD"):
        path.write_text(transcript, "utf-8")
    assert transcript == path.read_text("utf-8")
