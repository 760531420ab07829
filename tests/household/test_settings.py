"""A slip in the settings costs only itself, and never loosens a limit."""

import tomllib

import pytest

from harness.hosting import listening, run
from tests.support.files import DATA
from voice_games.core.errors import VoiceGamesError
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import SettingsFile
from voice_games.household.settings.template import template
from voice_games.storage.home import Home

FORMAT_1 = DATA / "formats" / "settings-1.toml"
AVA = '[[players]]\nname = "Ava"\n'
FACES = ("play", "guess-your-face", "--players", "Ava,Ben", "--new")


@pytest.fixture
def written(home):
    def write(text):
        (home / "settings.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return SettingsFile.of(Home.inside(home))

    return write


def test_settings_of_format_1_open_whole(written):
    settings, problems, _ = written(FORMAT_1.read_bytes()).load()
    assert problems == []
    assert settings.model_dump(exclude_unset=True) == tomllib.loads(FORMAT_1.read_text("utf-8"))


def test_the_template_has_every_setting_at_its_default():
    written = tomllib.loads(template(Settings()))
    assert written == Settings().model_dump(exclude={"players"})


@pytest.mark.parametrize(
    "text",
    [
        "max_volume = 0,3",
        "max_volume = .3  # quiet",
        'max_volume = "30%"',
        "max_volume = 30 %",
        "Max Volume = 0.3",
        "max-volume: 0.3",
        '"max_volume" = 0.3',
        f"{AVA}\nmax_volume = 0.3",
        "max_volume = 0.3\nmax_volume = 0.30",
    ],
)
def test_a_cap_that_has_one_meaning_is_taken(text, written):
    settings, problems, _ = written(text).load()
    assert (settings.max_volume, problems) == (0.3, [])


SPOILED_CAPS = [
    "max_volume = 30",
    "max_volume = quiet",
    "max_volume = 0..3",
    "max_volume 0.3",
    "max_volume =",
    'max_volume = "0.3',
    "max_volme = 0.3",
    "volume_limit = 0.3",
    "max_loudness = 0.3",
    "sound_cap = 0.3",
    "limit = 0.3",
    f"{AVA}max_volme = 0.3",
    "max_volume = [" * 300,
    b"\0\1\2\3\xff",
]


@pytest.mark.parametrize("text", SPOILED_CAPS, ids=range(len(SPOILED_CAPS)))
@pytest.mark.parametrize(("before", "holds"), [("", 0.2), ("1.0", 0.2), ("0.4", 0.4), ("0.1", 0.1)])
def test_a_cap_that_is_spoiled_is_the_last_good_one_or_cautious(text, before, holds, written):
    written(f"max_volume = {before}" if before else "").load()
    for _ in range(2):
        settings, problems, _ = written(text).load()
        assert (settings.max_volume, len(problems)) == (holds, 1)


@pytest.mark.parametrize(
    ("text", "cap"), [("max_volume = 0.05", 0.1), ("max_volume = 0.9\nmax_volume = 0.3", 0.3)]
)
def test_a_doubtful_cap_is_the_quieter_reading(text, cap, written):
    settings, problems, _ = written(text).load()
    assert (settings.max_volume, len(problems)) == (cap, 1)


@pytest.mark.parametrize(
    "text",
    [
        'k0 = """ ]\n' + "k = ''' ]\"\n" * 400,
        f"speed{' ' * 50_000}x",
        f'speed = "{" " * 50_000}x"',
        f"[players{' ' * 50_000}x",
        f"speed = x{' ' * 50_000}=",
    ],
    ids=range(5),
)
def test_a_file_that_is_hard_to_read_is_parsed_only_a_few_times_over(text, written, monkeypatch):
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda each: parsed.append(len(each)) or loads(each))
    assert written(text).load().problems
    assert sum(parsed) < 10 * len(text)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("speed = 9", "less than or equal to 3"),
        ("speed = nan", "finite"),
        ("sped = 1.5", 'did you mean "speed"'),
        ("speed 1.5", "key = "),
        ('wake_phrase = "hello teapot', "key = "),
        ('wake_phrase = """hello teapot', "key = "),
        ("players = [", "key = "),
        ("[sound]", "key = "),
        ('voice = "loud"', "'basic'"),
        ("microphone = 2", "use a name"),
        ('wake_phrase = "hi"', "two or more"),
        ("format = 2", "newer release"),
    ],
)
def test_a_wrong_line_is_named_and_costs_only_itself(line, words, written):
    settings, (problem,), _ = written(
        f"# Ours\nmax_volume = 0.5\n{line}\npatience = 2\n{AVA}"
    ).load()
    assert words in str(problem).partition("line 3: ")[2]
    assert settings == Settings(max_volume=0.5, patience=2, players=[{"name": "Ava"}])


@pytest.mark.parametrize(
    ("first", "line", "names"),
    [
        (f'{AVA}level = "tiny"', 3, ["Ava", "Ben"]),
        (f'{AVA}level = "full', 3, ["Ava", "Ben"]),
        (f"{AVA}{AVA.replace('Ava', 'AVA')}", 4, ["Ava", "Ben"]),
        ('[[players]]\nlevel = "full"', 1, ["Ben"]),
        ('[[players]]\nname = ""', 2, ["Ben"]),
    ],
)
def test_a_wrong_player_costs_no_other(first, line, names, written):
    text = f'{first}\n[[players]]\nname = "Ben"\nlevel = "little"\n'
    settings, (problem,), _ = written(text).load()
    assert f"line {line}:" in str(problem)
    assert ([p.name for p in settings.players], settings.players[-1].level) == (names, "little")


@pytest.mark.parametrize(
    "text",
    [
        'players = ["Ava", "Ben"]  # ours',
        'players = [  # ours\n  {name = "Ava"},\n  {name = "Ben"},\n]\nspeed = 1.0',
        'players = "Ava, Ben"  # ours',
        "players = Ava and Ben  # ours",
        '[players]  # ours\nname = "Ava"\nname = "Ben"',
        "[[player]]\nname = Ava  # ours\n[[Players]\nname = Ben",
    ],
)
def test_players_are_taken_however_they_are_listed_and_one_can_be_added(text, written):
    file = written(text)
    assert [player.name for player in file.load()[0].players] == ["Ava", "Ben"]
    file.change({"level": "little"}, "Cy")
    players = [{"name": "Ava"}, {"name": "Ben"}, {"name": "Cy", "level": "little"}]
    assert tomllib.loads(file.path.read_text())["players"] == players
    assert ("# ours" in file.path.read_text(), file.load()[1]) == (True, [])


@pytest.mark.parametrize(
    ("text", "values", "player"),
    [
        (AVA + AVA.replace("Ava", "Ben"), {"name": "ava"}, "Ben"),
        ("".join(AVA.replace("Ava", f"P{n}") for n in range(12)), {}, "Cy"),
        (AVA, {}, "?!"),
        ("speed = = 1\n", {"volume": "0.5"}, None),
        ("format = 2\n", {"volume": "0.5"}, None),
    ],
    ids=["repeated name", "too many", "no letters", "broken line", "newer"],
)
def test_nothing_is_written_that_would_then_be_refused(text, values, player, written):
    file = written(text)
    with pytest.raises(VoiceGamesError):
        file.change(values, player)
    assert file.path.read_text() == text


def test_mistakes_can_be_mended_one_at_a_time(written):
    file = written('speed = 9  # fast\nmax_volume = "0.3\n')
    file.change({"speed": "1,5"})
    file.change({"max_volume": "30%"})
    assert file.path.read_text() == "speed = 1.5  # fast\nmax_volume = 0.3\n"


def test_settings_are_set_and_shown(home):
    assert run(home, "settings", "wake_phrase", "hello", "teapot").stderr == ""
    assert run(home, "settings", "--player", "Zoë", "sounds_like", "zo ee").returncode == 0
    shown = tomllib.loads(run(home, "settings").stdout)
    assert (shown["wake_phrase"], shown["players"][0]["sounds_like"]) == ("hello teapot", "zo ee")
    assert "syllables in all.\nwake_phrase" in (home / "settings.toml").read_text()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("max_volume = 0.3\nmin_volume = 0.6\n", "min_volume is over max_volume"),
        ("button_pin = 17\nlight_pin = 17\n", "the same pin"),
        (f'button_player = "Eva"\n{AVA}', "button_player isn't one of the players"),
    ],
)
def test_settings_that_are_at_odds_are_named_and_kept(text, named, home, written):
    written(text)
    done = run(home, "settings")
    assert (done.returncode, named in done.stderr) == (0, True)
    assert text.split("\n")[0] in done.stdout


def test_a_wake_phrase_that_cannot_be_heard_is_named_and_the_usual_one_works(home):
    assert '"zorblax" or "quux"' in run(home, "settings", "wake_phrase", "zorblax quux").stderr
    done = run(home, "--text", typed="pause\nwake up games\n")
    assert ("zorblax" in done.stderr, "I'm back" in done.stdout) == (True, True)


def test_speed_and_volume_by_voice_are_remembered_beside_a_parents_comments(home, written):
    file = written(f"# Ours\nspeed = 1.0  # gran likes it\n{AVA}")
    listening(home, *FACES, typed="faster\nquieter\n")
    assert file.path.read_text() == f"# Ours\nspeed = 1.2  # gran likes it\nvolume = 0.5\n{AVA}"
