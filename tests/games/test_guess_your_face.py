from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.table import NAMES, Table
from corpus.world import THEME
from voice_games.core.party import Party, Seat
from voice_games.core.theme import KINDS
from voice_games.games.guess_your_face import bot, rules
from voice_games.household.settings.declarations import Settings

GAME = "guess-your-face"


def own_face(table):
    return " ".join(table.state.faces[table.state.turn])


def wrong_face(table):
    return " ".join(table.state.faces[table.state.turn - 1])


def test_any_two_parts_differ_by_more_than_name_and_colour():
    assert [len(THEME.names(kind)) for kind in KINDS] == [15, 15, 15]
    colours = {
        f"{thing}_{c}"
        for thing in ("eyes", "hair")
        for c in ("brown", "blue", "green", "red", "blond", "black", "white")
    }
    alike = [
        (one.name, other.name)
        for one, other in combinations(THEME.parts, 2)
        if one.kind == other.kind and set(one.features) - colours == set(other.features) - colours
    ]
    assert alike == []


@given(st.integers(), st.sampled_from(["little", "middle", "full"]))
def test_the_checklist_never_loses_the_real_face(seed, level):
    party = Party(tuple(Seat(name, level=level) for name in NAMES[:4]), THEME)
    state = rules.deal(party, seed)
    assert len({name for face in state.faces for name in face}) == 12
    length = rules.LIST_LENGTHS[level] or 15
    assert [len(names) for names in rules.view(state, 0, party).left.values()] == [length] * 3
    while question := bot.choose(view := rules.view(state, state.turn, party), THEME, "clever"):
        state, _ = rules.ask(state, question, party)
    assert view.solved == state.faces[state.turn]
    assert len(view.answers) <= {"little": 6, "middle": 12, "full": 15}[level]


@pytest.mark.parametrize(
    ("question", "feature"),
    [
        ("Does my character have a hat?", "hat"),
        ("Does my character have a monster mouth?", "monster_mouth"),
        ("Do I have brown eyes?", "eyes_brown"),
        ("Am I a robot?", "robot"),
        ("do I have cuddly eyes", "cuddly"),
    ],
)
def test_a_question_is_answered_truly_and_the_turn_passes(question, feature):
    for seed in range(8):
        table = Table(GAME, 2, seed)
        truth = any(rules.holds(feature, name, THEME) for name in table.state.faces[0])
        assert ("? Yes" if truth else "? No") in table.say(question).replace("Oh, yes", "Yes")
        assert table.view["player"] == "Ben"


def test_a_negative_question_gets_the_fact():
    assert (
        Table(GAME, 2)
        .say("am I not a robot?")
        .startswith(("You have a robot", "You don't have a robot"))
    )


@pytest.mark.parametrize(
    "question",
    [
        "what colour are my eyes",
        "are my eyes blue or brown",
        "am I pretty",
        "am I a banana",
        "do I have a scarf",
    ],
)
def test_what_cannot_be_answered_is_free_and_gets_an_offer(question):
    table = Table(GAME, 2)
    before = table.match
    assert "Shall we ask" in table.say(question)
    assert table.match == before
    table.say("yes")
    assert table.view["player"] == "Ben"


def test_a_final_guess_is_read_back_and_corrected_a_part_at_a_time():
    table = Table(GAME, 2)
    eyes, mouth, head = own_face(table).split()
    assert "you're out of the game" in table.say("Am I a cuddly purring robot?")
    table.say(f"no, {eyes}", "no", "the mouth", mouth, head)
    assert not table.over
    table.say("yes")
    assert table.winners == ["Ava"]


def test_a_final_guess_in_any_order_or_one_part_at_a_time():
    at_once, by_parts = Table(GAME, 2), Table(GAME, 2)
    at_once.say(" ".join(own_face(at_once).split()[::-1]), "yes")
    by_parts.say("final guess", *own_face(by_parts).split(), "yes")
    assert at_once.winners == by_parts.winners == ["Ava"]


def test_a_wrong_guess_is_out_for_good_and_the_last_player_must_still_guess():
    table = Table(GAME, 2)
    head = table.state.faces[0][-1]
    assert head in table.say(wrong_face(table), "yes")
    assert "nothing I can take back" in table.say("undo")
    assert (table.view["out"], table.over) == (["Ava"], False)
    table.say(wrong_face(table), "yes")
    assert table.winners == []


def test_the_host_never_offers_to_make_the_final_guess():
    table = Table(GAME, 2).play_until(lambda table: table.choices == ["final guess"])
    table.say(*["blorp"] * 5, "yes", *["blorp"] * 5)
    assert "choose for you" not in " ".join(table.transcript)
    assert not table.over


def test_the_little_level_is_set_by_voice_and_nobody_is_out():
    table = Table(GAME, 2)
    table.say("little level")
    assert [len(names) for names in table.view["left"].values()] == [4, 4, 4]
    assert table.state.faces[0][-1] not in table.say(wrong_face(table), "yes")
    assert table.view["out"] == []
    assert len(table.view["left"]["head"]) == 15


def test_equal_turns_lets_the_round_finish():
    table = Table(GAME, 3, settings=Settings(equal_turns=True))
    table.say(own_face(table), "yes")
    table.say(own_face(table), "yes", "hat")
    assert table.winners == ["Ava", "Ben"]


def test_the_checklist_can_be_asked_about():
    table = Table(GAME, 2)
    table.say("do I have a hat", "do I have horns")
    heads = table.view["left"]["head"]
    assert all(head in table.say("which heads are left") for head in heads)
    assert f"heads {len(heads)}" in table.say("how many are left")
    assert "15 mouths" in table.say("what do I know")
    assert "A hat, " in table.say("what have I asked")
    assert "Horns" not in table.reply
    assert "crabs" in table.say("describe the pirate")
    assert "You can ask about" in table.say("what can I ask")
    assert table.view["player"] == "Ava"


def test_the_questions_suggested_are_the_first_choices():
    table = Table(GAME, 2)
    assert "a hat or hair" in table.reply
    assert table.choices[:2] == ["do I have a hat", "do I have hair"]


def test_a_child_who_is_out_does_not_sit_through_the_computers_game():
    table = Table(GAME, 1, computers=1)
    assert "asks" not in table.say(wrong_face(table), "yes")
    assert table.winners == ["Sprocket"]


@pytest.mark.parametrize("seed", range(6))
def test_a_set_of_parts_gets_one_answer(seed):
    table, asked = Table(GAME, 2, seed), {"pirate", "wizard", "viking"}
    table.say("am I the pirate, the wizard or the viking", "pass")
    among = table.state.faces[0][2] in asked
    assert set(table.view["left"]["head"]) == (asked if among else set(THEME.names("head")) - asked)


def test_which_heads_have_a_feature():
    reply = Table(GAME, 2).say("which heads have a hat")
    assert "pirate, wizard, cowboy, viking and snowman" in reply


def test_another_players_face_is_told_only_with_their_ears_covered():
    table = Table(GAME, 2)
    head = table.state.faces[1][2]
    assert head not in table.say("what does Ben look like")
    assert head in table.say("yes")
    assert head not in table.say("repeat") + table.say("what happened")
