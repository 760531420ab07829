"""What the doctor has found, and the report that a parent can paste into a bug report."""

import platform
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from voice_games.appliance.announcer import Announcer
from voice_games.core.line import Arg, Section

say = Section("doctor")

_LIBRARIES = ("vosk", "piper-tts", "pyttsx3", "sounddevice", "pocketsphinx", "gpiozero")
_BOARD = Path("/proc/device-tree/model")


class Findings:
    """Announces and collects the doctor's findings.

    The report leaves out their details, since even a device may be named after a child.
    """

    def __init__(self, announcer: Announcer) -> None:
        self.playable, self.announcer = True, announcer
        self._keys: list[str] = []
        self._figures: dict[str, object] = {}

    def add(self, key: str, fatal: bool = False, detail: object = None, **args: Arg) -> None:
        """Announces and records the doctor's line `key`. `detail` is printed, but not spoken.

        A `fatal` finding means that play won't work.
        """
        self.playable &= not fatal
        self._keys.append(key)
        self.announcer.tell(say(key, **args))
        if detail:
            self.announcer.show(f"  {detail}")

    def measure(self, **figures: float | str | None) -> None:
        """Records figures for the report."""
        self._figures |= {k: round(v) if isinstance(v, float) else v for k, v in figures.items()}

    def report(self) -> str:
        system = [platform.system(), platform.machine()]
        with suppress(OSError):
            system.append(platform.freedesktop_os_release()["PRETTY_NAME"])
            system.append(_BOARD.read_text("ascii", "replace").rstrip("\0"))
        rows = (
            f"voice-games {_version('voice-games')}, Python {platform.python_version()}",
            ", ".join(system),
            ", ".join(f"{name} {_version(name)}" for name in _LIBRARIES),
            " ".join(f"{name}={value}" for name, value in self._figures.items()),
            " ".join(self._keys),
        )
        return "\n".join((self.announcer.words(say("report")), *(f"  {row}" for row in rows)))


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "absent"
