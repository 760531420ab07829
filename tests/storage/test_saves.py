import copy
import errno
import json
import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from corpus.table import Table
from corpus.world import GAMES, PROMPTS, SETTINGS
from harness.hosting import listening
from harness.killing import kills
from simulation.hosts import AtHome
from tests.support.files import DATA
from voice_games.core.inputs import Typed
from voice_games.core.memory import Memory
from voice_games.core.party import Seat
from voice_games.household.limits.clock import Clock
from voice_games.household.limits.timekeeper import Timekeeper
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.players.profiles import LastGame, Profile, Profiles
from voice_games.household.saved_games import rehearse, saves_in
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import SettingsFile
from voice_games.storage.memory import MemoryFile
from voice_games.storage.page_keys import PageKeyFile, PageKeys, PinCode, SeatKey
from voice_games.storage.saves import FORMAT, Saves
from voice_games.turntaking.state import Equipment

FIXTURES = DATA / "formats"
ICE_CREAM = ("play", "ice-cream", "--players", "Ava,Ben")


def changed(**fields):
    return lambda text: json.dumps({**json.loads(text), **fields})


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_saves_of_every_format_open_whole_and_play_to_the_end(version, tmp_path):
    shutil.copytree(FIXTURES / f"saves-{version}", tmp_path, dirs_exist_ok=True)
    found = saves_in(tmp_path).load_all()
    assert (len(found.latest_first), found.reports) == (2 * len(GAMES), ())
    for match in found.latest_first:
        stored = json.loads((tmp_path / f"{match.slot}.json").read_text())
        saves_in(tmp_path / "again").save(match)
        again = json.loads((tmp_path / "again" / f"{match.slot}.json").read_text())
        assert _holds_all_of(again, {**stored, "format": FORMAT, "sequence": 1})
        table = Table(match.game, boxed=match.boxed, saved_games=(match,))
        assert "Undone" in table.say("undo")
        assert table.finish().over


def _holds_all_of(new, old):
    if isinstance(old, dict):
        return all(_holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return all(_holds_all_of(*pair) for pair in zip(new, old, strict=True))
    return new == old


ZOE = Profile("player:zoë:1", "Zoë", "little", True, True, 3, 1)


def test_profiles_of_format_1_open_with_all_but_their_learned_words():
    assert ProfileFile(FIXTURES / "profiles-1.json").load(SETTINGS) == Profiles((ZOE,))


@pytest.mark.parametrize("version", [2, 3])
def test_later_profiles_open_whole(version):
    dragon = Seat("Dragon", level="little", brief=True, id=ZOE.id)
    last = LastGame("ice-cream", True, (dragon,))
    profiles = ProfileFile(FIXTURES / f"profiles-{version}.json").load(SETTINGS)
    assert profiles == Profiles((ZOE,), last)


@pytest.mark.parametrize(
    ("version", "deal", "badges"), [(1, 0, {}), (2, 0, {ZOE.id: 3}), (3, 5, {ZOE.id: 3})]
)
def test_the_pages_keys_open_whole(version, deal, badges):
    keys = PageKeyFile(FIXTURES / f"page-keys-{version}.json").load()
    seats = {ZOE.id: SeatKey("her-seat", deal)}
    assert keys == PageKeys("the-table", seats, "5a17", "4a54", badges)


@pytest.mark.parametrize(("version", "more"), [(1, ()), (2, (True,)), (3, (True, "ours"))])
def test_the_memory_opens_whole(version, more):
    """Its choices of effects and theme move to the settings, as `test_latest_choice.py` checks."""
    memory = MemoryFile(FIXTURES / f"memory-{version}.json").load()
    assert memory == Memory({"chat.joke": 2}, {"ice-cream": 3}, *more)


@pytest.mark.parametrize(
    ("version", "until"),
    [(1, datetime(2026, 6, 1, 18, 30).astimezone()), (2, datetime(2026, 6, 1, 18, 30, tzinfo=UTC))],
)
def test_the_time_used_opens_whole(version, until):
    keeper = Timekeeper(FIXTURES / f"time-used-{version}.json")
    curfew, _ = keeper.curfew(SETTINGS, Clock(until, 0, "good"))
    assert (curfew.sitting(0), curfew.used_today(0)) == ((600, 3600), 1500)
    assert curfew.used_today(11.6 * 3600) == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"turn": 0', '"turn": 7'),
        lambda text: text.replace("Sprocket", "Robbie"),
        lambda text: text.replace('"slurp"', '"moo"'),
        changed(game="wacky-faces"),
        changed(state=None),
    ],
)
def test_a_damaged_save_is_set_aside_and_never_overwritten(damage, tmp_path):
    saves, match = saves_in(tmp_path), Table("ice-cream", 1).match
    path = tmp_path / "ice-cream.json"
    for number in (1, 2):
        saves.save(match)
        path.write_text(damaged := damage(path.read_text()))
        found = saves.load_all()
        aside = f"ice-cream.unreadable-{number}.json"
        assert (found.latest_first, [each.args["name"] for each in found.reports]) == ((), [aside])
        assert (tmp_path / aside).read_text() == damaged


@pytest.mark.parametrize("played_since", [False, True])
def test_a_save_that_only_this_release_cannot_play_comes_back(played_since, tmp_path, caplog):
    match, since = Table("ice-cream", 2).match, Table("ice-cream", 3).match
    saves_in(tmp_path).save(match)
    sounds = {name: words for name, words in PROMPTS.sounds.items() if name != "slurp"}
    faulty = Saves(tmp_path, GAMES, lambda each: rehearse(each, replace(PROMPTS, sounds=sounds)))
    assert (faulty.load_all().latest_first, "slurp" in caplog.text) == ((), True)
    if played_since:
        faulty.save(since)
    for reports in (1, 0):
        found = saves_in(tmp_path).load_all()
        expected = ((since,), (match,)) if played_since else ((match,), ())
        assert (found.latest_first, found.replaced, len(found.reports)) == (*expected, reports)


@pytest.mark.parametrize("room_again", [False, True])
def test_quit_tries_a_failed_save_again_or_says_that_it_could_not(room_again, at_home, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    play = AtHome(equipment=Equipment(), unattended=False)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        match = play.send(Typed("1")).session.match
        if room_again:
            patch.undo()
        said = play.send(Typed("quit")).said()
    assert ("saved for next time" in said, "couldn't save" in said) == (room_again, not room_again)
    assert (saves_in(at_home.saves).load_all().latest_first == (match,)) == room_again


def test_the_other_stored_files_of_format_1_open_whole(at_home):
    assert PinCode(FIXTURES / "page-pin-code-1.json").current() == "01234567"
    shutil.copy(FIXTURES / "last-good-limits-1.toml", SettingsFile.of(at_home).last_good.path)
    assert SettingsFile.of(at_home).load().settings == Settings(max_volume=0.3, bedtime="19:30")


def _places(value, at=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*at, key)
            yield from _places(value[key], (*at, key))


@pytest.mark.parametrize("path", sorted((FIXTURES / "saves-1").iterdir()), ids=lambda p: p.stem)
@pytest.mark.slow
def test_a_save_with_any_one_value_changed_is_set_aside_or_plays_to_the_end(path, tmp_path):
    random, whole, set_aside = Random(0), json.loads(path.read_text()), 0
    kinds = {}
    for place in _places(whole):
        kinds.setdefault(tuple(key for key in place if isinstance(key, str)), []).append(place)
    for places in random.choices(list(kinds.values()), k=int(os.environ.get("TRIES", 25))):
        *outer, last = random.choice(places)
        holder = save = copy.deepcopy(whole)
        for key in outer:
            holder = holder[key]
        was = holder[last]
        others = {
            int: (-1, 99),
            str: ("", "other"),
            list: ([], was and was[1:] if isinstance(was, list) else 0),
        }
        holder[last] = random.choice(others.get(type(was), (None, not was)))
        (tmp_path / path.name).write_text(json.dumps(save))
        found = saves_in(tmp_path).load_all()
        set_aside += len(found.reports)
        for match in found.latest_first:
            table = Table(match.game, boxed=match.boxed, saved_games=(match,))
            table.say("hint", "undo", "score")
            assert table.finish(random.choice).over, (outer, last)
    assert set_aside


def test_a_newer_releases_save_is_called_that_and_left_in_place(home):
    listening(home, *ICE_CREAM)
    path = home / "saves" / "ice-cream.json"
    path.write_text(newer := changed(format=FORMAT + 1, state="who knows")(path.read_text()))
    first, done = listening(home, *ICE_CREAM, typed="1\n")
    assert ("newer release" in done.stdout, "can't save" in done.stdout) == (True, False)
    assert listening(home, "play", "ice-cream")[0][0]["view"] == first[-1]["view"]
    listening(home, "play", "ice-cream", typed="1\n" * 90)
    assert path.read_text() == newer


def test_a_read_error_that_may_pass_sets_nothing_aside_and_both_games_survive(
    tmp_path, monkeypatch
):
    old, new = Table("ice-cream", 2).match, Table("ice-cream", 3).match
    saves_in(tmp_path).save(old)
    saves = saves_in(tmp_path)

    def failing(path, *_):
        raise OSError(5, "Input/output error") if path.exists() else FileNotFoundError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        assert [each.key for each in saves.load_all().reports] == ["trouble.save_unreadable"]
    saves.save(new)
    for _ in range(2):
        saves = saves_in(tmp_path)
        found = saves.load_all()
        assert (found.latest_first, found.replaced, found.reports) == ((new,), (old,), ())
        saves.save(new)


def test_the_latest_save_is_offered_even_if_the_clock_was_set_back(tmp_path):
    for game in ("wacky-faces", "ice-cream", "guess-your-face"):
        saves = saves_in(tmp_path)
        saves.load_all()
        saves.save(Table(game, 3).match)
        os.utime(tmp_path / f"{game}.json", (0, 1000 - len(list(tmp_path.iterdir()))))
        assert saves_in(tmp_path).load_all().latest_first[0].game == game


def test_a_game_that_was_replaced_can_be_brought_back_after_a_restart(home):
    first, _ = listening(home, *ICE_CREAM, typed="1\n1\n")
    listening(home, typed="no\nice cream\nthree\nowl\n" + "tricky\n" * 3 + "1\n")
    third, _ = listening(home, "play", "ice-cream", "--players", "Cy,Dee", "--new", typed="1\n")
    events, done = listening(home, typed="bring back the old game\nno\nyes\n")
    assert "Shall I bring back Ice Cream, with Ava and Ben?" in done.stdout
    assert events[-1]["view"] == first[-1]["view"]
    events, _ = listening(home, "play", "ice-cream", typed="the old game\nyes\n")
    assert [events[0]["view"], events[-1]["view"]] == [first[-1]["view"], third[-1]["view"]]
    assert len(list(home.glob("saves/replaced/*"))) == 2


@pytest.mark.slow
def test_kills_at_random_moments_lose_no_confirmed_move(home):
    assert kills(home, times=6) == (0, 0)
