"""A Raspberry Pi's button, and a light that shows when the host is listening."""

import re
import warnings
from collections.abc import Callable
from typing import Any

from voice_games.core.errors import VoiceGamesError, reason
from voice_games.core.inputs import Button

HOLD_SECONDS = 1.0
_BOUNCE_SECONDS = 0.02
_NO_DRIVER = "on a Raspberry Pi, script/run installs gpiozero and python3-lgpio"
_REFUSED = re.compile("permission denied|can not open gpiochip", re.IGNORECASE)
_NOT_ALLOWED = "add your user to the gpio group, and log in again"


class Pins:
    """The button and the light. A pin number of 0 means that the device isn't fitted."""

    def __init__(self, button_pin: int, light_pin: int, deliver: Callable[[Button], None]) -> None:
        self._deliver = deliver
        self._held = False
        self._button: Any = None
        self._light: Any = None
        try:
            import gpiozero
        except ImportError as error:
            cause = f"can't use the GPIO pins ({reason(error)})"
            raise VoiceGamesError(f"{cause}: {_NO_DRIVER}") from None
        try:
            # gpiozero tries each pin library in turn, and says why each failed only in a warning.
            with warnings.catch_warnings(record=True, action="always") as tried:
                if button_pin:
                    self._button = gpiozero.Button(
                        button_pin, bounce_time=_BOUNCE_SECONDS, hold_time=HOLD_SECONDS
                    )
                    self._button.when_held = self._on_hold
                    self._button.when_released = self._on_release
                if light_pin:
                    self._light = gpiozero.LED(light_pin)
        # Each pin library raises its own kinds of error.
        except Exception as error:
            self.close()
            cause, fix = reason(error), "check button_pin and light_pin in the settings"
            if isinstance(error, gpiozero.BadPinFactory):
                why = [str(each.message).removeprefix("Falling back from ") for each in tried]
                cause, fix = "; ".join(why) or cause, _NO_DRIVER
            if _REFUSED.search(cause):
                fix = _NOT_ALLOWED
            raise VoiceGamesError(f"can't use the GPIO pins ({cause}): {fix}") from None

    @property
    def is_pressed(self) -> bool:
        return bool(self._button and self._button.is_pressed)

    def light(self, on: bool) -> None:
        if self._light:
            self._light.value = on

    def close(self) -> None:
        for device in filter(None, (self._button, self._light)):
            device.close()

    def _on_hold(self) -> None:
        self._held = True
        self._deliver(Button("hold"))

    def _on_release(self) -> None:
        if not self._held:
            self._deliver(Button("press"))
        self._held = False
