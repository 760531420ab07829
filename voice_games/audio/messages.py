"""The messages between the host and the audio child process. Audio is 16-bit and interleaved."""

from typing import Literal, NamedTuple


class Request(NamedTuple):
    """The first message to the child: which devices to open, and with what latency in seconds."""

    # Part of a device's name, or "" for the default.
    microphone: str
    speaker: str
    latency: float


class Format(NamedTuple):
    rate: int
    channels: int


class Status(NamedTuple):
    """The result of opening the devices. The format of a device that isn't open is None."""

    speaker: Format | None = None
    microphone: Format | None = None
    microphone_fault: Literal["", "missing", "muted"] = ""
    # Why the speaker can't be opened.
    cause: str = ""
    microphones: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()
    # The names of the chosen speaker and microphone.
    in_use: tuple[str, str] = ("", "")
    server: Literal["", "PulseAudio", "PipeWire"] = ""
    # Whether the sound server will report a new device, so that the host needn't keep looking.
    watched: bool = False


class Play(NamedTuple):
    number: int
    audio: bytes
    # Whether the clip's echo could be mistaken for a player's speech.
    voiced: bool


class Hush(NamedTuple):
    pass


class Progress(NamedTuple):
    """Reports that clip `number` has started. An empty clip serves as a marker in the queue."""

    number: int


class Block(NamedTuple):
    """What the microphone heard, and what the speaker played in the same time."""

    heard: bytes
    played: bytes
    voiced: bool
    # Whether sound was lost just before this block.
    overflow: bool
