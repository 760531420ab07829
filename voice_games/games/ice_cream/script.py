"""Builds the host's lines for Ice Cream, from what everyone can know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.party import Party, Seat
from voice_games.core.question import WordList
from voice_games.core.theme import Figure, Theme
from voice_games.games.ice_cream import gags
from voice_games.games.ice_cream.rules import FIGURES, Turned, View

say = Section("ice-cream")


@dataclass(frozen=True)
class Script:
    party: Party
    # The theme's figures, which with the real box have the family's own colours.
    figures: Sequence[Figure]

    @property
    def seats(self) -> Sequence[Seat]:
        return self.party.seats

    def figure_words(self, theme: Theme) -> WordList:
        names = {f.id: (f.colour, *theme.as_said(f.flavour), *f.also) for f in self.figures}
        return WordList.of("figure", names)

    def index(self, figure_id: str) -> int:
        return [figure.id for figure in self.figures].index(figure_id)

    def colours(self, figures: Iterable[int] = FIGURES) -> tuple[str, ...]:
        return tuple(self.figures[figure].colour for figure in figures)

    def pile(self, figure: int, piles: Sequence[int]) -> Line:
        key = "pile" if piles[figure] else "no_pile"
        return say(key, colour=self.figures[figure].colour, count=piles[figure])

    def cone(self, seat: int, cones: Sequence[int]) -> Line:
        return say("cone", player=self.seats[seat], count=cones[seat])

    def turn(self, view: View) -> Lines:
        player = self.seats[view.turn]
        piles = self._choices(view)
        most, second, _ = sorted(view.back, key=lambda figure: -view.piles[figure])
        if player.level != "full" and view.piles[most] > view.piles[second]:
            tip = self.figures[most].colour
            return (say("turn_with_tip", player=player, piles=piles, colour=tip),)
        return (say("turn", player=player, piles=piles),)

    def turn_when_led(self, view: View) -> Lines:
        return (say("turn_when_led", player=self.seats[view.turn], piles=self._choices(view)),)

    def guessed(self, event: Turned) -> Line:
        player = self.seats[event.seat]
        key = "computer_guess" if player.computer else "guess"
        return say(key, player=player, colour=self.figures[event.guess].colour)

    def revealed(self, event: Turned) -> Line:
        figure, whose = (
            self.figures[event.front],
            "computer_" * bool(self.seats[event.seat].computer),
        )
        key = whose + ("right" if event.won else "wrong")
        return say(key, colour=figure.colour, flavour=figure.flavour, sound=Sound(figure.sound))

    def served(self, event: Turned, before: View, after: View) -> Lines:
        """The lines after a card is revealed: any scoops won, any reshuffle, and any joke."""
        player, total = self.seats[event.seat], after.cones[event.seat]
        scoops = [self._scoops(player, event.won, total)] if event.won else []
        jokes = gags.Gags(self.party).after(event, before, after)
        return (*scoops, *([say("reshuffled")] if event.reshuffled else []), *jokes)

    def hint(self, view: View, best: int) -> Line:
        if len({view.piles[figure] for figure in view.back}) == 1:
            return say("hint_even")
        return say("hint", colour=self.figures[best].colour, count=view.piles[best] + 1)

    def score(self, view: View) -> Line:
        cones = tuple(self.cone(seat, view.cones) for seat in range(len(self.seats)))
        return say("score", cones=cones, goal=view.goal)

    def gist(self, event: Turned, after: View) -> Line:
        key, total = "gist_won" if event.won else "gist_missed", after.cones[event.seat]
        return say(key, player=self.seats[event.seat], total=total)

    def ending(self, view: View) -> Lines:
        cones, winner = view.cones, view.cones.index(max(view.cones))
        others = (
            say("runner_up" if count else "empty_cone", player=self.seats[seat], count=count)
            for seat, count in enumerate(cones)
            if seat != winner
        )
        won = say("winner", player=self.seats[winner], count=cones[winner])
        if not view.flavours:
            return (won, *others)
        story = gags.story(3, self.party.games_before)
        return (won, self.cone_in_full(winner, view), say("verdict"), *others, story)

    def _choices(self, view: View) -> Lines:
        return tuple(
            say(
                "first_" * (place == 0) + ("choice" if view.piles[figure] else "empty_choice"),
                colour=self.figures[figure].colour,
                flavour=self.figures[figure].flavour,
                count=view.piles[figure],
            )
            for place, figure in enumerate(view.back)
        )

    def cone_in_full(self, seat: int, view: View) -> Line:
        player, scoops = self.seats[seat], Counter(view.flavours[seat]).most_common()
        if not scoops:
            return say("cone_is_empty", player=player)
        each = (say("helping", count=n, flavour=self.figures[f].flavour) for f, n in scoops)
        return say("cone_in_full", player=player, helpings=tuple(each))

    def _scoops(self, player: Seat, count: int, total: int) -> Line:
        key = "computer_scoops" if player.computer else "one_scoop" if count == 1 else "scoops"
        counting = tuple(range(1, count + 1))
        return say(key, player=player, count=count, total=total, counting=counting)
