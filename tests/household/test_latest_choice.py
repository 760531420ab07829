"""One value of each setting is in force, and the latest choice wins: by voice, page or file."""

import json
import shutil
import tomllib

import pytest

from corpus.world import LANGUAGE
from harness.hosting import listening, run
from simulation.hosts import AtHome
from tests.support.files import DATA
from voice_games.appliance.service import unit_text
from voice_games.cli import settings
from voice_games.core.inputs import Typed
from voice_games.household.settings.file import PlayerEdit, SettingsFile
from voice_games.household.themes.cautions import cautions
from voice_games.household.themes.editing import Edit
from voice_games.household.themes.loading import read_theme, shipped_theme
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.storage.models import manifest
from voice_games.turntaking.state import Equipment

FORMATS = DATA / "formats"
BISCUIT = Edit(("add", "heads"), "Biscuit", {"is": "our dog"})


def host():
    return AtHome("guess-your-face", equipment=Equipment(), page=True)


def shown(play):
    return play.result(play.companion.settings())["values"]


def next_theme(play):
    return play.conversation.config.next_theme(play.session)


def parent_sets(key, value, player=None):
    list(settings.change(key, str(value), player))


@pytest.mark.parametrize("way", ["page", "command", "editor"])
def test_set_up_shows_what_was_said_and_a_parent_can_set_it_back(way, at_home):
    text = 'theme = "sea"\n[[players]]\nname = "Ava"\nlevel = "middle"\n'
    at_home.settings.write_text(text)
    play = host().send(Typed("space theme")).send(Typed("little level"))
    for each in (play, play := host()):
        assert (shown(each)["theme"], shown(each)["players"][0]["level"]) == ("space", "little")
    if way == "page":
        edit = PlayerEdit("Ava", {"level": "middle"})
        assert play.result(play.companion.change({"theme": "sea"}, [edit])) == {}
    elif way == "command":
        parent_sets("theme", "sea"), parent_sets("level", "middle", "Ava")
    else:
        at_home.settings.write_text(text)
    assert len(play.wait(1).view["left"]["head"]) == 8
    assert next_theme(play) == shipped_theme("sea")


def test_effects_by_voice_outlast_a_restart_whatever_the_file_said(at_home):
    parent_sets("effects", False)
    host().send(Typed("sound effects on"))
    assert host().session.settings.effects


def test_an_option_lasts_one_run_and_is_never_written(home):
    listening(home, "--theme", "sea", "--brief", typed="faster\n")
    stored = tomllib.loads((home / "settings.toml").read_text())
    assert (stored["theme"], stored["wordiness"], stored["speed"]) == ("", "full", 1.2)


def test_lifting_the_cap_brings_the_volume_back(at_home):
    parent_sets("max_volume", "20%")
    play = AtHome().wait(1)
    parent_sets("max_volume", "100%")
    assert play.wait(1).volumes == [0.2, 0.7]


@pytest.mark.parametrize(
    ("written", "minutes"), [("1:30 hours", 90), ("1,25 hours", 75), ("7,5", 7.5)]
)
def test_minutes_are_read_as_meant(written, minutes, at_home):
    parent_sets("daily_minutes", written)
    assert SettingsFile.of(at_home).load().settings.daily_minutes == minutes


def test_two_numbers_of_minutes_are_refused(home):
    done = run(home, "settings", "daily_minutes", "30,60")
    assert (done.returncode, "one number" in done.stderr) == (2, True)


def test_our_theme_comes_back_after_another(at_home):
    play = host()
    assert "haven't a theme of your own" in play.send(Typed("our theme")).said()
    at_home.themes.mkdir()
    for name in ("autumn", "winter"):
        (at_home.themes / f"{name}.yaml").write_text(f"add: {{heads: [{name}]}}\n")
    parent_sets("theme", "winter")
    play.send(Typed("space theme"))
    assert "winter" in next_theme(host().send(Typed("our theme"))).names("head")


@pytest.mark.parametrize(
    ("chosen", "in_force"), [("", "family"), ("built-in", "family"), ("sea", "sea")]
)
def test_the_studio_replaces_no_chosen_theme_and_says_what_holds(chosen, in_force, at_home):
    parent_sets("theme", chosen)
    play = host()
    outcome = play.result(play.companion.change_theme(BISCUIT, save=True))["outcome"]
    promised, playable = "in the next game" in outcome, "biscuit" in next_theme(play).names("head")
    assert (shown(play)["theme"], promised, playable) == (in_force, *[in_force == "family"] * 2)


def test_too_few_parts_of_the_box_are_not_promised(at_home, home):
    play, edit = host(), Edit(("box", "heads"), "Clown", {"is": "red-nosed"})
    told = play.result(play.companion.change_theme(edit, save=True))
    assert (told["outcome"], "describe 3 more" in told["warnings"][0]) == ("Saved.", True)
    assert "describe 3 more" in run(home, "theme", "check", "family").stdout


@pytest.mark.parametrize(
    ("ticked", "implied"), [("hair_black", "hair"), ("dog", "animal"), ("nose_big", "nose")]
)
def test_a_feature_implies_the_wider_one(ticked, implied):
    theme = read_theme(YamlFile(DATA, f"add: {{heads: {{rex: {{has: [{ticked}]}}}}}}"))
    assert implied in theme.part("rex").features


def test_many_plain_parts_get_one_warning_for_each_kind():
    sections = {kind: [f"{kind} {n}" for n in range(40)] for kind in ("heads", "eyes", "mouths")}
    found = cautions(YamlFile(DATA, json.dumps({"add": sections})), LANGUAGE, None)
    assert sum("no question tells" in each.text for each in found) == 3
    assert len(found) <= 3 + 120


def test_the_service_keeps_every_models_variable(monkeypatch):
    for model in manifest().values():
        monkeypatch.setenv(model.variable, "/models")
    assert [model.name for model in manifest().values() if model.variable not in unit_text()] == []


@pytest.mark.parametrize(("overruled", "level"), [(False, "little"), (True, "middle")])
def test_choices_in_older_files_move_into_the_settings_once(overruled, level, at_home, home):
    at_home.settings.write_text('[[players]]\nname = "Zoë"\nlevel = "middle"\n')
    shutil.copy(FORMATS / "memory-2.json", at_home.memory)
    shutil.copy(FORMATS / "profiles-2.json", at_home.profiles)
    if overruled:
        (home / "notes").mkdir()
        shutil.copy(FORMATS / "note-1.json", home / "notes" / "1-1.json")
    play = host()
    now = play.session.settings
    assert (now.effects, now.theme, now.player("Zoë").level) == (False, "sea", level)
    assert (play.session.memory.quick_computers, play.session.profiles.players[0].wins) == (True, 1)
    parent_sets("effects", True)
    assert (host().session.settings.effects, (home / "notes").exists()) == (True, False)
