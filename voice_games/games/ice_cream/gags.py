"""The fun between moves: jokes, customers, a story in three parts, and jobs for those who wait.

A turn gets one at most, so that play stays brisk.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_games.core.chance import dice
from voice_games.core.line import Line, Lines, Section
from voice_games.core.party import Seat
from voice_games.core.theme import Figure
from voice_games.games.ice_cream.rules import CARDS, LAID_OUT, Turned, View, winner

_say = Section("ice-cream")

# By how many cards have been turned.
_STORY_PARTS = {2: 1, 8: 2}
_CUSTOMERS = (5, 12, 21)
_JOBS_EVERY = 7
_A_HAUL, _FAR_BEHIND, _WORTH_DESCRIBING = 5, 3, 4
_CHANCE_OF_A_SURPRISE = 0.03
# For two or three players, and for more, who have longer to wait.
_CHANCE_OF_A_QUIP = {False: 0.4, True: 0.1}


def story(part: int, games_before: int) -> Line:
    return replace(_say(f"story_{part}"), variant=games_before)


@dataclass(frozen=True)
class Gags:
    seats: Sequence[Seat]
    figures: Sequence[Figure]
    games_before: int

    def after(self, event: Turned, before: View, after: View) -> Lines:
        if winner(after.cones, after.goal) is not None:
            return ()
        turned = len(CARDS) - LAID_OUT - after.draw
        gag = self._by_the_clock(turned, after) or self._on_the_move(event, before, after)
        return (gag,) if gag else ()

    def _by_the_clock(self, turned: int, view: View) -> Line | None:
        if turned in _STORY_PARTS:
            return story(_STORY_PARTS[turned], self.games_before)
        if turned in _CUSTOMERS:
            return _say("customer", flavour=self.figures[view.piles.index(max(view.piles))].flavour)
        # Whoever has just had a turn has the longest wait.
        waiting = self.seats[view.turn - 1]
        if turned % _JOBS_EVERY == _JOBS_EVERY // 2 and self.seats[2:] and not waiting.computer:
            return _say("job", player=waiting)
        return None

    def _on_the_move(self, event: Turned, before: View, after: View) -> Line | None:
        player, figure = self.seats[event.seat], self.figures[event.front]
        luck, crowded = dice(after, self.games_before), bool(self.seats[3:])
        if luck.random() < _CHANCE_OF_A_SURPRISE:
            return _say("surprise", player=player)
        if not event.won:
            quips = luck.random() < _CHANCE_OF_A_QUIP[crowded]
            return _say("quip", flavour=figure.flavour) if quips else None
        was, now = before.cones[event.seat], after.cones[event.seat]
        if max(before.cones) - was >= _FAR_BEHIND and now > max(before.cones):
            return _say("comeback", player=player)
        if event.won >= _A_HAUL:
            return _say("haul", player=player)
        bottom = self.figures[after.flavours[event.seat][0]]
        if was < _WORTH_DESCRIBING <= now and bottom != figure:
            return _say("mixture", top=figure.flavour, bottom=bottom.flavour)
        if player.computer or (crowded and luck.random() < 0.5):
            return None
        own = replace(_say("joke"), jokes=figure.jokes)
        return own if figure.jokes else _say("any_flavour", flavour=figure.flavour)
