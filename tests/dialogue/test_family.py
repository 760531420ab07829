"""People who chat, come, go and change their minds."""

from dataclasses import replace
from random import Random

import pytest

from corpus.table import Table
from corpus.world import CONFIG, GAMES
from harness.hosting import listening, run
from voice_games.core.intent import Heard, Intent
from voice_games.core.party import Seat
from voice_games.dialogue.reconfiguring import reconfigured
from voice_games.dialogue.session import Reply
from voice_games.games.ice_cream.rules import CARDS
from voice_games.household.saved_games import saves_in
from voice_games.household.settings.declarations import Settings

FORMS = [(game, boxed) for game in GAMES for boxed in (False, True)]
FAMILY = Settings(players=[{"name": name} for name in ("Ava", "Ben", "Cy")])


def names(table):
    return [seat.name for seat in table.session.players]


@pytest.mark.parametrize(
    "remark",
    ["who are you", "that's not fair", "tell me a joke", "what's toe jam", "make the burp noise"],
)
def test_a_remark_is_answered_and_the_question_comes_again(remark):
    table = Table("ice-cream", 2)
    before = table.match
    assert table.say(remark).endswith("?")
    assert table.turn.told
    assert (table.match, table.session.misses) == (before, 0)


def test_it_says_that_it_is_a_computer_and_varies_its_jokes():
    table = Table("ice-cream", 2)
    assert all("computer" in table.say("are you a real person") for _ in range(3))
    assert len({(table.say("tell me a joke"), table.reply)[1][:30] for _ in range(10)}) == 10


def test_distress_goes_to_a_grown_up():
    assert "grown-up" in Table("ice-cream", 2).say("somebody is hurting me")


def test_a_child_who_is_thinking_is_not_hurried_or_counted_as_missed():
    table = Table("ice-cream", 2)
    replies = [table.say(line) for line in ("wait", "let me think", "I'm still thinking")]
    assert [each for each in replies if "?" in each or "You can say" in each or not each] == []
    assert "Ben" in table.say("1")


def test_whats_that_explains_what_was_just_said():
    table = Table("wacky-faces", 3)
    table.say("give me a challenge", "ready", "dragon")
    assert "burnt toast" in table.say("what's that")


@pytest.mark.parametrize(("game", "boxed"), FORMS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_any_coming_and_going_leaves_a_game_that_saves_and_ends(game, boxed, seed, tmp_path):
    random, saves = Random(seed), saves_in(tmp_path)
    table = Table(game, 3, seed, brief=True, boxed=boxed)
    for _ in range(40):
        if table.over:
            break
        people = [seat.name for seat in table.session.players if not seat.computer]
        someone, may_go = random.choice(people), len(people) > (3 if boxed else 1)
        upsets = [["add a player"], ["pass"], [f"skip {someone}'s turn"], ["who's next"], ["undo"]]
        upsets += [["a different animal", "yes"], *[[f"{someone} is leaving", "yes"]] * 2 * may_go]
        assert table.say(*random.choice([*upsets, *[[random.choice(table.choices)]] * 9]))
        saves.save(table.match)
        found = saves.load_all()
        assert (found.latest_first, found.reports) == ((table.match,), ())
    assert table.finish(random.choice).over


def test_a_latecomer_has_an_empty_cone_and_a_leavers_cards_go_under_the_deck():
    table = Table("ice-cream", 3).play_until(lambda table: table.view["cones"]["Ben"])
    cards, draw = table.state.cones[1], table.view["draw"]
    assert "Is Ben leaving" in table.say("Ben is going to bed")
    table.say("yes", "can daddy play too")
    assert names(table) == ["Ava", "Cy", "Daddy"]
    assert sorted(table.state.deck[draw:]) == sorted(cards)
    assert table.view["cones"]["Daddy"] == 0
    assert len({*table.state.deck, *sum(table.state.piles + table.state.cones, ())}) == len(CARDS)


def test_a_computer_fills_an_empty_chair_and_gives_one_up():
    table = Table("guess-your-face", 2)
    table.say("Ben is leaving", "yes")
    assert names(table) == ["Ava", "Sprocket"]
    table.say("add a player", "add a player", "add a player")
    assert names(table) == ["Ava", "Penguin", "Froggy", "Owl"]
    assert len({part for face in table.state.faces for part in face}) == 12
    assert "room for only 4" in table.say("add a player")


def test_the_host_asks_who_is_leaving():
    table = Table("ice-cream", 3)
    table.say("remove a player", "no", "yes")
    assert names(table) == ["Ava", "Cy"]


def test_a_pass_gives_the_turn_away_and_another_players_waits_for_their_turn():
    table = Table("ice-cream", 3)
    assert "Ben is next" in table.say("who's next")
    table.say("skip Ben's turn")
    assert (table.view["player"], "Cy is next" in table.say("who's next")) == ("Ava", True)
    table.say("pass")
    assert (table.view["player"], table.view["draw"]) == ("Cy", 55)


def test_you_pick_makes_a_move_but_never_a_final_guess():
    table = Table("guess-your-face", (Seat("Ava", level="little"), Seat("Ben")))
    table.play_until(lambda table: "found all three" in table.reply, lambda _: "you pick")
    before = table.state
    assert "your own choice" in table.say("you pick")
    assert table.state == before


def test_a_name_that_was_not_heard_gets_an_animal():
    table = Table("ice-cream", 2)
    assert "animals" in table.signal(Heard("", Intent("rename", (), "unheard"), "act"))
    table.say("no", "yes")
    assert names(table) == ["Froggy", "Ben"]


@pytest.mark.parametrize("lines", [["everyone's playing"], ["yes", "all of us"]])
def test_everyone_seats_the_named_players(lines):
    table = Table("ice-cream", settings=FAMILY)
    table.say(*lines)
    assert names(table) == ["Ava", "Ben", "Cy"]


@pytest.mark.parametrize("lines", [["everyone's playing"], ["yes", "yes", "yes"]])
def test_a_guest_who_said_that_she_is_joining_is_seated_with_the_family(lines):
    table = Table("ice-cream", settings=FAMILY)
    table.say("Mia is joining", *lines)
    assert names(table) == ["Ava", "Ben", "Cy", "Mia"]


def test_a_guest_whom_a_parent_then_adds_to_the_family_gets_one_seat():
    table = Table("ice-cream", settings=Settings(players=[{"name": "Ava"}]))
    table.say("Mia is joining")
    settings = Settings(players=[{"name": "Ava"}, {"name": "Mia", "level": "little"}])
    table.take(Reply(reconfigured(CONFIG, table.session, settings)))
    table.say("yes", "yes")
    assert names(table) == ["Ava", "Mia"]


def test_a_win_with_the_real_box_can_be_undone_since_it_may_have_been_misreported():
    table = Table("ice-cream", 3, boxed=True).finish()
    assert "Nobody has won" in table.say("undo", "how many games have i won")


def test_a_win_that_is_undone_goes_on_at_the_level_that_a_parent_has_set_since():
    table = Table("ice-cream", 3, boxed=True).finish()
    settings = Settings(players=[{"name": "Ben", "level": "little"}])
    table.take(Reply(reconfigured(CONFIG, table.session, settings)))
    table.say("undo")
    assert [seat.level for seat in table.session.players] == ["full", "little", "full"]


def test_again_rotates_who_starts_and_wins_are_tallied():
    table = Table("ice-cream", 3).finish()
    (winner,) = table.winners
    assert ("result stands" in table.say("undo"), table.winners) == (True, [winner])
    table.say("again")
    assert names(table) == ["Ben", "Cy", "Ava"]
    assert f"{winner} has won 1 game" in table.say("who has won the most games")


def test_naming_another_game_moves_everyone_and_keeps_this_one():
    table = Table("ice-cream", 3)
    table.say(table.choices[0])
    view = table.view
    table.say("can we play wacky faces instead")
    assert (table.match.game, names(table)) == ("wacky-faces", ["Ava", "Ben", "Cy"])
    table.say("switch to ice cream")
    assert table.view == view


def test_easy_or_tricky_is_asked_once():
    table = Table("guess-your-face")
    assert "easy, or tricky" in table.say("just me")
    table.say("easy")
    assert len(table.view["left"]["head"]) == 4
    table.say("new game", "yes", "guess your face", "no", "just me")
    assert (table.context, len(table.view["left"]["head"])) == ("face_turn", 4)


def test_a_player_who_goes_down_a_level_stays_there_for_that_game():
    table = Table("guess-your-face", 2)
    table.say("it's too hard")
    assert "next game" in table.say("this is too easy")
    assert len(table.view["left"]["head"]) == 8


def test_a_run_of_bad_luck_gets_an_offer():
    table = Table("ice-cream", 2)
    while "Rotten luck" not in table.reply:
        front = table.game.theme.figures[CARDS[table.state.deck[0]].front].colour
        table.say(next(choice for choice in table.choices if choice != front))
    assert "make it easier" in table.reply


def test_repeat_after_a_miss_gives_the_question():
    table = Table("ice-cream", 2)
    table.say("blorp")
    assert table.say("repeat").startswith("Ava")


def test_only_sleep_needs_the_wake_phrase():
    table = Table("ice-cream", 2, config=replace(CONFIG, unattended=True))
    table.say("pause")
    assert table.context == "paused"
    table.say("let's keep playing", "goodbye", "we're back")
    assert table.context == "asleep"


def test_nothing_is_asked_after_goodbye():
    assert "?" not in Table("ice-cream", 2).say("people", "goodbye")


def test_volumes_stay_between_the_parents_limits():
    table = Table("ice-cream", 2, settings=Settings(min_volume=0.3, max_volume=0.8))
    for lines, volume in ((["volume ten"], 0.8), (["volume one"], 0.3), (["quieter"] * 3, 0.3)):
        table.say(*lines)
        assert table.session.settings.volume_in_force == volume


def test_a_profile_can_be_named_without_its_accents(home):
    listening(home, "play", "ice-cream", "--players", "Zoë,Ben", typed="too hard\n")
    assert run(home, "profiles", "erase", "zoe").stdout.startswith("Erased Zoë.\n")


def test_a_parent_can_list_and_erase_profiles(home):
    listening(home, "play", "ice-cream", "--players", "Ava,Ben", typed="too hard\npass\ntoo hard\n")
    assert "Ava: level middle" in run(home, "profiles").stdout
    assert run(home, "profiles", "erase", "Zed").returncode == 2
    run(home, "profiles", "erase", "ava")
    assert [line.split(":")[0] for line in run(home, "profiles").stdout.splitlines()] == ["Ben"]
    run(home, "profiles", "erase", "--all")
    assert "Ben" not in (home / "profiles.json").read_text()


@pytest.mark.parametrize("line", ["mummy is going to bed", "skip mummy's turn"])
def test_someone_who_is_not_playing_is_not_taken_for_a_named_player(line):
    table = Table("ice-cream", 2)
    assert "Mummy isn't in this game" in table.say(line)
    assert table.session.confirming is None


def test_saying_no_to_a_remark_is_not_a_miss():
    table = Table("ice-cream", 2)
    table.signal(Heard("can i play", Intent("join"), "confirm"))
    table.say("no")
    assert (table.session.misses, table.session.confirming) == (0, None)


def test_chat_does_not_use_up_the_full_questions():
    table = Table("ice-cream", 2)
    table.say(*["who are you"] * 12)
    assert not any(line.familiar for line in table.session.asked)


@pytest.mark.parametrize("challenge", ["a scary monster", "the scariest monster ever"])
def test_a_scary_challenge_is_not_taken_for_fear(challenge):
    assert challenge in Table("wacky-faces", 3).say(challenge).lower()


@pytest.mark.parametrize("line", ["i have to go to the toilet", "i need to pee"])
def test_a_trip_to_the_toilet_pauses(line):
    table = Table("guess-your-face", 2)
    table.say(line)
    assert table.session.paused


def test_a_parent_can_use_the_hosts_words_and_hears_of_every_mistake(home):
    assert 'level = "little"' in run(home, "settings", "--player", "Ben", "level", "easy").stdout
    (home / "settings.toml").write_text("speed = fast\nmax_volume = half\npatience = lots\n")
    done = run(home, "settings", "speed", "1")
    assert "is saved" in done.stdout
    assert ["max_volume" in done.stderr, "patience" in done.stderr] == [True, True]
