from dataclasses import replace

import pytest

from corpus.labelled import table_at
from corpus.table import Table
from corpus.world import GAMES, THEME, with_theme

DEAL = ("green", "green", "blue", "purple", "green")


def ice_cream():
    table = Table("ice-cream", 2, brief=True, boxed=True)
    for colour in DEAL:
        assert table.context == "table_card"
        table.say(colour)
    return table


def test_the_set_up_is_read_a_step_at_a_time():
    table = Table()
    table.say("we have the cards", "ice cream", "two", "penguin")
    assert "five figures in a row" in table.say("tricky", "tricky")
    assert "Shuffle" not in table.reply
    assert "Shuffle" in table.say("next")
    table.say("done")
    assert table.context == "table_card"


def test_ice_cream_keeps_the_piles_and_cones():
    table = ice_cream()
    table.say("blue", "orange", "green")
    assert table.context == "table_card"
    table.say("it's green")
    assert table.view == {
        "game": "ice-cream",
        "player": "Ava",
        "back": None,
        "piles": {"purple": 1, "green": 0, "orange": 1, "blue": 1, "yellow": 0},
        "cones": {"Ava": 0, "Ben": 4},
        "draw": 53,
    }
    assert "can't see your card" in table.say("what's on the card")


def test_ice_cream_takes_corrections():
    table = ice_cream()
    table.say("green has two", "Ben has 3 scoops")
    assert (table.view["piles"]["green"], table.view["cones"]["Ben"]) == (2, 3)
    table.say("undo", "undo")
    assert (table.view["piles"]["green"], table.view["cones"]["Ben"]) == (3, 0)


def test_a_family_names_its_own_colours():
    table = ice_cream()
    table.say("we have red instead of purple", "red", "red")
    assert table.view["cones"]["Ava"] == 2
    assert "red" in table.choices
    assert "purple" not in table.choices
    assert "already red" in table.say("we have red instead of green")


def test_guess_your_face_remembers_what_people_answered():
    table = Table("guess-your-face", 2, brief=True, boxed=True)
    table.say("do I have a hat", "we don't agree")
    assert table.view["player"] == "Ava"
    table.say("do I have freckles", "yes", "final guess", "no", "am I a robot", "no")
    assert table.view["out"] == ["Ben"]
    assert table.say("what have I asked").startswith("Do i have freckles, yes. A robot head, no.")
    table.say("final guess", "yes")
    assert table.winners == ["Ava"]


def test_wacky_faces_rotates_the_director_and_keeps_points():
    table = Table("wacky-faces", 3, brief=True, boxed=True)
    table.say("give me a challenge", "ready", "ready", "the dragon", "Ava", "Cy")
    assert table.view == {
        "game": "wacky-faces",
        "player": "Ben",
        "director": "Ben",
        "points": {"Ava": 0, "Ben": 0, "Cy": 1},
    }
    table.say("Ben has one point", *["ready"] * 3, "Cy's", *["ready"] * 3, "1", "2")
    assert table.choices == ["Ben", "Cy", "not sure"]
    table.say("Cy")
    assert table.winners == ["Cy"]


def test_a_stray_yes_passes_no_turn():
    table = Table("guess-your-face", 2, brief=True, boxed=True)
    assert "Did Ava ask a question?" in table.say("yes")
    table.say("no")
    assert table.view["player"] == "Ava"


def test_the_back_of_a_card_is_taken_and_repeated():
    table = Table("ice-cream", 2, brief=True, boxed=True)
    table.say(*["blue"] * 5, "green, yellow and blue")
    assert table.choices == ["green", "yellow", "blue"]
    assert "Green, yellow or blue" in table.say("what's on the card")
    table.say("the biggest one", "blue")
    assert (table.view["cones"]["Ava"], len(table.choices)) == (6, 5)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_the_boxs_own_instructions(game):
    by_ear, boxed = (Table(game, 3, boxed=boxed) for boxed in (False, True))
    assert boxed.reply.split(".")[:3] != by_ear.reply.split(".")[:3]
    assert boxed.say("rules").split("?")[0] != by_ear.say("rules").split("?")[0]


def test_the_box_goes_along_to_the_next_game_and_can_be_put_away_and_taken_up():
    table = ice_cream()
    table.say("let's play guess your face", "tricky", "tricky", "do I have a hat", "yes")
    assert (table.match.game, table.match.boxed) == ("guess-your-face", True)
    table.say("put the box away", "yes")
    table.play_until(lambda table: table.match)
    assert not table.match.boxed
    table.say("we have the cards")
    assert (table.match.boxed, table.view["player"]) == (True, "Ben")
    assert "needs 3 players" in table.say("play wacky faces")


@pytest.mark.parametrize(
    "deal",
    [
        "two greens a blue a yellow and a purple",
        "green green blue yellow purple",
        "a couple of greens, a blue, a yellow and a purple",
        "green twice, then blue, yellow, purple",
        "two are green, and there's a blue, a yellow and a purple",
        "card one is green, card two is green, then blue, yellow and purple",
        "from the left it goes green blue green yellow purple",
    ],
)
def test_ice_cream_is_taken_as_the_table_tells_it(deal):
    table = Table("ice-cream", 2, brief=True, boxed=True)
    table.say(deal)
    assert list(table.view["piles"].values()) == [1, 2, 0, 1, 1]
    table.say("it's got green, yellow and blue on it", "green", "it's a match")
    table.say("blue, and it was blue", "yellow", "nope")
    assert (table.view["cones"], table.context) == ({"Ava": 3, "Ben": 2}, "table_card")
    table.say("orange")
    assert "green 3" in table.say("how many greens have come up")
    assert "Shuffle" in table.say("the deck ran out")
    assert table.context == "table_card"


def test_a_split_answer_is_free_and_two_out_of_three_is_wrong():
    table = Table("guess-your-face", 3, brief=True, boxed=True)
    table.say("do I have a hat", "Mum says yes and Sam says no", "final guess", "two out of three")
    assert (table.view["out"], table.view["player"]) == (["Ava"], "Ben")


def test_the_host_is_her_checklist():
    table = Table("guess-your-face", 2, boxed=True, brief=True)
    for question, answer in (("do I have a hat", "yes"), ("is my mouth green", "no")):
        table.say(question, answer, "pass")
    table.say("cross off the pirate")
    assert "This is turn 3." in table.say("what turn is it")
    assert table.say("what do I know") == (
        "Eyes: nothing yet. Mouth: is my mouth green, no. Head: a hat, yes, a pirate head, no. Ava."
    )


def test_where_a_theme_describes_the_box_parts_are_crossed_off():
    config = with_theme(replace(THEME, own_kinds=("head",)))
    table = Table("guess-your-face", 2, boxed=True, config=config)
    table.say("do I have a hat", "yes", "pass", "cross off the pirate")
    hats = [each.name for each in THEME.parts if "hat" in each.features]
    assert table.view["left"] == {"head": [name for name in hats if name != "pirate"]}
    assert table.view["player"] == "Ava"


def test_a_faces_number_is_never_taken_for_a_players():
    table = Table("wacky-faces", 3, brief=True, boxed=True)
    table.say("give me a challenge", "ready", "ready", "number two", "number two")
    assert (table.context, sum(table.view["points"].values())) == ("who", 0)
    table.say("1")
    assert table.view["points"]["Ben"] == 1


def test_a_blind_director_hears_the_real_faces_in_a_shuffled_order():
    firsts = set()
    for seed in range(6):
        table = Table("wacky-faces", 3, seed, boxed=True)
        table.say(
            "skip",
            "give me a challenge",
            *["ready", "we'll tell you the faces"][:: 1 if seed < 3 else -1],
        )
        assert "cover your ears" in table.reply
        assert "frog" not in table.say("my face is a frog with a monocle")
        parade = table.say("a sleepy burping pirate")
        assert "Ben" not in parade
        frogs = "Number 1: a frog with a monocle" in parade
        table.say("number one" if seed % 2 else "the frog" if frogs else "the pirate")
        assert table.view["points"]["Ben" if frogs else "Cy"] == 1
        firsts.add(frogs)
    assert firsts == {True, False}


@pytest.mark.parametrize(
    "text", ["it came up green when I wanted yellow", "I said yellow but it was green"]
)
def test_a_guess_and_its_card_can_be_told_in_either_order(text):
    assert str(table_at("choose").conversation.read(text).intent) == "played:yellow,green"


def test_a_colour_that_is_denied_is_not_the_cards():
    heard = table_at("reveal").conversation.read("so close, it's purple not blue")
    assert str(heard.intent) == "shows:purple"
