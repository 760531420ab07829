"""A player is an id, and her name, seat and level follow her."""

from dataclasses import replace

import pytest

from corpus.table import Table
from harness.hosting import listening, run
from simulation.hosts import AtHome
from voice_games.cli import settings
from voice_games.core.inputs import Typed
from voice_games.household.players.renaming import with_their_ids
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import PlayerEdit, SettingsFile
from voice_games.page.screens import Viewer, screen
from voice_games.turntaking.state import Equipment


def host(*lines):
    play = AtHome("", equipment=Equipment(), page=True)
    for line in lines:
        play.send(Typed(line))
    return play


def seat_key(play, name):
    return play.companion.keys.give_seat(next(s for s in play.session.players if s.name == name))


def press_first(play, key):
    player = play.companion.keys.player_of(key)
    assert player, "the seat has lapsed"
    shown = screen(play.companion.moment, Viewer(player))
    choice = shown["now"]["choices"][0]["text"]
    return play.result(play.companion.answer(shown["ticket"], choice, player))


TWO_ANIMALS = "guess your face", "two", "penguin", "tricky", "tricky"


def test_a_name_for_the_evening_takes_nothing_of_its_owners():
    table = Table("ice-cream", 2).finish()
    table.say("Ben is leaving", "yes", "again")
    was = table.session.profiles
    table.say("call me Ben")
    assert [seat.id for seat in table.session.players][:1] == ["player:ava:1"]
    assert table.session.profiles.players == was.players


def test_she_is_at_the_table_under_either_name_and_can_take_her_own_back():
    table = Table("ice-cream", 2)
    table.say("call me Lion")
    assert "Lion is playing already" in table.say("can Ava play too")
    assert "Lion is now Ava" in table.say("call me Ava")


def test_a_computer_that_is_asked_to_play_plays_by_itself():
    table = Table("ice-cream", 2)
    table.say("can Pickle play too", "1", "1")
    assert (table.session.players[-1].computer, table.view["player"]) == ("easy", "Ava")
    lobby = Table()
    lobby.say("can Doodle play too", "ice cream", "two", "penguin", "tricky", "tricky")
    assert [seat.name for seat in lobby.session.players] == ["Penguin", "Froggy", "Doodle"]
    assert "can't hold real cards" in Table("ice-cream", 2, boxed=True).say("add Gizmo")


def test_a_seat_answers_in_the_lobby_and_outlasts_it_and_a_restart(at_home):
    play = host(*TWO_ANIMALS)
    key = seat_key(play, "Penguin")
    play.send(Typed("new game")).send(Typed("yes")).send(Typed("guess your face"))
    assert press_first(play, key) == "taken"
    assert (press_first(again := host(), key), press_first(again, key)) == ("taken", "taken")


def test_a_seat_outlasts_a_restart_between_games(at_home):
    play = host("ice cream", "two", "penguin", "tricky", "tricky")
    key = seat_key(play, "Froggy")
    while not play.reported("game_over"):
        play.send(Typed("1"))
    assert (press_first(again := host(), key), again.view["player"]) == ("taken", "Froggy")
    assert press_first(again, key) == "taken"


def test_an_animals_seat_lapses_when_the_animals_are_dealt_afresh(at_home):
    play = host(*TWO_ANIMALS)
    key = seat_key(play, "Penguin")
    for line in ("new game", "yes", "ice cream", "two", "penguin", "tricky", "tricky"):
        play.send(Typed(line))
    assert play.companion.keys.player_of(key) is None


def test_a_seat_follows_a_guest_who_says_who_she_is(at_home, home):
    listening(home, "play", "ice-cream", "--players", "Mia,Ben")
    play = host("no", *TWO_ANIMALS)
    key = seat_key(play, "Froggy")
    play.send(Typed("call Froggy Mia"))
    assert play.companion.keys.player_of(key) == "player:mia:1"


@pytest.mark.parametrize("running", [False, True])
def test_her_wins_and_her_game_follow_a_name_that_a_parent_changes(running, at_home, home):
    list(settings.change("", None, "Ava"))
    listening(home, "play", "ice-cream", "--players", "Ava,Ben", typed="1\n" * 40)
    listening(home, "play", "wacky-faces", "--players", "Ava,Ben,Cy")
    before, play = run(home, "profiles").stdout, host() if running else None
    list(settings.change("name", "Zoë", "Ava"))
    assert run(home, "profiles").stdout == before.replace("Ava", "Zoë")
    assert (play or host()).send(Typed("yes")).view["director"] == "Zoë"


def test_a_parent_cannot_give_her_another_profiles_name(home):
    run(home, "settings", "--player", "Ava")
    listening(home, "play", "ice-cream", "--players", "Ava,Ben")
    done = run(home, "settings", "--player", "Ava", "name", "Ben")
    assert (done.returncode, "another player's profile" in done.stderr) == (2, True)


def test_a_saved_game_goes_on_at_the_level_that_is_in_force():
    saved = Table("guess-your-face", 2).match
    little = Settings(players=[{"name": "Ava", "level": "little"}])
    table = Table("guess-your-face", saved_games=(replace(saved),), settings=little)
    assert len(table.view["left"]["head"]) == 4


def test_the_last_game_is_offered_with_a_renamed_players_new_name(at_home):
    for name in ("Ava", "Ben"):
        list(settings.change("", None, name))
    play = AtHome("ice-cream", equipment=Equipment())
    while play.conversation.view():
        play.send(Typed("1"))
    list(settings.change("name", "Eva", "Ava"))
    assert ("Eva" in (greeting := host().said()), "Ava" in greeting) == (True, False)


def test_two_players_can_swap_names_in_a_game(at_home):
    for name in ("Ava", "Ben"):
        list(settings.change("", None, name))
    play = AtHome("ice-cream", equipment=Equipment())
    swap = [PlayerEdit("Ava", {"name": "Ben"}), PlayerEdit("Ben", {"name": "Ava"})]
    SettingsFile.of(at_home).change_many({}, with_their_ids(swap, play.session.profiles))
    seats = play.send(Typed("score")).session.players
    assert [(seat.id, seat.name) for seat in seats] == [
        ("player:ava:1", "Ben"),
        ("player:ben:1", "Ava"),
    ]
