"""The host learns how a player says each choice, within the evening."""

import json
from collections import Counter, defaultdict

import numpy as np
import pytest
import soundfile

from corpus.material import OWN_WORDS, PITCHES
from corpus.speakers import RATE, clip, spoken
from corpus.table import Table
from harness.hosting import run
from voice_games.core.hearing import Lesson
from voice_games.core.intent import Heard, Unmet
from voice_games.dialogue.session import Silence

HER_WORDS = OWN_WORDS["report"]


@pytest.fixture
def table():
    return Table("ice-cream", 2)


def colours(table):
    return table.conversation.question.choices


def say(table, sound, intent=None, decision="act", like=(), guess="wawa"):
    """With no intent, it is a miss."""
    unmet, decision = (None, decision) if intent else (Unmet.MISSED, "ignore")
    table.signal(
        Heard(
            "",
            intent,
            decision,
            sound=sound,
            was_like=frozenset(like),
            best_hypothesis=guess,
            unmet=unmet,
        )
    )


def lessons(table):
    return [each.lesson for each in table.session.lessons]


def test_a_yes_settles_the_sound_that_was_checked_even_as_the_runner_up(table):
    first, second, _ = colours(table)
    table.signal(Heard("", first, "confirm", runner_up=second, sound=1, best_hypothesis="wawa"))
    table.say("no", "yes")
    assert lessons(table) == [Lesson(second, 1)]


def test_a_repair_settles_her_last_try(table):
    second = colours(table)[1]
    say(table, 1)
    say(table, 2)
    table.say("no", "yes")
    assert lessons(table) == [Lesson(second, 2)]


def test_two_tries_that_sound_alike_are_two_lessons(table):
    first = colours(table)[0]
    say(table, 1)
    assert table.conversation.expectation.clues.last_try == 1
    say(table, 2, like=[1])
    table.say("yes")
    assert lessons(table) == [Lesson(first, 1), Lesson(first, 2)]


def test_a_tap_settles_a_sound_that_was_missed(table):
    colour = colours(table)[2]
    say(table, 1)
    table.signal(Heard("", colour, "act"))
    assert lessons(table) == [Lesson(colour, 1)]


def test_saying_it_again_teaches_both_sounds(table):
    colour = colours(table)[0]
    say(table, 1, colour, "confirm")
    say(table, 2, colour)
    assert lessons(table) == [Lesson(colour, 1), Lesson(colour, 2)]


def test_a_lesson_is_its_players_own(table):
    say(table, 1, colour := colours(table)[0])
    assert table.conversation.expectation.clues.lessons == ()
    table.say(table.choices[0])
    assert table.conversation.expectation.clues.lessons == (Lesson(colour, 1),)


@pytest.mark.parametrize("decision", [None, "confirm"], ids=["missed", "checked"])
def test_a_bystanders_word_before_her_own_answer_is_no_lesson(table, decision):
    first, second, _ = colours(table)
    say(table, 1, decision and first, decision)
    say(table, 2, second)
    assert lessons(table) == [Lesson(second, 2)]


@pytest.mark.parametrize(
    "then",
    [
        pytest.param(lambda t: (t.signal(Silence(1)), t.say(t.choices[0])), id="a long silence"),
        pytest.param(lambda t: t.say("you pick"), id="the host's own choice"),
        pytest.param(lambda t: t.say("score", t.choices[0]), id="another subject"),
        pytest.param(
            lambda t: say(t, None, colours(t)[0], guess="put it by that figure"), id="a sentence"
        ),
    ],
)
def test_a_missed_sound_is_no_lesson_once_the_talk_has_moved_on(table, then):
    before = table.state
    say(table, 1)
    then(table)
    assert (table.state != before, lessons(table)) == (True, [])


def test_a_no_forgets_only_the_lessons_that_the_sound_was_like(table):
    for sound in (1, 2):
        say(table, sound, colours(table)[0])
        table.say(table.choices[0])
    first, second = lessons(table)
    say(table, 3, first.intent, "confirm", like=[1])
    table.say("no")
    assert lessons(table) == [second]


def test_an_undo_forgets_what_the_move_taught(table):
    say(table, 1, kept := colours(table)[0])
    say(table, 2, colours(table)[0])
    table.say("undo")
    assert lessons(table) == [Lesson(kept, 1)]


def test_a_child_with_her_own_word_for_every_colour_is_soon_no_longer_asked(pipeline):
    table, times_said, replies_needed = Table("ice-cream", 2, seed=3), Counter(), defaultdict(list)

    def speak(text):
        times_said[text] += 1
        sound = spoken(text, "rms", PITCHES[times_said[text] % len(PITCHES)])
        pipeline.reset()
        pipeline.expect(table.conversation.expectation)
        for heard in pipeline.feed(np.pad(sound, (RATE // 4, 3 * RATE))):
            table.signal(heard)

    while not table.over:
        before, wanted, replies = table.state, min(colours(table), key=str), 0
        while table.state == before:
            check, replies = table.session.confirming, replies + 1
            assert replies < 10, table.transcript[-10:]
            speak(("yes" if check.intent == wanted else "no") if check else HER_WORDS[wanted.value])
        assert f"{wanted.value.title()}!" in table.reply
        replies_needed[wanted].append(replies)
        if not table.over:
            table.say(min(table.choices, key=table.view["piles"].get))
    later = [replies for some in replies_needed.values() for replies in some[2:]]
    assert later and set(later) == {1}, replies_needed


def judged(home, *arguments):
    done = run(home, "hear", "--context", "ice_cream_turn", *arguments)
    lines = map(json.loads, done.stdout.splitlines())
    return [(each["intent"], each["decision"]) for each in lines]


@pytest.mark.slow
def test_one_lesson_earns_a_check_and_two_a_move(home):
    first, second, third = (clip("wawa", "slt", pitch) for pitch in PITCHES[:3])
    others = clip("where is my cup", "slt"), clip("green", "slt", 1.2)
    unchanged = [(None, "ignore"), ("guess:green", "act")]
    once, twice = ([f"--taught=purple={c}" for c in some] for some in ([first], [first, second]))
    assert judged(home, *once, third, *others) == [("guess:purple", "confirm"), *unchanged]
    assert judged(home, *twice, third, *others) == [("guess:purple", "act"), *unchanged]


@pytest.mark.parametrize(
    ("taught", "cause"),
    [("green", "has no clip"), ("pink=x.wav", "not a choice"), ("green=x.wav", "can't read x.wav")],
)
def test_a_lesson_that_is_written_wrongly_is_refused(home, taught, cause):
    done = run(home, "hear", "--context", "ice_cream_turn", "--taught", taught, clip("blue"))
    assert (done.returncode != 0, cause in done.stderr, done.stdout) == (True, True, "")


@pytest.mark.slow
def test_a_clip_with_no_word_teaches_nothing_and_says_so(home, tmp_path):
    soundfile.write(silent := tmp_path / "silent.wav", np.zeros(RATE), RATE)
    arguments = "--context", "ice_cream_turn", f"--taught=green={silent}", clip("blue", "rms")
    done = run(home, "hear", *arguments)
    assert ("nothing was learned" in done.stderr, "guess:blue" in done.stdout) == (True, True)
