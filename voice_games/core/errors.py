"""Failures that a person can fix. Each message is one line: the cause, then the fix."""

# Of those in one file, so many are told at a time.
MOST_MISTAKES = 20


class VoiceGamesError(Exception):
    exit_status = 1

    @property
    def lines(self) -> list[str]:
        return [str(self)]


class WrongUsage(VoiceGamesError):
    exit_status = 2


class ServerBusy(VoiceGamesError):
    """It will soon pass."""


def reason(error: BaseException) -> str:
    """The shortest true account of an error, fit for the middle of a sentence."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.splitlines()[0].rstrip(".")
