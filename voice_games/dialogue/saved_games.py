"""The games that aren't being played: those that are saved, and those that were passed over."""

from dataclasses import replace

from voice_games.core.game import Match
from voice_games.core.intent import Intent
from voice_games.dialogue.asking import host, title
from voice_games.dialogue.session import Confirming, Reply, Session

MOST_REPLACED = 10


def set_aside(session: Session, match: Match) -> Session:
    """Moves a saved game to the replaced games, from which it can still be brought back."""
    replaced = (match, *(each for each in session.replaced_games if each != match))
    saved = tuple(each for each in session.saved_games if each != match)
    return replace(session, saved_games=saved, replaced_games=replaced[:MOST_REPLACED])


def taken_up(session: Session, match: Match) -> Session:
    """Takes a game off the saved lists to be played, and sets aside any other save in its slot."""
    replaced = tuple(each for each in session.replaced_games if each != match)
    saved = tuple(each for each in session.saved_games if each != match)
    session = replace(session, saved_games=saved, replaced_games=replaced)
    for other in saved:
        session = set_aside(session, other) if other.slot == match.slot else session
    return session


def offer_replaced(session: Session, index: int) -> Reply:
    """Offers to bring back the replaced game at `index`, or says that there are none left."""
    if index >= len(session.replaced_games):
        return Reply(replace(session, confirming=None), (host("nothing_to_bring_back"),))
    match = session.replaced_games[index]
    prompt = host("bring_back", title=title(match.game), players=match.party.seats)
    offer = Confirming(Intent("old_game", (str(index),)), prompt, "old_game")
    return Reply(replace(session, confirming=offer))
