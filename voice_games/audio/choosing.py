"""Chooses which of PortAudio's devices to open. None means the system's default."""

import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

Device: TypeAlias = Mapping[str, Any]

# ALSA's names for the sound server. ALSA's default may bypass the server, as on Pi OS Lite.
_WAYS_TO_THE_SERVER = ("pulse", "pipewire")
# Finds the card's number in an ALSA device's name, such as "USB Audio (hw:1,0)".
_CARD = re.compile(r"\(hw:(\d+),\d+\)")


def names(devices: Sequence[Device], direction: str) -> tuple[str, ...]:
    return tuple(device["name"] for device in _usable(devices, direction))


def microphone(devices: Sequence[Device], wanted: str, on_server: bool) -> Device | None:
    inputs = _usable(devices, "input")
    if on_server or wanted:
        return _the_server(inputs) if on_server else _called(wanted, inputs)
    return _usb(inputs)


def speaker(
    devices: Sequence[Device], wanted: str, on_server: bool, beside: Device | None
) -> Device | None:
    """Chooses the output device, preferring one on the same card as the microphone, `beside`.

    A speakerphone cancels its own echo only if it plays the sound too.
    """
    outputs = _usable(devices, "output")
    if on_server or wanted:
        return _the_server(outputs) if on_server else _called(wanted, outputs)
    same_card = (each for each in outputs if beside and _card(each) == _card(beside))
    return next(same_card, None) or _usb(outputs)


def _usable(devices: Sequence[Device], direction: str) -> list[Device]:
    return [device for device in devices if device[f"max_{direction}_channels"]]


def _the_server(devices: Sequence[Device]) -> Device | None:
    return next((d for name in _WAYS_TO_THE_SERVER for d in devices if d["name"] == name), None)


def _called(wanted: str, devices: Sequence[Device]) -> Device:
    for device in devices:
        if wanted.lower() in device["name"].lower():
            return device
    raise LookupError(f'no device is called "{wanted}"')


def _usb(devices: Sequence[Device]) -> Device | None:
    """Returns the first USB device on Linux, where the default is card 0, which on a Pi is HDMI.

    On other systems it returns None, since the default is what the owner chose.
    """
    if sys.platform != "linux":
        return None
    return next((device for device in devices if "usb" in device["name"].lower()), None)


def _card(device: Device) -> str:
    found = _CARD.search(device["name"])
    return found[1] if found else str(device["name"])
