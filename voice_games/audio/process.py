"""The child process that owns the audio streams. Its callbacks only copy bytes."""

import os
import queue
from collections import deque
from collections.abc import Callable
from typing import Any

from voice_games.audio.messages import Block, Format, Play, Progress, Request, Status
from voice_games.audio.server import Route, SoundServer
from voice_games.core.errors import reason
from voice_games.worker import Parent, start_thread

# Smaller blocks would answer a little sooner, but cost processor time even in silence.
_BLOCK_SECONDS = 0.03
_MOST_BLOCKS_WAITING = 100
# Our own rates first, to save converting. Some USB devices take only one of the others.
_SPEAKER_RATES = (22050, 48000, 44100, 16000)
_MICROPHONE_RATES = (16000, 48000, 44100, 32000, 8000)


class Streams:
    def __init__(self, latency: float) -> None:
        self.outbox: queue.SimpleQueue[Block | Progress] = queue.SimpleQueue()
        self._latency = latency
        self._streams: list[Any] = []
        self._clips: deque[Play] = deque()
        self._playing: Play | None = None
        self._position = 0
        self._hushed_up_to = self._last_number = -1
        self._played: deque[tuple[bytes, bool]] = deque(maxlen=_MOST_BLOCKS_WAITING)
        self._lost = False
        self._listening = False

    def open(self, request: Request, server: SoundServer | None, route: Route | None) -> Status:
        if route:
            os.environ.update(PULSE_SINK=route.sink, PULSE_SOURCE=route.source)
        try:
            import sounddevice as sd
        except OSError as error:
            return Status(cause=f"{reason(error)}: install libportaudio2")
        except Exception as error:
            return Status(cause=reason(error))
        devices = list(sd.query_devices())
        status = Status(
            microphones=_names(devices, "input") + (server.microphones() if server else ()),
            speakers=_names(devices, "output") + (server.speakers() if server else ()),
            watched=route is not None,
        )
        try:
            device = _device(devices, "output", request.speaker, bool(route and route.sink))
            speaker = self._open(sd.RawOutputStream, device, _SPEAKER_RATES, (1, 2), self._speak)
        except (LookupError, sd.PortAudioError) as error:
            speaker, status = None, status._replace(cause=reason(error))
        status = status._replace(speaker=speaker)
        if route and route.muted:
            return status._replace(microphone_fault="muted")
        try:
            if route and not route.source and not request.microphone:
                raise LookupError
            device = _device(devices, "input", request.microphone, bool(route and route.source))
            # Stereo first: some microphones have their sound on the second channel only.
            microphone = self._open(
                sd.RawInputStream, device, _MICROPHONE_RATES, (2, 1), self._hear
            )
        except (LookupError, sd.PortAudioError):
            return status._replace(
                microphone_fault="missing", watched=bool(route and not route.source)
            )
        self._listening = True
        return status._replace(microphone=microphone)

    def obey(self, message: object) -> None:
        if isinstance(message, Play):
            self._last_number = message.number
            self._clips.append(message)
        else:
            self._hushed_up_to = self._last_number

    def _open(
        self,
        kind: Any,
        device: int | None,
        rates: tuple[int, ...],
        widths: tuple[int, ...],
        callback: Callable[..., None],
    ) -> Format:
        import sounddevice as sd

        for wanted in (Format(rate, channels) for rate in rates for channels in widths):
            try:
                stream = kind(
                    samplerate=wanted.rate,
                    channels=wanted.channels,
                    device=device,
                    dtype="int16",
                    blocksize=round(wanted.rate * _BLOCK_SECONDS),
                    latency=self._latency,
                    callback=callback,
                )
                stream.start()
            except sd.PortAudioError:
                continue
            self._streams.append(stream)
            return wanted
        raise LookupError("no sound device can be opened")

    def _speak(self, out: Any, frames: int, time: Any, flags: Any) -> None:
        """Plays silence between clips, which keeps HDMI and Bluetooth from dozing off."""
        audio, voiced = b"", False
        while len(audio) < len(out) and (self._playing or self._clips):
            if self._playing is None:
                self._playing, self._position = self._clips.popleft(), 0
                self.outbox.put(Progress(self._playing.number))
            piece = self._playing.audio[self._position : self._position + len(out) - len(audio)]
            if not piece or self._playing.number <= self._hushed_up_to:
                self._playing = None
                continue
            audio += piece
            voiced |= self._playing.voiced
            self._position += len(piece)
        out[:] = audio = audio.ljust(len(out), b"\0")
        self._played.append((audio, voiced))
        if not self._listening:
            self._hear(b"", frames, time, None)

    def _hear(self, heard: Any, frames: int, time: Any, flags: Any) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        self._lost |= bool(flags and flags.input_overflow)
        if self.outbox.qsize() >= _MOST_BLOCKS_WAITING:
            self._lost = True
            return
        audio, voiced = b"".join(audio for audio, _ in played), any(voiced for _, voiced in played)
        self.outbox.put(Block(bytes(heard), audio, voiced, self._lost))
        self._lost = False


def _names(devices: list[Any], direction: str) -> tuple[str, ...]:
    return tuple(device["name"] for device in devices if device[f"max_{direction}_channels"])


def _device(devices: list[Any], direction: str, wanted: str, on_server: bool) -> int | None:
    """None is the default device, which is how the sound server is reached."""
    if not wanted:
        return None
    usable = [device for device in devices if device[f"max_{direction}_channels"]]
    if on_server:
        return next((device["index"] for device in usable if device["name"] == "pulse"), None)
    for device in usable:
        if wanted.lower() in device["name"].lower():
            return int(device["index"])
    raise LookupError(f'no device is called "{wanted}"')


def main() -> None:
    parent = Parent()
    request: Request = parent.messages.get()
    server = SoundServer.connect()
    route = server.route(request.microphone, request.speaker) if server else None
    streams = Streams(request.latency)
    parent.send(streams.open(request, server, route))

    def obey() -> None:
        while True:
            streams.obey(parent.messages.get())

    def watch() -> None:
        if server and route:
            server.wait_for_another(route, request.microphone, request.speaker)
            parent.exit()

    start_thread(obey)
    start_thread(watch)
    while True:
        parent.send(streams.outbox.get())


if __name__ == "__main__":
    main()
