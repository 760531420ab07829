from dataclasses import replace

import pytest

from corpus.table import Table
from corpus.world import CONFIG, PROMPTS
from voice_games.core.inputs import Button
from voice_games.core.party import Seat
from voice_games.dialogue.session import Done, Silence
from voice_games.household.settings.declarations import Settings


@pytest.fixture
def table():
    return Table("ice-cream", 2)


def test_the_lobby_asks_which_game_how_many_who_starts_and_each_new_players_level():
    table, contexts = Table(), []
    for answer in ("Ice cream!", "3", "the owl", "easy", "tricky", "tricky"):
        contexts.append(table.context)
        table.say(answer)
    assert contexts == ["menu", "number", "who", "level", "level", "level"]
    assert list(table.view["cones"]) == ["Owl", "Penguin", "Froggy"]


def test_too_many_people_are_told_the_limit():
    table = Table("guess-your-face")
    assert "4 players at most" in table.say("five")
    assert table.context == "number"


def test_named_players_are_asked_for_and_chosen_by_number():
    family = (Seat("Zoë"), Seat("Mei Lin"), Seat("O'Neil"))
    table = Table(
        "ice-cream",
        settings=Settings(
            players=[{"name": seat.name, "sounds_like": seat.sounds_like} for seat in family]
        ),
    )
    assert "1 for Zoë or 2 for O'Neil" in table.say("yes", "no", "yes")
    table.say("two", "tricky", "tricky")
    assert list(table.view["cones"]) == ["O'Neil", "Zoë"]


def test_a_saved_game_is_offered_first(table):
    table.say(table.choices[0])
    later = Table(saved_games=(table.match,))
    assert "Shall we carry on?" in later.reply
    assert "Welcome back" in later.say("yes")
    assert later.match == table.match


def test_play_again_keeps_the_players_and_deals_afresh(table):
    first = table.state
    table.finish().say("yes")
    assert table.view["cones"] == {"Ava": 0, "Ben": 0}
    assert table.state != first
    table.finish().say("no")
    assert table.session.phase == Done()


def test_an_unattended_host_sleeps_instead_of_exiting():
    table = Table("ice-cream", 2, config=replace(CONFIG, unattended=True)).finish()
    assert "wake up games" in table.say("no")
    table.say("wake up games")
    assert table.context == "menu"


def misheard(colour):
    return PROMPTS.words["mishearings"][colour][0]


def test_an_unsure_answer_is_confirmed_first(table):
    before, colour = table.match, table.choices[0]
    assert f": {colour}" in table.say(misheard(colour))
    assert table.match == before
    assert table.say("yes").startswith(f"{colour.title()}!")


def test_a_confirmation_still_takes_the_right_answer(table):
    first, second, _ = table.choices
    assert table.say(misheard(first), f"no, {second}").startswith(f"{second.title()}!")


def test_repair_offers_one_choice_at_a_time(table):
    first, second, third = table.choices
    assert f"{first}, {second} or {third}" in table.say("blorp")
    assert table.say("blorp").endswith(f"{first}?")
    assert table.say("no").endswith(f"{second}?")
    assert table.say("yes").startswith(f"{second.title()}!")


def test_chatter_gets_silence_and_is_no_miss(table):
    before = table.session
    assert table.say("mom where is my blue cup") == ""
    assert table.session == before


def test_silence_nudges_twice_then_sleeps_and_never_costs_the_turn(table):
    before = table.match
    assert "Which colour?" in table.signal(Silence(1))
    assert table.choices[0] in table.signal(Silence(2))
    assert "wake up games" in table.signal(Silence(3))
    assert table.say("blue", "help", "quit") == ""
    assert "Ava" in table.say("wake up games")
    assert table.match == before


def test_repeat_is_word_for_word_even_after_a_nudge(table):
    reply = table.say(table.choices[0])
    table.signal(Silence(1))
    assert table.say("repeat") == table.say("say that again") == reply


def test_what_happened_tells_the_last_few_moves(table):
    replies = [table.say(table.choices[0]) for _ in range(4)]
    history = table.say("what happened")
    assert all(reply[:30] in history for reply in replies[1:])


def test_volume_and_speed_stay_within_their_limits():
    table = Table(settings=Settings(max_volume=0.8))
    assert "as loud as I go" in table.say(*["louder"] * 3)
    assert table.session.settings.volume_in_force == 0.8
    table.say(*["quieter"] * 12, *["faster"] * 12)
    assert (table.session.settings.volume_in_force, table.session.settings.speed) == (0.1, 3)
    table.say(*["slower"] * 12)
    assert table.session.settings.speed == 0.7


def test_wordiness_changes_by_voice_for_one_player(table):
    table.say("talk less for me")
    assert "Which colour?" in table.say(table.choices[0])
    assert "Which colour?" not in table.say(table.choices[0])


def test_undo_takes_back_the_computers_reply_too():
    table = Table("ice-cream", 1, computers=1)
    before = table.view
    table.say(table.choices[0], "undo")
    assert (table.view["draw"], table.view["piles"]) == (before["draw"], before["piles"])


def test_a_long_press_opens_repeat_undo_and_pause(table):
    table.say(table.choices[0])
    assert [table.signal(Button(action)) for action in ("hold", "tick")] == ["Repeat.", "Undo."]
    assert "Undone" in table.signal(Button("press"))


def test_an_unanswered_scan_comes_to_rest(table):
    replies = [table.signal(Button("tick")) for _ in range(13)]
    assert replies[3] == "Something else."
    assert "Press the button" in replies[-1]


def test_leaving_a_game_is_confirmed_and_keeps_it(table):
    match = table.match
    table.say("new game")
    assert table.match == match
    table.say("yes")
    assert (table.context, table.session.saved_games) == ("menu", (match,))


def test_answering_ready_is_no_miss(table):
    assert table.say("ready") == ""
    assert table.say("yes").startswith("Shall we try")
    assert table.session.misses == 0


def test_misses_never_turn_one_yes_or_no_question_into_another(table):
    table.say("new game", "blorp", "blorp", "blorp", "yes")
    assert table.context == "menu"


def test_a_crowd_is_told_the_limit():
    assert "5 players at most" in Table("ice-cream").say("six")


def test_what_happened_says_whose_move_it_was(table):
    colour = table.choices[0]
    assert f"Ava. {colour.title()}!" in table.say(colour, "what happened")
