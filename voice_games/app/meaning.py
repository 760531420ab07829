"""The sentence model, which is loaded only when a remark needs it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from voice_games.prompts import Prompts
from voice_games.storage.models import Model, ModelStore, manifest
from voice_games.understanding.examples import Vote

if TYPE_CHECKING:
    from voice_games.understanding.sentence_model import ExampleVote


class SentenceModel:
    """If it isn't installed, there is no vote."""

    def __init__(self, store: ModelStore, prompts: Prompts, cache: Path) -> None:
        self._store, self._prompts, self._cache = store, prompts, cache

    @property
    def is_at_hand(self) -> bool:
        return bool(self._model.chosen) or self._store.path(self._model).is_dir()

    def load(self) -> None:
        if self._examples:
            self._examples.load()

    def vote(self, text: str) -> Vote | None:
        return self._examples.vote(text) if self._examples else None

    def rank(self, text: str, options: Sequence[str]) -> list[int]:
        return self._examples.rank(text, options) if self._examples else []

    @cached_property
    def _model(self) -> Model:
        return manifest()["meaning"]

    @cached_property
    def _examples(self) -> "ExampleVote | None":
        if not self.is_at_hand:
            return None
        from voice_games.understanding.sentence_model import ExampleVote

        return ExampleVote(self._store.in_use(self._model), self._prompts.examples, self._cache)
