"""Erased means gone, and until then only the owner can read it."""

import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest

from corpus.table import Table
from corpus.world import CONFIG, GAMES, SETTINGS
from harness.hosting import listening, run
from voice_games.core.errors import VoiceGamesError, WrongUsage
from voice_games.core.party import Seat
from voice_games.household.players import erasing
from voice_games.household.players.profile_file import MOST_PROFILES, ProfileFile
from voice_games.household.players.profiles import Profile, Profiles
from voice_games.household.saved_games import saves_in
from voice_games.speaking.cache import SpeechCache
from voice_games.storage.home import Home
from voice_games.storage.page_keys import PageKeyFile, PageKeys, SeatKey

ICE_CREAM = ("play", "ice-cream", "--players")


def erase(name, unreadable=False):
    return " ".join(erasing.erase(Home.find(), CONFIG, name, unreadable))


def files_with(home, pattern):
    files = (path for path in home.rglob("*") if path.is_file())
    return [path.name for path in files if re.search(pattern, path.read_bytes(), re.IGNORECASE)]


def test_her_name_is_left_only_in_the_parents_own_file(home, at_home):
    run(home, "settings", "--player", "Ava", "level", "little")
    listening(home, *ICE_CREAM, "Ava,Ben,Cy", typed="too easy\n1\n1\n")
    before, _ = listening(home, *ICE_CREAM, "Ben,Ava,Cy", "--new", typed="1\ncall me Lion\n")
    listening(home, "play", "wacky-faces", "--players", "Ava", "--computers", "2")
    save = home / "saves" / "ice-cream.json"
    (home / "saves" / "ice-cream.unreadable-1.json").write_text(save.read_text()[:-9])
    shutil.copy(at_home.profiles, home / ".profiles.json.new")
    PageKeyFile(at_home.page_keys).save(
        PageKeys("table", {"player:ava:1": SeatKey("a"), "player:cy:1": SeatKey("c")})
    )
    SpeechCache(at_home.narrator_cache).put("Ava, your turn", np.zeros(9, np.float32))
    done = run(home, "profiles", "erase", "ava", "--unreadable")
    assert (done.returncode, "remains in your own file" in done.stdout) == (0, True)
    assert files_with(home, rb"\bava\b") == ["settings.toml"]
    assert list(PageKeyFile(at_home.page_keys).load().seats) == ["player:cy:1"]
    after, _ = listening(home, "play", "ice-cream", typed="1\n" * 90)
    assert after[0]["view"]["cones"] == {"Ben": before[-1]["view"]["cones"]["Ben"], "Cy": 0}
    assert files_with(home, rb"\bava\b") == ["settings.toml"]


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_others_game_plays_on_even_with_too_few(game, boxed, at_home, home):
    table = Table(game, GAMES[game].spoken.seat_counts[0], boxed=boxed, brief=True)
    table.play_until(lambda table: len(table.transcript) > 3)
    saves_in(at_home.saves).save(table.match)
    erase("Ava")
    (match,) = saves_in(at_home.saves).load_all().latest_first
    assert ("Ben" in [seat.name for seat in match.party.seats], files_with(home, rb"\bava\b")) == (
        True,
        [],
    )
    assert Table(game, boxed=boxed, saved_games=(match,)).finish().over


def test_a_finished_game_that_she_shared_is_deleted_for_being_over(at_home, home):
    saves_in(at_home.saves).save(Table("ice-cream", 2).finish().match)
    assert "ice-cream that was already over" in erase("Ava")
    assert files_with(home, rb"\bava\b") == []


def test_her_name_goes_from_another_players_own_words(at_home, home):
    table = Table("wacky-faces", tuple(map(Seat, ("Ben", "Cy", "Dee"))))
    table.say("my challenge is a face like zoë's")
    saves_in(at_home.saves).save(table.match)
    assert files_with(home, rb"zo\\u00eb")
    erase("Zoë")
    assert (files_with(home, rb"zo\\u00eb"), len(saves_in(at_home.saves).all())) == ([], 1)


def players(home):
    return [line.split(":")[0] for line in run(home, "profiles").stdout.splitlines()]


def test_a_name_that_another_child_played_under_does_not_erase_her(at_home, home):
    listening(home, *ICE_CREAM, "Ava,Ben", typed="call me Sam\n1\n")
    before = (at_home.saves / "ice-cream.json").read_text()
    with pytest.raises(WrongUsage, match="only a name that Ava played under"):
        erase("Sam")
    listening(home, "play", "guess-your-face", "--players", "Sam,Cy")
    erase("Sam")
    assert players(home) == ["Ava", "Ben", "Cy"]
    assert (at_home.saves / "ice-cream.json").read_text() == before


def test_an_animal_that_two_children_have_been_is_neither_of_them(at_home, home):
    for names in ("Ava,Ben", "Ben,Ava"):
        listening(home, *ICE_CREAM, names, "--new", typed="call me Lion\n")
    assert run(home, "profiles", "erase", "Lion").returncode == 2
    assert players(home) == ["Ava", "Ben"]


@pytest.mark.parametrize(
    ("name", "challenge", "kept"),
    [
        ("Will", "a monster who will eat my socks", "a monster who will eat my socks"),
        ("Will", "a face like will's dog", "a face like someone's dog"),
        ("Rose", "a face that smells like a rose", "a face that smells like a rose"),
        ("Dragon", "a sleepy dragon", "a sleepy dragon"),
        ("Ava", "a face that ava would hate", "a face that someone would hate"),
    ],
)
def test_another_childs_words_lose_only_the_name(name, challenge, kept, at_home, home):
    listening(home, *ICE_CREAM, f"{name},Ben")
    table = Table("wacky-faces", tuple(map(Seat, ("Ben", "Cy", "Dee"))))
    table.say(f"my challenge is {challenge}")
    saves_in(at_home.saves).save(table.match)
    erase(name)
    (match,) = (each for each in saves_in(at_home.saves).all() if each.game == "wacky-faces")
    assert (match.state.own_challenge.text, match.party.theme) == (kept, table.match.party.theme)


@pytest.mark.parametrize("name", ["Ava", "Will"])
def test_her_name_goes_from_a_saves_copy_of_the_theme_and_the_game_plays_on(name, at_home, home):
    at_home.themes.mkdir()
    at_home.themes.joinpath("ours.yaml").write_text(
        f"add:\n  heads: {{{name}: a bit like {name}}}\n  challenges: [{name}'s worst breakfast]\n"
    )
    listening(home, "play", "guess-your-face", "--players", f"Ben,Cy,{name}", typed="1\n")
    assert "guess-your-face.json" in files_with(home, rb"[ :\"]%s['\":]" % name.encode())
    assert "ours.yaml, at line 2, 3" in erase(name)
    assert files_with(home, rb"[ :\"]%s['\":]" % name.encode()) == []
    saved = saves_in(at_home.saves).load_all().latest_first
    assert Table("guess-your-face", saved_games=saved).finish().over


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-9], lambda text: json.dumps(json.loads(text) | {"format": 99})]
)
def test_a_file_that_cannot_be_read_is_deleted_only_when_that_is_asked_for(spoil, at_home, home):
    listening(home, *ICE_CREAM, "Ava,Ben")
    at_home.profiles.write_text(text := spoil(at_home.profiles.read_text()))
    assert "--unreadable" in erase("Ava")
    assert [path.read_text() for path in home.glob("profiles*")] == [text]
    assert "Deleted" in erase("Ava", unreadable=True)
    assert files_with(home, rb"\bava\b") == []


def test_erasing_everyone_leaves_no_game_and_a_stranger_changes_nothing(at_home, home):
    listening(home, *ICE_CREAM, "Ava,Ben", typed="too hard\n")
    with pytest.raises(WrongUsage, match="no profile or saved game"):
        erase("Eve")
    assert sorted(files_with(home, rb"\bava\b")) == ["ice-cream.json", "profiles.json"]
    erase(None)
    assert files_with(home, rb"\b(ava|ben)\b") == []


def test_only_the_owner_can_read_about_children_and_a_file_keeps_its_mode(at_home, home):
    run(home, "settings", "--player", "Ava")
    listening(home, *ICE_CREAM, "Ava,Ben", typed="too hard\n")
    files = [at_home.settings, *at_home.files_about_players()]
    assert {path.stat().st_mode & 0o77 for path in files if path.stat().st_size} == {0}
    save = at_home.saves / "ice-cream.json"
    for path, mode in ((at_home.settings, 0o664), (at_home.profiles, 0o640), (save, 0o644)):
        path.chmod(mode)
    listening(home, "play", "ice-cream", typed="louder\ntoo hard\n1\n")
    modes = [path.stat().st_mode & 0o777 for path in (at_home.settings, at_home.profiles, save)]
    assert modes == [0o664, 0o640, 0o600]


def test_no_profile_is_dropped_to_make_room(at_home, home):
    file, first = ProfileFile(at_home.profiles), Profile("player:ava:1", "Ava", wins=7)
    crowd = (first, *(replace(first, id=str(n), name=f"P{n}") for n in range(MOST_PROFILES - 1)))
    file.save(Profiles(crowd[:100]))
    listening(home, *ICE_CREAM, "Ben,Ava", typed="too hard\n")
    players = file.load(SETTINGS).players
    assert (len(players), players[0]) == (101, replace(first, begun={"ice-cream": 1}))
    with pytest.raises(VoiceGamesError, match="profiles erase"):
        file.save(Profiles((*crowd, Profile("new", "New"))))
    assert file.load(SETTINGS).players == crowd


def test_a_name_that_may_be_only_a_word_is_left_and_the_parent_is_told(home, at_home):
    listening(home, "play", "wacky-faces", "--players", "Ava,Max,Cy", typed="a face like max\n")
    assert "still has that word" in erase("Max")
    assert "still has that word" not in erase("Cy")


def test_another_players_id_is_not_pointed_out(home, at_home):
    at_home.settings.write_text(
        '[[players]]\nname = "Eva"\nid = "player:ava:1"\n[[players]]\nname = "Ava"\n'
    )
    listening(home, *ICE_CREAM, "Eva,Ava", typed="1\n")
    assert "at line 5:" in erase("Ava")
