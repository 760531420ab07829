"""Settings and themes, as people really write and save them."""

import re

import pytest

from corpus.assets import ROOT
from corpus.table import Table
from corpus.world import GAMES, THEME, with_theme
from harness.hosting import run
from tests.support.files import DATA
from voice_games.household.limits.last_good import LastGoodLimits
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import SettingsFile
from voice_games.household.settings.template import template
from voice_games.household.themes.loading import load_theme
from voice_games.storage.files import FileProblem

SETTINGS, FAMILY_THEME = DATA / "formats" / "settings-1.toml", DATA / "formats" / "theme-1.yaml"


def curly(text):
    pieces = text.split('"')
    return (
        "".join(piece + "\u201c\u201d"[n % 2] for n, piece in enumerate(pieces[:-1])) + pieces[-1]
    )


as_really_saved = pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: curly(text).replace("'", "\u2019").encode(),
        lambda text: curly(text).encode("cp1252"),
        lambda text: text.replace("true", "Yes").replace("false", "no").encode(),
        lambda text: (
            text.replace("purple", "Purple")
            .replace("figures", "FIGURES")
            .replace("speed", "Speed")
            .replace("little", "Little")
            .encode()
        ),
    ],
)


@as_really_saved
def test_a_theme_loads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "ours.yaml").write_bytes(saved(FAMILY_THEME.read_text("utf-8")))
    assert load_theme(tmp_path / "ours.yaml") == load_theme(FAMILY_THEME)


@as_really_saved
def test_settings_load_the_same_however_they_were_saved(saved, tmp_path):
    (tmp_path / "settings.toml").write_bytes(saved(SETTINGS.read_text("utf-8")))
    assert _loaded(tmp_path / "settings.toml", tmp_path) == _loaded(SETTINGS, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["Zoë", "Søren", "José", "Siobhán", "Æ", "Chloé Noël"])
def test_a_name_survives_its_encoding(name, encoding, tmp_path):
    players = f'players = "{name}"'
    for text in (
        players,
        f"{players}\n",
        f'{template(Settings())}\n[[players]]\nname = "{name}"\nlevel = "little"\n',
    ):
        (tmp_path / "s.toml").write_text(text, encoding)
        assert [p.name for p in _loaded(tmp_path / "s.toml", tmp_path)[0].players] == [name]


def test_a_hash_in_a_joke_is_kept_or_warned_of(tmp_path, caplog):
    jokes = ("Our #1 seller.  # hers", "So #yummy", "Plain  # a comment", '"Quoted" #2')
    text = "figures:\n  purple:\n    jokes:\n" + "".join(f"      - {joke}\n" for joke in jokes)
    (tmp_path / "ours.yaml").write_text(text)
    theme = load_theme(tmp_path / "ours.yaml")
    assert theme.figures[0].jokes == ("Our #1 seller.", "So", "Plain", "Quoted")
    assert ["line 5: what follows #" in message for message in caplog.messages] == [True]


def test_a_theme_of_format_1_is_laid_over_the_built_in_one_and_plays():
    theme = load_theme(FAMILY_THEME)
    assert (theme.figures[0].colour, theme.figures[0].flavour) == ("red", "gran's sock")
    assert theme.figures[1:] == THEME.figures[1:]
    assert theme.names("head") == ("teapot", "cabbage", "badger", "postman")
    assert theme.part("postman").features == ("hat", "person")
    assert theme.names("eyes") == THEME.names("eyes")
    config = with_theme(theme)
    told = {game: " ".join(Table(game, 4, config=config).finish().transcript) for game in GAMES}
    assert "gran's sock" in told["ice-cream"].lower()
    assert all("teapot" in told[game] for game in ("guess-your-face", "wacky-faces"))


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "figures:\n  purple:\n    flavor: mud\n    sond: pop\n",
            'line 4: "sond" is not known here: did you mean "sound"',
        ),
        ("figures:\n  violet: {colour: red}\n", "line 2.*purple, green"),
        ("figures:\n  purple:\n    sound: moo\n", "line 3.*moo"),
        ("figures:\n  purple: {colour: green}\n", "line 2.*clashes with green"),
        ("figures:\n  purple: {}\n  Purple: {}\n", "line 3.*twice"),
        ("figures:\n\tpurple: {}\n", "line 2.*tabs"),
        ("figures: [purple\n", "line 1.*brackets"),
        ("heads:\n  teapot: {is: hot}\n", "line 1.*at least 4"),
        ("challenges: 7\n", "line 1.*challenges"),
        ("format: 3\n", "line 1.*format"),
        ("", "is empty"),
        ("\0\0\0\1binary", "not plain text"),
        pytest.param(BOMB, "aliases", id="alias bomb"),
        pytest.param("a: &a [*a]", "nested", id="alias loop"),
        pytest.param("[" * 100_000, "nest", id="deep"),
        pytest.param("# " * 200_000, "256 KB", id="long"),
    ],
)
def test_a_wrong_theme_names_the_line_and_the_fix(text, words, tmp_path):
    (tmp_path / "ours.yaml").write_text(text)
    with pytest.raises(FileProblem) as problem:
        load_theme(tmp_path / "ours.yaml")
    # Without the path, which has the test's own words in it.
    assert re.search(words, str(problem.value).partition("ours.yaml")[2])


def test_theme_check_lists_what_would_spoil_a_game(home):
    (home / "ours.yaml").write_text(
        "heads:\n  zorblax: {is: odd, has: hat}\n  help: {is: odd, has: hat}\n"
        "  goat: {is: odd, has: horns}\n  boat: {is: odd}\n"
        "features:\n  spiky: {part: head, name: spikes, any_of: [horns, quils]}\n"
    )
    report = run(home, "theme", "check", home / "ours.yaml").stdout
    for words in (
        'know "zorblax"',
        'tells "zorblax" from "help"',
        'the command "help"',
        '"goat" clashes with "boat"',
        '"spiky" has "quils" in any_of',
    ):
        assert words in report


def test_the_built_in_theme_passes_its_own_check(home):
    done = run(home, "theme", "check", ROOT / "prompts" / "themes" / "built-in.yaml")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "The theme loads. Warnings: 0.")


def _loaded(path, folder):
    return SettingsFile(path, LastGoodLimits(folder / "copy.toml")).load()
