"""Gives `deciding` its clues about the next answer, and asks players to confirm doubtful ones."""

from dataclasses import replace

from voice_games.core.hearing import Clues
from voice_games.core.intent import NO, RESUME, YES, Heard, Intent, Manner
from voice_games.core.line import Arg, Line
from voice_games.dialogue import leading, lessons
from voice_games.dialogue.asking import phase_question, title
from voice_games.dialogue.commands.registry import COMMANDS
from voice_games.dialogue.session import Confirming, HostConfig, Playing, Session

# These intents have a confirmation line for each value, such as `check.level_little`.
_CHECKED_BY_VALUE = "level", "skill", "theme"


def clues(config: HostConfig, session: Session) -> Clues:
    if session.asleep:
        return Clues((RESUME,))
    own = phase_question(config, session)
    asked = leading.as_put(own, session)
    return Clues(
        asked.choices,
        asked.closed and asked.choices == own.choices,
        session.confirming.intent if session.confirming else None,
        # Yes and no must stay easy to hear, as they also answer the next check.
        tuple(each for each in session.refused if each not in (YES, NO)),
        lessons.of_the_player(config, session),
        asked.unhurried,
        listed=asked.things,
        proposed=None if session.confirming else asked.proposing,
        in_a_game=isinstance(session.phase, Playing),
        last_try=session.unsettled[-1].sound if session.unsettled else None,
    )


def checking(session: Session, intent: Intent, heard: Heard) -> Session:
    """The session with a yes-or-no question that checks a doubtful intent."""
    # Free text isn't read back. If a second text arrives while the first is being checked, a yes
    # could mean either, so the words are dropped.
    if intent.manner == Manner.OVERHEARD and session.confirming and session.confirming.own_words:
        intent = replace(intent, args=("",))
    prompt = Line(f"confirm.{intent.name}") if heard.own_words else _check(intent, "confirm")
    check = Confirming(intent, prompt, "heard", heard.runner_up, own_words=heard.own_words)
    told = session.told or (session.confirming.told if session.confirming else ())
    # A command answers nothing, so a yes-or-no question that it broke into is still to be answered.
    beneath = session.confirming if intent.name in COMMANDS else None
    if beneath and beneath.kind == "heard" and beneath.intent.name in COMMANDS:
        beneath = beneath.otherwise
    check = replace(check, then=heard.then, told=told, otherwise=beneath)
    return replace(session, confirming=check)


def closed(session: Session) -> Session:
    """Ends the open check, and goes back to any yes-or-no question that it broke into."""
    check = session.confirming
    return replace(session, confirming=check.otherwise if check and check.kind == "heard" else None)


def checking_the_runner_up(session: Session, refused: Confirming) -> Session | None:
    if refused.runner_up is None or refused.runner_up in session.refused:
        return None
    prompt = _check(refused.runner_up, "confirm_runner_up")
    check = Confirming(refused.runner_up, prompt, "heard", told=refused.told)
    return replace(session, confirming=check)


def lapsed(session: Session, even_of_a_move: bool = True) -> Session:
    """Drops a pending confirmation once talk has moved on, as a later yes may mean something else.

    The confirmation of a move is kept unless `even_of_a_move`.
    """
    check = session.confirming
    if check is None or check.kind not in ("heard", "proposal"):
        return session
    stands = check.intent.name not in COMMANDS and not even_of_a_move
    return session if stands else lapsed(closed(session), even_of_a_move)


def _check(intent: Intent, otherwise: str) -> Line:
    """The line that confirms an intent: what a command would do, or a move's words said back."""
    key, value = intent.name, intent.args[0] if intent.args else ""
    if value:
        key += f"_{value}" if intent.name in _CHECKED_BY_VALUE else "_of"
    blanks: dict[str, Arg] = {
        "answer": intent,
        "value": title(value) if key == "play_of" else value,
    }
    return Line(f"check.{key}", blanks, otherwise=f"host.{otherwise}")
