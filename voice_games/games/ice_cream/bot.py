"""The computer player."""

from voice_games.core.chance import dice
from voice_games.core.party import Skill
from voice_games.games.ice_cream.rules import View


def choose(view: View, skill: Skill) -> int:
    """The figure to guess: any on the card if easy, and otherwise that with the biggest pile."""
    if skill == "easy":
        return dice(view).choice(view.back)
    return max(view.back, key=lambda figure: view.piles[figure])
