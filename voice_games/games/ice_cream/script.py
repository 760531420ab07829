"""What the host says, from what everyone can know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.party import Seat
from voice_games.core.question import WordList
from voice_games.core.theme import Figure
from voice_games.games.ice_cream.rules import FIGURES, Turned, View

say = Section("ice-cream")


@dataclass(frozen=True)
class Script:
    seats: Sequence[Seat]
    figures: Sequence[Figure]

    def figure_words(self) -> WordList:
        return WordList.of("figure", {f.id: (f.colour, f.flavour, *f.also) for f in self.figures})

    def index(self, figure_id: str) -> int:
        return [figure.id for figure in self.figures].index(figure_id)

    def colours(self, figures: Iterable[int] = FIGURES) -> tuple[str, ...]:
        return tuple(self.figures[figure].colour for figure in figures)

    def pile(self, figure: int, piles: Sequence[int]) -> Line:
        key = "pile" if piles[figure] else "no_pile"
        return say(key, colour=self.figures[figure].colour, count=piles[figure])

    def cone(self, seat: int, cones: Sequence[int]) -> Line:
        return say("cone", player=self.seats[seat], count=cones[seat])

    def turn(self, view: View) -> Line:
        piles = tuple(self.pile(figure, view.piles) for figure in view.back)
        return say("turn", player=self.seats[view.turn], piles=piles)

    def turned(self, event: Turned, after: View) -> Lines:
        player, figure = self.seats[event.seat], self.figures[event.front]
        guess = "computer_guess" if player.computer else "guess"
        lines = [
            say(guess, player=player, colour=self.figures[event.guess].colour),
            say(
                "right" if event.won else "wrong",
                colour=figure.colour,
                flavour=figure.flavour,
                sound=Sound(figure.sound),
                count=after.piles[event.front],
            ),
        ]
        if event.won:
            lines.append(self._scoops(player, event.won, after.cones[event.seat]))
            if figure.jokes and not player.computer:
                lines.append(say("joke", text=figure.jokes[after.draw % len(figure.jokes)]))
        if event.reshuffled:
            lines.append(say("reshuffled"))
        return tuple(lines)

    def hint(self, view: View, best: int) -> Line:
        if len({view.piles[figure] for figure in view.back}) == 1:
            return say("hint_even")
        return say("hint", colour=self.figures[best].colour, count=view.piles[best] + 1)

    def fact(self, asked: str, view: View) -> Lines:
        match asked:
            case "table":
                return (say("table", piles=tuple(self.pile(f, view.piles) for f in FIGURES)),)
            case "card" if view.back:
                return (say("card", colours=self.colours(view.back)),)
            case "card":
                return (say("table_no_card"),)
            case "deck":
                return (say("deck", count=view.draw),)
            case "flavours":
                return tuple(
                    say("flavour", colour=f.colour, flavour=f.flavour, sound=Sound(f.sound))
                    for f in self.figures
                )
        cones = tuple(self.cone(seat, view.cones) for seat in range(len(self.seats)))
        return (say("score", cones=cones),)

    def ending(self, cones: Sequence[int], winner: int) -> Lines:
        others = (
            say("runner_up" if count else "empty_cone", player=self.seats[seat], count=count)
            for seat, count in enumerate(cones)
            if seat != winner
        )
        return (say("winner", player=self.seats[winner], count=cones[winner]), *others)

    def _scoops(self, player: Seat, count: int, total: int) -> Line:
        key = "computer_scoops" if player.computer else "one_scoop" if count == 1 else "scoops"
        counting = tuple(range(1, count + 1))
        return say(key, player=player, count=count, total=total, counting=counting)
