"""What a player meant, and how sure the host is of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

Decision = Literal["act", "confirm", "ignore"]


class Manner(StrEnum):
    """How an intent was put. It changes the reply, and never which move is made."""

    PLAIN = ""
    # In the words: "don't I have a hat?", or "I don't want to be Penguin".
    NEGATIVE = "negative"
    # "I don't understand", and not just "help".
    LOST = "lost"
    # "Number two", which may count something other than the players.
    NUMBERED = "numbered"
    # "The biggest one": its argument is a place in a list.
    BY_PLACE = "place"
    # "Two more minutes, please", which asks for more time and never for less.
    PLEA = "plea"
    # "Yes", for "ready".
    AGREED = "agreed"
    # "The last card", which is of whoever went last.
    LATEST = "latest"
    # Whichever of on and off it isn't.
    SWITCH = "switch"
    # "I'm Leo", from someone who may not be playing yet.
    GREETING = "greeting"
    # In how it was made out: a name that was only heard, and is left out.
    UNHEARD = "unheard"
    # A child's own words that fit a thing only in part, or only by a likeness.
    LOOSELY = "loosely"
    GUESSED = "guessed"
    # In how it came: a player's own words that were spoken, and so may have been anybody's.
    OVERHEARD = "overheard"
    # By a button or a seated screen, so that the reply must not name it.
    SECRET = "secret"
    # From another seat's screen, while this question stood.
    OUT_OF_TURN = "out_of_turn"


class Unmet(StrEnum):
    """Why something that is no move still deserves a reply."""

    # A word or two that the host didn't catch, and clear ones that it doesn't know.
    MISSED = "miss"
    UNKNOWN = "unknown"
    # It may have been for anybody.
    ASIDE = "aside"
    # It was for the host, which can do nothing with it.
    REQUEST = "request"
    QUESTION = "question"
    REMARK = "remark"
    OTHER = "other"


@dataclass(frozen=True)
class Intent:
    name: str
    args: tuple[str, ...] = ()
    manner: Manner = field(default=Manner.PLAIN, compare=False)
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
PAUSE = Intent("pause")
RESUME = Intent("resume")
CHAT = "chat"
# A reference by place. Then, each with the name of the move: one to several things, and to none.
CHOICE, ONE_OF, NEAREST = "choice", "one_of", "nearest"
# Asks for the choices one at a time.
LEAD = Intent("lead")
# What the prompts know to be a request that the host can't meet.
BEYOND_IT = "beyond_it"


@dataclass(frozen=True)
class Explanation:
    # The name of the policy's rule that decided.
    reason: str = "no_meaning"
    # The likeliest meanings, each with its probability.
    candidates: tuple[tuple[Intent, float], ...] = ()


@dataclass(frozen=True)
class Heard:
    """One utterance or typed line.

    With `ignore`, an intent is a question that the game can't answer. Chatter has no intent, and
    nothing `unmet`.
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
    # The number by which the second listen remembers this sound, if it does.
    sound: int | None = None
    # The numbers of the player's earlier sounds that it was like.
    was_like: frozenset[int] = frozenset()
    # The intent holds the speaker's own words, which stay private until they are confirmed.
    own_words: bool = False
    # The recogniser's best guess, whoever it was for. Only `hear` shows it.
    guess: str = ""
    unmet: Unmet | None = None
    # What the same breath went on to mean.
    then: tuple["Heard", ...] = ()
    why: Explanation = field(default=Explanation(), compare=False)

    @property
    def is_for_the_host(self) -> bool:
        return bool(self.intent or self.unmet)

    def report(self) -> dict[str, str | None]:
        private = self.own_words and self.decision == "confirm"
        named = self.intent.name if self.intent and private else str(self.intent)
        intent = None if self.decision == "ignore" else named
        return {"text": self.text, "intent": intent, "decision": self.decision}
