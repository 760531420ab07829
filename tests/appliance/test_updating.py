"""Unpacking this release over the last one, as the Raspberry Pi's pasted command does."""

import shutil
import subprocess

from corpus.assets import ROOT
from harness.hosting import run
from tests.support.files import DATA


def test_an_update_leaves_no_file_of_the_last_release_and_keeps_the_parents(tmp_path):
    """If this fails, add the files that have gone to script/retired-files."""
    released = (DATA / "files-of-release-0.1.txt").read_text().split()
    parents = ["no-piper", ".venv/bin/python", "prompts/themes/ours.yaml"]
    for path in (tmp_path / each for each in (*released, *parents)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    shutil.copytree(ROOT / "script", tmp_path / "script", dirs_exist_ok=True)
    subprocess.run(
        ["bash", "-euc", "source script/prepare; remove_retired_files"], cwd=tmp_path, check=True
    )
    left = {each for each in released if (tmp_path / each).exists()}
    assert left == {each for each in released if (ROOT / each).exists()}
    assert all((tmp_path / each).exists() for each in parents)
    assert not (tmp_path / "voice_games/recognition/whisper").exists()


def test_a_home_of_the_last_release_opens_whole_and_loses_only_what_is_retired(home):
    formats = DATA / "formats"
    shutil.copytree(formats / "saves-3", home / "saves")
    for name in ("profiles", "memory", "page-keys"):
        shutil.copy(formats / f"{name}-2.json", home / f"{name}.json")
    retired = home / "models/whisper-base", home / "cache/whisper", home / "notes"
    for folder in retired:
        folder.mkdir(parents=True)
    players = run(home, "profiles").stdout
    assert "carry on" in run(home, "--text").stdout
    assert run(home, "profiles").stdout == players != "There are no profiles.\n"
    assert len(list((home / "saves").glob("*.json"))) == 6
    assert [each for each in home.rglob("*") if each in retired or "unreadable" in each.name] == []
