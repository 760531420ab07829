"""Runs an ONNX model in a child process, so that its crash or hang can't take the host with it."""

import queue
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voice_games.core.errors import reason
from voice_games.worker import Parent, Worker, start_thread


class ModelProcess:
    """The parent's end. `module` is run as a program, and must call `serve`."""

    def __init__(self, module: str, folder: Path, **variables: str) -> None:
        self._requests: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._worker = Worker(module, self._replies.put, False, **variables)
        # A request can overfill the pipe, and sending it to a frozen process would never end.
        start_thread(self._send_requests)
        self.send(folder)

    def send(self, request: object) -> None:
        self._requests.put(request)

    def reply(self, seconds: float) -> Any:
        """The next reply, a string that names an error, or None if the process has ended.

        Raises `queue.Empty` if none comes in time.
        """
        return self._replies.get(timeout=seconds)

    def kill(self) -> None:
        self._requests.put(None)
        self._worker.kill()

    def _send_requests(self) -> None:
        while (request := self._requests.get()) is not None:
            self._worker.send(request)


def serve(load: Callable[[Path], Callable[[Any], object]]) -> None:
    """The child's end. `load` gives the function that answers each request, or returns None."""
    parent = Parent()
    try:
        answer = load(parent.messages.get())
        while True:
            if (reply := answer(parent.messages.get())) is not None:
                parent.send(reply)
    except Exception as error:
        parent.send(reason(error))
        parent.exit()
