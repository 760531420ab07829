"""The facts that players can ask for: what anyone could see at a glance, or have counted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from voice_games.core.facts import Fact, Things
from voice_games.core.line import Lines, Sound
from voice_games.games.ice_cream.rules import CARDS, FIGURES, View
from voice_games.games.ice_cream.script import Script, say

_OF_A_COLOUR = len(CARDS) // len(FIGURES)


@dataclass(frozen=True)
class Facts:
    script: Script
    view: View
    # For each figure, how many of its cards are on cones.
    won: Sequence[int]

    def all(self) -> tuple[Fact, ...]:
        return (
            Fact("card", self._card),
            Fact("table", self._table),
            Fact("odds", self._odds),
            Fact("needed", self._needed, personal=True),
            Fact("cones", self._cones),
            Fact("seen", self._seen),
            Fact("deck", lambda *_: (say("deck", count=self.view.draw),)),
            Fact("flavours", self._flavours),
        )

    def _card(self, seat: int, things: Things) -> Lines:
        colours = self.script.colours(self.view.back)
        return (say("card", colours=colours) if colours else say("table_no_card"),)

    def _table(self, seat: int, things: Things) -> Lines:
        return (say("table", piles=tuple(self.script.pile(f, self.view.piles) for f in FIGURES)),)

    def _odds(self, seat: int, things: Things) -> Lines:
        prizes = tuple(
            say("prize", colour=self.script.figures[f].colour, count=self.view.piles[f] + 1)
            for f in self.view.back
        )
        return (say("odds", prizes=prizes) if prizes else say("odds_unread"),)

    def _needed(self, seat: int, things: Things) -> Lines:
        count = max(0, self.view.goal - self.view.cones[seat])
        return (say("needed", player=self.script.seats[seat], count=count),)

    def _cones(self, seat: int, things: Things) -> Lines:
        if not self.view.flavours:
            return (self.script.score(self.view),)
        return tuple(self.script.cone_in_full(n, self.view) for n in range(len(self.view.cones)))

    def _seen(self, seat: int, things: Things) -> Lines:
        counts = (
            say(
                "seen_of",
                colour=self.script.figures[f].colour,
                count=self.view.piles[f] + self.won[f],
            )
            for f in [*map(self.script.index, things)] or FIGURES
        )
        # With the real box, a head start or a correction adds cards that nobody has named.
        key = "seen" if sum(self.won) == sum(self.view.cones) else "seen_roughly"
        return (say(key, counts=tuple(counts), each=_OF_A_COLOUR),)

    def _flavours(self, seat: int, things: Things) -> Lines:
        return tuple(
            say("flavour", colour=each.colour, flavour=each.flavour, sound=Sound(each.sound))
            for each in self.script.figures
        )


def by_figure(flavours: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """For each figure, how many of its cards are on these cones."""
    counts = Counter(figure for cone in flavours for figure in cone)
    return tuple(counts[figure] for figure in FIGURES)
