"""Time limits, on a fake clock."""

from dataclasses import replace
from datetime import datetime

import pytest

from corpus.world import CONFIG, GAMES
from harness.hosting import read_events, run, settings
from simulation.hosts import Simulation
from voice_games.core.inputs import Typed
from voice_games.core.line import Line
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import SettingsFile
from voice_games.storage.home import Home
from voice_games.turntaking.state import Ended, Equipment

SERVICE = replace(CONFIG, unattended=True)
BEDTIME = Settings(bedtime="19:30")


def typed(game="ice-cream", **options):
    return Simulation(game, 3, Equipment(), **options)


def play_on(play, seconds_a_move=10):
    while not play.reported("time_up"):
        play.wait(seconds_a_move)
        if not play.reported("time_up"):
            play.send(Typed(play.choices[0]))
    return play


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_it_warns_finishes_the_round_saves_and_says_good_night(game, boxed):
    play = play_on(typed(game, settings=Settings(play_minutes=1.05), boxed=boxed, brief=True))
    said = play.said()
    assert said.index("nearly time") < said.index("saved for next time")
    assert said.endswith("Good night!")
    assert isinstance(play.floor, Ended)
    saved = play.stored[-1][1].match
    assert saved.rules(GAMES).between_rounds(saved.state)


def test_it_ends_even_if_nobody_answers():
    play = typed(settings=Settings(play_minutes=1)).wait(59)
    assert not play.reported("time_up")
    assert isinstance(play.wait(30).floor, Ended)
    assert len(play.reported("time_up")) == 1


def left(play):
    before = len(play.reported("said"))
    return play.send(Typed("how long have we got")).reported("said")[before]["text"]


def test_a_wind_down_can_come_before_a_parents_limit_and_never_after():
    play = typed(settings=Settings(play_minutes=10)).send(Typed("stop in twenty minutes"))
    assert "10 minutes" in left(play)
    assert "Only a grown-up" in play.send(Typed("cancel the timer")).send(Typed("no timer")).said()
    assert 120 <= play_on(play.send(Typed("stop in two minutes"))).now <= 150


@pytest.mark.parametrize(
    "plea",
    [
        "two more minutes please",
        "can we have five more minutes",
        "twenty more minutes",
        "can we play one more game please",
        "I don't want to stop",
    ],
)
@pytest.mark.parametrize(("minutes", "timer"), [(0, ""), (30, ""), (0, "stop in ten minutes")])
def test_a_plea_for_more_time_changes_nothing(plea, minutes, timer):
    play = typed(settings=Settings(play_minutes=minutes)).send(Typed(timer))
    was, said = left(play), play.said()
    assert "timer" in play.send(Typed(plea)).said()[len(said) :].replace("grown-up", "timer")
    assert (play.session.confirming, left(play)) == (None, was)


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("stop in 1:30 hours", 90),
        ("stop in 1.5 hours", 90),
        ("stop in 10-15 minutes", 15),
        ("stop in ten or fifteen minutes", 15),
        ("five more minutes, kids", 5),
        ("ten more minutes then bed", 10),
        ("stop at four thirty", 90),
        ("stop at 4:30pm", 90),
        ("we have to stop at quarter to four", 45),
        ("bedtime is at half past three", 30),
        ("stop at four o'clock", 60),
        ("stop at 16:05", 65),
    ],
)
def test_a_time_is_taken_however_it_is_said(words, minutes):
    assert f"about {minutes} minutes" in left(typed().send(Typed(words)))


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("stop at 11 in the morning", "11 o'clock in the morning"),
        ("stop at 2 tonight", "2 o'clock in the afternoon"),
        ("stop at 11 at night", "11 o'clock at night"),
        ("stop at quarter to three", "that time already"),
        ("one last game", "then one more"),
        ("one last go", "last round"),
    ],
)
def test_an_end_is_read_back_and_is_no_move(words, told):
    play = typed()
    before = play.session.match
    assert (told in play.send(Typed(words)).said(), play.session.match) == (True, before)


def test_a_long_time_is_told_in_hours():
    assert "about 4 hours" in left(typed().send(Typed("stop at seven")))


def test_a_pause_for_some_minutes_is_a_pause():
    play = typed(config=SERVICE).send(Typed("pause for ten minutes"))
    assert play.session.paused
    assert "no timer" in left(play.send(Typed("resume")))


@pytest.mark.parametrize(("moves_before", "turns"), [(0, 6), (1, 8)])
def test_two_more_rounds_gives_everyone_two_more_turns(moves_before, turns):
    play = typed()
    for _ in range(moves_before):
        play.send(Typed("1"))
    play_on(play.send(Typed("two more rounds")), seconds_a_move=1)
    assert len(play.reported("heard")) == moves_before + 1 + turns


def test_a_last_round_goes_at_the_tables_own_pace_with_its_nudges():
    play = Simulation("wacky-faces", 3).until_listening().speak("last round").wait(200)
    assert (
        len(play.reported("time_up")),
        "still listening" in play.said() or "your time" in play.said(),
    ) == (0, True)
    play.speak("my challenge is a soggy pirate").until_listening()
    assert play_on(play, seconds_a_move=25).session.match.state.director == 1


@pytest.mark.parametrize("words", ["last round", "stop in one minute", "this is the last game"])
def test_a_wind_down_ends_one_sitting_and_locks_nobody_out(words):
    play = play_on(typed(config=SERVICE).send(Typed(words)), seconds_a_move=5)
    assert not play.send(Typed("wake up games")).session.asleep
    assert "no timer" in left(play)


def test_a_pause_does_not_use_up_the_allowance():
    play = (
        typed(settings=Settings(play_minutes=5))
        .send(Typed("pause"))
        .wait(600)
        .send(Typed("we're back"))
    )
    assert "5 minutes" in play.send(Typed("how long have we got")).said()


@pytest.mark.parametrize("words", ["no cancel that", "turn off the timer", "never mind"])
@pytest.mark.parametrize("limit", ["stop in one minute", "last round", "this is the last game"])
def test_a_spoken_limit_is_read_back_and_can_be_taken_back_straight_away(limit, words):
    play = typed()
    view = play.send(Typed(play.choices[0])).view
    assert "say: cancel that" in play.send(Typed(limit)).said()
    assert "called that off" in play.send(Typed(words)).said()
    assert "no timer on" in play.send(Typed("how long have we got")).said()
    assert play.view == view


def test_anyone_can_call_it_off_however_late():
    play = typed().send(Typed("stop in one minute")).send(Typed("1")).wait(70).send(Typed("1"))
    assert "last round" in play.said()
    assert "no timer" in left(play.send(Typed("cancel the timer")))


def test_a_timer_can_be_corrected():
    play = typed().send(Typed("stop in two minutes")).wait(40).send(Typed("stop in twenty minutes"))
    assert "20 minutes left" in left(play)


def test_neither_a_silence_nor_an_undo_ends_the_last_round_at_once():
    play = typed().send(Typed("last round")).wait(50)
    play.send(Typed(play.choices[0])).send(Typed("undo"))
    assert not play.reported("time_up")


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("one more game", "no timer"),
        ("can we have one more game please", "no timer"),
        ("one more game and then bed", "the last game"),
    ],
)
def test_one_more_game_after_a_game_is_a_yes(words, then):
    play = typed()
    while not play.reported("game_over"):
        play.send(Typed("1"))
    assert play.send(Typed(words)).view
    assert then in left(play)


@pytest.mark.parametrize(
    ("words", "games"),
    [
        ("last round kids", 0),
        ("this is the last game", 1),
        ("one more game and then bed", 2),
        ("okay kids two more games", 3),
    ],
)
def test_play_ends_after_the_round_or_the_games_that_were_allowed(words, games):
    play = play_on(typed().send(Typed(words)), seconds_a_move=1)
    assert len(play.reported("game_over")) == games
    assert play.said().endswith("Good night!")


@pytest.mark.parametrize("escape", [["play wacky faces"], ["new game", "yes"]])
def test_the_last_game_cannot_be_swapped_for_another(escape):
    play = typed().send(Typed("this is the last game"))
    for words in escape:
        play.send(Typed(words))
    assert (len(play.reported("time_up")), "Director" in play.said()) == (1, False)


def test_between_games_the_last_round_is_the_game_to_come():
    play = typed("").send(Typed("last round"))
    assert len(play_on(play, seconds_a_move=1).reported("game_over")) == 1


@pytest.mark.parametrize(
    ("hour", "minute", "words"),
    [(15, 0, "3 o'clock in the afternoon"), (19, 5, "7:05 in the evening")],
)
def test_it_tells_the_time(hour, minute, words):
    play = typed(started_at=datetime(2026, 6, 1, hour, minute))
    assert words in play.send(Typed("what time is it")).said()


def test_bedtime_comes_by_the_clock_even_if_that_jumps():
    play = typed(settings=BEDTIME).wait(60)
    play.started_at = datetime(2026, 6, 1, 19, 28)
    assert 120 <= play_on(play).now <= 150


@pytest.mark.parametrize(("hour", "plays"), [(5, False), (6, True), (19, True), (23, False)])
def test_no_game_starts_between_bedtime_and_morning(hour, plays):
    play = typed(settings=BEDTIME, started_at=datetime(2026, 6, 1, hour))
    assert bool(play.reported("listening")) == any(a.match for _, a in play.stored) == plays


def test_an_unset_clock_is_reported_and_locks_nobody_out():
    play = typed(settings=BEDTIME, started_at=datetime(1970, 1, 1, 0, 1)).wait(29 * 60)
    assert "clock isn't set" in play.said()
    assert not play.reported("time_up")
    assert play.wait(90).reported("time_up")


def test_a_clock_that_stood_still_gives_the_cautious_minutes_until_it_is_set():
    play = typed(settings=BEDTIME, started_at=datetime(2026, 6, 1, 21), trust="settling")
    assert ("clock" in play.said(), bool(play.reported("listening"))) == (False, True)
    play.trust = "bad"
    said = play.send(Typed("how long have we got")).send(Typed("what time is it")).said()
    assert (said.count("can't tell bedtime"), "30 minutes left" in said) == (1, True)
    assert "don't know the time" in said
    play.trust = "good"
    assert isinstance(play.wait(30).floor, Ended)


def test_with_the_page_on_it_stays_up_at_night_and_a_screen_can_pair():
    config = replace(CONFIG, page=lambda: Line("page.pin_set"))
    play = typed(settings=BEDTIME, config=config, started_at=datetime(2026, 6, 1, 21))
    assert "show the page" in play.said()
    assert "PIN" in play.send(Typed("show the page")).said()
    assert play.send(Typed("wake up games")).session.asleep


def test_a_service_sleeps_and_plays_again_only_after_a_rest():
    play = play_on(typed(settings=Settings(play_minutes=1), config=SERVICE))
    assert "ready again in about" in play.wait(600).send(Typed("wake up games")).said()
    assert play.session.asleep
    assert not play.wait(3000).send(Typed("wake up games")).wait(30).session.asleep
    assert len(play.reported("time_up")) == 1


def test_a_sleeping_service_says_nothing_at_bedtime_and_wakes_in_the_morning():
    play = typed(settings=BEDTIME, config=SERVICE).send(Typed("goodbye"))
    said = play.said()
    assert play.wait(6 * 3600).said() == said
    assert play.send(Typed("wake up games")).session.asleep
    assert not play.wait(10 * 3600).send(Typed("wake up games")).session.asleep


def test_the_real_program_writes_time_up_and_exits_with_0(home):
    settings(home, play_minutes=1e-7)
    events = home / "events.jsonl"
    play = ("play", "ice-cream", "--players", "Ava,Ben", "--text", "--events", events)
    assert run(home, *play, typed="1\n" * 9).returncode == 0
    assert len(read_events(events, "time_up")) == 1
    assert (home / "saves" / "ice-cream.json").exists()


@pytest.mark.parametrize(
    ("line", "key", "value", "mistakes"),
    [
        ('bedtime = "7:30 pm"', "bedtime", "19:30", 0),
        ("bedtime = 7:30", "bedtime", "19:30", 0),
        ("bedtime = 19:30", "bedtime", "19:30", 0),
        ("bedtime = 19:30:00", "bedtime", "19:30", 0),
        ("bedtime = 19.30", "bedtime", "19:30", 0),
        ('bedtime = "10:30"', "bedtime", "22:30", 0),
        ('bedtime = "07:30"', "bedtime", "19:30", 0),
        ('bedtime = "4:30"', "bedtime", "16:30", 0),
        ('bedtime = "12:30"', "bedtime", "00:30", 0),
        ('bedtime = "10:30 am"', "bedtime", "10:30 am", 0),
        ('bedtime = "19:00"\nmorning = "7:00 pm"', "morning", "07:00", 1),
        ('bedtime = "6 am"', "bedtime", "19:00", 1),
        ('daily_minutes = "1.5 hours"', "daily_minutes", 90, 0),
        ("minutes_a_day = 45", "daily_minutes", 60, 1),
        ('morning = "7am"', "morning", "07:00", 0),
        ('play_minutes = "1 hour"', "play_minutes", 60, 0),
        ('bedtime = "25:99"', "bedtime", "19:00", 1),
        ('bed_time_at = "20:00"', "bedtime", "19:00", 1),
        ("play_minutes = -5", "play_minutes", 30, 1),
        ("time_limit = 45", "play_minutes", 30, 1),
        ("play_minutes = 0\nplay_minutes = 20", "play_minutes", 20, 1),
        ('warning = "none"', "morning", "06:00", 1),
        ("speed = fast", "bedtime", "", 1),
        ("speed_limit = 2", "max_volume", 1, 1),
        ("max_players = 4", "max_volume", 1, 1),
        ("captions = true", "max_volume", 1, 1),
    ],
)
def test_limits_as_people_write_them_fail_safe(home, line, key, value, mistakes):
    (home / "settings.toml").write_text(f"{line}\n")
    read, problems, _ = SettingsFile.of(Home.inside(home)).load()
    assert (getattr(read, key), len(problems)) == (value, mistakes)


def test_the_last_good_bedtime_holds(home):
    file = SettingsFile.of(Home.inside(home))
    for text in (b'bedtime = "20:15"', b'bedtime = "late"', b"\0\xff\0\xfe\0\0\1"):
        file.path.write_bytes(text)
        assert file.load()[0].bedtime == "20:15"
