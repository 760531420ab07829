"""Ice Cream with the real box: the host is told each card, and keeps the piles and cones."""

from dataclasses import dataclass, replace

from voice_games.core.game import Outcome, with_item
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Sound
from voice_games.core.question import Question, WordList, seat_words
from voice_games.games.ice_cream.game import IceCreamBase
from voice_games.games.ice_cream.rules import CARDS, FIGURES, LAID_OUT, View
from voice_games.games.ice_cream.script import Script, say

_NO_PILES = (0,) * len(FIGURES)


@dataclass(frozen=True)
class Table:
    colours: tuple[str, ...]
    cones: tuple[int, ...]
    piles: tuple[int, ...] = _NO_PILES
    to_deal: int = LAID_OUT
    turn: int = 0
    guess: int | None = None

    @property
    def draw(self) -> int:
        return len(CARDS) - sum(self.piles) - sum(self.cones)


class IceCreamTable(IceCreamBase[Table]):
    state_type = Table
    setup_steps = 2

    def view(self, state: Table) -> View:
        return View(state.turn, (), state.piles, state.cones, state.draw)

    def script(self, state: Table) -> Script:
        painted = zip(self.theme.figures, state.colours, strict=True)
        return Script(self.seats, [replace(figure, colour=colour) for figure, colour in painted])

    def words(self) -> tuple[WordList, ...]:
        return (*super().words(), seat_words(self.seats))

    def start(self, seed: int) -> Outcome[Table]:
        colours = tuple(figure.colour for figure in self.theme.figures)
        return Outcome(Table(colours, (0,) * len(self.seats)))

    def setup(self, state: Table, step: int) -> Line:
        return say(f"setup_{step}", colours=state.colours)

    def question(self, state: Table) -> Question:
        context, answer = "table_card", "shows"
        if state.to_deal:
            prompt = say("table_deal", number=LAID_OUT - state.to_deal + 1)
        elif state.guess is not None:
            prompt = say("table_reveal")
        else:
            context, answer = "ice_cream_turn", "guess"
            prompt = say("table_turn", player=self.seats[state.turn])
        return Question(
            context,
            (prompt,),
            tuple(self.naming(answer, figure) for figure in FIGURES),
            (self.script(state).figure_words(), seat_words(self.seats)),
            state.turn,
            also=("ice_cream_facts", "ice_cream_corrections"),
        )

    def act(self, state: Table, intent: Intent) -> Outcome[Table]:
        script = self.script(state)
        match intent.name, intent.args:
            case "guess", (name,):
                guess = script.index(name)
                echo = say("table_guess", colour=state.colours[guess], count=state.piles[guess])
                return Outcome(replace(state, guess=guess), (echo,))
            case "shows", (name,):
                return self._shows(state, script.index(name))
            case "set_pile", (name, count):
                piles = with_item(state.piles, script.index(name), int(count))
                fact = script.pile(script.index(name), piles)
                return _corrected(state, replace(state, piles=piles), fact)
            case "set_cone", (seat, count):
                cones = with_item(state.cones, int(seat), int(count))
                return _corrected(state, replace(state, cones=cones), script.cone(int(seat), cones))
            case "paint", (colour, name):
                if colour in state.colours:
                    return Outcome(state, (say("table_paint_taken", colour=colour),))
                colours = with_item(state.colours, script.index(name), colour)
                return Outcome(
                    replace(state, colours=colours), (say("table_painted", colours=colours),)
                )
            case "hint", _:
                biggest = state.colours[state.piles.index(max(state.piles))]
                return Outcome(state, (say("table_hint", colour=biggest),))
        return Outcome(state, script.fact(intent.name, self.view(state)))

    def is_possible(self, state: Table) -> bool:
        laid_out = len(state.piles) == len(state.colours) == len(FIGURES)
        seated = len(state.cones) == len(self.seats) and self.are_seats(state.turn)
        counts = (*state.piles, *state.cones, state.to_deal)
        return laid_out and seated and min(counts) >= 0 and state.guess in (None, *FIGURES)

    def _shows(self, state: Table, front: int) -> Outcome[Table]:
        colour, count, seat = state.colours[front], state.piles[front] + 1, state.turn
        after = replace(state, piles=with_item(state.piles, front, count))
        if state.to_deal:
            dealt = replace(after, to_deal=state.to_deal - 1)
            return Outcome(dealt, (say("table_dealt", colour=colour),))
        lines: Lines = (say("table_wrong", colour=colour, count=count),)
        if state.guess == front:
            total, sound = state.cones[seat] + count, Sound(self.theme.figures[front].sound)
            piles, cones = with_item(state.piles, front, 0), with_item(state.cones, seat, total)
            after = replace(state, piles=piles, cones=cones)
            player = self.seats[seat]
            lines = (
                say(
                    "table_right",
                    colour=colour,
                    count=count,
                    total=total,
                    player=player,
                    sound=sound,
                ),
            )
        after = replace(after, guess=None, turn=(seat + 1) % len(self.seats))
        if after.draw == 0 and self.winners(after) is None:
            after = replace(after, piles=_NO_PILES, to_deal=LAID_OUT)
            lines += (say("table_reshuffle"),)
        return Outcome(after, lines)


def _corrected(before: Table, after: Table, fact: Line) -> Outcome[Table]:
    if after.draw <= after.to_deal:
        return Outcome(before, (say("table_too_many"),))
    return Outcome(after, (say("table_fixed", fact=fact),))
