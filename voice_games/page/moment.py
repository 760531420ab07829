"""A snapshot of the host's state for the screens. It is immutable, so any thread can read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from voice_games.core.party import Seat
from voice_games.dialogue.session import Session
from voice_games.turntaking.conversation import Conversation
from voice_games.turntaking.inviting import is_inviting
from voice_games.turntaking.machine import being_answered
from voice_games.turntaking.narration import Passage, Passages
from voice_games.turntaking.state import DrumRoll, State, Telling


@dataclass(frozen=True)
class Moment:
    conversation: Conversation
    ticket: int
    # False during the drum roll, when the question on show has been answered already.
    answerable: bool = True
    # The passages before the question: the one being spoken, or with no narrator, all of them.
    beats: Passages = ()
    # With no narrator, the number of the reply, which a screen paces for itself. Otherwise None.
    paced: int | None = None
    badges: Mapping[str, int] = field(default_factory=dict)
    # The newest session. During a drum roll it has the pending move, which Undo would take back.
    latest: Session | None = None
    # The passage being spoken, which may be the question, and the index of the part being played.
    in_the_air: Passage | None = None
    part: int = 0
    # The host is waiting for a shout, a noise or a poke.
    inviting: bool = False

    @classmethod
    def of(cls, state: State, badges: Mapping[str, int]) -> "Moment":
        floor, aloud = state.floor, state.equipment.narrator and state.equipment.speaker
        passages: Passages = ()
        in_the_air, part = None, 0
        if not aloud:
            passages = state.narration.passages
        elif isinstance(floor, DrumRoll | Telling) and floor.narration.current:
            in_the_air, part = floor.narration.current, floor.narration.part
            passages = (in_the_air,)
        return cls(
            being_answered(state),
            state.attention.ticket,
            not isinstance(floor, DrumRoll),
            tuple(each for each in passages if each.role != "question"),
            None if aloud else state.narration.number,
            badges,
            state.conversation.session,
            in_the_air,
            part,
            is_inviting(state),
        )

    def seat_of(self, player: str | None) -> int | None:
        match = self.conversation.session.match
        return seat_among(match.party.seats if match else (), player)


def seat_among(seats: Sequence[Seat], player: str | None) -> int | None:
    return next((n for n, seat in enumerate(seats) if seat.id == player), None)
