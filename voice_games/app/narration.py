"""One run of speeches on its way through the speaker."""

from dataclasses import dataclass, replace

from voice_games.app.devices import Devices
from voice_games.app.reporter import Reporter
from voice_games.core.line import Sound, Speech
from voice_games.dialogue.session import Preferences


@dataclass(frozen=True)
class Reached:
    narration: "Narration"
    index: int


class Narration:
    def __init__(self, speeches: list[Speech], devices: Devices, reporter: Reporter) -> None:
        self.speeches = speeches
        self.started = 0
        self.finished = False
        self._devices, self._reporter = devices, reporter

    def start(self, preferences: Preferences) -> None:
        narrator, inbox = self._devices.narrator, self._devices.inbox
        if narrator is None or not self.speeches:
            self.reach(len(self.speeches))
        else:
            speed, volume = preferences.speed, preferences.volume
            narrator.say(
                self.speeches, speed, volume, lambda index: inbox.put(Reached(self, index))
            )

    def reach(self, index: int) -> None:
        if not self.finished:
            for speech in self.speeches[self.started : index + 1]:
                self._reporter.said(speech)
            self.started = max(self.started, index + 1)
            self.finished = index >= len(self.speeches)

    def cut_off(self) -> None:
        """The rest is still printed, for someone who reads instead of listening."""
        if self._devices.narrator and not self.finished:
            self._devices.narrator.hush()
            for speech in self.speeches[self.started :]:
                self._reporter.show(speech.shown)
        self.finished = True


def with_cues(speeches: list[Speech], first: Sound | None, last: Sound | None) -> list[Speech]:
    """Adds the sounds of taking turns. In print, the echo of a move and the prompt say the same."""
    cued = list(speeches)
    if cued and first:
        cued[0] = replace(cued[0], parts=(first, *cued[0].parts))
    if cued and last:
        cued[-1] = replace(cued[-1], parts=(*cued[-1].parts, last))
    return cued
