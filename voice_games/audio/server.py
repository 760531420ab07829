"""Asks PulseAudio or PipeWire what sounddevice can't see.

When a microphone is unplugged, the server quietly moves the recording to the speaker's monitor.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple


class Route(NamedTuple):
    sink: str
    # Empty when there is no microphone to be had.
    source: str
    muted: bool


class SoundServer:
    """For one thread at a time."""

    def __init__(self, pulse: Any) -> None:
        self._pulse = pulse

    @classmethod
    def connect(cls) -> "SoundServer | None":
        try:
            import pulsectl
        # There is no libpulse, as on macOS and Windows.
        except OSError:
            return None
        with suppress(pulsectl.PulseError):
            pulse = pulsectl.Pulse("voice-games", connect=False)
            pulse.connect(autospawn=False)
            return cls(pulse)
        return None

    def speakers(self) -> tuple[str, ...]:
        return tuple(sink.name for sink in self._pulse.sink_list())

    def microphones(self) -> tuple[str, ...]:
        return tuple(source.name for source in self._pulse.source_list())

    def route(self, microphone: str, speaker: str) -> Route:
        """The server's devices for these parts of names. An empty one is the default."""
        defaults = self._pulse.server_info()
        muted = {source.name: bool(source.mute) for source in self._pulse.source_list()}
        # A monitor's name contains its sink's, and a headset's sink and source share theirs.
        sources = sorted(muted, key=lambda name: name.endswith(".monitor"))
        sink = _matching(speaker, self.speakers()) if speaker else defaults.default_sink_name or ""
        source = _matching(microphone, sources) if microphone else defaults.default_source_name
        if source not in muted or source == f"{sink}.monitor":
            return Route(sink, "", False)
        return Route(sink, source, muted[source])

    def wait_for_another(self, route: Route, microphone: str, speaker: str) -> None:
        """Returns when the route is no longer this one, or the server has gone."""
        import pulsectl

        changed = False

        def on_change(_: object) -> None:
            nonlocal changed
            changed = True
            raise pulsectl.PulseLoopStop

        with suppress(pulsectl.PulseError, pulsectl.PulseDisconnected):
            self._pulse.event_callback_set(on_change)
            self._pulse.event_mask_set("sink", "source", "server")
            while True:
                changed = False
                if self.route(microphone, speaker) != route:
                    return
                # A change can also arrive in the middle of a question.
                if not changed:
                    self._pulse.event_listen()


def _matching(wanted: str, known: Sequence[str]) -> str:
    return next((name for name in known if wanted.lower() in name.lower()), "")
