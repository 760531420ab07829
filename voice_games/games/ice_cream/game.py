"""Joins the rules, the script and the computer player."""

from abc import abstractmethod
from typing import Any

from voice_games.core.game import Game, Outcome, State
from voice_games.core.intent import Intent
from voice_games.core.line import Lines
from voice_games.core.question import Question, WordList
from voice_games.games.ice_cream import bot, rules
from voice_games.games.ice_cream.rules import View
from voice_games.games.ice_cream.script import Script, say


class IceCreamBase(Game[State]):
    """What is the same whether the host or the family holds the cards."""

    id = "ice-cream"
    seat_counts = range(2, 6)

    @abstractmethod
    def view(self, state: State) -> View: ...

    def script(self, state: State) -> Script:
        return Script(self.seats, self.theme.figures)

    def words(self) -> tuple[WordList, ...]:
        return (Script(self.seats, self.theme.figures).figure_words(),)

    def winners(self, state: State) -> tuple[int, ...] | None:
        winner = rules.winner(self.view(state).cones)
        return None if winner is None else (winner,)

    def ending(self, state: State) -> Lines:
        cones = self.view(state).cones
        return self.script(state).ending(cones, cones.index(max(cones)))

    def recap(self, state: State) -> Lines:
        return self.script(state).fact("score", self.view(state))

    def public_view(self, state: State) -> dict[str, Any]:
        view, figures = self.view(state), self.theme.figures
        return {
            "game": self.id,
            "player": self.seats[view.turn].name,
            "back": [figures[figure].id for figure in view.back] or None,
            "piles": {figure.id: n for figure, n in zip(figures, view.piles, strict=True)},
            "cones": {seat.name: n for seat, n in zip(self.seats, view.cones, strict=True)},
            "draw": view.draw,
        }

    def naming(self, intent: str, figure: int) -> Intent:
        return Intent(intent, (self.theme.figures[figure].id,))


class IceCream(IceCreamBase[rules.State]):
    state_type = rules.State

    def view(self, state: rules.State) -> View:
        return rules.view(state)

    def start(self, seed: int) -> Outcome[rules.State]:
        return Outcome(rules.deal(len(self.seats), seed))

    def question(self, state: rules.State) -> Question:
        view = rules.view(state)
        return Question(
            "ice_cream_turn",
            (self.script(state).turn(view),),
            tuple(self.naming("guess", figure) for figure in view.back),
            self.words(),
            view.turn,
            also=("ice_cream_facts",),
            delegable=True,
            closed=True,
        )

    def act(self, state: rules.State, intent: Intent) -> Outcome[rules.State]:
        view, script = rules.view(state), self.script(state)
        if intent.name == "hint":
            return Outcome(state, (script.hint(view, bot.choose(view, "clever")),))
        if intent.name != "guess":
            return Outcome(state, script.fact(intent.name, view))
        figure = script.index(intent.value)
        if figure not in view.back:
            return Outcome(state, (say("not_on_card", colour=script.figures[figure].colour),))
        after, event = rules.apply(state, figure)
        return Outcome(after, script.turned(event, rules.view(after)))

    def suggest(self, state: rules.State) -> Intent:
        skill = self.seats[state.turn].computer or "clever"
        return self.naming("guess", bot.choose(rules.view(state), skill))

    def is_possible(self, state: rules.State) -> bool:
        cards = sorted(sum((*state.piles, *state.cones), state.deck))
        laid_out = len(state.piles) == len(self.theme.figures) == len(rules.FIGURES)
        seated = len(state.cones) == len(self.seats) and self.are_seats(state.turn)
        return laid_out and seated and cards == list(range(len(rules.CARDS)))

    def rewind(self, earlier: rules.State, now: rules.State) -> rules.State:
        return rules.rewind(earlier, now)
