"""What a player meant, and how sure the host is of it."""

from dataclasses import dataclass, field
from typing import Literal

Decision = Literal["act", "confirm", "ignore"]


@dataclass(frozen=True)
class Intent:
    name: str
    args: tuple[str, ...] = ()
    # How it was said ("negative", "secret"). It changes the reply, never the move.
    manner: str = field(default="", compare=False)

    @property
    def value(self) -> str:
        return self.args[0]

    def __str__(self) -> str:
        return f"{self.name}:{','.join(self.args)}" if self.args else self.name


YES = Intent("yes")
NO = Intent("no")
MISS = Intent("miss")
PAUSE = Intent("pause")
RESUME = Intent("resume")


@dataclass(frozen=True)
class Heard:
    """One utterance or typed line.

    With `ignore`, an intent is no move but deserves a reply: MISS, or a question that the game
    can't answer. Chatter has none.
    """

    text: str
    intent: Intent | None = None
    decision: Decision = "ignore"
    corrects: bool = False
    # The rest is for an answer that is to be confirmed. Is it more likely right than wrong?
    probable: bool = True
    # What to offer after a no.
    runner_up: Intent | None = None
    # The words that it sounded like, to be remembered after a yes.
    sounded_like: tuple[str, ...] = ()

    def report(self) -> dict[str, str | None]:
        intent = None if self.decision == "ignore" else str(self.intent)
        return {"text": self.text, "intent": intent, "decision": self.decision}
