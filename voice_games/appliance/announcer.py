"""Prints and speaks lines outside a game, for the doctor and the installer."""

import sys
import threading
from contextlib import ExitStack, suppress

from voice_games.app.models import Models
from voice_games.app.reporter import Reporter
from voice_games.app.user_config import UserConfig
from voice_games.audio.card import SoundCard
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Line
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import Engine
from voice_games.storage.models import ModelStore
from voice_games.wording.rendering import Renderer


class Announcer:
    def __init__(self, user: UserConfig) -> None:
        self._user, self._renderer = user, Renderer(user.language.prompts, str)
        self._narrator: Narrator | None = None

    @property
    def speaks(self) -> bool:
        return self._narrator is not None

    def give_voice(self, engine: Engine, card: SoundCard) -> None:
        """Makes `tell` speak with `engine`, unless the voice is off or there is no speaker."""
        if self._user.settings.voice != "off" and card.first_status().speaker:
            cache = SpeechCache(self._user.home.narrator_cache)
            self._narrator = Narrator(SynthesisQueue(engine, cache, lambda failure: None), card)

    def words(self, line: Line) -> str:
        return self._renderer.render(line).said

    def show(self, text: object) -> None:
        Reporter().show(str(text))

    def tell(self, line: Line) -> None:
        """Prints a line, and speaks it if there is a voice. Blocks until it has been said."""
        speech, settings = self._renderer.render(line), self._user.settings
        self.show(speech.shown)
        if self._narrator:
            done, volume = threading.Event(), settings.volume_in_force
            self._narrator.say(
                [speech], settings.speed, volume, lambda at: done.set() if at else None
            )
            done.wait()


def _tell_progress(step: str) -> None:
    """Announces a step of script/install-pi, through the speaker that the games will use."""
    user, natural = UserConfig(), None
    with suppress(VoiceGamesError):
        natural = Models(ModelStore(user.home.models), may_download=False).piper_file()
    with ExitStack() as stack:
        announcer, engine = Announcer(user), Engine(natural)
        card = SoundCard(user.settings.microphone, user.settings.speaker)
        for device in (engine, card):
            stack.callback(device.close)
        announcer.give_voice(engine, card)
        announcer.tell(Line(f"installing.{step}"))


if __name__ == "__main__":
    _tell_progress(sys.argv[1])
