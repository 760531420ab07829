"""The rules of Ice Cream.

A figure is one of the five flavours, each with its colour. A card's back shows three figures, and
its front is one of those three. A card is stored as its index in CARDS, and a figure as its index
in the theme.
"""

from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

from voice_games.core.chance import shuffled
from voice_games.core.game import turn_without, with_item, without_item

FIGURES = range(5)
# In scoops: the goal, the goal of a short game, and a head start.
FULL_CONE, SHORT_CONE, HEAD_START = 9, 5, 2
# How many cards are dealt face up to start the piles.
LAID_OUT = 5


class Card(NamedTuple):
    back: tuple[int, ...]
    front: int


CARDS = tuple(Card(back, front) for back in combinations(FIGURES, 3) for front in back) * 2


@dataclass(frozen=True)
class State:
    seed: int
    shuffles: int
    deck: tuple[int, ...]
    piles: tuple[tuple[int, ...], ...]
    cones: tuple[tuple[int, ...], ...]
    turn: int
    goal: int = FULL_CONE


@dataclass(frozen=True)
class View:
    """What the players can see. It is the same for all: nobody knows the top card's front."""

    turn: int
    back: tuple[int, ...]
    piles: tuple[int, ...]
    cones: tuple[int, ...]
    # How many cards are left in the deck.
    draw: int
    # Left out of the repr, which seeds the easy computer's choice.
    goal: int = field(default=FULL_CONE, repr=False)
    # Each cone's figures, from the bottom up. With the real box, the host doesn't keep them.
    flavours: tuple[tuple[int, ...], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Turned:
    """What happened when a card was turned over. `won` counts the cards taken."""

    seat: int
    guess: int
    front: int
    won: int
    reshuffled: bool = False


def deal(players: int, seed: int) -> State:
    empty = State(seed, 0, (), ((),) * len(FIGURES), ((),) * players, 0)
    return _lay_out(empty, tuple(range(len(CARDS))))


def view(state: State) -> View:
    # Small children favour the last choice they hear, so the order varies.
    back = shuffled(CARDS[state.deck[0]].back, state.seed, state.shuffles, len(state.deck))
    piles, cones = tuple(map(len, state.piles)), tuple(map(len, state.cones))
    flavours = tuple(tuple(CARDS[card].front for card in cone) for cone in state.cones)
    return View(state.turn, back, piles, cones, len(state.deck), state.goal, flavours)


def winner(cones: tuple[int, ...], goal: int = FULL_CONE) -> int | None:
    return next((seat for seat, scoops in enumerate(cones) if scoops >= goal), None)


def apply(state: State, guess: int) -> tuple[State, Turned]:
    """Plays a guess, which must be one of the three figures on the top card's back."""
    card, seat = state.deck[0], state.turn
    front = CARDS[card].front
    pile = (*state.piles[front], card)
    taken = pile if guess == front else ()
    state = replace(
        state,
        deck=state.deck[1:],
        piles=with_item(state.piles, front, () if taken else pile),
        cones=with_item(state.cones, seat, state.cones[seat] + taken),
        turn=(seat + 1) % len(state.cones),
    )
    ran_out = not state.deck
    if ran_out:
        state = _lay_out(state, tuple(card for pile in state.piles for card in pile))
    return state, Turned(seat, guess, front, len(taken), ran_out)


def with_a_head_start(state: State, seat: int) -> State:
    """Gives a seat its head start, with cards from the bottom of the deck."""
    cones = with_item(state.cones, seat, state.cones[seat] + state.deck[-HEAD_START:])
    return replace(state, deck=state.deck[:-HEAD_START], cones=cones)


def without_player(state: State, seat: int) -> State:
    """Removes a seat. Its cards go under the deck, shuffled, since everyone has heard them."""
    cards = shuffled(state.cones[seat], state.seed, state.shuffles, "left")
    turn = turn_without(state.turn, seat, len(state.cones))
    return replace(state, deck=state.deck + cards, cones=without_item(state.cones, seat), turn=turn)


def rewind(earlier: State, now: State) -> State:
    """The earlier state with its deck reshuffled, so that undo gives no card away."""
    shuffles = now.shuffles + 1
    return replace(earlier, shuffles=shuffles, deck=shuffled(earlier.deck, now.seed, shuffles))


def _lay_out(state: State, cards: tuple[int, ...]) -> State:
    """Shuffles `cards`, deals the first few into new piles, and makes the rest the deck."""
    shuffles = state.shuffles + 1
    deck = shuffled(cards, state.seed, shuffles)
    piles = tuple(
        tuple(card for card in deck[:LAID_OUT] if CARDS[card].front == figure) for figure in FIGURES
    )
    return replace(state, shuffles=shuffles, deck=deck[LAID_OUT:], piles=piles)
