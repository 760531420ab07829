"""A player who talks over the host, with its echo mixed in sample by sample."""

import numpy as np
import pytest

from tests.support.speakers import RATE, spoken
from tests.support.world import understanding
from voice_games.core.hearing import Decoding, Transcript
from voice_games.listening.echo import EchoGuard
from voice_games.listening.pipeline import Overlap

BLOCK = 480


@pytest.mark.parametrize(
    ("echo", "slip", "muffled"), [(0.0, 0, False), (0.25, 0, False), (0.25, 300, True)]
)
def test_sound_is_muffled_only_while_the_echo_cannot_be_subtracted(echo, slip, muffled):
    played = np.resize(spoken("fill your cone with nine gross scoops, and take turns"), 9 * RATE)
    delay = np.where(np.arange(len(played)) < 7.5 * RATE, 1600, 1600 + slip)
    heard = echo * played[np.maximum(0, np.arange(len(played)) - delay)]
    guard = EchoGuard("auto")
    for at in range(0, len(played), BLOCK):
        guard.process(heard[at : at + BLOCK], played[at : at + BLOCK], voiced=True)
    assert guard.overlap.muffled == muffled


@pytest.mark.parametrize(
    ("context", "text", "decision"),
    [
        ("ice_cream_turn", "green", "confirm"),
        ("ice_cream_turn", "stop", "act"),
        ("yes_no", "yes", "act"),
    ],
)
def test_a_muffled_move_is_confirmed_and_a_command_is_not(pipeline, context, text, decision):
    pipeline.expect(understanding(context))
    heard = pipeline.feed(spoken(text, "rms"), Overlap(muffled=True)) + pipeline.flush()
    assert [(each.text, each.decision) for each in heard] == [(text, decision)]


def test_a_muffled_correction_is_still_a_correction():
    words = Decoding("no blue")
    heard, _ = understanding("ice_cream_turn").judge(Transcript(words, words, 0.6, muffled=True))
    assert (str(heard.intent), heard.corrects) == ("guess:blue", True)
