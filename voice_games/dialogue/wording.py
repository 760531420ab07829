"""Chooses each line's wordiness and variant."""

from dataclasses import replace

from voice_games.core.chance import dice
from voice_games.core.line import Lines
from voice_games.dialogue.session import Session


def is_brief(session: Session, seat: int | None) -> bool:
    """A player's own wordiness. What is for everyone is brief only if they all are."""
    usual = session.preferences.brief
    seats = session.match.party.seats if session.match else ()
    listeners = [player for player in seats if not player.computer]
    if seat is not None and seats and not seats[seat].computer:
        listeners = [seats[seat]]
    return all(usual if p.brief is None else p.brief for p in listeners) if listeners else usual


def worded(session: Session, lines: Lines, seat: int | None) -> tuple[Session, Lines]:
    """Lines that already have their wording keep it, so that a repeat is word for word."""
    takes, brief, result = dict(session.takes), is_brief(session, seat), []
    for line in lines:
        if not line.take:
            first = dice(session.seed, line.key).randrange(1000)
            takes[line.key] = takes.get(line.key, first) + 1
            line = replace(line, brief=brief, take=takes[line.key])
        result.append(line)
    return replace(session, takes=takes), tuple(result)
