"""Wacky Faces with the real box: the host offers challenges, calls the rounds and keeps points.

For a Director who can't see, the Builders describe their faces to the host, which reads them out.
"""

from dataclasses import replace
from typing import Any

from voice_games.core.facts import Fact
from voice_games.core.game import Outcome, with_item
from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line, Lines
from voice_games.core.question import Offer, Question, WordList, ask_who, seat_words
from voice_games.core.text import words_of
from voice_games.games.faces.parts import beside_a_box, part_words
from voice_games.games.wacky_faces import rules
from voice_games.games.wacky_faces.rounds import READY, Rounds, entry_words
from voice_games.games.wacky_faces.rules import State
from voice_games.games.wacky_faces.script import say

_DESCRIBE = Intent("describe_faces")
# Words no longer than this, such as "a" or "in", can't pick out a face.
_SHORT = 2


class WackyFacesRealBox(Rounds):
    setup_steps = 1

    def words(self) -> tuple[WordList, ...]:
        entries = entry_words([()] * (len(self.seats) - 1))
        seats = seat_words(self.seats)
        owners = {seat: [f"{name}'s" for name in names] for seat, names in seats.values}
        return seats, WordList.of("seat_owns", owners), *part_words(self.theme), entries

    def question(self, state: State) -> Question:
        question = super().question(state)
        also = (*question.also, "wacky_corrections", "table_describing")
        return replace(question, words=self._words(state), also=also, chatty=state.stage != "judge")

    def round_question(self, state: State) -> Question:
        director = self.seats[state.director]
        if state.stage == "judge":
            return self._whose(state) if state.picked else self._which(state)
        if state.told:
            prompt, choices = say("table_tell", player=self.seats[state.turn]), (READY,)
            return Question(
                "wacky_built", (prompt,), choices, self.words(), also=("table_face",), secret=True
            )
        prompt = say("table_build", player=director)
        return Question(
            "wacky_built",
            (prompt,),
            (READY,),
            self.words(),
            also=("table_built",),
            ways_out=(_DESCRIBE,),
            offers=(Offer(READY, say("proposal_built")),),
            lead_in=(prompt,),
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
        director = self.seats[state.director]
        match state.stage, intent.name:
            case "challenge", "ready":
                cover = (say("cover_ears", player=director),) if state.told else ()
                return Outcome(replace(state, stage="build"), cover)
            case _, "describe_faces" | "parade" if not state.told:
                return self._by_ear(state)
            case _, "describe_faces":
                parade = self._parade(state) if state.stage == "judge" else ()
                return Outcome(state, parade or (say("table_will_parade"),))
            case "build", "own_face" if state.told:
                return self._tell(state, intent.value)
            case "build", "ready":
                after = replace(state, stage="judge", told=())
                return Outcome(after, (say("table_judge", player=director),))
            case "judge", _:
                return self._judge(state, intent)
        return None

    def looking_away(self, state: State) -> int | None:
        return state.director if state.stage == "build" and state.told else None

    def judging_begins(self, before: State, after: State) -> Lines:
        bell = (say("bell", player=self.seats[after.director]),) if before.stage == "build" else ()
        return (*bell, *self._parade(after)) if after.told else ()

    def recap(self, state: State) -> Lines:
        return super().recap(state) + (self._parade(state) if state.stage == "judge" else ())

    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        scene = super().scene(state, seat)
        return scene | {"building": [n for n in scene["building"] if not state.has_built(n)]}

    def facts(self, state: State) -> tuple[Fact, ...]:
        return beside_a_box(super().facts(state), self.theme)

    def _words(self, state: State) -> tuple[WordList, ...]:
        """The word lists. A described face can be picked by any word that no other face has."""
        *others, entries = self.words()
        if state.stage != "judge" or not state.told:
            return *others, entries
        told = [
            words_of(state.told[rules.builder_of(state, n)]) for n in range(len(state.builders))
        ]
        own = [
            tuple(w for w in words if sum(w in t for t in told) == 1 and w[_SHORT:])
            for words in told
        ]
        return *others, entry_words(own)

    def _by_ear(self, state: State) -> Outcome[State]:
        """Switches to Builders describing their faces, for a Director who can't see them."""
        after = replace(state, told=("",) * len(self.seats), picked=False, by_ear=True)
        if state.stage == "challenge":
            return Outcome(after, (say("table_will_parade"),))
        cover = say("cover_ears", player=self.seats[state.director])
        return Outcome(replace(after, stage="build"), (say("table_will_parade"), cover))

    def _which(self, state: State) -> Question:
        """Asks which face wins.

        Who built it is a separate question, so that a face's number isn't taken for a player's.
        """
        picks = tuple(Intent("pick", (str(n + 1),)) for n in range(len(state.builders)))
        key = "table_which_told" if state.told else "table_which"
        prompt = say(key, player=self.seats[state.director], count=len(picks))
        also = () if state.told else ("table_pick",)
        return Question("wacky_judge", (prompt,), picks, self.words(), also=also, listed=picks)

    def _whose(self, state: State) -> Question:
        question = ask_who((say("table_who"),), self.seats, state.builders)
        return replace(question, also=("table_pick",))

    def _judge(self, state: State, intent: Intent) -> Outcome[State] | None:
        if intent.name == "seat" and intent.manner != Manner.NUMBERED:
            if int(intent.value) not in state.builders:
                return Outcome(
                    state, (say("table_not_a_builder", player=self.seats[state.director]),)
                )
            return self._point(state, int(intent.value))
        if state.told:
            return self._judge_by_ear(state, intent)
        if intent.name in ("pick", "seat", "picked"):
            line = say("table_face_number" if state.picked else "table_picked")
            return Outcome(replace(state, picked=True), (line,))
        return Outcome(state, (say("only_one"),)) if intent.name == "only_one" else None

    def _judge_by_ear(self, state: State, intent: Intent) -> Outcome[State] | None:
        if intent.name not in ("pick", "replay", "parade"):
            return None
        parade = self._parade(state)
        entry = int(intent.value) - 1 if intent.args else len(parade)
        if entry >= len(parade):
            return Outcome(state, parade)
        if intent.name == "replay":
            return Outcome(state, (parade[entry],))
        return self._point(state, rules.builder_of(state, entry))

    def _point(self, state: State, builder: int) -> Outcome[State]:
        player, points = self.seats[builder], state.points[builder] + 1
        return self.award(state, builder, say("table_point", player=player, points=points))

    def _tell(self, state: State, face: str) -> Outcome[State]:
        if not face:
            return Outcome(state, (say("table_tell_again"),))
        after = rules.tell(state, face)
        parade = self.judging_begins(state, after) if after.stage == "judge" else ()
        return Outcome(after, (say("picked_secretly"),), news=parade)

    def _parade(self, state: State) -> Lines:
        entries = range(len(state.builders) if state.told else 0)
        return tuple(self._entry(n, state.told[rules.builder_of(state, n)]) for n in entries)

    def _entry(self, entry: int, told: str) -> Line:
        """The parade's line for one face, with the family's description of any part named."""
        said = f" {' '.join(words_of(told))} "
        known = (part for part in self.theme.parts if part.kind in self.theme.own_kinds)
        named = (part for part in known if f" {' '.join(words_of(part.name))} " in said)
        about = tuple(filter(None, (part.description for part in named)))
        key = "table_entry_described" if about else "table_entry"
        return say(key, number=entry + 1, text=told, about=about)
