"""Backing a family's things up, and bringing them back."""

import io
import json
import os
import shutil
import zipfile

import pytest

from corpus.assets import ROOT
from harness.hosting import run
from voice_games.app.user_config import UserConfig
from voice_games.household.backups import archive, contents
from voice_games.household.backups.back_up_and_restore import back_up, restore
from voice_games.household.players import erasing
from voice_games.household.players.profile_file import ProfileFile
from voice_games.household.saved_games import saves_in
from voice_games.household.settings.file import SettingsFile
from voice_games.storage.home import Home

FORMATS = ROOT / "tests/data/formats"
MANIFEST = {"voice-games-backup.json": '{"format": 1}'}


@pytest.fixture
def family(at_home):
    at_home.settings.write_text('# Ours\nbedtime = "19:30"\n')
    at_home.themes.mkdir()
    shutil.copy(FORMATS / "theme-2.yaml", at_home.themes / "Zoë's.yaml")
    shutil.copytree(FORMATS / "saves-4", at_home.saves)
    shutil.copy(FORMATS / "profiles-3.json", at_home.profiles)
    shutil.copy(FORMATS / "memory-3.json", at_home.memory)
    shutil.copy(FORMATS / "page-keys-3.json", at_home.page_keys)
    SettingsFile.of(at_home).load()
    return at_home


@pytest.fixture
def fresh(tmp_path):
    return Home.inside(tmp_path / "config", tmp_path / "data")


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return packed.getvalue()


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_all_comes_back_but_the_keys_and_what_it_replaces_is_kept(family, fresh):
    packed = back_up(family)
    assert restore(fresh, packed, "ours.zip") is None
    assert contents.files_in(fresh) == contents.files_in(family)
    assert len(contents.files_in(fresh)) == 11
    assert not fresh.page_keys.exists()
    aside = restore(fresh, zipped(MANIFEST), "empty.zip")
    assert contents.files_in(fresh) == {}
    restore(fresh, aside.read_bytes(), aside.name)
    assert contents.files_in(fresh) == contents.files_in(family)


@pytest.mark.parametrize(
    ("packed", "fault"),
    [
        (b"", "isn't a Voice Games backup"),
        (zipped({"holiday.jpg": "x"}), "isn't a Voice Games backup"),
        (zipped(MANIFEST)[:-30], "is damaged"),
        (zipped({"voice-games-backup.json": "[" * 100_000}), "is damaged"),
        (zipped({"voice-games-backup.json": '{"format": 2}'}), "newer release"),
        (zipped(MANIFEST | {"profiles.json": '{"format": 99}'}), "profiles.json .* newer release"),
        (zipped(MANIFEST | {"saves/ice-cream.json": "{"}), "ice-cream.json is damaged"),
        (zipped(MANIFEST | {"settings.toml": "format = 2"}), "newer release"),
        (zipped(MANIFEST | {"themes/ours.yaml": "heads: ["}), "ours.yaml has a mistake"),
        (zipped(MANIFEST | {"memory.json": " " * (archive.MOST_BYTES + 1)}), "over 32 MB"),
        *(
            (zipped(MANIFEST | {name: "{}"}), "which no backup has")
            for name in ("../a.json", "/a.json", "saves/../../a.json", "themes/..\\a.yaml")
        ),
        (zipped(MANIFEST | {"page-keys.json": "{}"}), "which no backup has"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(family, tmp_path, packed, fault):
    before = everything_in(tmp_path)
    with pytest.raises(archive.BadBackup, match=f"^bad.zip .*{fault}.*Nothing was changed"):
        restore(family, packed, "bad.zip")
    assert everything_in(tmp_path) == before


def test_a_disk_that_fills_half_way_changes_nothing(family, tmp_path, monkeypatch):
    packed, before, room = back_up(family), everything_in(tmp_path), iter(range(3))
    family.memory.unlink()
    del before[family.memory]

    def fsync(descriptor):
        is_ours = os.path.realpath(f"/proc/self/fd/{descriptor}").startswith(str(tmp_path))
        if is_ours and next(room, None) is None:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(archive.BadBackup, match="check the disk"):
        restore(family, packed, "ours.zip")
    assert everything_in(tmp_path) == before


def test_the_released_format_opens_with_older_files_in_it(fresh):
    restore(fresh, (FORMATS / "backup-1.zip").read_bytes(), "old.zip")
    assert len(saves_in(fresh.saves).load_all().latest_first) == 6
    assert ProfileFile(fresh.profiles).peek().players
    assert json.loads(fresh.profiles.read_text())["format"] == 3


def test_one_that_was_unpacked_and_zipped_again_opens(family, fresh):
    files = MANIFEST | contents.files_in(family) | {".DS_Store": "", "saves/": ""}
    again = {f"ours/{name}": content for name, content in files.items()}
    restore(fresh, zipped(again | {"__MACOSX/ours/._settings.toml": ""}), "ours 2.zip")
    assert contents.files_in(fresh) == contents.files_in(family)


def test_a_file_with_a_slip_in_it_and_a_theme_from_elsewhere_come_too(family, fresh, tmp_path):
    shutil.copy(FORMATS / "theme-1.yaml", tmp_path / "party.yaml")
    family.settings.write_text(f'theme = "{tmp_path / "party.yaml"}"\nspeed = "quick"\n')
    restore(fresh, back_up(family), "ours.zip")
    settings = SettingsFile.of(fresh).load().settings
    assert (settings.theme, settings.bedtime) == ("party", "19:30")
    assert "quick" in fresh.settings.read_text()
    assert (fresh.themes / "party.yaml").read_text() == (tmp_path / "party.yaml").read_text()


@pytest.mark.parametrize("here", [True, False])
def test_a_restore_neither_turns_the_page_on_nor_off(family, fresh, here):
    SettingsFile.of(family).change({"page": not here})
    SettingsFile.of(fresh).change({"page": here})
    restore(fresh, back_up(family), "ours.zip")
    assert SettingsFile.of(fresh).load().settings.page is here


def test_erasing_reaches_what_a_restore_kept_aside(family):
    first, *others = (each.name for each in ProfileFile(family.profiles).peek().players)
    aside = restore(family, zipped(MANIFEST), "empty.zip")
    assert aside.name in " ".join(erasing.erase(family, UserConfig().host_config(), first))
    restore(family, aside.read_bytes(), aside.name)
    assert [each.name for each in ProfileFile(family.profiles).peek().players] == others


def test_the_commands_never_lose_a_file_that_is_in_the_way(family, home, tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    assert "is there already" in run(home, "backup", "notes.txt").stderr
    run(home, "backup", "ours.zip")
    assert "ours-previous.zip" in run(tmp_path / "new", "backup", "ours.zip").stdout
    assert run(tmp_path / "new", "restore", "ours-previous.zip").returncode == 0
    assert "# Ours" in (tmp_path / "new/settings.toml").read_text()
    assert (tmp_path / "notes.txt").read_text() == "milk"
