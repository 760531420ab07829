"""Makes, for each game, a state that differs from a table's only in its hidden information.

A test swaps that state in, and checks that nothing public changes.
"""

from dataclasses import replace

from voice_games.games.guess_your_face import rules as guessing
from voice_games.games.ice_cream.rules import CARDS
from voice_games.games.wacky_faces import rules as wacky


def _other_deck(table, random):
    """Reshuffles the deck, and swaps its top card for one with the same back and another front."""
    top, *rest = table.state.deck
    random.shuffle(rest)
    twin = next(
        card for card, c in enumerate(CARDS) if c.back == CARDS[top].back and c != CARDS[top]
    )
    return replace(table.state, deck=(twin, *rest))


def _other_faces(table, random):
    """Gives each player a random face that fits what she has learned so far."""
    lists = (
        guessing.view(table.state, seat, table.match.party).left
        for seat in range(len(table.game.seats))
    )
    return replace(
        table.state, faces=tuple(tuple(map(random.choice, left.values())) for left in lists)
    )


def _other_builders(table, random):
    """Keeps the same parade of faces, but changes who built them."""
    state = table.state
    if state.stage != "judge":
        return state
    entries = range(len(state.builders))
    others = (replace(state, seed=seed) for seed in range(100))
    other = next(o for o in others if wacky.builder_of(o, 0) != wacky.builder_of(state, 0))
    faces = list(state.faces)
    for entry in entries:
        faces[wacky.builder_of(other, entry)] = state.faces[wacky.builder_of(state, entry)]
    return replace(other, faces=tuple(faces))


OTHER_SECRETS = {
    "ice-cream": _other_deck,
    "guess-your-face": _other_faces,
    "wacky-faces": _other_builders,
}
