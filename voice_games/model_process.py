"""Runs an ONNX model in a child process, so that its crash or hang can't take the host with it."""

import queue
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voice_games.core.errors import reason
from voice_games.heap import hand_back_freed_memory
from voice_games.worker import Parent, Worker, start_thread


class ModelProcess:
    """The parent's handle on a child process that runs `module`, which must call `serve`."""

    def __init__(self, module: str, folder: Path) -> None:
        self._requests: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._worker = Worker(module, self._replies.put)
        # A thread does the sending, since a large request to a frozen process would block for ever.
        start_thread(self._send_requests)
        self.send(folder)

    def send(self, request: object) -> None:
        self._requests.put(request)

    def reply(self, seconds: float) -> Any:
        """Returns the next reply, an error message as a string, or None if the process has ended.

        Raises `queue.Empty` if nothing comes within `seconds`.
        """
        return self._replies.get(timeout=seconds)

    def kill(self) -> None:
        self._requests.put(None)
        self._worker.kill()

    def _send_requests(self) -> None:
        while (request := self._requests.get()) is not None:
            self._worker.send(request)


def serve(load: Callable[[Path], Callable[[Any], object]]) -> None:
    """Loads a model in the child process, and answers the parent's requests until one fails.

    `load` takes the model's folder and returns the request handler. If the handler returns None, no
    reply is sent.
    """
    parent = Parent()
    try:
        answer = load(parent.messages.get())
        hand_back_freed_memory()
        while True:
            if (reply := answer(parent.messages.get())) is not None:
                parent.send(reply)
    except Exception as error:
        parent.send(reason(error))
        parent.exit()
