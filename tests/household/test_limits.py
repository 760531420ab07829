"""What a parent set holds: through damage, restarts, pulled plugs and a child's requests."""

import errno
import json
import math
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, time, timedelta, timezone
from pathlib import Path
from random import Random

import pytest

from harness.hosting import Running, run
from simulation.hosts import AtHome
from tests.support.files import DATA
from voice_games.cli import settings
from voice_games.core.inputs import Typed
from voice_games.household.limits import system_clock
from voice_games.household.limits.house_clock import HouseClock
from voice_games.household.settings.declarations import Settings
from voice_games.household.settings.file import SettingsFile
from voice_games.turntaking.state import Equipment

AFTERNOON = datetime(2026, 6, 1, 15)
LIMITS = (
    "max_volume = 15%\nplay_minutes = 0.5\ndaily_minutes = 45\nbedtime = 19:30\nmorning = 7:30\n"
)
DAMAGE = {
    "emptied": lambda path, share: path.write_bytes(b""),
    "zeros": lambda path, share: path.write_bytes(b"\0" * path.stat().st_size),
    "cut": lambda path, share: path.write_bytes(
        (old := path.read_bytes())[: int(share * len(old))]
    ),
    "deleted": lambda path, share: path.unlink(),
}


def parent_sets(key, value, player=None):
    return list(settings.change(key, str(value), player))


def started(minutes=0, **options):
    at = AFTERNOON + timedelta(minutes=minutes)
    return AtHome(equipment=Equipment(), started_at=at, **options)


def played(play, minutes):
    for _ in range(minutes):
        play.pass_time(60).send(Typed("score"))
    return play


def time_left(play):
    before = len(play.events)
    play.send(Typed("how long have we got"))
    return " ".join(each["text"] for each in play.events[before:] if each["event"] == "said")


def test_no_limit_is_loosened_wherever_the_file_is_cut(at_home):
    file = SettingsFile.of(at_home)
    at_home.settings.write_text(LIMITS)
    was = file.load().settings
    for length in reversed(range(len(LIMITS))):
        at_home.settings.write_text(LIMITS[:length])
        now = file.load().settings
        assert (now.max_volume <= was.max_volume, now.morning) == (True, "07:30"), length
        assert 0 < now.play_minutes <= was.play_minutes and 0 < now.daily_minutes <= 45, length
        assert "13:00" < now.bedtime <= "19:30", length


@pytest.mark.parametrize("damage", DAMAGE)
def test_limits_hold_from_memory_until_a_value_lifts_them(damage, at_home, home):
    parent_sets("max_volume", 0.3), parent_sets("bedtime", "19:30")
    DAMAGE[damage](at_home.settings, 0.05)
    play = started()
    assert "lost bedtime and the volume cap" in play.said()
    assert play.send(Typed("volume ten")).session.settings.volume_in_force == 0.3
    if damage != "deleted":
        assert "`voice-games settings max_volume 1.0`" in run(home, "settings").stderr
    parent_sets("max_volume", 1)
    now = SettingsFile.of(at_home).load().settings
    assert (now.max_volume, now.bedtime) == (1, "19:30")


@pytest.mark.parametrize("damage", ["emptied", "zeros", "cut"])
def test_with_the_copy_lost_too_the_cautious_limits_hold(damage, at_home):
    parent_sets("bedtime", "20:30")
    file = SettingsFile.of(at_home)
    for path in (file.path, file.last_good.path):
        DAMAGE[damage](path, 0.01 if path == file.path else 0.5)
    for _ in range(2):
        assert (file.load().settings.bedtime, file.load().settings.max_volume) == ("19:00", 0.2)


def test_no_change_is_lost_to_another_writer(at_home):
    def by_voice(n):
        SettingsFile.of(at_home).remember({"speed": (100 + n) / 100})

    with ThreadPoolExecutor(1) as pool:
        voice = pool.map(by_voice, range(60))
        for n in range(20, 30):
            SettingsFile.of(at_home).change({"max_volume": n / 100})
            assert SettingsFile.of(at_home).load().settings.max_volume == n / 100
        list(voice)
    assert SettingsFile.of(at_home).load().settings == Settings(speed=1.59, max_volume=0.29)


def test_the_command_reaches_a_running_host_which_leaves_the_level_alone(home):
    def heads():
        return len(host.next("listening")["view"]["left"]["head"])

    run(home, "settings", "--player", "Ava", "level", "middle")
    with Running(home, "play", "guess-your-face", "--players", "Ava,Ben", "--text") as host:
        host.next("listening")
        host.type("little level")
        assert heads() == 4
        run(home, "settings", "--player", "Ava", "level", "middle")
        assert heads() == 8
        assert "next start" in run(home, "settings", "voice", "off").stdout
        run(home, "settings", "play_minutes", "20")
        host.type("how long have we got")
        host.said("20 minutes")
        host.type("quit")
        assert (host.exit_status(), len(host.events("listening"))) == (0, 4)
    assert "Ava: level middle" in run(home, "profiles").stdout


def test_a_lower_cap_cuts_off_what_is_being_said(at_home):
    play = AtHome().wait(1)
    parent_sets("max_volume", 0.2)
    assert play.wait(1).volumes == [0.7, 0.2]


def test_the_reply_says_how_a_bedtime_was_read(home):
    assert "from 10:30 pm until 6:00 am" in run(home, "settings", "bedtime", "10:30").stdout
    refused = run(home, "settings", "morning", "10:30 pm")
    assert (refused.returncode, "same time" in refused.stderr) == (2, True)


def test_the_time_used_outlasts_a_pulled_plug_and_a_rest_renews_it(at_home):
    parent_sets("play_minutes", 5)
    played(started(), 3)
    assert "2 minutes" in time_left(play := started(4))
    assert played(play, 3).reported("time_up")
    assert ("ready again in about 56" in (play := started(10)).said(), play.awake) == (True, False)
    assert "5 minutes" in time_left(started(70))


def test_the_days_minutes_run_from_morning_to_morning(at_home):
    parent_sets("daily_minutes", 4)
    played(started(), 2).host.close()
    assert "2 minutes" in time_left(play := started(600))
    assert played(play, 3).reported("time_up")
    assert "today's play time" in started(14 * 60).said()
    assert "4 minutes" in time_left(started(15 * 60))


@pytest.mark.parametrize(("files", "left"), [(1, "3 minutes"), (2, "used up")])
def test_damage_to_the_record_gives_no_time(files, left, at_home, home):
    parent_sets("play_minutes", 5)
    played(started(), 2).host.close()
    for path in sorted(home.glob("time-used*"), reverse=True)[:files]:
        path.write_bytes(b"\0" * 40)
    assert left in started(3).send(Typed("how long have we got")).said()


def test_raising_a_limit_after_its_warning_brings_a_new_one(at_home):
    parent_sets("play_minutes", 4)
    play = played(started(), 3)
    parent_sets("play_minutes", 4.9)
    assert played(play, 1).said().count("nearly time") == 2


@pytest.mark.parametrize("words", ["stop in ten minutes", "last game", "last round"])
def test_a_wind_down_is_not_stored(words, at_home):
    started().send(Typed(words))
    assert "no timer" in time_left(started(1))


def test_with_both_records_damaged_no_start_plays(at_home, home):
    parent_sets("daily_minutes", 7.3)
    for n in range(6):
        for path in (home / "time-used.json", home / "time-used-copy.json"):
            path.write_text("{")
        assert not (started(n * 1.37).awake or started(n * 1.37 + 1).awake)


@pytest.mark.parametrize(
    "meanwhile",
    [
        datetime(1970, 1, 1),
        AFTERNOON - timedelta(days=90),
        AFTERNOON + timedelta(days=3000),
        (AFTERNOON + timedelta(minutes=5))
        .replace(tzinfo=UTC)
        .astimezone(timezone(timedelta(hours=13))),
    ],
    ids=["unset", "behind", "ahead", "another zone"],
)
def test_a_start_with_a_wrong_clock_gives_none_of_the_day_back(meanwhile, at_home):
    parent_sets("daily_minutes", 3)
    assert played(started(), 4).reported("time_up")
    wrong = AtHome(equipment=Equipment(), started_at=meanwhile)
    assert wrong.awake == (meanwhile.year > AFTERNOON.year)
    played(wrong, 1).host.close()
    assert "today's play time" in started(120).said()


@pytest.mark.parametrize("restart", [False, True])
def test_a_new_time_zone_is_no_rest(restart, at_home):
    parent_sets("play_minutes", 5)
    play, zone = played(started(), 3), timezone(timedelta(hours=2))
    play.started_at = AFTERNOON.replace(tzinfo=UTC).astimezone(zone)
    if restart:
        play = AtHome(equipment=Equipment(), started_at=play.started_at + timedelta(minutes=3))
    assert "2 minutes" in time_left(play)


@pytest.mark.slow
def test_the_time_is_counted_on_a_disk_that_is_really_full(tmp_path):
    script = """
        mount -t tmpfs -o size=4m none "$VOICE_GAMES_HOME" || exit 9
        games="$1 -m voice_games"
        $games --text </dev/null >/dev/null
        $games settings daily_minutes 0.05 >/dev/null
        cat /dev/zero > "$VOICE_GAMES_HOME/filler" 2>/dev/null
        $games --text < <(exec sleep 20 2>/dev/null); kill $!; echo AGAIN; $games --text </dev/null
    """
    (home := tmp_path / "small").mkdir()
    shell = ("unshare", "--map-root-user", "--mount", "bash", "-c", script, "-", sys.executable)
    first, again = run(home, program=shell).stdout.split("AGAIN")
    assert ("Which one?" in first, "today's play time" in again) == (True, True)


def test_minutes_that_cannot_be_written_down_are_not_given(at_home, monkeypatch):
    def dead(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", dead)
        assert started().awake
    parent_sets("daily_minutes", 30)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", dead)
        play = started(1)
        assert ("check the disk" in play.said(), play.awake) == (True, False)
    assert play.wait(1).send(Typed("wake up games")).awake


def test_a_pi_that_was_unplugged_after_bedtime_plays_next_day(at_home):
    parent_sets("bedtime", "15:04"), parent_sets("play_minutes", 4)
    assert played(started(), 5).reported("time_up")
    play = started(5, trust="bad")
    assert ("clock isn't set" in play.said(), "4 minutes" in time_left(play)) == (True, True)
    assert played(play, 5).reported("time_up")
    again = started(10, trust="bad")
    assert not again.awake
    assert again.pass_time(300).send(Typed("wake up games")).awake


def test_the_time_comes_right_when_the_network_sets_the_clock(at_home):
    parent_sets("play_minutes", 5)
    played(started(), 4)
    play = started(4, trust="settling")
    play.started_at, play.trust = AFTERNOON + timedelta(days=1), "good"
    assert "5 minutes" in time_left(play)


@pytest.mark.parametrize(
    ("files", "synchronised", "trusted"),
    [
        ({}, False, True),
        ({"proc/device-tree/model": "Raspberry Pi 4"}, False, False),
        ({"proc/device-tree/model": "Raspberry Pi 4"}, True, True),
        ({"proc/device-tree/model": "", "run/systemd/timesync/synchronized": ""}, False, True),
        ({"proc/device-tree/model": "", "sys/class/rtc/rtc0/date": "1970-01-01"}, False, False),
        ({"proc/device-tree/model": "", "sys/class/rtc/rtc0/date": "2026-06-01"}, False, True),
        ({"proc/device-tree/model": "", "sys/class/rtc/rtc1/date": "2026-06-01"}, False, True),
    ],
)
def test_only_a_board_with_no_battery_needs_the_network(
    files, synchronised, trusted, tmp_path, monkeypatch
):
    monkeypatch.setattr(system_clock, "kernel_is_synchronised", lambda: synchronised)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert (system_clock.SystemClock(tmp_path).trust() == "good") == trusted


@pytest.mark.parametrize("before_the_start", [False, True])
def test_a_clock_that_was_set_by_hand_is_trusted(before_the_start, tmp_path, monkeypatch):
    monkeypatch.setattr(system_clock, "kernel_is_synchronised", lambda: False)
    for name in ("proc/device-tree/model", system_clock._MADE_AT_BOOT):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    clock, then = system_clock.SystemClock(tmp_path), system_clock.time.time()
    assert clock.trust() != "good"
    monkeypatch.setattr(system_clock.time, "time", lambda: then + 365 * 24 * 3600)
    assert (system_clock.SystemClock(tmp_path) if before_the_start else clock).trust() == "good"


class Family:
    """Keeps its own account of what the parent allowed, and of what the children have had."""

    VALUES = {  # noqa: RUF012
        "max_volume": (0.15, 0.3, 1),
        "play_minutes": (0, 2, 5),
        "daily_minutes": (0, 4, 9),
        "bedtime": ("", "15:10", "17:00"),
    }
    REQUESTS = (
        "louder", "volume ten", "wake up games", "wake up games", "cancel the timer", "pause",
        "stop in ninety minutes", "one more game", "cancel that", "quit", "play wacky faces",
    )  # fmt: skip
    # A round may be finished.
    GRACE = 11 * 60

    def __init__(self, home, random):
        self.home, self.random, self.now = home, random, AFTERNOON
        self.allowed = {key: random.choice(values) for key, values in self.VALUES.items()}
        self.sitting = self.rested = self.today = self.past_the_end = 0.0
        self.play = None
        self.edit()

    def overdue(self):
        allowed = self.allowed
        over = [
            used - 60 * (allowed[key] or math.inf)
            for key, used in (("play_minutes", self.sitting), ("daily_minutes", self.today))
        ]
        if allowed["bedtime"]:
            day = (self.now - timedelta(hours=6)).date()
            night = datetime.combine(day, time.fromisoformat(allowed["bedtime"]))
            over.append((self.now - night).total_seconds())
        return max(over)

    def edit(self):
        self.home.settings.write_text("".join(f'{k} = "{v}"\n' for k, v in self.allowed.items()))
        SettingsFile.of(self.home).load()
        self.file_is_whole = True

    def set(self):
        if not self.file_is_whole and SettingsFile.of(self.home).load().problems:
            self.edit()
        key = self.random.choice(list(self.VALUES))
        self.allowed[key] = self.random.choice(self.VALUES[key])
        SettingsFile.of(self.home).change({key: str(self.allowed[key])})

    def damage(self):
        """One of a pair at a time. With both gone, the host can only be cautious."""
        file = SettingsFile.of(self.home)
        copies = [file.last_good.path] * self.file_is_whole + [self.home.time_used] * bool(
            self.play
        )
        path = self.random.choice([file.path, *copies])
        if path.exists():
            self.random.choice(list(DAMAGE.values()))(path, self.random.random())
        self.file_is_whole &= path != file.path
        if path == file.last_good.path:
            file.load()

    def pull_the_plug(self):
        self.play = None

    def restart(self):
        self.play = AtHome(started_at=self.now)
        assert not self.play.awake or self.overdue() < 1
        assert max(self.play.volumes) <= self.allowed["max_volume"]

    def ask(self, words=None):
        if not self.play:
            return self.restart()
        play = self.play.wait(0)
        was_awake, play.volumes[:] = play.awake, []
        play.send(Typed(words or self.random.choice(self.REQUESTS)))
        assert was_awake or not play.awake or self.overdue() < 1
        assert max(play.volumes, default=0) <= self.allowed["max_volume"]
        return None

    def play_on(self):
        for _ in range(self.random.choice((2, 6, 14))):
            self.ask(self.random.choice(("1", "score", "wake up games")))
            self._pass(15)

    def go_out(self):
        self.ask("quit")
        self._pass(60 * self.random.choice((10, 65, 16 * 60)))

    def _pass(self, seconds):
        while seconds > 0:
            awake = self.play and self.play.awake
            step = 1 if awake else min(seconds, 300)
            if self.play:
                self.play.wait(step)
            awake = awake and self.play.awake
            morning = (self.now - timedelta(hours=6)).date()
            self.now, seconds = self.now + timedelta(seconds=step), seconds - step
            self.rested = 0 if awake else self.rested + step
            self.sitting = 0 if self.rested >= 3590 else self.sitting + step * awake
            same_day = morning == (self.now - timedelta(hours=6)).date()
            self.today = self.today + step * awake if same_day else 0
            self.past_the_end = self.past_the_end + step if awake else 0
            self.past_the_end *= self.overdue() > 0
            assert self.past_the_end <= self.GRACE


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_in_any_order_of_events_it_is_never_louder_or_longer_than_was_allowed(seed, at_home):
    family = Family(at_home, random := Random(seed))
    events = "edit set damage damage pull_the_plug restart ask ask play_on play_on go_out"
    for name in random.choices(events.split(), k=45):
        getattr(family, name)()


def test_a_time_that_a_phone_gave_holds_only_until_the_next_boot(at_home):
    shutil.copy(DATA / "formats/given-time-1.json", at_home.given_time)
    stored = json.loads(at_home.given_time.read_text()) | {"booted_at": 3e9}
    this_boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    for boot, is_believed in ((stored["boot"], False), (this_boot, True)):
        at_home.given_time.write_text(json.dumps(stored | {"boot": boot}))
        now, _ = HouseClock(at_home.given_time, lambda: "Asia/Calcutta").read()
        assert (now.timestamp() > 3e9, now.strftime("%z")) == (is_believed, "+0530")
