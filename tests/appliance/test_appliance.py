"""The service, the GPIO pins, and installing outside the checkout."""

import json
import os
import queue
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from corpus.assets import ROOT
from corpus.speakers import clip
from harness.hosting import Running, answer, run, settings
from voice_games.controls.gpio import Pins
from voice_games.core.inputs import Button

pytestmark = pytest.mark.slow


@pytest.fixture
def systemd(tmp_path):
    """A test must not start real services, so these stand-ins only note what they were asked."""
    (tmp_path / "bin").mkdir()
    for name in ("systemctl", "loginctl"):
        (tmp_path / "bin" / name).write_text(
            f'#!/bin/sh\necho {name} "$@" >>{tmp_path}/calls\necho active\n'
        )
        (tmp_path / "bin" / name).chmod(0o755)
    return {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "XDG_CONFIG_HOME": tmp_path / "config"}


def test_the_service_is_installed_verified_and_removed(home, tmp_path, systemd):
    unit = tmp_path / "config" / "systemd" / "user" / "voice-games.service"
    assert run(home, "service", "status", **systemd).returncode == 1
    assert (
        run(
            home, "service", "install", VOICE_GAMES_HOME='/srv/our "100%" games', **systemd
        ).returncode
        == 0
    )
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verified.returncode, unit.name in verified.stderr) == (0, False), verified.stderr
    assert len(list(tmp_path.glob("config/wireplumber/*/80-voice-games.*"))) == 1
    assert "active" in run(home, "service", "status", **systemd).stdout
    assert run(home, "service", "remove", **systemd).returncode == 0
    assert [path for path in (tmp_path / "config").rglob("*") if path.is_file()] == []
    for call in (
        "systemctl --user enable",
        "loginctl enable-linger",
        "systemctl --user disable --now",
    ):
        assert call in (tmp_path / "calls").read_text()


@pytest.mark.parametrize(("lingers", "status"), [("yes", 0), ("no", 1)])
def test_where_only_root_may_ask_for_lingering(lingers, status, home, tmp_path, systemd):
    (tmp_path / "bin" / "loginctl").write_text(
        f'#!/bin/sh\n[ "$1" = show-user ] && echo {lingers} && exit\nexit 1\n'
    )
    done = run(home, "service", "install", **systemd)
    assert (done.returncode, "sudo loginctl enable-linger" in done.stderr) == (status, bool(status))


def test_unattended_it_feeds_the_watchdog_and_logs_nothing_that_is_said(home, room):
    settings(home, voice="basic", speed=3)
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify,
    ):
        notify.bind(f"{folder}/notify")
        notify.settimeout(60)
        variables = {"NOTIFY_SOCKET": f"{folder}/notify", **room.variables}
        with Running(home, "--unattended", stdin=subprocess.DEVNULL, **variables) as host:
            assert [notify.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
            host.next("listening")
            assert answer(host, room, "end the game")["context"] == "asleep"
            assert host.log.read_text() == ""


def test_a_gpio_button_presses_and_holds_and_the_light_follows(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    events = queue.SimpleQueue()
    pins, button = Pins(17, 27, events.put), Device.pin_factory.pin(17)
    button.drive_low()
    assert events.get(timeout=30) == Button("hold")
    for drive in (button.drive_high, button.drive_low, button.drive_high):
        drive()
    assert (events.get(timeout=30), events.empty()) == (Button("press"), True)
    for on in (True, False):
        pins.light(on)
        assert Device.pin_factory.pin(27).state == on
    pins.close()


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_outside_the_checkout_plays_and_hears(home, tmp_path, route):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(".git", ".venv", ".*cache", "tests", "node_modules"),
    )
    (source / "models" / "weights.onnx").write_text("must not be shipped")
    if route == "wheel":
        subprocess.run(
            [sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, source],
            check=True,
            capture_output=True,
        )
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            subprocess.run([*git, *command], check=True, capture_output=True)
        package = f"git+file://{source}"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        target,
    ]
    subprocess.run([*pip, package], check=True, capture_output=True)
    shutil.rmtree(source)
    assert not list(target.rglob("*.onnx"))
    assert (target / "voice_games/page/static/art/faces.js").is_file()

    # -S keeps the checkout's own editable install out of reach.
    installed = {
        "program": (sys.executable, "-S", target / "bin" / "voice-games"),
        "PYTHONPATH": f"{target}:{sysconfig.get_path('purelib')}",
    }
    played = run(
        home, "play", "ice-cream", "--players", "Ava,Ben", "--text", typed="1\n" * 90, **installed
    )
    assert " wins" in played.stdout.partition("(fanfare)")[2]
    heard = run(home, "hear", "--context", "yes_no", clip("yes"), **installed)
    assert json.loads(heard.stdout)["intent"] == "yes"
