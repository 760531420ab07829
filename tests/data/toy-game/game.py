"""Which Hand: a sweet is hidden in one hand, and the first to find three wins."""

from dataclasses import dataclass, replace

from voice_games.core.chance import dice
from voice_games.core.facts import Fact
from voice_games.core.game import Game, Outcome, turn_without, with_item, without_item
from voice_games.core.intent import Intent
from voice_games.core.line import Section
from voice_games.core.question import Offer, Question

say = Section("which-hand")
HANDS, GOAL = ("left", "right"), 3


@dataclass(frozen=True)
class State:
    seed: int
    sweets: tuple[int, ...]
    turn: int = 0


class WhichHand(Game[State]):
    id = "which-hand"
    seat_counts = range(2, 5)
    state_type = State

    def start(self, seed):
        return Outcome(State(seed, (0,) * len(self.seats)))

    def question(self, state):
        choices = tuple(Intent("hand", (hand,)) for hand in HANDS)
        offers = tuple(Offer(each, say("proposal", hand=each.value)) for each in choices)
        prompt = (say("turn", player=self.seats[state.turn]),)
        return Question("which_hand", prompt, choices, seat=state.turn, offers=offers)

    def act(self, state, intent):
        if intent.name != "hand":
            return Outcome(state, self.recap(state))
        found = intent.value == dice(state.seed).choice(HANDS)
        sweets = with_item(state.sweets, state.turn, state.sweets[state.turn] + found)
        after = self.passed(replace(state, seed=state.seed + 1, sweets=sweets)).state
        return Outcome(after, (say("found" if found else "empty"),))

    def facts(self, state):
        def to_go(seat, things):
            return (say("to_go", player=self.seats[seat], count=GOAL - state.sweets[seat]),)

        return (Fact("sweets_to_go", to_go, personal=True),)

    def winners(self, state):
        return (state.sweets.index(GOAL),) if GOAL in state.sweets else None

    def ending(self, state):
        return (say("winner", player=self.seats[state.sweets.index(GOAL)]),)

    def recap(self, state):
        pairs = zip(self.seats, state.sweets, strict=True)
        return tuple(say("standing", player=seat, count=count) for seat, count in pairs)

    def public_view(self, state):
        return {"game": self.id, "player": self.seats[state.turn].name, "sweets": state.sweets}

    def scene(self, state, seat):
        return {"kind": "scores", "scores": state.sweets, "of": "sweets"}

    def words(self):
        return ()

    def is_possible(self, state):
        return len(state.sweets) == len(self.seats) and self.are_seats(state.turn)

    def passed(self, state):
        return Outcome(replace(state, turn=(state.turn + 1) % len(self.seats)))

    def joined(self, state):
        return Outcome(replace(state, sweets=(*state.sweets, 0)))

    def left(self, state, seat):
        turn = turn_without(state.turn, seat, len(self.seats))
        return Outcome(replace(state, sweets=without_item(state.sweets, seat), turn=turn))

    def between_rounds(self, state):
        return state.turn == self.first_person()
