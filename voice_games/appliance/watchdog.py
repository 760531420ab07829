"""Tells systemd that the host has started, and is still alive. Does nothing outside systemd."""

import os
import socket
import sys
import time
from contextlib import suppress

_SECONDS_BETWEEN_PULSES = 0.5


class Watchdog:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        # A leading "@" stands for the zero byte that begins an abstract socket's name.
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._last: float | None = None

    def pulse(self) -> None:
        """Tells systemd that the host is alive. The first call also says that it has started."""
        if self._last is None:
            self._send(b"READY=1")
        if self._last is None or time.monotonic() - self._last > _SECONDS_BETWEEN_PULSES:
            self._last = time.monotonic()
            self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if sys.platform != "win32" and self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify:
                notify.setblocking(False)
                notify.sendto(message, self._address)
