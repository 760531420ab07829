"""Decides how long a phone's seat key, which ties the phone to a player, stays valid.

A key outlasts the lobby, a new name and a restart. It lapses when its player leaves, or when a game
is played without her. The animals are dealt afresh whenever the host counts the players, so a
guest's key also lapses at a game from another deal, where the Penguin may be another child.
"""

from collections.abc import Mapping
from dataclasses import replace

from voice_games.core.party import Seat
from voice_games.dialogue.session import Session
from voice_games.storage.page_keys import SeatKey


def still_seated(
    keys: Mapping[str, SeatKey], before: Session, after: Session
) -> dict[str, SeatKey]:
    """Returns the seat keys, by player id, that still hold after a step of the session."""
    keys, was, now = dict(keys), before.players, after.players
    same_table = type(before.phase) is type(after.phase) and _game(before) == _game(after)
    if same_table and len(was) == len(now):
        changed = [pair for pair in zip(was, now, strict=True) if pair[0].id != pair[1].id]
        for guest, person in changed if len(changed) == 1 else ():
            # A guest has said who she is, so her key moves to her new id.
            if guest.id in keys and person.id and not person.computer:
                keys[person.id] = replace(keys.pop(guest.id), deal=person.deal)
    if after.match is None and not (same_table and was):
        return keys
    at_the_table = {(seat.id, seat.deal) for seat in now}
    if after.match is None:
        at_the_table |= {(who, key.deal) for who, key in keys.items() if who not in _ids(was)}
    return {who: key for who, key in keys.items() if (who, key.deal) in at_the_table}


def badge_id(session: Session, seat: Seat) -> str:
    """Returns the player's id or, if she isn't seated yet, the id that she will be given."""
    profile = session.profiles.of(seat)
    return seat.id or (profile.id if profile else session.profiles.new_id(seat, session.settings))


def _game(session: Session) -> object:
    return session.match and (session.match.slot, session.match.party.games_before)


def _ids(seats: tuple[Seat, ...]) -> set[str]:
    return {seat.id for seat in seats}
