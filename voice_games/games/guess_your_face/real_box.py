"""Guess Your Face with the real box: people answer, and the host keeps turns and remembers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from voice_games.core.faces import description
from voice_games.core.game import Game, Outcome, renumbered, with_item, without_item
from voice_games.core.intent import NO, OVERHEARD, YES, Intent
from voice_games.core.line import Arg, Line, Lines
from voice_games.core.question import Question, WordList
from voice_games.games.guess_your_face.game import BEGIN_FINAL, GuessYourFace
from voice_games.games.guess_your_face.rules import OR, next_seat
from voice_games.games.guess_your_face.script import Script, answer_line, asked_lines, result, say

_DISAGREE = Intent("disagree")
_OWN_QUESTION = Intent("own_question")
_IDEAS = 3


@dataclass(frozen=True)
class Asked:
    """A feature that the host knows, or the player's own words, or neither if it missed them."""

    feature: str = ""
    words: str = ""


@dataclass(frozen=True)
class RealBox:
    answers: tuple[tuple[tuple[Asked, bool], ...], ...]
    turn: int = 0
    asking: Asked | None = None
    guessing: bool = False
    out: tuple[int, ...] = ()
    won: tuple[int, ...] = ()
    over: bool = False


class GuessYourFaceRealBox(Game[RealBox]):
    id = GuessYourFace.id
    seat_counts = GuessYourFace.seat_counts
    state_type = RealBox
    setup_steps = 3

    def words(self) -> tuple[WordList, ...]:
        return Script(self.party).words()

    def start(self, seed: int) -> Outcome[RealBox]:
        return Outcome(RealBox(((),) * len(self.seats)))

    def question(self, state: RealBox) -> Question:
        player = self.seats[state.turn]
        asking = Question(
            "yes_no", (), (YES, NO), self.words(), state.turn, ("face_facts",), chatty=True
        )
        if state.guessing:
            return replace(asking, prompt=(say("table_final", player=player),))
        if state.asking is not None:
            prompt = say("table_answer", question=self._wording(state.asking))
            also = ("table_answer", "face_facts")
            return replace(asking, prompt=(prompt,), choices=(YES, NO, _DISAGREE), also=also)
        # The room may answer a question that the host never caught.
        return replace(
            asking,
            context="face_turn",
            prompt=(say("table_turn", player=player),),
            choices=(
                *(Intent("ask", (f,)) for f in self._ideas(state)),
                BEGIN_FINAL,
                _OWN_QUESTION,
            ),
            also=("table_question", "yes_no", "table_answer", "face_facts", "face_parts"),
        )

    def act(self, state: RealBox, intent: Intent) -> Outcome[RealBox]:
        match intent.name:
            case "ask" | "ask_any":
                return Outcome(replace(state, asking=Asked(feature=OR.join(intent.args))))
            case "unknown_feature" | "own_question":
                words = "" if intent.manner == OVERHEARD else "".join(intent.args)
                return Outcome(replace(state, asking=Asked(words=words)))
            case "begin_final" | "final":
                return Outcome(replace(state, guessing=True))
            case "disagree":
                return Outcome(replace(state, asking=None), (say("table_disagree"),))
            case "yes" | "no" if state.asking is None and not state.guessing:
                missed = say("table_missed_question", player=self.seats[state.turn])
                return Outcome(state, (missed,), offer=_OWN_QUESTION)
            case "yes" | "no":
                return self._answered(state, intent == YES)
        return Outcome(state, self._fact(state, intent))

    def winners(self, state: RealBox) -> tuple[int, ...] | None:
        return state.won if state.over else None

    def ending(self, state: RealBox) -> Lines:
        others = tuple(player for seat, player in enumerate(self.seats) if seat not in state.won)
        thanks = [say("well_played", players=others)] if others and state.won else []
        return (result(self.party, state.won), *thanks)

    def recap(self, state: RealBox) -> Lines:
        standings = (
            say(
                "standing_out" if seat in state.out else "standing_in",
                player=player,
                count=len(told),
            )
            for seat, (player, told) in enumerate(zip(self.seats, state.answers, strict=True))
        )
        return (say("score", standings=tuple(standings)),)

    def public_view(self, state: RealBox) -> dict[str, Any]:
        out = [self.seats[seat].name for seat in state.out]
        return {"game": self.id, "player": self.seats[state.turn].name, "left": None, "out": out}

    def scene(self, state: RealBox, seat: int | None) -> dict[str, Any]:
        return {
            "kind": "scores",
            "scores": [len(told) for told in state.answers],
            "of": "questions",
            "asked": state.asking.feature.split(OR) if state.asking else None,
        }

    def passed(self, state: RealBox) -> Outcome[RealBox]:
        turn = next_seat(state.turn, state.out, state.won, self.party)
        state = replace(state, asking=None, guessing=False)
        return Outcome(replace(state, over=True) if turn is None else replace(state, turn=turn))

    def joined(self, state: RealBox) -> Outcome[RealBox]:
        return Outcome(replace(state, answers=(*state.answers, ())), (say("table_joined"),))

    def left(self, state: RealBox, seat: int) -> Outcome[RealBox]:
        if state.turn == seat:
            state = self.passed(replace(state, out=(*state.out, seat))).state
        after = replace(
            state,
            answers=without_item(state.answers, seat),
            turn=(*renumbered([state.turn], seat), 0)[0],
            out=renumbered(state.out, seat),
            won=renumbered(state.won, seat),
        )
        return Outcome(after)

    def between_rounds(self, state: RealBox) -> bool:
        begun = state.asking is not None or state.guessing
        return state.turn == self.first_person(but_for=state.out) and not begun

    def forgetting(self, state: RealBox, is_private: Callable[[str], bool]) -> RealBox:
        def kept(asked: Asked) -> Asked:
            return Asked() if is_private(asked.words) else asked

        answers = tuple(tuple((kept(asked), yes) for asked, yes in own) for own in state.answers)
        return replace(state, answers=answers, asking=state.asking and kept(state.asking))

    def is_possible(self, state: RealBox) -> bool:
        asked = [each for told in state.answers for each, _ in told] + [state.asking or Asked()]
        known = {"", *(f.id for f in self.theme.features), *(p.name for p in self.theme.parts)}
        return (
            len(state.answers) == len(self.seats)
            and self.are_seats(state.turn, *state.out, *state.won)
            and all(
                each.feature in known or known.issuperset(each.feature.split(OR)) for each in asked
            )
        )

    def _answered(self, state: RealBox, yes: bool) -> Outcome[RealBox]:
        seat = state.turn
        lines: tuple[Line, ...] = ()
        if not state.guessing:
            told = (*state.answers[seat], (state.asking or Asked(), yes))
            state = replace(state, answers=with_item(state.answers, seat, told))
            noted = say("table_noted", answer=answer_line(yes))
            lines = (noted.showing(state, answer=yes),)
        elif yes:
            state = replace(state, won=(*state.won, seat))
        elif self.seats[seat].level == "little":
            lines = (say("try_again"),)
        else:
            state = replace(state, out=(*state.out, seat))
            lines = (say("table_out", player=self.seats[seat]),)
        return Outcome(self.passed(state).state, lines)

    def _fact(self, state: RealBox, intent: Intent) -> Lines:
        match intent.name:
            case "asked" | "known":
                return asked_lines(
                    [(self._wording(q), yes) for q, yes in state.answers[state.turn]]
                )
            case "other_faces":
                return (say("table_no_faces"),)
            case "left" | "how_many_left" | "which":
                return (say("table_no_lists"),)
            case "hint" | "askable" if ideas := self._ideas(state):
                return (say("table_hint", features=tuple(map(Script(self.party).feature, ideas))),)
            case "open_question":
                return (say("open_question"),)
            case "describe":
                return (description(intent.value, self.theme),)
        return self.recap(state)

    def _ideas(self, state: RealBox) -> list[str]:
        asked = {question.feature for question, _ in state.answers[state.turn]}
        return [feature.id for feature in self.theme.features if feature.id not in asked][:_IDEAS]

    def _wording(self, asked: Asked) -> Arg:
        if asked.feature:
            return say("table_question", feature=Script(self.party).feature(asked.feature))
        return asked.words or say("table_own_question")
