"""A whole breath is taken whole, and a decision says why it was made."""

import json
from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from corpus.labelled import labelled_lines, table_at
from corpus.table import Table
from corpus.world import LINES, THEME, with_theme
from harness.hosting import run
from models import examples
from models.staleness import digests_of_the_examples
from voice_games.core.intent import Heard, Intent
from voice_games.core.party import Seat
from voice_games.understanding.network import WEIGHTS


def at(situation, *lines):
    table = copy(table_at(situation))
    table.say(*lines)
    return table


def worn(table, seat):
    return {name for name in table.state.faces[seat] if name}


@pytest.mark.parametrize(
    ("situation", "text", "intent"),
    [
        ("play_again", "Yes, that was brilliant", "yes"),
        ("play_again", "No, I need my bath", "no"),
        ("box_final", "No way, she got it", "yes"),
        ("scoop", "me wants the green one", "guess:green"),
        ("scoop", "not green not purple blue", "guess:blue"),
        ("scoop", "what were the last three moves", "last_moves"),
        ("scoop_check", "no I said purple", "guess:purple"),
        ("scoop_check", "no green", "no"),
        ("who_check", "no, Mia is", "seat:0"),
        ("build", "let me be the wizard", "part:wizard"),
        ("choose", "I said green but it was blue", "played:green,blue"),
    ],
)
def test_what_is_meant_is_taken_at_once(situation, text, intent):
    heard = table_at(situation).conversation.read(text)
    assert (str(heard.intent), heard.decision) == (intent, "act")


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        ("scoop", "no green"),
        ("scoop", "pick yellow, Mia"),
        ("question", "daddy has a beard"),
        ("choose", "put the box away"),
        ("paused", "Jack leave the speaker alone"),
    ],
)
def test_a_refusal_coaching_or_a_remark_changes_nothing_unasked(situation, text):
    before, after = table_at(situation).session, at(situation, text).session
    assert (after.phase, after.asleep) == (before.phase, before.asleep)


def test_asking_after_herself_by_name_is_her_question():
    table = at("question", "does Mia have hair")
    assert table.view["player"] == "Jack"


@pytest.mark.parametrize("text", ["green, quieter please", "green and turn it down"])
def test_a_command_after_a_move_is_taken_too(text):
    heard = table_at("scoop").conversation.read(text)
    assert str(heard.intent) == "guess:green"
    assert [(str(each.intent), each.decision) for each in heard.then] == [("quieter", "act")]


def test_two_parts_of_a_face_are_both_taken():
    assert worn(at("build", "the sleepy eyes and the burping mouth"), 1) == {"sleepy", "burping"}


def test_the_rest_of_a_breath_is_never_played_for_the_next_builder():
    table = at("build", "robot", "sleepy", "the burping mouth and the dragon head")
    assert (worn(table, 1), worn(table, 2)) == ({"robot", "sleepy", "burping"}, set())


def both(table, first, second):
    then = (Heard("", second, "act"),)
    return table.signal(Heard("", first, "act", then=then))


def test_a_second_guess_is_not_played_as_her_next_turn():
    once, twice = (Table("ice-cream", 1) for _ in range(2))
    first, second, _ = once.conversation.question.choices
    once.signal(Heard("", first, "act"))
    both(twice, first, second)
    assert twice.state == once.state


def test_a_request_beside_a_secret_move_tells_nobody_her_face():
    table = copy(table_at("build"))
    both(table, Intent("part", ("robot",)), Intent("my_face"))
    public = table.conversation.speeches(line for line in table.turn.lines if not line.only_for)
    assert (worn(table, 1), [e.said for e in public if "robot" in e.said.lower()]) == (
        {"robot"},
        [],
    )


def test_a_move_and_a_command_are_both_taken():
    table = at("scoop", "green and can you talk a bit quieter")
    assert (table.view["player"], table.session.settings.volume) == ("Jack", 0.5)


def test_a_game_comes_with_its_players_and_computers():
    table = Table()
    table.say("let's play ice cream with one player and two computers", "tricky")
    assert [bool(seat.computer) for seat in table.session.players] == [False, True, True]


def test_a_count_that_is_given_early_is_not_asked_for_again():
    table = Table(saved_games=(table_at("scoop").match,))
    table.say("no, we're starting a new one, there's three of us tonight", "wacky faces")
    assert (table.context, len(table.session.players)) == ("who", 3)


def test_the_rest_of_a_breath_waits_for_the_yes_to_a_check():
    table, then = copy(table_at("build")), (Heard("", Intent("part", ("burping",)), "act"),)
    table.signal(Heard("", Intent("part", ("sleepy",)), "confirm", then=then))
    assert worn(table, 1) == set()
    table.say("yes")
    assert worn(table, 1) == {"sleepy", "burping"}


def test_a_familys_own_words_need_no_training():
    first, second, *others = THEME.figures
    figures = replace(first, flavour="wombat pie"), replace(second, flavour="quince jelly"), *others
    config = with_theme(replace(THEME, figures=figures))
    table = Table("ice-cream", (Seat("Oluwaseun"), Seat("Tadhg")), config=config)
    read = [
        str(table.conversation.read(text).intent)
        for text in (
            "I don't want quince jelly I want wombat pie because it's squishy",
            "you should pick wombat pie Tadhg",
            "tell me what Oluwaseun went for last go",
        )
    ]
    assert read == [f"guess:{first.id}", "None", "last_move:Oluwaseun"]


def test_no_line_gives_a_move_that_lacks_its_thing():
    for line in labelled_lines(LINES / "mixed-company.tsv")[::4]:
        for situation in (line.situation, "scoop", "final_part"):
            heard = table_at(situation).conversation.read(line.text)
            is_a_move = heard.intent and heard.intent.name in ("guess", "part", "final", "seat")
            assert not is_a_move or heard.intent.args, line


def test_hear_explains_each_decision(home):
    typed = "green\nI suppose we had better stop playing now\nmind the step\n"
    done = run(home, "hear", "--context", "ice_cream_turn", "--explain", typed=typed)
    move, costly, chatter = map(json.loads, done.stdout.splitlines())
    assert move["candidates"] == [{"intent": "guess:green", "probability": 0.999}]
    assert (move["reason"], costly["reason"], costly["decision"], chatter["intent"]) == (
        "by_the_cost_of_a_mistake",
        "costly_and_not_in_plain_words",
        "confirm",
        None,
    )


def test_the_weights_are_as_new_as_the_examples_and_small():
    with np.load(WEIGHTS) as weights:
        now = digests_of_the_examples()
        assert weights["fitted_to"] == now["fitted_to"], "run python -m models.fit_understanding"
        assert weights["taught"] == now["taught"], "run python -m models.teach_understanding"
    assert WEIGHTS.stat().st_size < 1_050_000


def test_a_line_that_is_wrongly_labelled_is_refused_by_its_number(tmp_path):
    (path := tmp_path / "new.tsv").write_text(
        "situation\ttext\tmeanings\nscoop\tblue\tguess(green)\n"
    )
    with pytest.raises(SystemExit, match='line 2: "green" isn\'t in its text'):
        list(examples.written([path]))
