"""The child process that turns sentences into 16-bit sound, with one long-lived engine."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from voice_games.core.errors import reason
from voice_games.speaking.piper_voice import Piper
from voice_games.worker import Parent

_WORDS_A_MINUTE = 165
# espeak's own thread takes a moment to apply a setting, and to close a file it calls finished.
_SETTLE_SECONDS = 0.02
_ATTEMPTS = 5

# From (text, speed) to (audio, rate). A rate of 0 means that the audio is a whole sound file.
_Engine = Callable[[str, float], tuple[bytes, int]]


def _pyttsx3() -> _Engine:
    import pyttsx3

    engine = pyttsx3.init()
    endings: list[bool] = []
    engine.connect("finished-utterance", lambda completed, **_: endings.append(completed))

    def record(text: str, rate: int, path: Path) -> bool:
        """False if it went wrong: `runAndWait` may cancel the new rate, or the speech itself."""
        endings.clear()
        engine.setProperty("rate", rate)
        time.sleep(_SETTLE_SECONDS)
        # `say` would need aplay, and reports success without it.
        engine.save_to_file(text, str(path))
        engine.runAndWait()
        while not endings:
            time.sleep(0.002)
        time.sleep(_SETTLE_SECONDS)
        return all(endings) and round(engine.getProperty("rate")) == rate

    def speak(text: str, speed: float) -> tuple[bytes, int]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "narration.wav"
            for _ in range(_ATTEMPTS):
                if record(text, round(_WORDS_A_MINUTE * speed), path):
                    break
            return path.read_bytes(), 0

    return speak


def main() -> None:
    parent = Parent()
    if sys.platform != "win32":
        # Hearing a player matters more than rendering ahead.
        os.nice(5)
    try:
        model = parent.messages.get()
        speak = Piper(Path(model)).speak if model else _pyttsx3()
        while True:
            parent.send(speak(*parent.messages.get()))
    except Exception as error:
        parent.send(reason(error))
        parent.exit()


if __name__ == "__main__":
    main()
