"""Guess Your Face with the real box: people answer, and the host keeps turns and remembers."""

from dataclasses import dataclass, replace
from typing import Any

from voice_games.core.facts import Fact
from voice_games.core.game import Game, Outcome, renumbered, with_item, without_item
from voice_games.core.intent import NO, YES, Intent, Manner
from voice_games.core.line import Arg, Line, Lines
from voice_games.core.question import Offer, Question, WordList
from voice_games.core.text import words_of
from voice_games.core.theme import KINDS, Kind
from voice_games.games.faces.parts import beside_a_box
from voice_games.games.guess_your_face import bot
from voice_games.games.guess_your_face.checklist import Checklists, Told
from voice_games.games.guess_your_face.game import BEGIN_FINAL, GuessYourFace
from voice_games.games.guess_your_face.rules import OR, View, kinds_of, narrowed, next_seat
from voice_games.games.guess_your_face.script import Script, answer_line, result, say

_DISAGREE = Intent("disagree")
_OWN_QUESTION = Intent("own_question")
_IDEAS = 3
_FACTS = "table_checklist", "face_facts", "part_facts"


@dataclass(frozen=True)
class Asked:
    """A question asked: a known feature, the player's own words, or neither if they were missed."""

    feature: str = ""
    words: str = ""
    # No question was asked: the player told the host to cross off the part named in `feature`.
    crossed: bool = False


@dataclass(frozen=True)
class RealBox:
    answers: tuple[tuple[tuple[Asked, bool], ...], ...]
    turn: int = 0
    # The question that is waiting for the room's answer.
    asking: Asked | None = None
    # A final guess is waiting for the room's verdict.
    guessing: bool = False
    out: tuple[int, ...] = ()
    won: tuple[int, ...] = ()
    over: bool = False


class GuessYourFaceRealBox(Game[RealBox]):
    id = GuessYourFace.id
    seat_counts = GuessYourFace.seat_counts
    state_type = RealBox
    setup_steps = 3
    fact_contexts = GuessYourFace.fact_contexts

    def words(self) -> tuple[WordList, ...]:
        return Script(self.party).words()

    def start(self, seed: int) -> Outcome[RealBox]:
        return Outcome(RealBox(((),) * len(self.seats)))

    def question(self, state: RealBox) -> Question:
        player = self.seats[state.turn]
        asking = Question("yes_no", (), (YES, NO), self.words(), state.turn, _FACTS, chatty=True)
        if state.guessing:
            return replace(
                asking, prompt=(say("table_final", player=player),), also=("table_final", *_FACTS)
            )
        if state.asking is not None:
            question = self._wording(state.asking)
            question = say("table_question", feature=question) if state.asking.feature else question
            prompt = say("table_answer", question=question)
            also = ("table_answer", *_FACTS)
            return replace(asking, prompt=(prompt,), choices=(YES, NO, _DISAGREE), also=also)
        script, ideas = Script(self.party), self._ideas(state)
        offers = [
            Offer(Intent("ask", (each,)), say("proposal", feature=script.feature(each)))
            for each in ideas
        ]
        # The room may answer a question that the host never caught.
        return replace(
            asking,
            context="face_turn",
            prompt=(say("table_turn", player=player),),
            choices=(*(each.intent for each in offers), BEGIN_FINAL, _OWN_QUESTION),
            also=("table_question", "yes_no", "table_answer", *_FACTS, "face_parts"),
            offers=(*offers, Offer(BEGIN_FINAL, say("proposal_final"))),
            lead_in=(say("turn_when_led", player=player),),
        )

    def act(self, state: RealBox, intent: Intent) -> Outcome[RealBox]:
        match intent.name:
            case "ask" | "ask_any":
                return Outcome(replace(state, asking=Asked(feature=OR.join(intent.args))))
            case "unknown_feature" | "own_question":
                words = "" if intent.manner == Manner.OVERHEARD else "".join(intent.args)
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
            case "cross_off":
                return self._noted(state, Asked(intent.value, crossed=True), False)
            case "other_faces":
                return Outcome(state, (say("table_no_faces"),))
            case "hint":
                return Outcome(state, self._hint(state))
            case "open_question" | "real_face":
                return Outcome(state, (say(intent.name),))
        return Outcome(state, self.recap(state))

    def facts(self, state: RealBox) -> tuple[Fact, ...]:
        def told(seat: int) -> list[Told]:
            return [
                Told(self._wording(q), yes, self._kinds(q), took_a_turn=not q.crossed)
                for q, yes in state.answers[seat]
            ]

        lists = Checklists(self.party, state.turn, lambda seat: self._view(state, seat), told)
        features = self._ideas(state) if self.theme.own_kinds else []
        own = *lists.facts(features), Fact("askable", lambda *_: self._hint(state))
        return beside_a_box(own, self.theme)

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
                count=sum(not asked.crossed for asked, _ in told),
            )
            for seat, (player, told) in enumerate(zip(self.seats, state.answers, strict=True))
        )
        return (say("score", standings=tuple(standings)),)

    def public_view(self, state: RealBox) -> dict[str, Any]:
        out = [self.seats[seat].name for seat in state.out]
        left = {kind: list(names) for kind, names in self._view(state, state.turn).left.items()}
        player = self.seats[state.turn].name
        return {"game": self.id, "player": player, "left": left or None, "out": out}

    def scene(self, state: RealBox, seat: int | None) -> dict[str, Any]:
        return {
            "kind": "scores",
            "scores": [sum(not asked.crossed for asked, _ in told) for told in state.answers],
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
            noted = self._noted(state, state.asking or Asked(), yes)
            state, lines = noted.state, noted.lines
        elif yes:
            state = replace(state, won=(*state.won, seat))
        elif self.seats[seat].level == "little":
            lines = (say("try_again"),)
        else:
            state = replace(state, out=(*state.out, seat))
            lines = (say("table_out", player=self.seats[seat]),)
        return Outcome(self.passed(state).state, lines)

    def _noted(self, state: RealBox, asked: Asked, yes: bool) -> Outcome[RealBox]:
        """Records an answer for the player to move, and says what it crosses off."""
        seat, script = state.turn, Script(self.party)
        told = (*state.answers[seat], (asked, yes))
        after = replace(state, answers=with_item(state.answers, seat, told))
        lines: Lines = (say("table_noted", answer=answer_line(yes)),)
        if asked.crossed:
            lines = (say("table_crossed", name=asked.feature),)
        if asked.feature and set(self._kinds(asked)) & set(self.theme.own_kinds):
            lines += script.crossed(self._view(state, seat), self._view(after, seat))
        terms = asked.feature.split(OR)
        return Outcome(after, tuple(each.showing(after, asked=terms, answer=yes) for each in lines))

    def _view(self, state: RealBox, seat: int) -> View:
        """A seat's view, with lists only for the kinds that the family's theme describes."""
        answers = tuple((q.feature, yes) for q, yes in state.answers[seat] if q.feature)
        lists = {kind: self.theme.names(kind) for kind in KINDS if kind in self.theme.own_kinds}
        return View(seat, narrowed(lists, answers, self.theme), answers)

    def _kinds(self, asked: Asked) -> tuple[Kind, ...]:
        """The kinds of part asked about. Free text counts if it names a kind or a feature."""
        if asked.feature:
            return kinds_of(asked.feature, self.theme)
        said = {*words_of(asked.words)}
        named = said | {f.kind for f in self.theme.features if said & {f.name, *f.words}}
        return tuple(kind for kind in KINDS if kind in named)

    def _hint(self, state: RealBox) -> Lines:
        features = tuple(map(Script(self.party).feature, self._ideas(state)))
        return (say("table_hint", features=features) if features else say("hint_final"),)

    def _ideas(self, state: RealBox) -> list[str]:
        """Questions to suggest: useful ones, then unasked features of kinds that have no list."""
        view = self._view(state, state.turn)
        asked = {question for question, _ in view.answers}
        unlisted = (
            f.id for f in self.theme.features if f.kind not in view.left and f.id not in asked
        )
        return [*bot.useful_questions(view, self.theme), *unlisted][:_IDEAS]

    def _wording(self, asked: Asked) -> Arg:
        if asked.feature:
            return Script(self.party).feature(asked.feature)
        return asked.words or say("table_own_question")
