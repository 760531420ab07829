"""The rules. A question is a feature's id or a part's name, or several of those joined by OR."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from voice_games.core.chance import dice, shuffled
from voice_games.core.game import renumbered, with_item, without_item
from voice_games.core.party import Level, Party
from voice_games.core.theme import KINDS, Feature, Kind, Theme
from voice_games.games.faces.parts import Face

# How many parts of each kind a player's checklist starts with, by level. None is all of them.
LIST_LENGTHS: Mapping[Level, int | None] = {"little": 4, "middle": 8, "full": None}
OR = "|"
_SHORTEST = 4
_TRIES_FOR_AN_EVEN_LIST = 50

Answers = tuple[tuple[str, bool], ...]
Lists = Mapping[Kind, tuple[str, ...]]


@dataclass(frozen=True)
class State:
    faces: tuple[Face, ...]
    # For each seat and kind: all the parts, ordered so that the first four include the real one.
    # Each level's list is a prefix of this, so changing level and back gives nothing more away.
    pools: tuple[tuple[tuple[str, ...], ...], ...]
    answers: tuple[Answers, ...]
    turn: int = 0
    out: tuple[int, ...] = ()
    won: tuple[int, ...] = ()
    over: bool = False
    # A final guess that is being put together or read back.
    draft: Face | None = None
    # The player said no to the read-back, and is being asked which part of the draft to change.
    changing: bool = False


@dataclass(frozen=True)
class View:
    """All that one seat may know, worked out from answers given aloud."""

    seat: int
    # For each kind, the parts that the seat's face could still have.
    left: Lists
    answers: Answers

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for names in self.left.values() for name in names)

    @property
    def solved(self) -> Face:
        """The parts that are certain, and "" for the others."""
        return tuple(names[0] if len(names) == 1 else "" for names in self.left.values())


def terms_in(question: str, theme: Theme) -> list[str]:
    """Splits a question into the features and parts that it asks about.

    A part's name or a feature's id is kept whole, even if it contains OR.
    """
    whole = any(question == each.name for each in theme.parts) or _feature(question, theme)
    return [question] if whole else question.split(OR)


def kinds_of(question: str, theme: Theme) -> tuple[Kind, ...]:
    return theme.memoised(_kinds_of, question)


def having(question: str, theme: Theme) -> frozenset[str]:
    """The parts for which the answer is yes."""
    return theme.memoised(_having, question)


def holds(question: str, name: str, theme: Theme) -> bool:
    return name in having(question, theme)


def narrowed(lists: Lists, answers: Answers, theme: Theme) -> Lists:
    """The parts that are still possible after these answers.

    A yes to "glasses or a beard?" crosses nothing off until one of the two is ruled out.
    """
    left = dict(lists)
    for question, yes in answers:
        kinds, fitting = kinds_of(question, theme), having(question, theme)
        possible = [k for k in kinds if k not in left or not fitting.isdisjoint(left[k])]
        # A yes that several kinds could explain crosses nothing off yet.
        if not (yes and possible[1:]):
            for kind in left.keys() & (possible or kinds if yes else kinds):
                left[kind] = tuple(name for name in left[kind] if (name in fitting) == yes)
    # Crossing parts off may settle an earlier yes about several kinds, so go round again.
    unsettled = any(yes and kinds_of(question, theme)[1:] for question, yes in answers)
    return narrowed(left, answers, theme) if unsettled and left != lists else left


def faces_left(view: View, theme: Theme) -> int:
    """How many whole faces still fit the seat's answers."""
    either = [q for q, yes in view.answers if yes and kinds_of(q, theme)[1:]]
    if not either:
        return prod(map(len, view.left.values()))
    faces = product(*view.left.values())
    return sum(all(any(holds(q, n, theme) for n in face) for q in either) for face in faces)


def _kinds_of(question: str, theme: Theme) -> tuple[Kind, ...]:
    kinds = {(_feature(t, theme) or theme.part(t)).kind for t in terms_in(question, theme)}
    return tuple(kind for kind in KINDS if kind in kinds)


def _having(question: str, theme: Theme) -> frozenset[str]:
    terms = {question, *question.split(OR)}
    return frozenset(p.name for p in theme.parts if not terms.isdisjoint((p.name, *p.features)))


def _feature(term: str, theme: Theme) -> Feature | None:
    return next((each for each in theme.features if each.id == term), None)


def deal(party: Party, seed: int) -> State:
    theme, seats = party.theme, range(len(party.seats))
    stacks = [shuffled(theme.names(kind), seed, kind) for kind in KINDS]
    faces = tuple(tuple(stack[seat] for stack in stacks) for seat in seats)
    pools = tuple(tuple(_pool(name, theme, seed) for name in face) for face in faces)
    return State(faces, pools, ((),) * len(faces))


def view(state: State, seat: int, party: Party) -> View:
    theme, length = party.theme, LIST_LENGTHS[party.seats[seat].level]
    lists = {
        kind: tuple(name for name in theme.names(kind) if name in pool[:length])
        for kind, pool in zip(KINDS, state.pools[seat], strict=True)
    }
    return View(seat, narrowed(lists, state.answers[seat], theme), state.answers[seat])


def ask(state: State, question: str, party: Party) -> tuple[State, bool]:
    seat = state.turn
    answer = any(holds(question, worn, party.theme) for worn in state.faces[seat])
    answers = with_item(state.answers, seat, (*state.answers[seat], (question, answer)))
    return pass_turn(replace(state, answers=answers), party), answer


def guess(state: State, face: Face, party: Party) -> tuple[State, bool]:
    seat = state.turn
    right = face == state.faces[seat]
    if right:
        state = replace(state, won=(*state.won, seat))
    elif party.seats[seat].level != "little":
        state = replace(state, out=(*state.out, seat))
    return pass_turn(state, party), right


def next_seat(turn: int, out: Collection[int], won: Collection[int], party: Party) -> int | None:
    """The seat that plays next, or None when the game is over."""
    seats = range(len(party.seats))
    rest_of_round = [seat for seat in seats[turn + 1 :] if seat not in out]
    if won:
        return rest_of_round[0] if rest_of_round and party.equal_turns else None
    return next(iter(rest_of_round + [seat for seat in seats if seat not in out]), None)


def with_a_newcomer(state: State, party: Party) -> State:
    theme, seed = party.theme, dice(state.pools).getrandbits(48)
    worn = {name for face in state.faces for name in face}
    face = tuple(
        next(name for name in shuffled(theme.names(kind), seed) if name not in worn)
        for kind in KINDS
    )
    pools = (*state.pools, tuple(_pool(name, theme, seed) for name in face))
    return replace(state, faces=(*state.faces, face), pools=pools, answers=(*state.answers, ()))


def without_player(state: State, seat: int, party: Party) -> State:
    if state.turn == seat:
        state = pass_turn(replace(state, out=(*state.out, seat)), party)
    return replace(
        state,
        faces=without_item(state.faces, seat),
        pools=without_item(state.pools, seat),
        answers=without_item(state.answers, seat),
        turn=(*renumbered([state.turn], seat), 0)[0],
        out=renumbered(state.out, seat),
        won=renumbered(state.won, seat),
    )


def pass_turn(state: State, party: Party) -> State:
    turn = next_seat(state.turn, state.out, state.won, party)
    state = replace(state, draft=None, changing=False)
    return replace(state, over=True) if turn is None else replace(state, turn=turn)


def _pool(worn: str, theme: Theme, seed: int) -> tuple[str, ...]:
    """Orders the parts of one kind for `State.pools`, with the worn part among the first four.

    Prefers a first four that some feature splits in half, so that two questions can find the part.
    """
    others = [name for name in theme.names(theme.part(worn).kind) if name != worn]
    random = dice(seed, worn)
    for _ in range(_TRIES_FOR_AN_EVEN_LIST):
        random.shuffle(others)
        front = [worn, *others[: _SHORTEST - 1]]
        counts = (sum(holds(f.id, name, theme) for name in front) for f in theme.features)
        if _SHORTEST // 2 in counts:
            break
    return (*front, *others[_SHORTEST - 1 :])
