"""What an expert can ask, and how fast."""

from itertools import product
from random import Random

import pytest

from corpus.table import Table
from corpus.world import THEME
from voice_games.core.party import Seat
from voice_games.games.guess_your_face import rules
from voice_games.household.settings.declarations import Settings


def against_computers(game, *lines):
    table = Table(
        game, (Seat("Sam"),), brief=True, computers=2, settings=Settings(computers="clever")
    )
    table.say(*lines)
    return table


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("describe the pirate", "A hat, hair"),
        ("which heads are animals", "Dragon, octopus, tiger"),
        (
            "which eyes are blue",
            ", ".join(p.name for p in THEME.parts if "eyes_blue" in p.features),
        ),
        ("list all the mouths", ", ".join(THEME.names("mouth"))),
        ("what's the difference between the pirate and the viking", "Only viking has"),
        ("how many does Sprocket have left", "Sprocket's checklist. Left:"),
        ("what's not the same about sparkling eyes and cuddly eyes", "Only cuddly has"),
        ("I can't remember whether the viking is a redhead", "red hair"),
        ("what has Pickle asked", "Pickle asked."),
        ("what was the answer", "Teeth, "),
        ("what are my odds", "One in "),
        ("what turn is it", "This is turn 2"),
        ("spell pirate", "P, I, R, A, T, E."),
        ("how do you spell giraffe", "G, I, R, A, F, F, E."),
        ("what does Owl know", "Owl isn't in this game"),
        ("l", "robot, pirate"),
        ("m", "Sprocket asked."),
    ],
)
def test_a_question_about_the_faces_is_answered_and_is_no_move(question, answer):
    table = against_computers("guess-your-face", "tricky", "do I have teeth")
    before = table.match, table.context
    assert answer.lower() in table.say(question).lower()
    assert (table.match, table.context) == before


def test_emphasis_does_not_change_a_question():
    table = against_computers("guess-your-face", "tricky")
    asked = (table.conversation.read(f"are my eyes really {word}") for word in ("big", "huge"))
    assert {str(each.intent) for each in asked} == {"ask:eyes_big"}


def test_the_scoops_needed_the_cards_seen_and_the_last_moves():
    table = against_computers("ice-cream", "1", "1")
    view = table.view
    assert f"Pickle needs {9 - view['cones']['Pickle']}." in table.say("how many does Pickle need")
    counts = table.say("what cards have been played").partition(", of 12")[0]
    assert sum(int(word.strip(",")) for word in counts.split() if word[0].isdigit()) == (
        60 - view["draw"]
    )
    move = table.say("what did Sprocket get").removesuffix(table.say("skip")).strip()
    assert move.startswith("Sprocket: ")
    assert move in table.transcript[2]
    assert "purple" in table.say("d").lower()


def test_wins_are_told_with_the_games_played():
    table = Table("ice-cream", 2, brief=True).finish()
    assert table.say("stats").count("out of 1") == 2


def test_a_choices_first_letters_pick_it_unless_they_are_a_key():
    tables = (Table("ice-cream", 2, seed) for seed in range(50))
    table = next(each for each in tables if {*each.choices} == {"purple", "yellow", "green"})
    read = [str(table.conversation.read(text).intent) for text in ("g", "Y", "pu", "b", "p")]
    assert read == ["guess:green", "guess:yellow", "guess:purple", "guess:blue", "pause"]


def test_quick_computers_are_summed_up_and_their_moves_can_still_be_heard():
    whole, quick = (against_computers("ice-cream", *key, "1") for key in ((), ("f",)))
    assert (quick.view, len(quick.reply) < len(whole.reply)) == (whole.view, True)
    assert quick.say("m") == whole.say("m")
    assert "in full" in quick.say("f")


@pytest.mark.parametrize(
    ("question", "either"),
    [
        ("do I have brown or blue eyes", {"eyes_brown", "eyes_blue"}),
        ("do I have glasses or a beard", {"glasses", "beard"}),
    ],
)
def test_either_of_two_features_is_one_question(question, either):
    for seed in range(6):
        table = Table("guess-your-face", 2, seed)
        has = any(either & {*THEME.part(name).features} for name in table.state.faces[0])
        assert ("at least one" if has else "neither") in table.say(question)
        assert table.view["player"] == "Ben"


@pytest.mark.parametrize("seed", range(5))
def test_answers_across_kinds_never_cross_off_a_face_that_fits_them(seed):
    random, table = Random(seed), Table("guess-your-face", 2, seed)
    state, party = table.state, table.match.party
    for _ in range(16):
        features = random.sample(THEME.features, random.choice((1, 2)))
        state, _ = rules.ask(state, rules.OR.join(each.id for each in features), party)
    view = rules.view(state, 0, party)
    fitting = [
        face
        for face in product(*map(THEME.names, view.left))
        if all(any(rules.holds(q, n, THEME) for n in face) == yes for q, yes in view.answers)
    ]
    assert state.faces[0] in fitting
    assert {name for face in fitting for name in face} <= set(view.names)
    assert rules.faces_left(view, THEME) == len(fitting)


@pytest.mark.parametrize(
    ("game", "boxed", "lead", "questions"),
    [
        ("guess-your-face", False, ["am I a dizzy purring dragon"], "are you sure|am I right"),
        ("guess-your-face", True, ["final guess"], "did I get all three|is that right"),
        ("guess-your-face", True, ["do I have a hat"], "is that a yes"),
        ("guess-your-face", False, [], "is the pirate still possible|which eyes are big"),
        ("guess-your-face", False, [], "what does Ava look like"),
        ("ice-cream", True, ["blue"] * 6, "was it blue"),
        ("ice-cream", False, [], "who has purple|do I have any blue"),
        (
            "wacky-faces",
            False,
            ["give me a challenge", "ready", *"111111"],
            "does number one have a hat",
        ),
    ],
)
def test_a_question_is_neither_a_move_nor_offered_as_one(game, boxed, lead, questions):
    for question in questions.split("|"):
        table = Table(game, 3, boxed=boxed, brief=True)
        table.say(*lead)
        before = table.match
        table.say(question)
        assert (table.match, table.session.confirming, table.session.offering) == (
            before,
            None,
            None,
        )


@pytest.mark.parametrize("words", ["have no hat", "don't have a hat", "are without a hat"])
def test_the_parts_that_lack_a_feature(words):
    reply = Table("guess-your-face", 2).say(f"which heads {words}")
    assert ("robot" in reply, "pirate" in reply) == (True, False)


def test_the_facts_outlast_the_game():
    table = Table("guess-your-face", 2).finish()
    assert f"{table.winners[0]}, you win" in table.say("who won")
    assert all(face[-1] in table.say("what was my face") for face in table.state.faces)
