"""The policy, on given probabilities, and what the dialogue does with a doubtful answer."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.table import Table
from corpus.world import MAIN_CONTEXTS, decider
from models.staleness import fingerprints
from voice_games.core.hearing import (
    Acoustics,
    Clues,
    Fit,
    Hypothesis,
    SecondOpinion,
    Transcript,
)
from voice_games.core.intent import PAUSE, Heard, Intent
from voice_games.deciding import features
from voice_games.deciding.policy import decide
from voice_games.deciding.scorer import WEIGHTS
from voice_games.deciding.weighing import Circumstances, Scored

BLUE, GREEN, YELLOW, ORANGE = (Intent("guess", (c,)) for c in ("blue", "green", "yellow", "orange"))
PURPLE = Intent("guess", ("purple",))
CARD = {"offered": (GREEN, YELLOW, BLUE), "only_those": True}


def choose(probabilities, context="ice_cream_turn", source="two listens", muffled=False, **clues):
    """For texts, each with the probability that the sound alone gives it."""
    understanding, nothing = decider(context).understanding, 1 - sum(probabilities.values())
    scored = [
        Scored(found, probability / nothing, text, understanding.is_plain(found))
        for text, probability in probabilities.items()
        for found in understanding.reader.candidates(text, "heard")[:1]
    ]
    verdict, _ = decide(scored, Circumstances(source, Clues(**clues), False, muffled))
    return verdict and (verdict.chosen.candidate.intent, verdict.decision, verdict.runner_up)


def decision(text, probability, **circumstances):
    return (choose({text: probability}, **circumstances) or (None, "ignore"))[1]


@pytest.mark.parametrize(
    ("probabilities", "chosen"),
    [
        ({"blue": 0.97}, (BLUE, "act", None)),
        ({"blue": 0.5, "green": 0.3}, (BLUE, "confirm", GREEN)),
        ({"blue": 0.5, "green": 0.001}, (BLUE, "confirm", None)),
        ({"i'm bored": 0.4, "green": 0.3}, (GREEN, "confirm", None)),
        ({"blue": 0.03}, None),
        ({}, None),
    ],
)
def test_it_acts_asks_or_ignores_by_one_probability(probabilities, chosen):
    assert choose(probabilities) == chosen


@pytest.mark.parametrize(
    ("text", "at_70", "at_89", "at_99"),
    [
        ("tell me a joke", "act", "act", "act"),
        ("blue", "confirm", "act", "act"),
        ("quit", "confirm", "confirm", "act"),
        ("can we quit", "confirm", "confirm", "confirm"),
        ("good night", "confirm", "confirm", "confirm"),
        ("call me sam", "confirm", "confirm", "confirm"),
        ("stop in ten minutes", "confirm", "confirm", "confirm"),
    ],
)
def test_the_dearer_a_mistake_the_surer_it_must_be(text, at_70, at_89, at_99):
    assert [decision(text, each) for each in (0.7, 0.89, 0.99)] == [at_70, at_89, at_99]


def test_a_final_guess_is_always_read_back():
    table = Table("guess-your-face", 2)
    table.say("am I a cuddly purring robot")
    assert (table.context, table.view["out"], table.over) == ("yes_no", [], False)


def test_a_colour_on_the_card_beats_a_likelier_sound_that_is_not():
    assert choose({"orange": 0.6, "green": 0.3}, **CARD)[0] == GREEN
    assert choose({"orange": 0.99}, **CARD)[:2] == (ORANGE, "act")


def test_what_was_refused_is_not_offered_first_again():
    assert choose({"blue": 0.6, "green": 0.3}, refused=(BLUE,))[0] == GREEN


def test_the_answer_to_a_check_is_never_checked():
    assert decision("yes", 0.2, context="yes_no", confirming=BLUE) == "ignore"
    assert decision("yes", 0.6, context="yes_no", confirming=BLUE) == "act"


def test_saying_it_again_is_a_yes_unless_that_is_a_long_shot_too():
    assert [decision("blue", each, confirming=BLUE) for each in (0.1, 0.3)] == ["confirm", "act"]


@pytest.mark.parametrize(
    ("clues", "decided"),
    [({}, "confirm"), ({"over": "drum roll"}, "act"), ({"proposed": BLUE}, "act")],
)
def test_a_bare_no_and_a_colour_is_a_correction_only_when_there_is_one_to_make(clues, decided):
    assert choose({"no green": 0.97}, **CARD, **clues)[:2] == (GREEN, decided)


def test_what_only_one_lesson_speaks_for_is_checked_however_likely():
    (found,) = decider("ice_cream_turn").understanding.reader.candidates("blue", "heard")
    scored = Scored(found, 1000, "blue", plain=True)
    now = Circumstances("two listens", Clues())
    both = (replace(scored, by_one_lesson=once) for once in (True, False))
    assert [decide([each], now)[0].decision for each in both] == ["confirm", "act"]


@pytest.mark.parametrize(
    ("text", "probability", "decisions"),
    [
        ("stop", 0.6, "act act act act"),
        ("score", 0.9, "act act act ignore"),
        ("score", 0.3, "ignore ignore ignore ignore"),
        ("take that back", 0.95, "confirm confirm confirm ignore"),
        ("i'm bored", 0.9, "act ignore ignore ignore"),
        ("i'm hurt", 0.9, "act act act act"),
        ("green", 0.9, "act act confirm act"),
        ("blue", 0.9, "act act ignore act"),
        ("yellow", 0.9, "act act ignore act"),
        ("green", 0.4, "confirm confirm confirm ignore"),
        ("no green", 0.4, "confirm confirm confirm act"),
    ],
)
def test_what_is_worth_breaking_off_for(text, probability, decisions):
    """The result is of a guess of blue, and the card was yellow."""
    clues = CARD | {"just_made": BLUE, "being_told": frozenset(["it", "was", "yellow"])}
    overs = "question", "talk", "result", "drum roll"
    assert [decision(text, probability, over=each, **clues) for each in overs] == decisions.split()


@pytest.mark.parametrize(("over", "ending"), [("silence", "doubtful"), ("talk", "complete")])
def test_a_bare_stop_waits_for_more_only_when_there_is_nothing_to_stop(over, ending):
    guesses, listening = (Hypothesis("stop"),), replace(decider("menu"), clues=Clues(over=over))
    judged = listening.judge(Transcript("vosk", guesses, guesses, Acoustics(0.4)))
    assert (judged.heard.intent, judged.ending) == (PAUSE, ending)


@pytest.fixture
def table():
    return Table("ice-cream", 2)


def doubtful(table, intent, runner_up=None):
    return table.signal(Heard("boo", intent, "confirm", runner_up=runner_up, best_hypothesis="boo"))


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
    assert table.session.refused == ()


def test_after_a_second_no_the_choices_are_named(table):
    first, second, _ = table.conversation.question.choices
    doubtful(table, first, second)
    assert "You can say" in table.say("no", "no")


def test_what_one_listen_hears_as_a_question_is_no_move_by_the_other_alone():
    def heard(sentence):
        listening, guesses = decider("ice_cream_turn"), (Hypothesis("the blue one"),)
        first = Transcript("vosk", guesses, guesses, Acoustics(0.9))
        evidence = features.first_listen(listening.understanding, first)
        texts = listening.second_request(first, evidence, [1] * len(evidence)).texts
        fits = {text: Fit(-2 if "blue" in text else -20, 0, -25) for text in (*texts, sentence)}
        return listening.judge(replace(first, second=SecondOpinion(sentence, -0.2, fits))).heard

    assert (heard("The blue one").intent, heard("The blue one").decision) == (BLUE, "act")
    asked = heard("Have all the blues gone")
    assert (asked.intent, asked.decision) != (BLUE, "act")


def test_the_weights_are_not_stale():
    fitted_to = json.loads(WEIGHTS.read_text())["fitted_to"]
    assert fitted_to == fingerprints(), "fit them again, as docs/hearing.md says"


_WORDS = st.sampled_from(["[unk]", "blue", "not", "no", "yes", "a", "hat", "two", "wake", "up"])
_GUESSES = st.lists(
    st.builds(Hypothesis, st.lists(_WORDS, max_size=5).map(" ".join), st.floats(-1e4, 1e4)),
    min_size=1,
    max_size=4,
).map(lambda some: tuple(sorted(some, key=lambda each: -each.score)))


@given(st.sampled_from([*MAIN_CONTEXTS, "asleep"]), _GUESSES, _GUESSES, st.floats(0.08, 10))
def test_any_transcript_gets_a_consistent_verdict(context, narrow, free, seconds):
    heard = decider(context).judge(Transcript("vosk", narrow, free, Acoustics(seconds))).heard
    assert heard.decision == "ignore" or heard.intent
    assert heard.runner_up is None or (
        heard.decision == "confirm" and heard.runner_up != heard.intent
    )
