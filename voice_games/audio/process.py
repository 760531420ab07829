"""The child process that owns the audio streams. Its callbacks only copy bytes."""

import os
import queue
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voice_games.audio import choosing
from voice_games.audio.messages import Block, Format, Play, Progress, Request, Status
from voice_games.audio.server import DUMMY_OUTPUT, Route, SoundServer
from voice_games.core.errors import reason
from voice_games.worker import Parent, start_thread

# Smaller blocks would answer a little sooner, but cost processor time even in silence.
_BLOCK_SECONDS = 0.03
_MOST_BLOCKS_WAITING = 100
# The rates to try. The voice's and the recogniser's come first, to avoid resampling, but some USB
# devices support only one of the others.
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
        sink, source, muted = route or Route("", "", False)
        status = Status(
            microphones=choosing.names(devices, "input") + (server.microphones() if server else ()),
            speakers=choosing.names(devices, "output") + (server.speakers() if server else ()),
            server=server.kind if server else "",
            watched=route is not None,
        )
        ears = mouth = None
        # With no microphone, a sound server's default source would record the speaker's output.
        deaf = route is not None and not (source or request.microphone)
        try:
            ears = choosing.microphone(devices, request.microphone, bool(source))
        except LookupError:
            deaf = True
        try:
            if sink == DUMMY_OUTPUT:
                raise LookupError("the sound server has only its Dummy Output")
            mouth = choosing.speaker(devices, request.speaker, bool(sink), ears)
            speaker = self._open(sd.RawOutputStream, mouth, _SPEAKER_RATES, (1, 2), self._speak)
        except (LookupError, sd.PortAudioError) as error:
            speaker, status = None, status._replace(cause=reason(error))
        in_use = sink or _name(mouth), source or _name(ears)
        status = status._replace(speaker=speaker, in_use=in_use)
        if muted:
            return status._replace(microphone_fault="muted")
        if not deaf:
            with suppress(LookupError, sd.PortAudioError):
                # Stereo first: some microphones have their sound on the second channel only.
                opened = self._open(sd.RawInputStream, ears, _MICROPHONE_RATES, (2, 1), self._hear)
                self._listening = True
                return status._replace(microphone=opened)
        return status._replace(microphone_fault="missing", watched=bool(route and not source))

    def obey(self, message: object) -> None:
        """Queues a `Play`. For a `Hush`, marks every clip queued so far to be skipped."""
        if isinstance(message, Play):
            self._last_number = message.number
            self._clips.append(message)
        else:
            self._hushed_up_to = self._last_number

    def _open(
        self,
        kind: Any,
        device: choosing.Device | None,
        rates: tuple[int, ...],
        widths: tuple[int, ...],
        callback: Callable[..., None],
    ) -> Format:
        """Starts a stream in the first format that works. `widths` are channel counts to try."""
        import sounddevice as sd

        for wanted in (Format(rate, channels) for rate in rates for channels in widths):
            try:
                stream = kind(
                    samplerate=wanted.rate,
                    channels=wanted.channels,
                    device=device["index"] if device else None,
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
        """The output callback. Fills gaps with silence, which keeps HDMI and Bluetooth awake."""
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
        # With no microphone, blocks are sent from here, so that the parent sees no stall.
        if not self._listening:
            self._hear(b"", frames, time, None)

    def _hear(self, heard: Any, frames: int, time: Any, flags: Any) -> None:
        """The input callback. Queues what was heard, with what was played since the last block."""
        played = [self._played.popleft() for _ in range(len(self._played))]
        self._lost |= bool(flags and flags.input_overflow)
        if self.outbox.qsize() >= _MOST_BLOCKS_WAITING:
            self._lost = True
            return
        audio, voiced = b"".join(audio for audio, _ in played), any(voiced for _, voiced in played)
        self.outbox.put(Block(bytes(heard), audio, voiced, self._lost))
        self._lost = False


def _name(device: choosing.Device | None) -> str:
    return str(device["name"]) if device else "default"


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
            # Exit when the devices change, so that the parent starts a child that opens them.
            server.wait_for_another(route, request.microphone, request.speaker)
            parent.exit()

    start_thread(obey)
    start_thread(watch)
    while True:
        parent.send(streams.outbox.get())


if __name__ == "__main__":
    main()
