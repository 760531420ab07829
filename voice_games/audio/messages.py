"""The messages between the host and the audio child process. Audio is 16-bit and interleaved."""

from typing import Literal, NamedTuple


class Request(NamedTuple):
    # Part of a device's name, or "" for the default.
    microphone: str
    speaker: str
    latency: float


class Format(NamedTuple):
    rate: int
    channels: int


class Status(NamedTuple):
    speaker: Format | None = None
    microphone: Format | None = None
    microphone_fault: Literal["", "missing", "muted"] = ""
    # Why the speaker can't be opened.
    cause: str = ""
    microphones: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()
    # The names of the speaker and the microphone.
    in_use: tuple[str, str] = ("", "")
    server: Literal["", "PulseAudio", "PipeWire"] = ""
    # The sound server will say when a microphone appears, so there is no need to keep looking.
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
    # Sound was lost just before this block.
    overflow: bool
