"""Synthetic players across a simulated room, with noise, music or a television behind them."""

from dataclasses import replace

import numpy as np
import pytest

from corpus import acoustics
from corpus.speakers import RATE, spoken
from corpus.world import THEME, decider
from harness.living_room import ROOM, hum, talk_with_pauses, television
from voice_games.core.hearing import Clues
from voice_games.listening.clips import hear_samples

pytestmark = pytest.mark.slow

COLOURS = [figure.id for figure in THEME.figures]
LISTENING = decider("ice_cream_turn")
BACKGROUNDS = {
    "hum": (hum, 20),
    "music": (lambda: acoustics.music(10), 15),
    "television": (television, 15),
}


def in_blocks(pipeline, samples):
    """All that was heard, and the share of the time that the pipeline was busy."""
    heard, busy = [], []
    for block in np.array_split(samples, len(samples) // 1600):
        heard += pipeline.feed(block)
        busy.append(pipeline.busy)
    return heard, np.mean(busy)


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("name", BACKGROUNDS)
def test_a_guess_is_picked_out_from_the_background(pipeline, name, colour):
    (background, decibels), n = BACKGROUNDS[name], COLOURS.index(colour)
    behind = np.roll(background(), -3 * n * RATE)
    for text, voice in ((colour, "rms"), (f"put it by the {colour} figure", "slt")):
        sound = acoustics.scene(spoken(text, voice), ROOM, behind, decibels)
        assert str(hear_samples(pipeline, LISTENING, sound, RATE).intent) == f"guess:{colour}"


@pytest.mark.parametrize("gap", [0.0, 0.2, 0.5])
@pytest.mark.parametrize("colour", ["green", "yellow"])
def test_an_answer_is_taken_though_the_television_starts_again_on_its_heels(pipeline, colour, gap):
    answer = acoustics.through(np.pad(spoken(colour, "rms"), (0, RATE // 4)), ROOM)
    talk = (
        television() * acoustics.loudest(answer) / acoustics.loudest(television()) / 10 ** (15 / 20)
    )
    pause = np.zeros(RATE + len(answer) - RATE // 2 + round(gap * RATE), np.float32)
    sound = np.concatenate((talk[: 3 * RATE], pause, talk[3 * RATE : 7 * RATE]))
    sound[4 * RATE :][: len(answer)] += answer
    heard = hear_samples(pipeline, LISTENING, sound, RATE)
    assert (str(heard.intent), heard.decision) == (f"guess:{colour}", "act")


@pytest.mark.parametrize("level", [1, 0.1, 0.02])
def test_the_gate_finds_a_distant_word_at_any_level(pipeline, level):
    sound = level * acoustics.scene(spoken("orange", "slt", 1.2), ROOM, hum(), 20)
    assert str(hear_samples(pipeline, LISTENING, sound, RATE).intent) == "guess:orange"


@pytest.mark.parametrize("talk", [television, talk_with_pauses])
def test_talk_that_goes_on_makes_no_move_and_keeps_nobody_waiting(pipeline, talk):
    pipeline.expect(LISTENING)
    settling, rest = talk()[: 12 * RATE], talk()[12 * RATE :]
    assert "act" not in [each.decision for each in in_blocks(pipeline, settling)[0]]
    heard, busy = in_blocks(pipeline, rest)
    assert [each for each in heard if each.intent] == []
    assert busy < 0.05


@pytest.mark.parametrize("at", [4, 5, 6])
def test_a_television_that_was_on_before_the_first_question_is_known_after_it(pipeline, at):
    talk = television() * 0.02 / acoustics.loudest(television())
    answer = acoustics.through(np.pad(spoken("green", "rms"), (RATE // 2, 3 * RATE)), ROOM)
    later = talk[(at + 3) * RATE :][: len(answer)] + answer * 0.1 / acoustics.loudest(answer)
    pipeline.expect(LISTENING)
    in_blocks(pipeline, talk[: at * RATE])
    pipeline.give_way()
    assert [str(each.intent) for each in in_blocks(pipeline, later)[0]] == ["guess:green"]


def test_a_player_whose_first_words_were_lost_need_not_speak_louder(pipeline):
    pipeline.expect(LISTENING)
    in_blocks(pipeline, spoken("I would like to tell you a very long story", "rms")[:-5000])
    pipeline.interrupt()
    again = np.pad(spoken("yellow", "rms"), (0, 2 * RATE))
    assert [str(each.intent) for each in in_blocks(pipeline, again)[0]] == ["guess:yellow"]


def test_stop_in_a_gap_in_the_talk_does_not_pause_unless_it_is_louder(pipeline):
    stop = acoustics.through(np.pad(spoken("stop", "rms"), (0, 2 * RATE)), ROOM)
    stop *= acoustics.loudest(talk_with_pauses()) / acoustics.loudest(stop)
    for gain, pauses in ((0.8, False), (4, True)):
        pipeline.reset()
        pipeline.expect(LISTENING)
        in_blocks(pipeline, talk_with_pauses() / 4)
        heard, _ = in_blocks(pipeline, stop * gain / 4)
        assert any(str(each.intent) == "pause" for each in heard) == pauses


def test_the_television_is_learned_before_the_button_is_pressed(pipeline):
    sound = acoustics.scene(spoken("orange", "rms"), ROOM, television(), 15)
    pressed = acoustics.BEFORE - RATE // 4
    pipeline.expect(None)
    assert pipeline.feed(sound[:pressed]) == []
    pipeline.expect(LISTENING)
    assert [str(each.intent) for each in pipeline.feed(sound[pressed:])] == ["guess:orange"]


def test_a_quiet_child_is_heard_after_a_loud_parent(pipeline):
    parent = spoken("has anyone seen where I put the car keys", "rms")
    both = np.concatenate((parent, np.zeros(RATE, np.float32), 0.3 * spoken("yellow", "slt", 1.2)))
    heard = hear_samples(pipeline, LISTENING, acoustics.scene(both, ROOM, hum(), 35), RATE)
    assert str(heard.intent) == "guess:yellow"


def test_what_a_clip_is_heard_as_does_not_depend_on_the_one_before(pipeline):
    quiet = spoken("orange", "slt") / 10
    hear_samples(pipeline, LISTENING, television()[: 12 * RATE], RATE)
    assert hear_samples(pipeline, LISTENING, quiet, RATE).decision == "act"


@pytest.mark.parametrize("talk", [television, talk_with_pauses])
def test_talk_that_blends_in_is_not_decoded(pipeline, vosk, talk, monkeypatch):
    pipeline.expect(None)
    in_blocks(pipeline, talk()[: 12 * RATE])
    pipeline.expect(LISTENING)
    decoded = []
    for decoder in vosk.decoders(LISTENING.grammar):
        monkeypatch.setattr(decoder, "feed", decoded.append)
    assert (in_blocks(pipeline, talk()[12 * RATE :])[0], decoded) == ([], [])


def test_talk_that_never_pauses_is_dropped(pipeline):
    pipeline.expect(LISTENING)
    rambling = np.resize(spoken("and then we went round and round", "rms")[3000:-3000], 9 * RATE)
    assert pipeline.feed(rambling) == []


def test_new_clues_do_not_lose_a_word_that_has_begun(pipeline):
    word = np.pad(spoken("purple", "rms"), RATE)
    pipeline.expect(LISTENING)
    heard = pipeline.feed(word[: len(word) // 2])
    pipeline.inform(replace(LISTENING, clues=Clues(over="question")))
    assert [str(each.intent) for each in heard + pipeline.feed(word[len(word) // 2 :])] == [
        "guess:purple"
    ]
