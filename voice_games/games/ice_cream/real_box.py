"""Ice Cream with the real box: the host is told each card, and keeps the piles and cones."""

from dataclasses import dataclass, replace
from typing import Any

from voice_games.core.game import Outcome, turn_without, with_item, without_item
from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Sound
from voice_games.core.question import Question, WordList, seat_words
from voice_games.games.ice_cream.game import IceCreamBase
from voice_games.games.ice_cream.rules import (
    CARDS,
    FIGURES,
    FULL_CONE,
    HEAD_START,
    LAID_OUT,
    SHORT_CONE,
    View,
)
from voice_games.games.ice_cream.script import Script, say

_NO_PILES = (0,) * len(FIGURES)


@dataclass(frozen=True)
class RealBox:
    # Each figure's colour in the family's box.
    colours: tuple[str, ...]
    cones: tuple[int, ...]
    piles: tuple[int, ...] = _NO_PILES
    # How many cards have still to be laid out and named before play goes on.
    to_deal: int = LAID_OUT
    turn: int = 0
    guess: int | None = None
    goal: int = FULL_CONE
    # The figures on the top card's back, once someone has read them out.
    back: tuple[int, ...] = ()
    # For each figure, how many of its cards have gone onto cones.
    won: tuple[int, ...] = _NO_PILES

    @property
    def draw(self) -> int:
        """How many cards are left in the deck."""
        return len(CARDS) - sum(self.piles) - sum(self.cones)


class IceCreamRealBox(IceCreamBase[RealBox]):
    state_type = RealBox
    setup_steps = 2

    def view(self, state: RealBox) -> View:
        return View(state.turn, state.back, state.piles, state.cones, state.draw, state.goal)

    def script(self, state: RealBox) -> Script:
        painted = zip(self.theme.figures, state.colours, strict=True)
        figures = [replace(figure, colour=colour) for figure, colour in painted]
        return Script(self.party, figures)

    def won(self, state: RealBox) -> tuple[int, ...]:
        return state.won

    def shortened(self, state: RealBox) -> RealBox:
        return replace(state, goal=SHORT_CONE)

    def with_a_head_start(self, state: RealBox, seat: int) -> RealBox:
        return replace(state, cones=with_item(state.cones, seat, HEAD_START))

    def words(self) -> tuple[WordList, ...]:
        return self._words(self.start(0).state)

    def _words(self, state: RealBox) -> tuple[WordList, ...]:
        figures = self.script(state).figure_words(self.theme)
        back = (replace(figures, name=name) for name in ("second_figure", "third_figure"))
        return (figures, *back, seat_words(self.seats))

    def start(self, seed: int) -> Outcome[RealBox]:
        colours = tuple(figure.colour for figure in self.theme.figures)
        return Outcome(RealBox(colours, (0,) * len(self.seats)))

    def setup(self, state: RealBox, step: int) -> Line:
        return say(f"setup_{step}", colours=state.colours)

    def question(self, state: RealBox) -> Question:
        context, answer = "table_card", "shows"
        prompt: Lines = (say("table_reveal"),)
        choosing = not state.to_deal and state.guess is None
        talk = "table_deal" if state.to_deal else "table_back" if choosing else "table_reveal"
        if state.to_deal:
            first = state.to_deal == LAID_OUT
            prompt = (
                say(
                    "table_deal_all" if first else "table_deal", number=LAID_OUT - state.to_deal + 1
                ),
            )
        elif choosing:
            context, answer = "ice_cream_turn", "guess"
            unread = (say("table_turn", player=self.seats[state.turn]),)
            prompt = self.script(state).turn(self.view(state)) if state.back else unread
        return Question(
            context,
            prompt,
            tuple(self.naming(answer, figure) for figure in state.back or FIGURES),
            self._words(state),
            state.turn,
            also=(talk, "ice_cream_facts", "ice_cream_corrections"),
            unhurried=choosing and not state.back,
        )

    def act(self, state: RealBox, intent: Intent) -> Outcome[RealBox]:
        script = self.script(state)
        match intent.name, intent.args:
            case "guess", (name,):
                figure = self.figure_meant(state, name)
                echo = say("table_guess", colour=state.colours[figure], count=state.piles[figure])
                return Outcome(replace(state, guess=figure), (echo,))
            case "card_back", names if len(set(names)) == len(names):
                back = tuple(map(script.index, names))
                return Outcome(replace(state, back=back), (say("table_back"),), "skip")
            case "card_back", _:
                return Outcome(state, (say("table_back_again"),))
            case "shows", (name,):
                return self._shows(state, script.index(name))
            case "dealt", names:
                return self._dealt(state, [*map(script.index, names)])
            case "played", names:
                guessed = replace(state, guess=script.index(names[0]))
                shown = self._shows(guessed, script.index(names[-1]))
                echo = say("table_guessed", colour=state.colours[script.index(names[0])])
                return replace(shown, lines=(echo.showing(guessed), *shown.lines))
            case "matched", _ if state.guess is not None:
                return self._shows(state, state.guess)
            case "missed", _:
                return Outcome(state, (say("table_missed"),))
            case "deck_empty", _:
                after = replace(state, piles=_NO_PILES, to_deal=LAID_OUT, guess=None, back=())
                return Outcome(after, (say("table_reshuffle"),))
            case "hint", _:
                biggest = state.colours[self.figure_meant(state, "biggest")]
                return Outcome(state, (say("table_hint", colour=biggest),))
        return self._put_right(state, intent)

    def _put_right(self, state: RealBox, intent: Intent) -> Outcome[RealBox]:
        """Applies a correction to a pile, a cone or a colour. Other intents go to `aside`."""
        script = self.script(state)
        match intent.name, intent.args:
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
        return self.aside(state, intent)

    def scene(self, state: RealBox, seat: int | None) -> dict[str, Any]:
        return super().scene(state, seat) | {"guess": state.guess}

    def passed(self, state: RealBox) -> Outcome[RealBox]:
        return Outcome(replace(state, turn=(state.turn + 1) % len(self.seats), guess=None))

    def joined(self, state: RealBox) -> Outcome[RealBox]:
        return Outcome(replace(state, cones=(*state.cones, 0)), (say("table_joined"),))

    def left(self, state: RealBox, seat: int) -> Outcome[RealBox]:
        after = replace(
            state,
            cones=without_item(state.cones, seat),
            turn=turn_without(state.turn, seat, len(self.seats)),
            guess=None if seat == state.turn else state.guess,
        )
        return Outcome(after, (say("table_left"),) if state.cones[seat] else ())

    def between_rounds(self, state: RealBox) -> bool:
        return super().between_rounds(state) and state.guess is None

    def is_possible(self, state: RealBox) -> bool:
        laid_out = len(state.piles) == len(state.colours) == len(state.won) == len(FIGURES)
        seated = len(state.cones) == len(self.seats) and self.are_seats(state.turn)
        counts = (*state.piles, *state.cones, state.to_deal)
        laid_out &= set(state.back) <= set(FIGURES) and len(state.back) in (0, 3)
        return laid_out and seated and min(counts) >= 0 and state.guess in (None, *FIGURES)

    def _dealt(self, state: RealBox, fronts: list[int]) -> Outcome[RealBox]:
        """Records cards laid out at set-up. Naming all five replaces any that were named before."""
        if len(fronts) == LAID_OUT:
            state = replace(state, piles=_NO_PILES, to_deal=LAID_OUT)
        if len(fronts) > state.to_deal:
            return Outcome(state, (say("table_too_many_dealt", count=state.to_deal),))
        piles = tuple(count + fronts.count(figure) for figure, count in enumerate(state.piles))
        told = (self.script(state).pile(figure, piles) for figure in dict.fromkeys(fronts))
        after = replace(state, piles=piles, to_deal=state.to_deal - len(fronts))
        return Outcome(after, (say("table_dealt_several", piles=tuple(told)),))

    def _shows(self, state: RealBox, front: int) -> Outcome[RealBox]:
        """Records a card turned face up: either laid out at set-up, or revealed after a guess."""
        colour, count, seat = state.colours[front], state.piles[front] + 1, state.turn
        after = replace(state, piles=with_item(state.piles, front, count))
        if state.to_deal:
            dealt = replace(after, to_deal=state.to_deal - 1)
            return Outcome(dealt, (say("table_dealt", colour=colour).showing(dealt, front=front),))
        lines: Lines = (say("table_wrong", colour=colour, count=count),)
        if state.guess == front:
            total, sound = state.cones[seat] + count, Sound(self.theme.figures[front].sound)
            piles, cones = with_item(state.piles, front, 0), with_item(state.cones, seat, total)
            taken = with_item(state.won, front, state.won[front] + count)
            after = replace(state, piles=piles, cones=cones, won=taken)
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
        after = replace(after, guess=None, back=(), turn=(seat + 1) % len(self.seats))
        won = count if state.guess == front else 0
        lines = (lines[0].showing(after, guess=state.guess, front=front, won=won),)
        if after.draw == 0 and self.winners(after) is None:
            after = replace(after, piles=_NO_PILES, to_deal=LAID_OUT)
            lines += (say("table_reshuffle"),)
        return Outcome(after, lines)


def _corrected(before: RealBox, after: RealBox, fact: Line) -> Outcome[RealBox]:
    """Accepts a correction, unless it would leave the deck with no card to play."""
    if after.draw <= after.to_deal:
        return Outcome(before, (say("table_too_many"),))
    return Outcome(after, (say("table_fixed", fact=fact),))
