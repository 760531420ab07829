"""Where a family's files live."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from voice_games.core.errors import VoiceGamesError
from voice_games.storage.files import locked

_NAME = "voice-games"
# How long to wait for the lock, which `settings` and `doctor` also hold for a moment.
_CLAIM_SECONDS = 1.0


class AlreadyRunning(VoiceGamesError):
    pass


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

    @property
    def pin_code(self) -> Path:
        return self.profiles.with_name("page-pin-code.json")

    @property
    def time_used(self) -> Path:
        return self.profiles.with_name("time-used.json")

    @property
    def given_time(self) -> Path:
        """The file that records the time of day that a phone gave the host."""
        return self.profiles.with_name("given-time.json")

    @property
    def kept_aside(self) -> Path:
        """The folder of backups of what each restore replaced."""
        return self.profiles.with_name("kept-aside")

    @property
    def narrator_cache(self) -> Path:
        return self.cache / "narrator"

    @property
    def last_good_limits(self) -> Path:
        return self.profiles.with_name("last-good-limits.toml")

    def files_about_players(self) -> list[Path]:
        """Lists the files that may name a player, with set-aside copies and leftover drafts.

        The settings, the themes and the backups in `kept_aside` aren't included.
        """
        single = (self.profiles, self.memory, self.page_keys, self.time_used)
        found = [path for each in single for path in each.parent.glob(f"*{each.stem}*.json*")]
        for folder in (self.saves, self.narrator_cache):
            found += folder.rglob("*")
        return sorted(path for path in found if path.is_file())

    def keep_private(self) -> None:
        """Makes each world-readable file about players owner-only. This does nothing on Windows.

        A file that is shared only with a group is left alone.
        """
        with suppress(OSError):
            for path in self.files_about_players():
                if (mode := path.stat().st_mode) & stat.S_IROTH:
                    path.chmod(mode & stat.S_IRWXU)

    def is_claimed(self) -> bool:
        """Whether the home's lock is held, as it is while a host is running."""
        try:
            with self.claimed(wait=0):
                return False
        except AlreadyRunning:
            return True

    @contextmanager
    def claimed(self, wait: float = _CLAIM_SECONDS) -> Iterator[None]:
        """Claims the home by holding its lock, so that a second host can't change the saves."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(self.saves / ".lock", wait))
            except TimeoutError:
                raise AlreadyRunning(
                    f"another voice-games is already running on {self.saves.parent}: "
                    "stop it first, or set VOICE_GAMES_HOME to another folder"
                ) from None
            yield
