from corpus.table import Table
from corpus.world import THEME
from voice_games.core.inputs import Button
from voice_games.core.intent import Heard, Intent
from voice_games.games.wacky_faces import bot, rules
from voice_games.household.settings.declarations import Settings

GAME = "wacky-faces"
FACES = ("cuddly purring robot", "sleepy drooling dragon")


def play_round(table, winning_head):
    return table.say("give me a challenge", "ready", *FACES, winning_head)


def test_there_are_enough_challenges_and_every_one_can_be_met():
    tags = {tag for part in THEME.parts for tag in part.tags}
    assert len(THEME.challenges) >= 40
    assert all(challenge.tags and tags.issuperset(challenge.tags) for challenge in THEME.challenges)


def test_a_round_from_the_directors_own_challenge_to_the_point():
    table = Table(GAME, 3)
    assert "is: the silliest astronaut ever!" in table.say("make the silliest astronaut ever")
    assert "until the bell" in table.say("ready")
    assert table.view["player"] == "Ben"
    table.say(FACES[0])
    assert "already on another face" in table.say("robot")
    parade = table.say(FACES[1]).partition("Ears open, Ava!")[2]
    assert THEME.part("robot").description.lower() in parade.lower()
    assert "Ben" not in parade
    assert "Cy" not in parade
    assert table.say("the dragon").index("Cy") > table.reply.index("dragon")
    assert table.view == {
        "game": GAME,
        "player": "Ben",
        "director": "Ben",
        "points": {"Ava": 0, "Ben": 0, "Cy": 1},
    }
    table.say("give me a challenge", "ready", "robot")
    assert table.state.faces[2] == ("", "", "robot")


def test_the_director_cannot_ask_for_what_the_builders_were_told():
    table = Table(GAME, 3)
    table.say("give me a challenge", "ready", *FACES)
    for command in ("repeat", "what happened"):
        assert "Dragon!" not in table.say(command)
        assert "Number" in table.reply or "number" in table.reply


def test_the_parade_is_shuffled():
    tables = [Table(GAME, 3, seed) for seed in range(12)]
    for table in tables:
        table.say("give me a challenge", "ready", *FACES, "number one")
    assert {table.view["points"]["Ben"] for table in tables} == {0, 1}


def test_more_goes_through_every_free_part():
    table, offered = Table(GAME, 3), set()
    table.say("give me a challenge", "ready")
    for _ in range(5):
        offered.update(table.choices[:3])
        table.say("more")
    assert offered == set(THEME.names("head"))


def test_a_tie_goes_to_the_closest_birthday_or_is_shared():
    for answer, winners in (
        ("Ben", ["Ben"]),
        ("three", ["Cy"]),
        ("we don't know", ["Ava", "Ben", "Cy"]),
    ):
        table = Table(GAME, 3)
        for _ in range(3):
            play_round(table, "robot")
        assert "birthday" in table.reply
        table.say(answer)
        assert table.winners == winners


def test_birthdays_are_not_mentioned_without_a_tie():
    table = Table(GAME, 3, brief=True)
    for head in ("robot", "robot", "dragon"):
        play_round(table, head)
    assert table.winners == ["Ben"]
    assert "birthday" not in " ".join(table.transcript)


def test_a_computer_director_judges_by_tags_and_gives_a_reason():
    scary = next(
        challenge for challenge in THEME.challenges if challenge.tags == ("scary", "strong")
    )
    parade = (("cuddly", "purring", "granny"), ("laser", "chomping", "tiger"))
    assert bot.judge(rules.View(0, scary, parade=parade), THEME) == 1
    table = Table(GAME, 1, computers=2, settings=Settings(computers="clever")).finish()
    assert any(words in " ".join(table.transcript) for words in ("because", "! How "))


def test_a_button_picks_in_secret():
    heard = []
    for wanted in (0, 2):
        table = Table(GAME, 3)
        table.say("give me a challenge", "ready")
        name, table.transcript = table.choices[wanted], []
        for position in range(6):
            table.signal(Button("tick"))
            if position == wanted:
                table.signal(Button("press"))
        assert table.state.faces[1][-1] == name
        heard.append([reply for reply in table.transcript if reply])
    assert heard[0] == heard[1]


def test_a_face_number_that_is_not_there_scores_nothing():
    table = Table(GAME, 3)
    table.say("give me a challenge", "ready", *FACES)
    before = table.match
    table.say("the fourth one")
    assert table.match == before


def test_computers_build_for_the_directors_own_challenge():
    table = Table(GAME, 1, computers=2)
    assert "Ava's challenge is: looks like my sister!" in table.say("looks like my sister")
    assert "looks like my sister" in table.say("what's the challenge")
    assert "lives in the sea" in table.say("something that lives in the sea", "ready")
    assert "octopus" in {face[2] for face in table.state.faces}


def test_an_unclear_challenge_is_never_said_back():
    table = Table(GAME, 3)
    heard = Heard("books like my blister", Intent("own_challenge", ("",)), "act")
    assert "Ava's challenge" in table.signal(heard)
    assert "blister" not in table.reply


def test_talk_in_the_room_is_no_challenge():
    assert Table(GAME, 3).say("where is my blue cup") == ""
