"""Asks PulseAudio or PipeWire about the devices, since sounddevice can't see them change.

For example, when a microphone is unplugged, the server quietly moves the recording to the speaker's
monitor, a source that carries whatever the speaker plays.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

# The sink that a server plays to when it has no speaker.
DUMMY_OUTPUT = "auto_null"


class Route(NamedTuple):
    """The server's names for the speaker (sink) and the microphone (source) to use."""

    sink: str
    # Empty if the server has no suitable microphone.
    source: str
    muted: bool


class SoundServer:
    """A connection to PulseAudio or PipeWire. Use it from one thread at a time."""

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
        return tuple(sink.name for sink in self._pulse.sink_list() if sink.name != DUMMY_OUTPUT)

    def microphones(self) -> tuple[str, ...]:
        return tuple(each.name for each in self._pulse.source_list() if not _is_monitor(each.name))

    @property
    def kind(self) -> Literal["PulseAudio", "PipeWire"]:
        return "PipeWire" if "PipeWire" in self._pulse.server_info().server_name else "PulseAudio"

    def route(self, microphone: str, speaker: str) -> Route:
        """Finds the source and sink whose names contain these strings. "" means the default."""
        defaults = self._pulse.server_info()
        muted = {source.name: bool(source.mute) for source in self._pulse.source_list()}
        sink = _matching(speaker, self.speakers()) if speaker else defaults.default_sink_name or ""
        if sink == DUMMY_OUTPUT:
            sink = next(iter(self.speakers()), sink)
        real = [name for name in muted if not _is_monitor(name)]
        if microphone:
            # A headset's name also matches its sink's monitor, so real microphones come first, and
            # the chosen sink's own monitor is left out.
            monitors = [name for name in muted if name not in (*real, f"{sink}.monitor")]
            source = _matching(microphone, real + monitors)
        else:
            default = defaults.default_source_name
            source = default if default in real else next(iter(real), "")
        return Route(sink, source, muted.get(source, False))

    def wait_for_another(self, route: Route, microphone: str, speaker: str) -> None:
        """Blocks until the route differs from `route`, or the server has gone."""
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
                # An event can also arrive while `route` is querying the server.
                if not changed:
                    self._pulse.event_listen()


def _is_monitor(source: str) -> bool:
    return source.endswith(".monitor")


def _matching(wanted: str, known: Sequence[str]) -> str:
    return next((name for name in known if wanted.lower() in name.lower()), "")
