"""The sentence model, which is loaded only when a remark needs it."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from voice_games.prompts import Prompts
from voice_games.storage.models import ModelStore, manifest
from voice_games.understanding.examples import Vote

if TYPE_CHECKING:
    from voice_games.understanding.sentence_model import ExampleVote

MEANING_VARIABLE = "VOICE_GAMES_SENTENCE_MODEL"


def sentence_model_folder(store: ModelStore) -> Path:
    chosen = os.environ.get(MEANING_VARIABLE)
    return Path(chosen).expanduser() if chosen else store.path(manifest()["meaning"])


class SentenceModel:
    """If it isn't installed, there is no vote."""

    def __init__(self, store: ModelStore, prompts: Prompts, cache: Path) -> None:
        self._store, self._prompts, self._cache = store, prompts, cache

    def load(self) -> None:
        if self._examples:
            self._examples.load()

    def vote(self, text: str) -> Vote | None:
        return self._examples.vote(text) if self._examples else None

    def rank(self, text: str, options: Sequence[str]) -> list[int]:
        return self._examples.rank(text, options) if self._examples else []

    @cached_property
    def _examples(self) -> "ExampleVote | None":
        folder = sentence_model_folder(self._store)
        if not folder.is_dir() and not os.environ.get(MEANING_VARIABLE):
            return None
        from voice_games.understanding.sentence_model import ExampleVote

        return ExampleVote(folder, self._prompts.examples, self._cache)
