"""Ice Cream by ear, and the base class that it shares with the real-box game."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from voice_games.core.facts import Fact
from voice_games.core.game import Game, Outcome, State
from voice_games.core.intent import Intent
from voice_games.core.line import Lines
from voice_games.core.party import name_key
from voice_games.core.question import Offer, Question, WordList
from voice_games.games.ice_cream import bot, rules
from voice_games.games.ice_cream.facts import Facts, by_figure
from voice_games.games.ice_cream.gags import Gags
from voice_games.games.ice_cream.rules import View
from voice_games.games.ice_cream.script import Script, say


class IceCreamBase(Game[State]):
    """The parts of Ice Cream that are the same whether the host or the family holds the cards."""

    id = "ice-cream"
    seat_counts = range(2, 6)
    fact_contexts = ("ice_cream_facts",)
    house_rules = ("short_game", "head_start")

    @abstractmethod
    def view(self, state: State) -> View: ...

    @abstractmethod
    def shortened(self, state: State) -> State: ...

    @abstractmethod
    def with_a_head_start(self, state: State, seat: int) -> State: ...

    def script(self, state: State) -> Script:
        return Script(self.party, self.theme.figures)

    def figure_meant(self, state: State, said: str) -> int:
        """The index of the figure that `said` names: an id, "biggest" or "smallest" (by pile)."""
        view = self.view(state)
        choices = view.back or tuple(rules.FIGURES)
        places = {
            "biggest": max(choices, key=lambda figure: view.piles[figure]),
            "smallest": min(choices, key=lambda figure: view.piles[figure]),
        }
        return places[said] if said in places else self.script(state).index(said)

    def aside(self, state: State, intent: Intent) -> Outcome[State]:
        """Handles an intent that isn't a move: a house rule, an unknown colour, or the score."""
        view = self.view(state)
        if intent.name == "no_such_colour":
            colours = self.script(state).colours(view.back or rules.FIGURES)
            return Outcome(state, (say("no_such_colour", colour=intent.value, colours=colours),))
        if intent.name == "short_game":
            if max(view.cones) >= rules.SHORT_CONE:
                return Outcome(state, (say("short_game_later"),))
            return Outcome(self.shortened(state), (say("short_game"),))
        if intent.name != "head_start":
            return Outcome(state, self.recap(state))
        named = [
            n for n, s in enumerate(self.seats) if name_key(s.name) in map(name_key, intent.args)
        ]
        little = [n for n, seat in enumerate(self.seats) if seat.level == "little"]
        wanted = named if intent.args else little or [view.turn]
        seats = [n for n in wanted if not view.cones[n] and view.draw > 2 * rules.LAID_OUT]
        for seat in seats:
            state = self.with_a_head_start(state, seat)
        players = tuple(self.seats[seat] for seat in seats)
        key = "table_head_start" if self.setup_steps else "head_start"
        story = Gags(self.party).after_a_head_start(view, self.view(state))
        return Outcome(state, (say(key if seats else "no_head_start", players=players), *story))

    def won(self, state: State) -> tuple[int, ...]:
        """For each figure, how many of its cards are on cones."""
        return by_figure(self.view(state).flavours)

    def facts(self, state: State) -> tuple[Fact, ...]:
        return Facts(self.script(state), self.view(state), self.won(state)).all()

    def words(self) -> tuple[WordList, ...]:
        return (Script(self.party, self.theme.figures).figure_words(self.theme),)

    def winners(self, state: State) -> tuple[int, ...] | None:
        winner = rules.winner(self.view(state).cones, self.view(state).goal)
        return None if winner is None else (winner,)

    def ending(self, state: State) -> Lines:
        return self.script(state).ending(self.view(state))

    def recap(self, state: State) -> Lines:
        return (self.script(state).score(self.view(state)),)

    def public_view(self, state: State) -> dict[str, Any]:
        view, figures = self.view(state), self.theme.figures
        return {
            "game": self.id,
            "player": self.seats[view.turn].name,
            "back": None if self.setup_steps else [figures[figure].id for figure in view.back],
            "piles": {figure.id: n for figure, n in zip(figures, view.piles, strict=True)},
            "cones": {seat.name: n for seat, n in zip(self.seats, view.cones, strict=True)},
            "draw": view.draw,
        }

    def between_rounds(self, state: State) -> bool:
        return self.view(state).turn == self.first_person()

    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        view = self.view(state)
        return {
            "kind": "shop",
            "colours": self.script(state).colours(),
            "piles": view.piles,
            "back": view.back,
            "cones": view.flavours or [[None] * count for count in view.cones],
            "goal": view.goal,
        }

    def naming(self, intent: str, figure: int) -> Intent:
        """The intent named `intent`, with this figure's id as its argument."""
        return Intent(intent, (self.theme.figures[figure].id,))


class IceCream(IceCreamBase[rules.State]):
    state_type = rules.State

    def view(self, state: rules.State) -> View:
        return rules.view(state)

    def start(self, seed: int) -> Outcome[rules.State]:
        return Outcome(rules.deal(len(self.seats), seed))

    def shortened(self, state: rules.State) -> rules.State:
        return replace(state, goal=rules.SHORT_CONE)

    def with_a_head_start(self, state: rules.State, seat: int) -> rules.State:
        return rules.with_a_head_start(state, seat)

    def question(self, state: rules.State) -> Question:
        view = rules.view(state)
        return Question(
            "ice_cream_turn",
            self.script(state).turn(view),
            tuple(self.naming("guess", figure) for figure in view.back),
            self.words(),
            view.turn,
            also=("ice_cream_facts",),
            delegable=True,
            closed=True,
            offers=tuple(
                self._offer(figure) for figure in sorted(view.back, key=lambda f: -view.piles[f])
            ),
            lists_when_led=True,
            lead_in=self.script(state).turn_when_led(view),
        )

    def _offer(self, figure: int) -> Offer:
        own = self.theme.figures[figure]
        return Offer(self.naming("guess", figure), say("proposal", colour=own.colour))

    def act(self, state: rules.State, intent: Intent) -> Outcome[rules.State]:
        view, script = rules.view(state), self.script(state)
        if intent.name == "hint":
            best = bot.choose(view, "clever")
            named = len({view.piles[figure] for figure in view.back}) > 1
            hints = self.naming("guess", best) if named else None
            hint = script.hint(view, best).showing(state, guess=best if named else None)
            return Outcome(state, (hint,), hints=hints)
        if intent.name != "guess":
            return self.aside(state, intent)
        figure = self.figure_meant(state, intent.value)
        if figure not in view.back:
            return Outcome(state, (say("not_on_card", colour=script.figures[figure].colour),))
        after, event = rules.apply(state, figure)
        now, card = rules.view(after), {"back": view.back, "guess": figure, "front": event.front}
        lines = (
            script.guessed(event).showing(state, guess=figure),
            script.revealed(event).showing(state if event.won else after, **card),
            *(e.showing(after, **card, won=event.won) for e in script.served(event, view, now)),
        )
        return Outcome(after, lines, gist=(script.gist(event, now),), lucky=bool(event.won))

    def suggest(self, state: rules.State) -> Intent:
        skill = self.seats[state.turn].computer or "clever"
        return self.naming("guess", bot.choose(rules.view(state), skill))

    def passed(self, state: rules.State) -> Outcome[rules.State]:
        return Outcome(replace(state, turn=(state.turn + 1) % len(self.seats)))

    def joined(self, state: rules.State) -> Outcome[rules.State]:
        return Outcome(replace(state, cones=(*state.cones, ())), (say("joined"),))

    def left(self, state: rules.State, seat: int) -> Outcome[rules.State]:
        lines = (say("left"),) if state.cones[seat] else ()
        return Outcome(rules.without_player(state, seat), lines)

    def is_possible(self, state: rules.State) -> bool:
        cards = sorted(sum((*state.piles, *state.cones), state.deck))
        laid_out = len(state.piles) == len(self.theme.figures) == len(rules.FIGURES)
        seated = len(state.cones) == len(self.seats) and self.are_seats(state.turn)
        laid_out &= state.goal in (rules.FULL_CONE, rules.SHORT_CONE)
        return laid_out and seated and cards == list(range(len(rules.CARDS)))

    def rewind(self, earlier: rules.State, now: rules.State) -> rules.State:
        return rules.rewind(earlier, now)
