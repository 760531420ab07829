"""Decides whether Moonshine, a second recogniser, re-checks doubtful answers, and sets it up."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from math import inf
from pathlib import Path

from voice_games.app.models import Models
from voice_games.app.user_config import UserConfig
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.moonshine.listener import PATIENCE, MoonshineListener

# With second_listen = "auto", Moonshine is used only on a machine with this much memory, as a 2 GB
# Pi has, and if a trial listen is this quick. Asking the player to confirm takes several times as
# long.
LEAST_MEMORY_MB, SLOWEST_SECONDS = 1500, 1.2
# Seconds to wait for Moonshine on a recorded clip, where no player is kept waiting.
_PATIENCE_WITH_CLIPS = 60.0


@dataclass(frozen=True)
class SecondListen:
    user: UserConfig
    models: Models

    @property
    def ruled_out(self) -> str:
        """Why Moonshine shouldn't be loaded: "off" or "memory". Empty if it should be."""
        setting = self.user.settings.second_listen
        short_of_memory = setting == "auto" and _memory_mb() < LEAST_MEMORY_MB
        return "off" if setting == "off" else "memory" if short_of_memory else ""

    def listener(
        self, folder: Path, stack: ExitStack, patience: float = PATIENCE
    ) -> MoonshineListener:
        """Makes a listener that isn't loaded yet. `patience` is a listen's timeout in seconds."""
        slowest = SLOWEST_SECONDS if self.user.settings.second_listen == "auto" else inf
        listener = MoonshineListener(folder, slowest, patience)
        stack.callback(listener.close)
        return listener

    def wanted(self, stack: ExitStack, patience: float = PATIENCE) -> MoonshineListener | None:
        """Returns a listener that isn't loaded yet, downloading the model if need be.

        Returns None if the second listen is ruled out, or its model is unavailable.
        """
        folder = None if self.ruled_out else self.models.optional_folder("moonshine")
        return self.listener(folder, stack, patience) if folder else None


def pipeline_for_clips(user: UserConfig, models: Models, stack: ExitStack) -> Pipeline:
    """Returns a pipeline for recorded clips that hears as play does once every model has loaded."""
    recogniser = models.recogniser
    if listener := SecondListen(user, models).wanted(stack, patience=_PATIENCE_WITH_CLIPS):
        listener.start()
    return Pipeline(recogniser, listener)


def _memory_mb() -> float:
    if not hasattr(os, "sysconf"):
        return inf
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**20
