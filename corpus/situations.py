"""The moments of real games in which the lines about facts, and the table talk, are said."""

from functools import cache

from corpus.table import Table
from voice_games.core.party import Seat

_SAM, _FAMILY = (Seat("Sam"),), tuple(map(Seat, ("Mum", "Sam", "Ava")))
_DEALT, _BUILT = ("green",) * 5, ("give me a challenge", "ready", "ready")
# The game, whether it is with the real box, and what has been said so far.
_SITUATIONS = {
    "faces": ("guess-your-face", False, ("tricky", "1", "1", "1")),
    "scoops": ("ice-cream", False, ("1", "1")),
    "building": ("wacky-faces", False, ("give me a challenge", "ready", "1", "1")),
    "deal": ("ice-cream", True, ()),
    "choose": ("ice-cream", True, _DEALT),
    "reveal": ("ice-cream", True, (*_DEALT, "blue")),
    "face_turn": ("guess-your-face", True, ()),
    "face_answer": ("guess-your-face", True, ("do I have a hat",)),
    "face_final": ("guess-your-face", True, ("final guess",)),
    "built": ("wacky-faces", True, _BUILT[:1]),
    "pick": ("wacky-faces", True, _BUILT),
    "whose": ("wacky-faces", True, (*_BUILT, "1")),
}


@cache
def situation(name):
    game, boxed, lines = _SITUATIONS[name]
    people, computers = (_FAMILY, 0) if boxed else (_SAM, 2)
    table = Table(game, people, seed=1, brief=True, boxed=boxed, computers=computers)
    table.say(*lines)
    return table
