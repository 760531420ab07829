import json
import shutil

import pytest

from benchmarks.endurance import kills
from tests.support.table import Table
from tests.support.world import DATA, GAMES
from voice_games.storage.saves import FORMAT, Saves

FIXTURES = DATA / "formats"


def changed(**fields):
    return lambda text: json.dumps({**json.loads(text), **fields})


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_saves_of_every_format_open_and_play_to_the_end(version, tmp_path):
    shutil.copytree(FIXTURES / f"saves-{version}", tmp_path, dirs_exist_ok=True)
    matches, reports = Saves(tmp_path, GAMES).load_all()
    assert (len(matches), reports) == (2 * len(GAMES), ())
    for match in matches:
        table = Table(match.game, boxed=match.boxed, saved_games=(match,))
        assert "Undone" in table.say("undo")
        assert table.finish().over


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "[]",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"turn": 0', '"turn": 7'),
        changed(format=FORMAT + 1),
        changed(game="wacky-faces"),
        changed(state=None),
    ],
)
def test_an_unreadable_save_is_set_aside_and_never_overwritten(damage, tmp_path):
    saves, match, path = (
        Saves(tmp_path, GAMES),
        Table("ice-cream", 2).match,
        tmp_path / "ice-cream.json",
    )
    for number in (1, 2):
        saves.save(match)
        path.write_text(damaged := damage(path.read_text()))
        matches, (report,) = saves.load_all()
        assert (matches, report.args["name"]) == ((), f"ice-cream.unreadable-{number}.json")
        assert (tmp_path / report.args["name"]).read_text() == damaged
    assert len(list(tmp_path.glob("*.unreadable-*"))) == 2


def test_kills_at_random_moments_lose_no_confirmed_move(home):
    assert kills(home, times=6) == (0, 0)
