"""Installs, checks and removes the systemd user service that starts the host at boot."""

import getpass
import os
import subprocess
import sys
from pathlib import Path

import platformdirs

from voice_games.appliance import bluetooth
from voice_games.core.errors import VoiceGamesError, reason
from voice_games.storage.models import manifest
from voice_games.storage.writing import write_atomically

UNIT = "voice-games.service"
_SYSTEMCTL_TIMEOUT = 30
_TEMPLATE = """\
[Unit]
Description=Voice Games, the game host
After=pipewire-pulse.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={python} -P -m voice_games --unattended
{environment}Restart=on-failure
RestartSec=5
WatchdogSec=60
# A first start may download the models.
TimeoutStartSec=30min
StandardInput=null
StandardOutput=journal
StandardError=journal
# A crash must not put the microphone's last seconds on the disk.
LimitCORE=0

[Install]
WantedBy=default.target
"""


def install() -> None:
    write_atomically(_unit_path(), unit_text())
    print(f"Wrote {_unit_path()}")
    if written := bluetooth.allow():
        print(f"Wrote {written}, so that Bluetooth speakers work from the next boot")
    _systemctl("daemon-reload")
    _systemctl("enable", UNIT)
    _systemctl("restart", "--no-block", UNIT)
    _linger()
    print("The host starts now, and at every boot.")


def _linger() -> None:
    """Turns on systemd's lingering, without which a user's services wait for a login."""
    user = getpass.getuser()
    fix = f"run `sudo loginctl enable-linger {user}`, or it won't start at boot"
    # Check first: without polkit, only root may enable lingering, even if it is on already.
    if _run("loginctl", "show-user", user, "--property=Linger", "--value", fix=fix) != "yes":
        _run("loginctl", "enable-linger", user, fix=fix)


def status() -> int:
    """Prints the service's state, and returns the exit status: 0 if it is running or starting."""
    if not _unit_path().exists():
        raise VoiceGamesError("the service isn't installed: run `voice-games service install`")
    state = _systemctl("show", "--property=ActiveState", "--value", UNIT)
    print(f"The service is installed and {state}. Its log: journalctl --user-unit {UNIT}")
    return int(state not in ("active", "activating"))


def remove() -> None:
    if not _unit_path().exists():
        print("The service isn't installed.")
        return
    try:
        _systemctl("disable", "--now", UNIT)
    finally:
        _unit_path().unlink()
        bluetooth.restore()
        print(f"Removed {_unit_path()}")
    _systemctl("daemon-reload")


def unit_text() -> str:
    environment = "".join(
        f"Environment={_quoted(f'{name}={Path(os.environ[name]).expanduser().absolute()}')}\n"
        for name in ("VOICE_GAMES_HOME", *(model.variable for model in manifest().values()))
        if os.environ.get(name)
    )
    return _TEMPLATE.format(python=_quoted(sys.executable), environment=environment)


def _quoted(text: str) -> str:
    for special, escaped in (("\\", "\\\\"), ('"', '\\"'), ("%", "%%"), ("\n", "\\n")):
        text = text.replace(special, escaped)
    return f'"{text}"'


def _unit_path() -> Path:
    if sys.platform != "linux":
        raise VoiceGamesError(
            "the service needs Linux with systemd: start voice-games by hand here"
        )
    return platformdirs.user_config_path("systemd") / "user" / UNIT


def _systemctl(*args: str) -> str:
    fix = "log in as the user who will play, without sudo, on a machine that runs systemd"
    return _run("systemctl", "--user", *args, fix=fix)


def _run(*command: str, fix: str) -> str:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=_SYSTEMCTL_TIMEOUT, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise VoiceGamesError(f"can't run {command[0]} ({reason(error)}): {fix}") from None
    if done.returncode:
        raise VoiceGamesError(f"{command[0]} failed ({done.stderr.strip()}): {fix}")
    return done.stdout.strip()
