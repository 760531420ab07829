"""The rules. Round n is directed by seat n, and the seats after it build in turn."""

from dataclasses import dataclass, field, replace
from typing import Literal

from voice_games.core.chance import shuffled
from voice_games.core.game import renumbered, with_item, without_item
from voice_games.core.theme import KINDS, Challenge, Kind, Theme
from voice_games.games.faces.parts import NO_FACE, Face

# "birthday" is the tie-break: the leader with the closest birthday wins.
Stage = Literal["challenge", "build", "judge", "birthday", "over"]

# The head comes first, since it is the part that a small child pictures.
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
    # How many times the Builder has asked for more parts to choose from.
    page: int = 0
    winners: tuple[int, ...] = ()
    # The seats that passed this round, or joined too late for it.
    sitting_out: tuple[int, ...] = ()
    # The Director's own challenge. Its text is empty if that was unclear; its tags may name parts.
    own_challenge: Challenge | None = None
    # For the ending: each seat's last winning face, or else its last face. This field and those
    # below are left out of the repr, which seeds the computers' choices.
    best: tuple[Face, ...] = field(default=(), repr=False)
    # With the real box: each seat's description of its face. Empty if faces aren't described.
    told: tuple[str, ...] = field(default=(), repr=False)
    # The Director has picked a real face, and the host is asking who built it.
    picked: bool = field(default=False, repr=False)
    # With the real box: the Builders describe their faces in every round.
    by_ear: bool = field(default=False, repr=False)
    # The Director said "ready" before the host heard a challenge, and has been asked again.
    asked_again: bool = field(default=False, repr=False)
    # For each seat, the parts that it has tried on its own screen. They stay free for anyone until
    # the face is handed in.
    sketches: tuple[Face, ...] = field(default=(), repr=False)

    def has_built(self, seat: int) -> bool:
        return bool(self.told[seat]) if self.told else all(self.faces[seat])

    @property
    def builders(self) -> tuple[int, ...]:
        seats = len(self.points)
        others = ((self.director + offset) % seats for offset in range(1, seats))
        return tuple(seat for seat in others if seat not in self.sitting_out)

    @property
    def turn(self) -> int:
        building = [seat for seat in self.builders if not self.has_built(seat)]
        # A Builder who has begun a face goes first, so a newcomer doesn't interrupt her.
        building.sort(key=lambda seat: not any(self.faces[seat]))
        return next(iter(building), self.director) if self.stage == "build" else self.director

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, points in enumerate(self.points) if points == max(self.points))


@dataclass(frozen=True)
class View:
    """What the seat whose turn it is may know: never who built what."""

    seat: int
    challenge: Challenge | None
    # While building: the face so far, the parts that no other Builder has taken, the kind of part
    # to pick next, and the few parts of that kind that are read out.
    own: Face = NO_FACE
    free: tuple[str, ...] = ()
    needs: Kind = "head"
    offered: tuple[str, ...] = ()
    # While judging: the finished faces, shuffled.
    parade: tuple[Face, ...] = ()


def begin(players: int, seed: int) -> State:
    return State(seed, (0,) * players, (NO_FACE,) * players)


def view(state: State, theme: Theme) -> View:
    challenges = sorted(shuffled(theme.challenges, state.seed), key=lambda each: not each.added)
    # `drawn` counts from 1. The family's challenges sort first, so if there are any, start at 0.
    first = state.drawn - challenges[0].added
    challenge = (
        challenges[first % len(challenges)] if state.hosts_challenge else state.own_challenge
    )
    seen = View(state.turn, challenge)
    if state.stage == "judge":
        return replace(seen, parade=tuple(state.faces[seat] for seat in _parade_order(state)))
    if state.stage != "build" or all(state.faces[state.turn]):
        return seen
    own, free = face_so_far(state, state.turn), free_parts(state, state.turn, theme)
    needs = next((kind for kind in _BUILD_ORDER if not own[KINDS.index(kind)]), _BUILD_ORDER[-1])
    unworn = (name for name in theme.names(needs) if name in free)
    stock = _family_first(shuffled(unworn, state.seed, state.director, state.turn), theme)
    places = range(state.page * _OFFERED, state.page * _OFFERED + min(_OFFERED, len(stock)))
    offered = tuple(stock[place % len(stock)] for place in places)
    return replace(seen, own=own, free=free, needs=needs, offered=offered)


def draw_challenge(state: State) -> State:
    return replace(state, drawn=state.drawn + 1, hosts_challenge=True, own_challenge=None)


def free_parts(state: State, seat: int, theme: Theme) -> tuple[str, ...]:
    taken = {name for other, face in enumerate(state.faces) if other != seat for name in face}
    return tuple(part.name for part in theme.parts if part.name not in taken)


def sketches(state: State) -> tuple[Face, ...]:
    return state.sketches or (NO_FACE,) * len(state.faces)


def face_so_far(state: State, seat: int) -> Face:
    """A seat's face as picked aloud or on screen, less any part that another Builder has taken."""
    taken = {name for other, face in enumerate(state.faces) if other != seat for name in face}
    parts = zip(sketches(state)[seat], state.faces[seat], strict=True)
    return tuple(tried if tried and tried not in taken else worn for tried, worn in parts)


def sketch(state: State, seat: int, face: Face) -> State:
    """Stores the face on a seat's screen. A part picked aloud stays taken unless it was removed."""
    kept = tuple(name if name in face else "" for name in state.faces[seat])
    faces = with_item(state.faces, seat, kept)
    return replace(state, faces=faces, sketches=with_item(sketches(state), seat, face))


def is_building(state: State, seat: int | None) -> bool:
    return state.stage == "build" and seat in state.builders and not all(state.faces[seat or 0])


def build(state: State, face: Face, seat: int | None = None) -> State:
    """Sets a Builder's face so far, made of free parts. `seat` defaults to whoever has the turn."""
    seat = state.turn if seat is None else seat
    faces, rest = with_item(state.faces, seat, face), with_item(sketches(state), seat, NO_FACE)
    page = 0 if seat == state.turn else state.page
    return _moved_on(
        replace(state, faces=faces, sketches=rest if state.sketches else (), page=page)
    )


def tell(state: State, face: str) -> State:
    """Records the current Builder's description of her real face."""
    return _moved_on(replace(state, told=with_item(state.told, state.turn, face)))


def sit_out(state: State) -> State:
    faces, sitting_out = (
        with_item(state.faces, state.turn, NO_FACE),
        (*state.sitting_out, state.turn),
    )
    return _moved_on(replace(state, faces=faces, sitting_out=sitting_out, page=0))


def with_a_newcomer(state: State) -> State:
    late = (len(state.points),) if state.stage == "judge" else ()
    return replace(
        state,
        points=(*state.points, 0),
        faces=(*state.faces, NO_FACE),
        told=(*state.told, "") if state.told else (),
        best=(*best_faces(state), NO_FACE),
        sketches=(*state.sketches, NO_FACE) if state.sketches else (),
        sitting_out=state.sitting_out + late,
    )


def without_player(state: State, seat: int) -> State:
    directs = seat == state.director and state.stage != "birthday"
    after = replace(
        state,
        points=without_item(state.points, seat),
        faces=without_item(state.faces, seat),
        told=without_item(state.told, seat),
        best=without_item(best_faces(state), seat),
        sketches=without_item(state.sketches, seat),
        sitting_out=renumbered(state.sitting_out, seat),
        director=state.director - (seat <= state.director),
    )
    if directs or state.stage == "birthday":
        return next_round(after)
    return after if state.stage == "challenge" else _moved_on(after)


def builder_of(state: State, entry: int) -> int:
    """The seat that built the face at this index in the parade."""
    return _parade_order(state)[entry]


def award(state: State, builder: int) -> State:
    points = with_item(state.points, builder, state.points[builder] + 1)
    best = tuple(
        new if all(new) and (seat == builder or not points[seat]) else old
        for seat, (old, new) in enumerate(zip(best_faces(state), state.faces, strict=True))
    )
    return next_round(replace(state, points=points, best=best))


def best_faces(state: State) -> tuple[Face, ...]:
    return state.best or (NO_FACE,) * len(state.faces)


def next_round(state: State) -> State:
    """Puts all the parts back, and starts the next round, the tie-break or the ending."""
    seats = len(state.points)
    state = replace(
        state,
        faces=(NO_FACE,) * seats,
        hosts_challenge=False,
        own_challenge=None,
        sitting_out=(),
        told=("",) * seats if state.by_ear else (),
        picked=False,
        asked_again=False,
        sketches=(),
        page=0,
    )
    if state.director + 1 < seats:
        return replace(state, director=state.director + 1, stage="challenge")
    return replace(state, stage="birthday") if len(state.leaders) > 1 else finish(state)


def finish(state: State, closest_birthday: int | None = None) -> State:
    winners = state.leaders if closest_birthday is None else (closest_birthday,)
    return replace(state, stage="over", winners=winners)


def _family_first(names: tuple[str, ...], theme: Theme) -> tuple[str, ...]:
    """Moves the family's parts to the front, but only two, so the first offer has another."""
    own = [name for name in names if theme.part(name).added][: _OFFERED - 1]
    return (*own, *(name for name in names if name not in own))


def _moved_on(state: State) -> State:
    """Starts the judging once every Builder has finished, or the next round if none is left."""
    if not state.builders:
        return next_round(state)
    finished = all(map(state.has_built, state.builders))
    return replace(state, stage="judge", sketches=()) if finished else state


def _parade_order(state: State) -> tuple[int, ...]:
    return shuffled(state.builders, state.seed, "parade", state.director)
