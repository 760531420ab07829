"""The rules. Round n is directed by seat n, and the seats after it build in turn."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_games.core.chance import shuffled
from voice_games.core.faces import NO_FACE, Face
from voice_games.core.game import with_item
from voice_games.core.theme import KINDS, Challenge, Kind, Theme

Stage = Literal["challenge", "build", "judge", "birthday", "over"]

# A head first: it is the part that a small child pictures.
_BUILD_ORDER: tuple[Kind, ...] = ("head", "eyes", "mouth")
_OFFERED = 3


@dataclass(frozen=True)
class State:
    seed: int
    points: tuple[int, ...]
    faces: tuple[Face, ...]
    director: int = 0
    stage: Stage = "challenge"
    # How many of the host's challenges have been drawn, and whether the last is this round's.
    drawn: int = 0
    hosts_challenge: bool = False
    page: int = 0
    winners: tuple[int, ...] = ()

    @property
    def builders(self) -> tuple[int, ...]:
        seats = len(self.points)
        return tuple((self.director + offset) % seats for offset in range(1, seats))

    @property
    def turn(self) -> int:
        building = (seat for seat in self.builders if not all(self.faces[seat]))
        return next(building, self.director) if self.stage == "build" else self.director

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, points in enumerate(self.points) if points == max(self.points))


@dataclass(frozen=True)
class View:
    """What the seat whose turn it is may know: never who built what."""

    seat: int
    challenge: Challenge | None
    own: Face = NO_FACE
    free: tuple[str, ...] = ()
    needs: Kind = "head"
    offered: tuple[str, ...] = ()
    parade: tuple[Face, ...] = ()


def begin(players: int, seed: int) -> State:
    return State(seed, (0,) * players, (NO_FACE,) * players)


def view(state: State, theme: Theme) -> View:
    challenges = shuffled(theme.challenges, state.seed)
    challenge = challenges[state.drawn % len(challenges)] if state.hosts_challenge else None
    seen = View(state.turn, challenge)
    if state.stage == "judge":
        return replace(seen, parade=tuple(state.faces[seat] for seat in _parade_order(state)))
    own = state.faces[state.turn]
    if state.stage != "build" or all(own):
        return seen
    taken = {name for seat, face in enumerate(state.faces) if seat != state.turn for name in face}
    free = tuple(part.name for part in theme.parts if part.name not in taken)
    needs = next(kind for kind in _BUILD_ORDER if not own[KINDS.index(kind)])
    stock = shuffled(
        (n for n in theme.names(needs) if n in free), state.seed, state.director, state.turn
    )
    places = range(state.page * _OFFERED, state.page * _OFFERED + min(_OFFERED, len(stock)))
    offered = tuple(stock[place % len(stock)] for place in places)
    return replace(seen, own=own, free=free, needs=needs, offered=offered)


def draw_challenge(state: State) -> State:
    return replace(state, drawn=state.drawn + 1, hosts_challenge=True)


def build(state: State, face: Face) -> State:
    """`face` is the Builder's face so far, made of free parts."""
    state = replace(state, faces=with_item(state.faces, state.turn, face), page=0)
    finished = all(all(state.faces[seat]) for seat in state.builders)
    return replace(state, stage="judge") if finished else state


def builder_of(state: State, entry: int) -> int:
    return _parade_order(state)[entry]


def award(state: State, builder: int) -> State:
    """Gives the round's point, returns all the parts, and moves on."""
    points = with_item(state.points, builder, state.points[builder] + 1)
    state = replace(state, points=points, faces=(NO_FACE,) * len(points), hosts_challenge=False)
    if state.director + 1 < len(points):
        return replace(state, director=state.director + 1, stage="challenge")
    return replace(state, stage="birthday") if len(state.leaders) > 1 else finish(state)


def finish(state: State, closest_birthday: int | None = None) -> State:
    winners = state.leaders if closest_birthday is None else (closest_birthday,)
    return replace(state, stage="over", winners=winners)


def _parade_order(state: State) -> tuple[int, ...]:
    return shuffled(state.builders, state.seed, "parade", state.director)
