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
    # The player has said yes to it.
    confirmed: bool = field(default=False, compare=False)
    # For a player's own words: the things that might suit them, the nearest in meaning first.
    ranked: tuple[str, ...] = field(default=(), compare=False)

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
CHAT = "chat"
# Clear words that the host can do nothing with: a "request", a "question" or a "remark".
CANNOT = "cannot"
# Clear words that may have been for anybody.
ASIDE = Intent("aside")
# A reference by place. Then, each with the name of the move: one to several things, and to none.
CHOICE, ONE_OF, NEAREST = "choice", "one_of", "nearest"
# Asks for the choices one at a time.
LEAD = Intent("lead")
# Manners: of a reference that fits only in part, or only by likeness, and of a miss in clear words.
LOOSELY, GUESSED, CLEAR = "loosely", "guessed", "clear"
# The manner of "number two", which may count something other than the players.
NUMBERED = "numbered"
# The manner of a move that another seat made on the page, while this question stood.
OUT_OF_TURN = "out_of_turn"
# The manner of "two more minutes, please", which asks for more time and never for less.
PLEA = "plea"
# What the prompts know to be a request that the host can't meet.
BEYOND_IT = "beyond_it"
# The manner of a player's own words that were spoken, and so may have been anybody's.
OVERHEARD = "overheard"


@dataclass(frozen=True)
class Heard:
    """One utterance or typed line.

    With `ignore`, an intent is no move but deserves a reply: MISS, CANNOT, or a question that
    the game can't answer. Chatter has none.
    """

    # Of speech, only what may be shown and stored, which is never talk that was overheard.
    text: str
    intent: Intent | None = None
    decision: Decision = "ignore"
    corrects: bool = False
    # More likely right than wrong.
    probable: bool = True
    # What to offer after a no.
    runner_up: Intent | None = None
    # The words that it sounded like, to be remembered after a yes.
    sounded_like: tuple[str, ...] = ()
    # The intent holds the speaker's own words, which stay private until they are confirmed.
    own_words: bool = False
    # The recogniser's best guess, whoever it was for. Only `hear` shows it.
    guess: str = ""

    def report(self) -> dict[str, str | None]:
        private = self.own_words and self.decision == "confirm"
        named = self.intent.name if self.intent and private else str(self.intent)
        intent = None if self.decision == "ignore" else named
        return {"text": self.text, "intent": intent, "decision": self.decision}
