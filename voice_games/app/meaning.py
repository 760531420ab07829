"""Runs the sentence model in a process of its own, so that its crash can't end the host."""

import logging
import queue
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from voice_games.storage.models import ModelStore, manifest
from voice_games.worker import Worker

if TYPE_CHECKING:
    from voice_games.understanding.network import Array

_log = logging.getLogger(__name__)

_SECONDS_TO_LOAD, _SECONDS_TO_ANSWER = 60.0, 5.0
_MOST_FAILURES_RUNNING = 3


class SentenceModel:
    """It starts when it is first needed. If it isn't installed, there are no vectors."""

    def __init__(self, store: ModelStore) -> None:
        self._store, self._model = store, manifest()["meaning"]
        self._worker: Worker | None = None
        self._asking, self._failures = threading.Lock(), 0

    @property
    def is_at_hand(self) -> bool:
        return bool(self._model.chosen) or self._store.path(self._model).is_dir()

    def load(self) -> None:
        self.vectors(["hello"])

    def vectors(self, words: Sequence[str]) -> "Array | None":
        with self._asking:
            if self._failures >= _MOST_FAILURES_RUNNING or not (self._worker or self.is_at_hand):
                return None
            seconds = _SECONDS_TO_ANSWER if self._worker else _SECONDS_TO_LOAD
            worker = self._worker = self._worker or self._started()
            worker.send(list(words))
            try:
                reply = self._replies.get(timeout=seconds)
            except queue.Empty:
                reply = None
            if reply is None or isinstance(reply, str):
                self._failed(worker, reply)
                return None
            self._failures = 0
            return reply

    def _started(self) -> Worker:
        self._replies: queue.SimpleQueue[Array | str | None] = queue.SimpleQueue()
        worker = Worker("voice_games.understanding.sentence_model", self._replies.put)
        worker.send(self._store.in_use(self._model))
        return worker

    def _failed(self, worker: Worker, error: str | None) -> None:
        """A crash may not happen again, but a file that won't load will be no better next time."""
        worker.kill()
        self._worker, self._failures = None, _MOST_FAILURES_RUNNING if error else self._failures + 1
        if self._failures >= _MOST_FAILURES_RUNNING:
            folder, cause = self._store.in_use(self._model), error or "it keeps stopping"
            _log.warning(
                f"the sentence model in {folder} won't run ({cause}): run `voice-games setup`"
            )
