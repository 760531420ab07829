"""A player who talks over the host, with its echo mixed in sample by sample."""

import numpy as np
import pytest

from corpus.acoustics import loudest
from corpus.speakers import RATE, spoken
from corpus.world import decider
from harness.echoing import (
    BLOCK,
    around_an_answer,
    between_questions,
    echo_of,
    overheard,
    through_a_cheap_speaker,
)
from harness.living_room import ROOM, television
from voice_games.audio.samples import decibels
from voice_games.listening.echo.guard import EchoGuard
from voice_games.listening.echo.reference import Reference
from voice_games.listening.pipeline import Overlap


@pytest.mark.parametrize(
    ("echo", "slip", "muffled"), [(0.0, 0, False), (0.25, 0, False), (0.25, 850, True)]
)
def test_sound_is_muffled_only_while_the_echo_cannot_be_subtracted(echo, slip, muffled):
    played = np.resize(spoken("fill your cone with nine gross scoops, and take turns"), 9 * RATE)
    delay = np.where(np.arange(len(played)) < 8.2 * RATE, 1600, 1600 + slip)
    heard = echo * played[np.maximum(0, np.arange(len(played)) - delay)]
    guard, lately = EchoGuard("auto"), []
    for at in range(0, len(played), BLOCK):
        guard.process(heard[at : at + BLOCK], played[at : at + BLOCK], voiced=True)
        lately += [guard.overlap.muffled] if at > 8 * RATE else []
    assert any(lately) == muffled


def guarded(played, heard):
    """Yields the guard after each block, with that block as heard and as cleaned."""
    guard = EchoGuard("auto")
    for at in range(0, len(played) - BLOCK, BLOCK):
        block = heard[at : at + BLOCK]
        yield guard, block, guard.process(block, played[at : at + BLOCK], voiced=True)


def sentences_with_pauses():
    return np.tile(
        np.pad(spoken("green, blue or yellow")[RATE // 5 : -RATE // 4], (0, RATE // 2)), 5
    )


def test_a_filter_that_is_learning_adds_no_ghost_of_the_narrator_to_a_pause():
    played = sentences_with_pauses()
    added = [
        decibels(cleaned) - decibels(heard)
        for guard, heard, cleaned in guarded(played, echo_of(played, np.ones(1), 0))
        if guard.sounding and not guard.overlap.muffled
    ]
    assert max(added[1:]) < 6


def test_a_rooms_ringing_in_a_pause_is_not_taken_for_a_player():
    played = sentences_with_pauses()
    overlaps = [guard.overlap for guard, *_ in guarded(played, echo_of(played, ROOM, -7))]
    assert not any(each.could_be_a_player for each in overlaps)


def through_the_reference(sizes):
    """Passes counting numbers through. `sizes` has the samples added and taken for each block."""
    reference, taken, count = Reference(), [], 1
    for added, wanted in sizes:
        reference.add(np.arange(count, count := count + added, dtype=np.float32))
        taken += [reference.take(RATE // 100) for _ in range(wanted * 100 // RATE)]
    return np.concatenate(taken)


def test_long_blocks_do_not_move_the_reference():
    taken = through_the_reference([(6 * BLOCK, 6 * BLOCK)] * 30 + [(BLOCK, BLOCK)] * 150)
    assert set(np.diff(taken[RATE:])) == {1}


@pytest.mark.parametrize("error", [-BLOCK, -40 * BLOCK, 10 * BLOCK])
def test_the_reference_is_whole_and_prompt_again_after_lost_sound(error):
    jittery = [(BLOCK // 3, BLOCK), (BLOCK + 2 * BLOCK // 3, BLOCK)]
    sizes = [*jittery * 10, (max(0, error), max(0, -error)), *jittery * 100]
    taken = through_the_reference(sizes)
    assert set(np.diff(taken[-2 * RATE :])) == {1}
    assert sum(added for added, _ in sizes) - taken[-1] < RATE // 12


@pytest.mark.parametrize(
    ("context", "text", "decision"),
    [
        ("ice_cream_turn", "green", "confirm"),
        ("ice_cream_turn", "stop", "act"),
        ("yes_no", "yes", "act"),
    ],
)
def test_a_muffled_move_is_confirmed_and_a_command_is_not(pipeline, context, text, decision):
    pipeline.expect(decider(context))
    heard = pipeline.feed(spoken(text, "rms"), Overlap(muffled=True)) + pipeline.flush()
    assert [(each.text, each.decision) for each in heard] == [(text, decision)]


def test_a_muffled_correction_is_still_a_correction(pipeline):
    pipeline.expect(decider("ice_cream_turn"))
    (heard,) = pipeline.feed(spoken("no, blue", "rms"), Overlap(muffled=True)) + pipeline.flush()
    assert (str(heard.intent), heard.corrects) == ("guess:blue", True)


def narration(seconds):
    lines = ("say stop to pause", "green, blue or yellow", "put it by the purple figure", "orange")
    sentences = [np.pad(spoken(line, "slt"), (0, RATE // 8)) for line in lines]
    return np.resize(np.concatenate(sentences), seconds * RATE)


@pytest.mark.parametrize(
    ("decibels", "interrupt", "slip_at"), [(-12, "auto", None), (-7, "auto", 9), (0, "on", 9)]
)
def test_its_own_words_through_a_room_are_never_taken(pipeline, decibels, interrupt, slip_at):
    played = narration(20)
    echo = echo_of(through_a_cheap_speaker(played) if slip_at else played, ROOM, decibels, slip_at)
    assert overheard(pipeline, decider("ice_cream_turn"), played, echo, interrupt) == []


def test_after_a_stall_its_own_words_are_not_taken_and_a_player_is_heard_again(pipeline):
    played = narration(22)
    microphone, stop = echo_of(played, np.ones(1), -12), spoken("stop", "rms")
    microphone[19 * RATE :][: len(stop)] += stop
    heard = overheard(pipeline, decider("ice_cream_turn"), played, microphone, stalls=(5, 9, 13))
    assert [(when > 19, str(each.intent)) for when, each in heard] == [(True, "pause")]


@pytest.mark.parametrize("slip", [-0.025, -0.01, 0.004, 0.044])
@pytest.mark.parametrize("room", [ROOM, np.ones(1)], ids=["ringing", "dry"])
def test_a_slip_during_an_answer_does_not_let_the_hosts_reply_through(pipeline, room, slip):
    question = np.trim_zeros(spoken("Green. No, blue. Ben. Blue 2, green 2, purple 0.", "slt"))
    answer = spoken("yellow", "rms")
    heard = around_an_answer(pipeline, decider("ice_cream_turn"), question, answer, room, slip)
    assert [each.text for each in heard] == ["yellow"]


@pytest.mark.parametrize("slip_at", [None, 8])
def test_a_player_is_heard_over_the_echo_of_a_room(pipeline, slip_at):
    played, said = narration(23), {5: "stop", 11: "yellow", 15: "stop", 19: "orange"}
    microphone = echo_of(played, ROOM, -12, slip_at)
    for second, word in said.items():
        samples = 2 * spoken(word, "rms")
        microphone[second * RATE :][: len(samples)] += samples
    heard = overheard(pipeline, decider("ice_cream_turn"), played, microphone)
    assert [str(each.intent) for _, each in heard] == [
        "pause" if word == "stop" else f"guess:{word}" for word in said.values()
    ]


@pytest.mark.parametrize("second", [0, 3, 17])
def test_the_television_is_not_forgotten_while_the_host_asks_a_question(pipeline, second):
    question = spoken("Right. Plus 3, total 6. Ben. Green 0, blue 0, orange 1.", "slt")
    question = question * 0.12 / loudest(question)
    behind = np.roll(television(), second * RATE)
    heard = between_questions(pipeline, decider("ice_cream_turn"), question, ROOM, behind, 10)
    assert [each.text for each in heard if each.decision == "act"] == []
