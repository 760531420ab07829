"""Which players a screen may still belong to, and who needs a badge."""

from voice_games.core.game import Match
from voice_games.core.party import Seat, new_id
from voice_games.dialogue.session import OfferSaved, Session
from voice_games.household.players import identity


def game_of(session: Session) -> str:
    """It tells one game from the next, across a restart too."""
    match = _in_hand(session)
    return f"{match.slot}:{match.party.games_before}" if match else ""


def seated_on_starting(session: Session, last_game: str) -> frozenset[str]:
    match = _in_hand(session)
    seats = match.party.seats if match else session.players
    same_game = match and game_of(session) == last_game
    return frozenset(seat.id for seat in seats if same_game or not seat.sound)


def still_seated(before: Session, after: Session) -> frozenset[str]:
    """The ids of the players whose seats haven't lapsed.

    Animals are dealt afresh with each count, so another game's Penguin may be another child.
    """
    if isinstance(after.phase, OfferSaved) and not before.match:
        return frozenset(seat.id for seat in after.phase.match.party.seats)
    elsewhere = [each.party for each in before.saved_games + before.replaced_games]
    if before.match and after.match and after.match.party in elsewhere:
        return frozenset(seat.id for seat in after.players if not seat.sound)
    return frozenset(seat.id for seat in after.players)


def badge_id(session: Session, seat: Seat) -> str:
    """Someone who hasn't sat down yet has no id, but it is known what that will be."""
    profile = identity.of(session, seat)
    return seat.id or (profile.id if profile else new_id(seat, ()))


def _in_hand(session: Session) -> Match | None:
    return session.phase.match if isinstance(session.phase, OfferSaved) else session.match
