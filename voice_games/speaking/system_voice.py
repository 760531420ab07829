"""The system's own voice, through pyttsx3. On macOS it works only on the main thread."""

import tempfile
import time
from pathlib import Path

_WORDS_A_MINUTE = 165
# espeak's own thread takes a moment to apply a setting, and to close a file that it has reported as
# finished.
_SETTLE_SECONDS = 0.02
_ATTEMPTS = 5


class SystemVoice:
    def __init__(self, driver: str | None = None) -> None:
        import pyttsx3

        self._engine = pyttsx3.init(driver)
        self._endings: list[bool] = []
        self._errors: list[Exception] = []
        self._engine.connect("finished-utterance", self._on_finished)
        self._engine.connect("error", lambda exception, **_: self._errors.append(exception))

    def speak(self, text: str, speed: float) -> tuple[bytes, int]:
        """Returns a whole sound file's bytes, with a rate of 0 to show that they aren't raw PCM."""
        driver, rate = self._engine.driver_name, round(_WORDS_A_MINUTE * speed)
        record = self._record_with_espeak if driver == "espeak" else self._record
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / ("narration.aiff" if driver == "nsss" else "narration.wav")
            for _ in range(_ATTEMPTS):
                if record(text, rate, path):
                    break
            return path.read_bytes(), 0

    def _record(self, text: str, rate: int, path: Path) -> bool:
        """Writes the speech to `path`.

        Windows doesn't report that the file is finished, but it is once `runAndWait` returns.
        """
        # Marking the engine busy makes pyttsx3 queue commands. Otherwise, after its first loop, it
        # starts them at once, and the next loop cancels them on macOS or never ends on Windows.
        self._engine.proxy.setBusy(True)
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text, str(path))
        self._engine.runAndWait()
        if self._errors:
            raise self._errors.pop()
        return True

    def _record_with_espeak(self, text: str, rate: int, path: Path) -> bool:
        """Writes the speech to `path`. False if `runAndWait` cancelled the rate or the speech."""
        self._endings.clear()
        self._engine.setProperty("rate", rate)
        time.sleep(_SETTLE_SECONDS)
        # `say` would need aplay, and reports success without it.
        self._engine.save_to_file(text, str(path))
        self._engine.runAndWait()
        while not self._endings:
            time.sleep(0.002)
        time.sleep(_SETTLE_SECONDS)
        return all(self._endings) and round(self._engine.getProperty("rate")) == rate

    def _on_finished(self, completed: bool, **_: object) -> None:
        self._endings.append(completed)
