"""The host speaks to the player in front of it, and finishes what she would expect."""

import re

import pytest

from corpus.table import Table
from corpus.world import GAMES, THEME
from voice_games.core.party import Seat

AVA = Seat("Ava", level="little")


def after_two_games(game, *names):
    table = Table(game, 3).finish()
    table.say("again")
    session = table.finish().session
    return Table(game, tuple(map(Seat, names)), memory=session.memory, profiles=session.profiles)


def test_a_newcomer_gets_the_instructions_and_the_full_question_beside_old_hands():
    assert "superpower" not in after_two_games("ice-cream", "Ava", "Ben").reply
    table = after_two_games("ice-cream", "Ava", "Zed")
    flavours = "|".join(figure.flavour for figure in THEME.figures)
    assert "superpower" in table.reply
    assert not re.search(flavours, table.reply.rpartition("Ava")[2])
    assert len(re.findall(flavours, table.say(table.choices[0]).rpartition("Zed")[2])) == 3


def test_a_newcomer_who_joins_hears_how_to_play_and_is_asked_her_level():
    table = Table()
    table.say("ice cream", "two", "penguin", "tricky", "tricky")
    assert "superpower" in table.say("add Leo")
    assert table.reply.endswith("Shall I make it easy for Leo?")
    table.say("yes")
    assert [seat.level for seat in table.session.players] == ["full", "full", "little"]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_player_is_asked_her_level_once_whichever_game_comes_first(game):
    table = Table()
    table.say(game.replace("-", " "), "just me")
    assert table.context == "level"
    table.say("easy")
    table.finish().say("again")
    assert table.context != "level"


def test_a_short_question_is_a_sentence_that_says_what_it_counts():
    asked = after_two_games("ice-cream", "Ava", "Ben").reply.rpartition("Ava")[2]
    assert re.match(r", \w+ has (\d+|no) scoops?, ", asked)


@pytest.mark.parametrize("seed", range(4))
def test_easy_guess_your_face_says_goodbye_only_to_parts_she_has_met_and_lets_her_choose(seed):
    table = Table("guess-your-face", (AVA,), seed).finish()
    told = " ".join(table.transcript)
    for goodbye in re.finditer(r"(?:Bye-bye|Off you go|So long), ([^.]+)\.", told):
        assert all(name in told[: goodbye.start()] for name in re.split(", | and ", goodbye[1]))
    assert re.search("Which do you think|You pick|your hunch", told)


@pytest.mark.parametrize("boxed", [False, True])
def test_a_child_who_only_says_yes_is_led_to_the_end_of_guess_your_face(boxed):
    table = Table("guess-your-face", (AVA, Seat("Ben", level="little")), boxed=boxed)
    assert table.finish(lambda choices: "yes").winners


@pytest.mark.parametrize("game", GAMES)
def test_computers_come_and_go_and_turn_clever_in_a_game(game):
    table = Table(game, 3)

    def computers():
        return [seat.computer for seat in table.session.players if seat.computer]

    table.say("can the computer play too")
    assert computers() == ["easy"]
    table.say("make the computers clever")
    assert computers() == ["clever"]
    table.say("take the computer out", "yes")
    assert computers() == []


def test_a_computer_that_the_game_needs_stays():
    table = Table("ice-cream", 1)
    assert "has to stay" in table.say("no computers", "yes")
    assert "has to stay" in table.say("Sprocket is leaving")


def test_a_computer_that_is_invited_twice_counts_once():
    table = Table("ice-cream", 2).finish()
    table.say("can Sprocket play too", "can Sprocket play too", "add a computer", "yes")
    assert len(table.session.players) == 4


def test_computers_can_be_taken_out_between_games():
    table = Table("ice-cream", 2, computers=2).finish()
    table.say("take a computer out", "yes")
    assert len(table.session.players) == 3


@pytest.mark.parametrize("boxed", [False, True])
def test_a_directors_challenge_is_never_replaced_unasked_and_can_be_corrected(boxed):
    table = Table("wacky-faces", 3, boxed=boxed, brief=True)
    table.say("ready")
    assert (table.context, table.state.hosts_challenge) == ("wacky_challenge", False)
    table.say("my challenge is a smelly wagon", "no")
    assert table.state.own_challenge.text == "a smelly wagon"
    table.say("my challenge is a smelly dragon", "ready")
    assert (table.state.own_challenge.text, table.state.stage) == ("a smelly dragon", "build")


@pytest.mark.parametrize("words", ["share it", "let's share", "we both win"])
def test_a_tie_can_be_shared(words):
    games = (Table("wacky-faces", 3, seed) for seed in range(20))
    table = next(t for t in games if not t.play_until(lambda t: t.context == "who").over)
    table.say(words)
    assert len(table.winners) > 1


def test_the_builders_tell_their_faces_in_every_round_once_asked_to():
    table = Table("wacky-faces", 3, boxed=True, brief=True)
    table.say("we'll tell you the faces")
    for _ in range(2):
        table.say("give me a challenge", "ready", "my face is a fat pirate", "my face is a sad cat")
        assert "fat pirate" in table.reply
        table.say("number one")
