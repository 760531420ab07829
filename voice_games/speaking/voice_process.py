"""The child process that turns sentences into 16-bit sound, with one long-lived engine."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from voice_games.core.errors import reason
from voice_games.worker import Parent

_WORDS_A_MINUTE = 165
# espeak's own thread takes a moment to apply a setting, and to close a file it calls finished.
_SETTLE_SECONDS = 0.02
_ATTEMPTS = 5
_PIPER_THREADS = 2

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


def _piper(model: str) -> _Engine:
    # ONNX Runtime otherwise keeps a device id and reports to its maker, from the import on.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    onnxruntime.disable_telemetry_events()
    # Piper's own session keeps every buffer it ever used, which doubles its memory.
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.intra_op_num_threads = _PIPER_THREADS
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
    voice = PiperVoice(onnxruntime.InferenceSession(model, options), config)

    def speak(text: str, speed: float) -> tuple[bytes, int]:
        chunks = voice.synthesize(text, SynthesisConfig(length_scale=config.length_scale / speed))
        return b"".join(chunk.audio_int16_bytes for chunk in chunks), config.sample_rate

    return speak


def main() -> None:
    parent = Parent()
    if sys.platform != "win32":
        # Hearing a player matters more than rendering ahead.
        os.nice(5)
    try:
        model = parent.messages.get()
        speak = _piper(model) if model else _pyttsx3()
        while True:
            parent.send(speak(*parent.messages.get()))
    except Exception as error:
        parent.send(reason(error))
        parent.exit()


if __name__ == "__main__":
    main()
