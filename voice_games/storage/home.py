"""Where a family's files live."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import filelock
import platformdirs

from voice_games.core.errors import VoiceGamesError
from voice_games.storage.settings_file import SettingsFile

_NAME = "voice-games"


@dataclass(frozen=True)
class Home:
    settings: Path
    themes: Path
    saves: Path
    profiles: Path
    models: Path
    cache: Path

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("VOICE_GAMES_HOME"):
            return cls.inside(Path(chosen).expanduser().absolute())
        config, data = platformdirs.user_config_path(_NAME), platformdirs.user_data_path(_NAME)
        return cls.inside(config, data, platformdirs.user_cache_path(_NAME))

    @classmethod
    def inside(cls, config: Path, data: Path | None = None, cache: Path | None = None) -> "Home":
        data, cache = data or config, cache or config / "cache"
        return cls(
            config / "settings.toml",
            config / "themes",
            data / "saves",
            data / "profiles.json",
            data / "models",
            cache,
        )

    @property
    def memory(self) -> Path:
        return self.profiles.with_name("memory.json")

    @property
    def page_keys(self) -> Path:
        return self.profiles.with_name("page-keys.json")

    def settings_file(self) -> SettingsFile:
        return SettingsFile(self.settings, self.saves.parent / "last-good-limits.toml")

    def is_claimed(self) -> bool:
        try:
            with self.claimed():
                return False
        except VoiceGamesError:
            return True

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keeps a second host away from the saves. The lock dies with the process."""
        with ExitStack() as stack:
            # Where no lock can be made no save can be either, and that is reported when tried.
            with suppress(OSError):
                try:
                    self.saves.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(filelock.FileLock(self.saves / ".lock", blocking=False))
                except filelock.Timeout:
                    raise VoiceGamesError(
                        f"another voice-games is already running on {self.saves.parent}: "
                        "stop it first, or set VOICE_GAMES_HOME to another folder"
                    ) from None
            yield
