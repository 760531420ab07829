"""Configures WirePlumber to allow Bluetooth audio when nobody is logged in at a screen."""

import re
import subprocess
from pathlib import Path

import platformdirs

from voice_games.storage.writing import write_atomically

_WHY = "Written by `voice-games service install`, so that Bluetooth works with nobody logged in."
# The file's name and text, for each of WirePlumber's two configuration formats.
_UP_TO_0_4 = (
    "bluetooth.lua.d/80-voice-games.lua",
    f'-- {_WHY}\nbluez_monitor.properties["with-logind"] = false\n',
)
_FROM_0_5 = (
    "wireplumber.conf.d/80-voice-games.conf",
    f"# {_WHY}\n"
    "wireplumber.profiles = { main = { monitor.bluez.seat-monitoring = disabled } }\n",
)


def allow() -> Path | None:
    """Writes WirePlumber's configuration, and returns its path. None without WirePlumber."""
    try:
        said = subprocess.run(["wireplumber", "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    name, text = _UP_TO_0_4 if re.search(rb"\b0\.4\.\d", said) else _FROM_0_5
    restore()
    write_atomically(_folder() / name, text)
    return _folder() / name


def restore() -> None:
    """Removes the configuration that `allow` wrote."""
    for name, _ in (_UP_TO_0_4, _FROM_0_5):
        (_folder() / name).unlink(missing_ok=True)


def _folder() -> Path:
    return platformdirs.user_config_path("wireplumber")
