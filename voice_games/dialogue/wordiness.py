"""Chooses each line's wordiness and variant."""

from collections import Counter
from dataclasses import replace

from voice_games.core.line import Lines
from voice_games.core.party import Seat
from voice_games.dialogue.session import Session

# Lines get their shorter, familiar wording once a player has started `_GAMES_TO_LEARN` earlier
# games of this kind, or has heard the line `_TIMES_TO_LEARN` times in this game.
_GAMES_TO_LEARN, _TIMES_TO_LEARN = 2, 10


def is_brief(session: Session, seat: int | None) -> bool:
    """Whether to be brief with this seat. Lines for everyone are brief only if all want that."""
    usual, listeners = session.settings.wordiness == "brief", _listeners(session, seat)
    return all(usual if p.brief is None else p.brief for p in listeners) if listeners else usual


def _knows_the_game(session: Session, seat: int | None) -> bool:
    """Whether this seat knows the game well. Lines for everyone go by the least experienced."""
    games = (player.games_before for player in _listeners(session, seat))
    return min(games, default=0) >= _GAMES_TO_LEARN


def _listeners(session: Session, seat: int | None) -> list[Seat]:
    seats = session.match.party.seats if session.match else ()
    if seat is not None and seats and not seats[seat].computer:
        return [seats[seat]]
    return [player for player in seats if not player.computer]


def worded(session: Session, lines: Lines, seat: int | None) -> tuple[Session, Lines]:
    """Chooses each line's wordiness and variant, and counts its use.

    Lines that already have their wording keep it, so that a repeat is word for word.
    """
    ever, lately = Counter(session.memory.said), Counter(session.said_in_this_game)
    brief, knows, result = is_brief(session, seat), _knows_the_game(session, seat), []
    moves = len(session.match.history) if session.match else 0
    for line in lines:
        if not line.take:
            key = line.tally_key
            # A brief line doesn't count as a use, since its full wording hasn't been heard.
            ever[key] += not brief
            lately[key] += not brief
            # The count is capped by the moves made, so that re-asking after chat doesn't add up.
            familiar = knows or min(lately[key], moves + 1) > _TIMES_TO_LEARN
            line = replace(line, brief=brief, familiar=familiar, take=max(ever[key], 1))
            line = replace(line, take_in_this_game=lately[key])
        result.append(line)
    memory = replace(session.memory, said=dict(+ever))
    return replace(session, memory=memory, said_in_this_game=dict(lately)), tuple(result)
