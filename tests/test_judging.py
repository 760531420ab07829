"""The policy, on given probabilities, and what the dialogue does with a doubtful answer."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.speakers import FLITE, RATE, spoken
from corpus.world import MAIN_CONTEXTS, understanding
from tests.support.table import Table
from voice_games.core.hearing import Acoustics, Clues, Hypothesis, Lesson, Transcript
from voice_games.core.intent import NO, YES, Heard, Intent
from voice_games.language import policy
from voice_games.language.evidence import Candidate
from voice_games.language.parser import Reading
from voice_games.language.scorer import WEIGHTS
from voice_games.listening.clips import hear_samples

BLUE, GREEN, YELLOW, ORANGE = (Intent("guess", (c,)) for c in ("blue", "green", "yellow", "orange"))
PLAIN = Acoustics(0.5)


def choose(probabilities, sound=PLAIN, **clues):
    scored = [
        (Candidate(i, Reading(i), "", True, {"command": False, "yes_or_no": i in (YES, NO)}), p)
        for i, p in probabilities.items()
    ]
    choice = policy.choose(scored, ("boo",), sound, Clues(**clues))
    return choice and (choice.candidate.intent, choice.decision, choice.runner_up)


@pytest.mark.parametrize(
    ("probabilities", "chosen"),
    [
        ({BLUE: 0.97}, (BLUE, "act", None)),
        ({BLUE: 0.5, GREEN: 0.3}, (BLUE, "confirm", GREEN)),
        ({BLUE: 0.5, GREEN: 0.001}, (BLUE, "confirm", None)),
        ({BLUE: 0.95, GREEN: 0.9}, (BLUE, "confirm", GREEN)),
        ({BLUE: 0.03}, None),
        ({}, None),
    ],
)
def test_it_acts_asks_or_ignores_by_one_probability(probabilities, chosen):
    assert choose(probabilities) == chosen


def test_a_colour_on_the_card_beats_a_likelier_sound_that_is_not():
    card = {"offered": (GREEN, YELLOW, ORANGE), "only_those": True}
    assert choose({BLUE: 0.6, GREEN: 0.3}, **card)[0] == GREEN
    assert choose({BLUE: 0.99}, **card)[:2] == (BLUE, "act")


def test_what_was_refused_is_not_offered_first_again():
    assert choose({BLUE: 0.6, GREEN: 0.3}, refused=(BLUE,))[0] == GREEN


def test_a_doubtful_yes_confirms_nothing():
    assert choose({YES: 0.3}, confirming=BLUE) is None
    assert choose({YES: 0.7}, confirming=BLUE)[:2] == (YES, "act")


def test_a_lesson_counts_only_for_the_same_sound():
    assert choose({BLUE: 0.7}, lessons=(Lesson("", ("boo",), BLUE),))[1] == "act"
    assert choose({BLUE: 0.7}, lessons=(Lesson("", ("glue",), BLUE),))[1] == "confirm"


def test_what_blends_into_other_talk_is_never_acted_on():
    assert choose({BLUE: 0.999}, replace(PLAIN, blends_in=True))[1] == "confirm"


@pytest.fixture
def table():
    return Table("ice-cream", 2)


def doubtful(table, intent, runner_up=None, probable=True):
    heard = Heard("boo", intent, "confirm", False, probable, runner_up, ("boo",))
    return table.signal(heard)


def test_the_cards_colours_are_clues_and_suggested_questions_rule_nothing_out(table):
    clues = table.conversation.expectation.clues
    assert ([each.value for each in clues.offered], clues.only_those) == (table.view["back"], True)
    assert not Table("guess-your-face", 2).conversation.expectation.clues.only_those


def test_after_no_the_runner_up_is_offered_and_is_no_miss(table):
    first, second, _ = table.conversation.question.choices
    doubtful(table, first, second)
    assert table.say("no").endswith(f"{second.value}?")
    assert (table.session.misses, table.conversation.expectation.clues.refused) == (0, (first,))
    assert table.say("yes").startswith(f"{second.value.title()}!")
    assert table.session.lessons == (Lesson("player:ava:1", ("boo",), second),)
    assert table.session.refused == ()


def test_after_a_second_no_the_choices_are_named(table):
    first, second, _ = table.conversation.question.choices
    doubtful(table, first, second)
    assert "You can say" in table.say("no", "no")


def test_saying_it_again_is_a_yes_unless_that_is_a_long_shot_too(table):
    before, colour = table.match, table.conversation.question.choices[0]
    doubtful(table, colour)
    doubtful(table, colour, probable=False)
    assert table.match == before
    assert doubtful(table, colour).startswith(f"{colour.value.title()}!")


def test_a_lesson_is_its_players_own_and_a_no_takes_it_back(table):
    colour = table.conversation.question.choices[0]
    doubtful(table, colour)
    table.say("yes")
    assert table.conversation.expectation.clues.lessons == ()
    table.say(table.choices[0])
    assert [lesson.intent for lesson in table.conversation.expectation.clues.lessons] == [colour]
    doubtful(table, colour)
    table.say("no")
    assert table.session.lessons == ()


def test_a_lisp_that_was_confirmed_is_taken_at_once_in_the_end(pipeline):
    """Whichever of these the host first has to ask about."""
    learned = []
    for text, colour in (("bwoo", "blue"), ("gween", "green"), ("yewwow", "yellow")):
        for voice in FLITE:
            table = next(
                t for seed in range(20) if colour in (t := Table("ice-cream", 2, seed)).choices
            )
            decisions = []
            for _ in range(3):
                heard = hear_samples(
                    pipeline, table.conversation.expectation, spoken(text, voice), RATE
                )
                decisions.append(heard.decision if str(heard.intent) == f"guess:{colour}" else None)
                if decisions[-1] != "confirm":
                    break
                table.signal(heard)
                lessons = table.conversation.step(Heard("yes", YES, "act")).session.lessons
                session = replace(table.session, confirming=None, lessons=lessons)
                table.conversation = replace(table.conversation, session=session)
            if decisions[0] == "confirm":
                learned.append(decisions[-1] == "act")
    assert learned
    assert all(learned)


def test_the_weights_were_fitted_to_the_signs_that_are_gathered():
    guesses = (Hypothesis("blue"),)
    transcript = Transcript("vosk", guesses, guesses, PLAIN, guesses)
    gathered = {
        "answers": understanding("ice_cream_turn")
        .speech_judge.witness.candidates(transcript)[0]
        .signs,
        "waking": understanding("asleep").wake_phrase.signs(transcript),
    }
    for tables in json.loads(WEIGHTS.read_text()).values():
        assert {task: each["signs"] for task, each in tables.items()} == {
            task: list(signs) for task, signs in gathered.items()
        }


_WORDS = st.sampled_from(["[unk]", "blue", "not", "no", "yes", "a", "hat", "two", "wake", "up"])
_GUESSES = st.lists(
    st.builds(Hypothesis, st.lists(_WORDS, max_size=5).map(" ".join), st.floats(-1e4, 1e4)),
    min_size=1,
    max_size=4,
).map(lambda some: tuple(sorted(some, key=lambda each: -each.score)))


@given(st.sampled_from([*MAIN_CONTEXTS, "asleep"]), _GUESSES, _GUESSES, st.floats(0.08, 10))
def test_any_transcript_gets_a_consistent_verdict(context, narrow, free, seconds):
    heard, _ = understanding(context).judge(Transcript("vosk", narrow, free, Acoustics(seconds)))
    assert heard.decision == "ignore" or heard.intent
    assert heard.runner_up is None or (
        heard.decision == "confirm" and heard.runner_up != heard.intent
    )
