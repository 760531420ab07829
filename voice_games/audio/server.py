"""Asks PulseAudio or PipeWire what sounddevice can't see.

When a microphone is unplugged, the server quietly moves the recording to the speaker's monitor.
"""

import os
import re
import subprocess
from collections.abc import Iterator
from typing import NamedTuple


class Route(NamedTuple):
    sink: str
    # Empty when there is no microphone to be had.
    source: str
    muted: bool


def names(kind: str) -> tuple[str, ...]:
    """The server's "sinks" or "sources"."""
    return tuple(re.findall(r"^\d+\t(\S+)", _pactl("list", "short", kind), re.MULTILINE))


def route(microphone: str, speaker: str) -> Route | None:
    """The server's devices for these names, or None if there is no server to ask."""
    defaults = dict(re.findall(r"^Default (Sink|Source): (.*)$", _pactl("info"), re.MULTILINE))
    if not defaults:
        return None
    sink = _matching(speaker, names("sinks")) if speaker else defaults["Sink"]
    # A monitor's name contains its sink's, and a headset's sink and source share theirs.
    sources = sorted(names("sources"), key=lambda name: name.endswith(".monitor"))
    source = _matching(microphone, sources) if microphone else defaults["Source"]
    if source == f"{sink}.monitor":
        source = ""
    return Route(sink, source, bool(source) and "yes" in _pactl("get-source-mute", source))


def changes() -> Iterator[None]:
    """Yields whenever a device comes, goes or changes."""
    with subprocess.Popen(
        ["pactl", "subscribe"], stdout=subprocess.PIPE, env=_in_english()
    ) as watcher:
        assert watcher.stdout
        yield None
        yield from (
            None for line in watcher.stdout if re.search(rb" on (source|sink|server) #", line)
        )


def _matching(wanted: str, known: list[str] | tuple[str, ...]) -> str:
    return next((name for name in known if wanted.lower() in name.lower()), "")


def _pactl(*args: str) -> str:
    try:
        done = subprocess.run(["pactl", *args], capture_output=True, env=_in_english(), check=False)
    except OSError:
        return ""
    return done.stdout.decode(errors="replace")


def _in_english() -> dict[str, str]:
    return {**os.environ, "LC_ALL": "C"}
