"""Runs the sentence model in a process of its own, so that its crash can't end the host."""

import logging
import queue
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from voice_games.model_process import ModelProcess
from voice_games.storage.models import ModelStore, manifest

if TYPE_CHECKING:
    from voice_games.understanding.network import Array

_log = logging.getLogger(__name__)

_SECONDS_TO_LOAD, _SECONDS_TO_ANSWER = 60.0, 5.0
# After this many failures in a row, the model isn't tried again.
_MOST_FAILURES_IN_A_ROW = 3


class SentenceModel:
    """Computes a sentence's embeddings in a child process, which is started on first use."""

    def __init__(self, store: ModelStore) -> None:
        self._store, self._model = store, manifest()["meaning"]
        self._process: ModelProcess | None = None
        self._asking, self._failures = threading.Lock(), 0

    @property
    def is_at_hand(self) -> bool:
        """Whether the model is installed, or the user has named their own copy."""
        return bool(self._model.chosen) or self._store.path(self._model).is_dir()

    def load(self) -> None:
        """Starts the child process now, so that the first real request needn't wait for it."""
        self.vectors(["hello"])

    def vectors(self, words: Sequence[str]) -> "Array | None":
        """Returns the embeddings, or None if the model is missing or has failed."""
        with self._asking:
            if self._failures >= _MOST_FAILURES_IN_A_ROW or not (self._process or self.is_at_hand):
                return None
            seconds = _SECONDS_TO_ANSWER if self._process else _SECONDS_TO_LOAD
            process = self._process = self._process or ModelProcess(
                "voice_games.understanding.sentence_model", self._store.in_use(self._model)
            )
            process.send(list(words))
            try:
                reply: Array | str | None = process.reply(seconds)
            except queue.Empty:
                reply = None
            if reply is None or isinstance(reply, str):
                self._failed(process, reply)
                return None
            self._failures = 0
            return reply

    def _failed(self, process: ModelProcess, error: str | None) -> None:
        """Kills the process and counts a failure. A crash is retried, but an error is final."""
        process.kill()
        self._process, self._failures = (
            None,
            _MOST_FAILURES_IN_A_ROW if error else self._failures + 1,
        )
        if self._failures >= _MOST_FAILURES_IN_A_ROW:
            folder, cause = self._store.in_use(self._model), error or "it keeps stopping"
            _log.warning(
                f"the sentence model in {folder} won't run ({cause}): run `voice-games setup`"
            )
