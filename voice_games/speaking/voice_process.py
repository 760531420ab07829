"""The child process that turns sentences into 16-bit sound, with one long-lived engine."""

import os
import sys
from pathlib import Path

from voice_games.core.errors import reason
from voice_games.speaking.piper_voice import Piper
from voice_games.speaking.system_voice import SystemVoice
from voice_games.worker import Parent


def main() -> None:
    parent = Parent()
    if sys.platform != "win32":
        # Hearing a player matters more than rendering ahead.
        os.nice(5)
    try:
        model = parent.messages.get()
        speak = Piper(Path(model)).speak if model else SystemVoice().speak
        while True:
            parent.send(speak(*parent.messages.get()))
    except Exception as error:
        parent.send(reason(error))
        parent.exit()


if __name__ == "__main__":
    main()
