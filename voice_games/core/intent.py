"""What a player meant, and how sure the host is of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

Decision = Literal["act", "confirm", "ignore"]


class Manner(StrEnum):
    """How an intent was phrased, recognised or entered. Comparing intents ignores the manner."""

    PLAIN = ""
    # How it was phrased. Negatively: "don't I have a hat?", "I don't want to be Penguin".
    NEGATIVE = "negative"
    # The player is confused: "I don't understand", and not just "help".
    LOST = "lost"
    # By number: "number two", which may count something other than the players.
    NUMBERED = "numbered"
    # By position: "the biggest one". The intent's argument is a place in a list.
    BY_PLACE = "place"
    # As a plea: "two more minutes, please", which asks for more time and never for less.
    PLEA = "plea"
    # As agreement: "yes" in place of "ready".
    AGREED = "agreed"
    # About the player who moved last: "the last card".
    LATEST = "latest"
    # As a toggle: turn the option on if it is off, and off if it is on.
    SWITCH = "switch"
    # As a greeting: "I'm Leo", from someone who may not be playing yet.
    GREETING = "greeting"
    # How it was recognised. A new name was spoken and not typed, so the intent lacks the name.
    UNHEARD = "unheard"
    # A child's description fits a thing only in part (LOOSELY), or only by similarity (GUESSED).
    LOOSELY = "loosely"
    GUESSED = "guessed"
    # How it was entered. Free text that was spoken, and so may have come from anybody in the room.
    OVERHEARD = "overheard"
    # By a button or a player's own screen, so the reply must not name the choice.
    SECRET = "secret"
    # From the screen of a player other than the one being asked.
    OUT_OF_TURN = "out_of_turn"


class Unmet(StrEnum):
    """The kinds of utterance that are no move or command, but may still deserve a reply."""

    # A word or two that the host didn't catch (MISSED), or clear words that it doesn't know.
    MISSED = "miss"
    UNKNOWN = "unknown"
    # Talk that may not have been meant for the host.
    ASIDE = "aside"
    # The rest were meant for the host, which can't act on them.
    REQUEST = "request"
    QUESTION = "question"
    REMARK = "remark"
    OTHER = "other"


@dataclass(frozen=True)
class Intent:
    name: str
    args: tuple[str, ...] = ()
    manner: Manner = field(default=Manner.PLAIN, compare=False)
    # The player has said yes to this intent.
    confirmed: bool = field(default=False, compare=False)
    # For a player's free text: the things that might match it, the nearest in meaning first.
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
# Intent names for indirect references. CHOICE is by place in a list. ONE_OF fits several things and
# NEAREST fits none; both have the move's name as their first argument.
CHOICE, ONE_OF, NEAREST = "choice", "one_of", "nearest"
# Asks the host to propose the choices one at a time.
LEAD = Intent("lead")
# The reply to these is itself a question, such as "which one?", so they are never checked.
ANSWERED_BY_A_QUESTION = LEAD.name, ONE_OF, NEAREST
# The intent name for a request that the host recognises but can't meet.
BEYOND_IT = "beyond_it"


@dataclass(frozen=True)
class Explanation:
    # The name of the policy's rule that decided.
    reason: str = "no_meaning"
    # The likeliest meanings, each with its probability.
    candidates: tuple[tuple[Intent, float], ...] = ()


@dataclass(frozen=True)
class Heard:
    """What the host understood from one utterance or typed line.

    An intent with the decision `ignore` is a question that the game can't answer. Chatter has
    neither an `intent` nor `unmet`.
    """

    # For speech, only the words that may be shown and stored: never overheard talk.
    text: str
    intent: Intent | None = None
    decision: Decision = "ignore"
    # The utterance corrects something said earlier, as in "no, blue".
    corrects: bool = False
    # Whether the interpretation is more likely right than wrong.
    probable: bool = True
    # The next likeliest intent, to offer if the player says no to this one.
    runner_up: Intent | None = None
    # The id by which the second listen remembers this sound, if it does.
    sound: int | None = None
    # The ids of the player's earlier sounds that this sound resembled.
    was_like: frozenset[int] = frozenset()
    # The intent holds the speaker's free text, which stays private until it is confirmed.
    own_words: bool = False
    # The recogniser's best hypothesis, even of overheard talk. Only the `hear` command shows it.
    best_hypothesis: str = ""
    unmet: Unmet | None = None
    # Further meanings in the same utterance, in order.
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
