"""Failures that a person can fix. Each message is one line: the cause, then the fix."""

# The most mistakes that are reported at a time for one file.
MOST_MISTAKES = 20


class VoiceGamesError(Exception):
    exit_status = 1

    @property
    def lines(self) -> list[str]:
        return [str(self)]


class WrongUsage(VoiceGamesError):
    exit_status = 2


class ServerBusy(VoiceGamesError):
    """A download server is busy, so trying again soon should work."""


def reason(error: BaseException) -> str:
    """An error's cause in one short line, to go in the middle of a sentence."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.splitlines()[0].rstrip(".")
