"""What each screen is sent. Nothing else leaves the host, so secrets are kept here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from voice_games.core.party import Seat
from voice_games.core.theme import Theme
from voice_games.dialogue.session import Finished, Playing
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.effects import Caption


@dataclass(frozen=True)
class Moment:
    """The host at one instant. It never changes, so any thread can read it."""

    conversation: Conversation
    ticket: int
    # During the drum roll, the question on show has been answered already.
    answerable: bool = True
    captions: Sequence[Caption] = ()


def seat_number(moment: Moment, player: str | None) -> int | None:
    match = moment.conversation.session.match
    seats = match.party.seats if match else ()
    return next((n for n, seat in enumerate(seats) if seat.id == player), None)


def screen(moment: Moment, player: str | None = None) -> dict[str, Any]:
    """For the table, or for the seat of the player with this id."""
    conversation, seat = moment.conversation, seat_number(moment, player)
    session, question = conversation.session, conversation.question
    theirs = seat is None or question.seat in (None, seat)
    # What a Builder is offered shows what the others have taken.
    prompt = conversation.speeches(session.asked) if theirs or not question.secret else []
    choices = zip(conversation.choices(), question.choices, strict=True)
    return {
        "ticket": moment.ticket,
        "context": question.context,
        "asleep": session.asleep,
        "prompt": "" if session.asleep else " ".join(speech.said for speech in prompt),
        "choices": [
            {"text": text, "intent": choice.name, "args": choice.args}
            for text, choice in (choices if theirs and moment.answerable else ())
        ],
        "captions": [
            {"heard": each.heard, "text": each.text} for each in moment.captions if not each.secret
        ],
        "players": [_player(each) for each in session.players],
        "turn": question.seat if isinstance(session.phase, Playing) else None,
        "seat": seat,
        "art": _art(conversation.config.theme_in_play(session)),
        **_game(conversation, seat),
    }


def _game(conversation: Conversation, seat: int | None) -> dict[str, Any]:
    match = conversation.session.match
    if match is None:
        return {"scene": None, "winners": None}
    game, over = (
        match.rules(conversation.config.games),
        isinstance(conversation.session.phase, Finished),
    )
    return {
        "title": conversation.speeches([game.title])[0].said,
        "players": [_player(each) for each in game.seats],
        "scene": game.scene(match.state, seat),
        "winners": game.winners(match.state) if over else None,
    }


def _player(seat: Seat) -> dict[str, Any]:
    return {"id": seat.id, "name": seat.name, "sound": seat.sound, "computer": bool(seat.computer)}


def _art(theme: Theme) -> dict[str, Any]:
    return {
        "figures": [{"id": f.id, "colour": f.colour, "flavour": f.flavour} for f in theme.figures],
        "parts": [{"name": p.name, "kind": p.kind, "features": p.features} for p in theme.parts],
        "features": [{"id": f.id, "kind": f.kind, "name": f.name} for f in theme.features],
    }
