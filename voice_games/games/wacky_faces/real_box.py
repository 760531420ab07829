"""Wacky Faces with the real box: the host offers challenges, calls the rounds and keeps points."""

from dataclasses import replace

from voice_games.core.game import Outcome, with_item
from voice_games.core.intent import Intent
from voice_games.core.question import Offer, Question, WordList, ask_who, seat_words
from voice_games.games.wacky_faces import rules
from voice_games.games.wacky_faces.rounds import READY, Rounds
from voice_games.games.wacky_faces.rules import State
from voice_games.games.wacky_faces.script import say


class WackyFacesRealBox(Rounds):
    setup_steps = 1

    def words(self) -> tuple[WordList, ...]:
        return (seat_words(self.seats),)

    def question(self, state: State) -> Question:
        question = super().question(state)
        also = (*question.also, "wacky_corrections")
        return replace(question, also=also, chatty=state.stage != "judge")

    def round_question(self, state: State) -> Question:
        if state.stage == "judge":
            return ask_who((say("table_who"),), self.seats, state.builders)
        prompt = say("table_build", player=self.seats[state.director])
        offers = (Offer(READY, say("proposal_built")),)
        return Question(
            "wacky_built", (prompt,), (READY,), self.words(), offers=offers, lead_in=(prompt,)
        )

    def act(self, state: State, intent: Intent) -> Outcome[State]:
        if intent.name != "set_points":
            return super().act(state, intent)
        seat, count = map(int, intent.args)
        after = replace(state, points=with_item(state.points, seat, count))
        if after.stage == "birthday" and len(after.leaders) == 1:
            after = rules.finish(after)
        return Outcome(after, (say("table_fixed", fact=self.script.standing(seat, after.points)),))

    def play(self, state: State, intent: Intent) -> Outcome[State] | None:
        match state.stage, intent.name:
            case "challenge", "ready":
                return Outcome(replace(state, stage="build"))
            case "build", "ready":
                bell = say("table_judge", player=self.seats[state.director])
                return Outcome(replace(state, stage="judge"), (bell,))
            case "judge", "seat" if (builder := int(intent.value)) in state.builders:
                player, points = self.seats[builder], state.points[builder] + 1
                return self.award(state, builder, say("table_point", player=player, points=points))
            case "judge", "seat":
                return Outcome(
                    state, (say("table_not_a_builder", player=self.seats[state.director]),)
                )
        return None
