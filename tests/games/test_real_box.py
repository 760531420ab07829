from tests.support.table import Table

DEAL = ("green", "green", "blue", "purple", "green")


def ice_cream():
    table = Table("ice-cream", 2, brief=True, boxed=True)
    for colour in DEAL:
        assert table.context == "table_card"
        table.say(colour)
    return table


def test_the_set_up_is_read_a_step_at_a_time():
    table = Table()
    assert "five figures in a row" in table.say("we have the cards", "ice cream", "two", "penguin")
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
    assert table.say("what have I asked").startswith(
        "Do i have freckles: yes. Do I have a robot head: no."
    )
    table.say("final guess", "yes")
    assert table.winners == ["Ava"]


def test_wacky_faces_rotates_the_director_and_keeps_points():
    table = Table("wacky-faces", 3, brief=True, boxed=True)
    table.say("give me a challenge", "ready", "ready", "Ava", "Cy")
    assert table.view == {
        "game": "wacky-faces",
        "player": "Ben",
        "director": "Ben",
        "points": {"Ava": 0, "Ben": 0, "Cy": 1},
    }
    table.say("Ben has one point", "ready", "ready", "Cy", "ready", "ready", "Ben")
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
