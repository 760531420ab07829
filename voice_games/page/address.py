"""The address at which a phone reaches the page, as a link and as a QR code."""

import socket
from contextlib import suppress
from io import StringIO

import segno

# An address reserved for documentation. It only picks a route, and nothing is sent to it.
_ELSEWHERE = ("192.0.2.1", 9)


def as_others_see_it(host: str) -> str:
    """The host name or address at which other devices reach a server bound to `host`.

    For "every interface" that is this machine's address, or its name if there is no network yet.
    """
    if host not in ("0.0.0.0", "::"):
        return host
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return f"{socket.gethostname()}.local"


def origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def with_its_qr_code(link: str) -> str:
    code = StringIO()
    segno.make(link, error="l").terminal(code, compact=True, border=2)
    return f"{link}\n{code.getvalue().rstrip()}"
