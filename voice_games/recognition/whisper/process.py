"""The child process that holds Whisper."""

from voice_games.core.errors import reason
from voice_games.recognition.whisper.model import Whisper
from voice_games.worker import Parent


def main() -> None:
    parent = Parent()
    try:
        whisper = Whisper(*parent.messages.get())
        while True:
            parent.send(whisper.listen(*parent.messages.get()))
    except Exception as error:
        parent.send(reason(error))
        parent.exit()


if __name__ == "__main__":
    main()
