"""Time limits, on a fake clock."""

from dataclasses import replace
from datetime import datetime, time

import pytest

from corpus.world import CONFIG, GAMES
from tests.support.hosting import read_events, run, settings
from tests.support.simulation import Simulation
from voice_games.core.inputs import Typed
from voice_games.storage.home import Home
from voice_games.turntaking.curfew import Limits
from voice_games.turntaking.state import Ended, Equipment

SERVICE = replace(CONFIG, unattended=True)
BEDTIME = Limits(bedtime=time(19, 30))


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
    play = play_on(typed(game, limits=Limits(1.05), boxed=boxed, brief=True))
    said = play.said()
    assert said.index("nearly time") < said.index("saved for next time")
    assert said.endswith("Good night!")
    assert isinstance(play.floor, Ended)
    saved = play.stored[-1][1].match
    assert saved.rules(GAMES).between_rounds(saved.state)


def test_it_ends_even_if_nobody_answers():
    play = typed(limits=Limits(1)).wait(59)
    assert not play.reported("time_up")
    assert isinstance(play.wait(30).floor, Ended)
    assert len(play.reported("time_up")) == 1


def test_a_limit_can_be_shortened_and_never_lengthened():
    play = typed(limits=Limits(10))
    play.send(Typed("stop in twenty minutes")).send(Typed("stop in two minutes"))
    play.send(Typed("five more minutes"))
    assert 120 <= play_on(play).now <= 150


def test_a_pause_does_not_use_up_the_allowance():
    play = typed(limits=Limits(5)).send(Typed("pause")).wait(600).send(Typed("we're back"))
    assert "5 minutes" in play.send(Typed("how long have we got")).said()


def test_bedtime_comes_by_the_clock_even_if_that_jumps():
    play = typed(limits=BEDTIME).wait(60)
    play.started_at = datetime(2026, 6, 1, 19, 28)
    assert 120 <= play_on(play).now <= 150


@pytest.mark.parametrize(("hour", "plays"), [(5, False), (6, True), (19, True), (23, False)])
def test_no_game_starts_between_bedtime_and_morning(hour, plays):
    play = typed(limits=BEDTIME, started_at=datetime(2026, 6, 1, hour))
    assert bool(play.reported("listening")) == any(a.match for _, a in play.stored) == plays


def test_an_unset_clock_is_reported_and_locks_nobody_out():
    play = typed(limits=BEDTIME, started_at=datetime(1970, 1, 1, 0, 1)).wait(3600)
    assert "clock isn't set" in play.said()
    assert not play.reported("time_up")


def test_a_service_sleeps_and_plays_again_only_after_a_rest():
    play = play_on(typed(limits=Limits(1), config=SERVICE))
    assert "ready again in about" in play.wait(600).send(Typed("wake up games")).said()
    assert play.session.asleep
    assert not play.wait(3000).send(Typed("wake up games")).wait(30).session.asleep
    assert len(play.reported("time_up")) == 1


def test_a_sleeping_service_says_nothing_at_bedtime_and_wakes_in_the_morning():
    play = typed(limits=BEDTIME, config=SERVICE).send(Typed("goodbye"))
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
        ('morning = "7am"', "morning", "07:00", 0),
        ('play_minutes = "1 hour"', "play_minutes", 60, 0),
        ('bedtime = "25:99"', "bedtime", "19:00", 1),
        ('bed_time_at = "20:00"', "bedtime", "19:00", 1),
        ("play_minutes = -5", "play_minutes", 30, 1),
        ("time_limit = 45", "play_minutes", 30, 1),
        ("play_minutes = 0\nplay_minutes = 20", "play_minutes", 20, 1),
        ('warning = "none"', "morning", "06:00", 1),
        ("speed = fast", "bedtime", "", 1),
    ],
)
def test_limits_as_people_write_them_fail_safe(home, line, key, value, mistakes):
    (home / "settings.toml").write_text(f"{line}\n")
    read, problems = Home.inside(home).settings_file().load()
    assert (getattr(read, key), len(problems)) == (value, mistakes)


def test_the_last_good_bedtime_holds(home):
    file = Home.inside(home).settings_file()
    for text in (b'bedtime = "20:15"', b'bedtime = "late"', b"\0\xff\0\xfe\0\0\1"):
        file.path.write_bytes(text)
        assert file.load()[0].bedtime == "20:15"
