"""Guess Your Face by ear: joins the rules, the script and the computer player."""

from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, cast

from voice_games.core.facts import Fact, Things
from voice_games.core.game import Game, Outcome, with_item
from voice_games.core.intent import NO, YES, Intent, Manner
from voice_games.core.line import Line, Lines
from voice_games.core.party import name_key
from voice_games.core.question import Offer, Question, WordList
from voice_games.core.theme import KINDS, Kind
from voice_games.games.faces.parts import (
    NO_FACE,
    Face,
    face_line,
    is_face,
    kind_line,
    part_line,
    wearing,
)
from voice_games.games.guess_your_face import bot, rules
from voice_games.games.guess_your_face.checklist import Checklists, Told
from voice_games.games.guess_your_face.rules import State, View
from voice_games.games.guess_your_face.script import Script, result, say

BEGIN_FINAL = Intent("begin_final")
_CANCEL = Intent("cancel")
# The further contexts that every question accepts: facts, and the names of parts.
_FACTS = ("face_facts", "face_parts", "part_facts")
_QUESTIONS_OFFERED = 5
_PARTS_READ_OUT = 4


class GuessYourFace(Game[State]):
    id = "guess-your-face"
    seat_counts = range(2, 5)
    state_type = State
    deals_by_level = True
    fact_contexts = "face_facts", "part_facts"

    @cached_property
    def _script(self) -> Script:
        return Script(self.party)

    @cached_property
    def _added(self) -> frozenset[str]:
        """The names of the parts that the family added to the theme."""
        return frozenset(part.name for part in self.theme.parts if part.added)

    def words(self) -> tuple[WordList, ...]:
        return self._script.words()

    def start(self, seed: int) -> Outcome[State]:
        return Outcome(rules.deal(self.party, seed))

    def question(self, state: State) -> Question:
        view = self._view(state)
        if state.draft is not None:
            return self._draft_question(state.draft, state.changing, view)
        useful = bot.useful_questions(view, self.theme)
        pair = next((names for names in view.left.values() if len(names) == 2), None)
        if pair and self.seats[state.turn].level == "little":
            return self._which_of_two(view, pair)
        if not view.answers and self.seats[state.turn].level != "little":
            # The first ideas only show what a question is like, so the plainest are best.
            useful = self._in_theme_order(useful)
        if not view.answers:
            # Offer one of the family's own parts second, so that it is heard early.
            own = (n for n in bot.useful_questions(view, self.theme) if n in self._added)
            useful = list(dict.fromkeys((*useful[:1], *islice(own, 1), *useful)))
        asks = (Intent("ask", (question,)) for question in useful[:_QUESTIONS_OFFERED])
        prompt, choices = (self._script.turn(view, useful),), (*asks, BEGIN_FINAL)
        return Question(
            "face_turn",
            prompt,
            choices,
            self.words(),
            state.turn,
            _FACTS,
            delegable=bool(useful),
            offers=self._offers(view, useful),
            lead_in=(self._script.turn_when_led(view),),
            pictured=tuple(
                Intent("ask", (name,)) for left in view.left.values() if left[1:] for name in left
            ),
            listed=choices[: self._script.ideas_named(view, useful)] or None,
        )

    def act(self, state: State, intent: Intent) -> Outcome[State]:
        view = self._view(state)
        match intent.name:
            case "other_faces" | "show_face":
                return self._other_faces(state, intent)
            # Asking about a part of a face that is already worked out starts the final guess.
            case "ask" if all(view.solved) and intent.value in view.solved:
                return self._redraft(state, BEGIN_FINAL, view)
            case "ask" | "ask_any":
                return self._ask(
                    state, rules.OR.join(intent.args), intent.manner == Manner.NEGATIVE
                )
            case "final" if self.seats[state.turn].computer:
                face = face_line(intent.args)
                claim = say("computer_final", player=self.seats[state.turn], face=face)
                return self._guess(state, intent.args, claim)
            case "yes" if state.draft:
                return self._guess(state, state.draft)
            case "begin_final" | "final" | "part" | "change" | "no" | "cancel":
                return self._redraft(state, intent, view)
            case "real_face":
                offer = say("offer", feature=self._script.feature(intent.value))
                return Outcome(state, (say("real_face"), offer), offer=Intent("ask", intent.args))
            case "open_question" | "unknown_feature":
                return self._offer(state, say(intent.name), intent.value.split())
            case "hint" if state.draft is None:
                return self._hint(state, bot.useful_questions(view, self.theme))
            case "hint":
                return Outcome(state, self.facts(state)[0].tell(state.turn, ()))
        return Outcome(state, self.recap(state))

    def facts(self, state: State) -> tuple[Fact, ...]:
        script, theme = self._script, self.theme

        def told(seat: int) -> list[Told]:
            answers = state.answers[seat]
            return [Told(script.feature(q), yes, rules.kinds_of(q, theme)) for q, yes in answers]

        def askable(seat: int, things: Things) -> Lines:
            features = tuple(map(script.feature, useful))
            return (say("askable", features=features) if useful else say("hint_final"),)

        useful = bot.useful_questions(self._view(state), theme)[:_QUESTIONS_OFFERED]
        lists = Checklists(self.party, state.turn, lambda n: rules.view(state, n, self.party), told)
        features = [feature.id for feature in theme.features if feature.id in useful]
        if state.over:
            faces = tuple(map(script.face_of, range(len(self.seats)), state.faces))
            return *lists.facts(()), Fact("other_faces", lambda *_: faces)
        return *lists.facts(features), Fact("askable", askable)

    def suggest(self, state: State) -> Intent:
        view = self._view(state)
        if state.draft is not None:
            return self.question(state).choices[0]
        question = bot.choose(view, self.theme, self.seats[state.turn].computer or "clever")
        return Intent("final", view.solved) if question is None else Intent("ask", (question,))

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.won if state.over else None

    def ending(self, state: State) -> Lines:
        masked = (
            say("unmasked", player=self.seats[seat], face=face_line(face))
            for seat, face in enumerate(state.faces)
            if seat not in state.won + state.out
        )
        out = tuple(self.seats[seat] for seat in state.out)
        thanks = [say("well_played", players=out)] if out and state.won else []
        return (result(self.party, state.won), *masked, *thanks)

    def recap(self, state: State) -> Lines:
        standings = (
            say(
                "standing_out" if seat in state.out else "standing",
                player=player,
                count=sum(map(bool, rules.view(state, seat, self.party).solved)),
            )
            for seat, player in enumerate(self.seats)
        )
        return (say("score", standings=tuple(standings)),)

    def public_view(self, state: State) -> dict[str, Any]:
        return {
            "game": self.id,
            "player": self.seats[state.turn].name,
            "left": {kind: list(names) for kind, names in self._view(state).left.items()},
            "out": [self.seats[seat].name for seat in state.out],
        }

    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        """What a screen draws. A face that it may not see has only the parts worked out so far."""
        views = [rules.view(state, number, self.party) for number in range(len(self.seats))]
        whose = state.turn if seat is None else seat
        told = set(state.out + state.won)
        faces = [
            face if state.over or n in told or seat not in (None, n) else views[n].solved
            for n, face in enumerate(state.faces)
        ]
        return {
            "kind": "checklist",
            "seats": True,
            "faces": faces,
            "out": state.out,
            "whose": whose,
            "left": views[whose].names,
            "guess": state.draft,
        }

    def passed(self, state: State) -> Outcome[State]:
        return Outcome(rules.pass_turn(state, self.party))

    def joined(self, state: State) -> Outcome[State]:
        return Outcome(rules.with_a_newcomer(state, self.party), (say("joined"),))

    def left(self, state: State, seat: int) -> Outcome[State]:
        # The leaver's face isn't told: that would show the others three parts they don't have.
        return Outcome(rules.without_player(state, seat, self.party))

    def between_rounds(self, state: State) -> bool:
        return state.turn == self.first_person(but_for=state.out) and state.draft is None

    def put_away(self, state: State, before: Game[State]) -> Lines:
        was, now = rules.view(state, state.turn, before.party), self._view(state)
        return self._script.put_away(was, now)

    def is_possible(self, state: State) -> bool:
        seated = len(state.faces) == len(state.pools) == len(state.answers) == len(self.seats)
        return (
            seated
            and self.are_seats(state.turn, *state.out, *state.won)
            and (state.draft is None or is_face(state.draft, self.theme))
            and all(
                worn in rules.view(state, seat, self.party).left[kind]
                for seat, face in enumerate(state.faces)
                for kind, worn in zip(KINDS, face, strict=True)
            )
        )

    def _view(self, state: State) -> View:
        return rules.view(state, state.turn, self.party)

    def _ask(self, state: State, question: str, negative: bool) -> Outcome[State]:
        after, yes = rules.ask(state, question, self.party)
        was, now = self._view(state), rules.view(after, state.turn, self.party)
        asked, answer, crossed = self._script.answered(was, now, negative)
        asking = {"asked": question.split(rules.OR), "whose": state.turn, "left": was.names}
        going = {**asking, "answer": yes, "going": [n for n in was.names if n not in now.names]}
        # A computer's crossed-off parts aren't read out, so they vanish with the answer.
        at_once = self.seats[state.turn].computer
        lines = (
            *(each.showing(state, **asking) for each in asked),
            answer.showing(state, **(going if at_once else {**asking, "answer": yes})),
            *(each.showing(after, **going) for each in crossed),
            *self._script.invitation(was, now, after.turn, sum(map(len, after.answers))),
        )
        gist = say("gist", player=self.seats[state.turn], count=rules.faces_left(now, self.theme))
        return Outcome(after, lines, gist=(gist,))

    def _which_of_two(self, view: View, pair: tuple[str, ...]) -> Question:
        """Asks a little player which of two parts to ask about. Either answer settles that kind."""
        offers = self._offers(view, list(pair))
        parts, asks = tuple(part_line(n, self.theme) for n in pair), [e.intent for e in offers]
        prompt = say("which_of_two", player=self.seats[view.seat], parts=parts)
        return Question(
            "face_turn",
            (prompt,),
            (*asks, BEGIN_FINAL),
            self.words(),
            view.seat,
            _FACTS,
            delegable=True,
            offers=offers,
            lead_in=(self._script.turn_when_led(view),),
            is_easy_enough=True,
        )

    def _offers(self, view: View, useful: list[str]) -> tuple[Offer, ...]:
        """Proposes the first few `useful` questions, or the final guess if there are none."""
        asks = (
            Offer(Intent("ask", (each,)), say("proposal", feature=name), name)
            for each in useful[:_QUESTIONS_OFFERED]
            for name in [self._script.feature(each)]
        )
        return tuple(asks) or (Offer(BEGIN_FINAL, say("proposal_final")),)

    def _in_theme_order(self, questions: list[str]) -> list[str]:
        """Only the features among `questions`, in the theme's order. If none, all `questions`."""
        return [
            feature.id for feature in self.theme.features if feature.id in questions
        ] or questions

    def _draft_question(self, draft: Face, changing: bool, view: View) -> Question:
        """The next question of a final guess: pick a part, change one, or confirm the face."""
        player = self.seats[view.seat]
        asking = Question(
            "face_part", words=self.words(), seat=view.seat, also=_FACTS, in_parts=True
        )
        asking = asking if changing else replace(asking, ways_out=(_CANCEL,))
        if changing:
            choices = (*(Intent("change", (kind,)) for kind in KINDS), _CANCEL)
            changes = (
                Offer(c, say("proposal_change", kind=kind_line(k)))
                for c, k in zip(choices, KINDS, strict=False)
            )
            offers = (*changes, Offer(_CANCEL, say("proposal_cancel")))
            return replace(asking, prompt=(say("which_change"),), choices=choices, offers=offers)
        if all(draft):
            prompt = self._script.read_back(draft, view)
            also = ("face_part", *_FACTS)
            return replace(asking, context="yes_no", prompt=(prompt,), choices=(YES, NO), also=also)
        kind = KINDS[draft.index("")]
        names = view.left[kind]
        key = "pick_part_from" if len(names) <= _PARTS_READ_OUT else "pick_part"
        prompt = say(key, player=player, kind=kind_line(kind), names=names)
        offers = tuple(
            Offer(Intent("part", (n,)), say("proposal_part", part=part_line(n, self.theme)))
            for n in names
        )
        choices = tuple(each.intent for each in offers)
        if len(names) > _PARTS_READ_OUT:
            # A child who needs leading through so many parts isn't ready to guess yet.
            offers = (Offer(_CANCEL, say("proposal_cancel")), *offers)
        return replace(asking, prompt=(prompt,), choices=choices, offers=offers)

    def _redraft(self, state: State, intent: Intent, view: View) -> Outcome[State]:
        """Starts, changes or cancels the final guess that is being put together."""
        draft: Face | None = state.draft or NO_FACE
        lines: Lines = ()
        match intent.name:
            case "begin_final":
                draft, lines = state.draft or view.solved, (say("begin_final"),)
            case "final":
                # The player may leave out the parts that she has worked out already.
                draft = state.draft or view.solved
                for name in intent.args:
                    draft = wearing(draft, name, self.theme)
                lines = () if all(draft) else (say("begin_unsure"),)
            case "part":
                draft = wearing(state.draft or NO_FACE, intent.value, self.theme)
                lines = (say("picked", name=intent.value),)
            case "change":
                draft = with_item(state.draft or NO_FACE, KINDS.index(cast(Kind, intent.value)), "")
            case "cancel":
                draft, lines = None, (say("cancelled"),)
        after = replace(state, draft=draft, changing=intent == NO)
        return Outcome(after, lines, "point" if state.draft is None else "skip")

    def _guess(self, state: State, face: Face, *lead: Line) -> Outcome[State]:
        """Judges a final guess. The `lead` lines are said before the verdict."""
        seat = state.turn
        after, right = rules.guess(state, face, self.party)
        verdict = say("try_again")
        if right or seat in after.out:
            verdict = self._script.unmasking("correct" if right else "out", seat, state.faces[seat])
        last_turns = [say("last_turns")] if right and not after.over and not state.won else []
        really = state.faces[seat] if right or seat in after.out else None
        claims = (each.showing(state, guess=face) for each in lead)
        verdict = verdict.showing(state, guess=face, answer=right, really=really)
        verdict = verdict.at_first(state, guess=face)
        drum_roll = [say.inviting("mirror")] if self.party.has_a_little_one else []
        return Outcome(after, (*claims, *drum_roll, verdict, *last_turns), "barrier")

    def _offer(self, state: State, refusal: Line, words: list[str]) -> Outcome[State]:
        """Says `refusal`, then proposes a useful question, related to `words` if possible."""
        useful = bot.useful_questions(self._view(state), self.theme)
        if not useful:
            return Outcome(state, (refusal, say("offer_final")), offer=BEGIN_FINAL)
        related = [q for q in self._in_theme_order(useful) if set(q.split("_")).intersection(words)]
        question = (related or useful)[0]
        offer = say("offer", feature=self._script.feature(question))
        return Outcome(state, (refusal, offer), offer=Intent("ask", (question,)))

    def _other_faces(self, state: State, intent: Intent) -> Outcome[State]:
        """Tells the other players' faces in turn, each once its wearer's ears are covered.

        The arguments of `show_face` are the seats still to be told. Those of `other_faces` are a
        name and a feature, both optional.
        """
        others = [(state.turn + n) % len(self.seats) for n in range(1, len(self.seats))]
        lines: Lines = ()
        if intent.name == "show_face":
            seat, *others = map(int, intent.args)
            bell = say("uncover_ears", player=self.seats[seat])
            lines = (self._script.face_of(seat, state.faces[seat], state.turn), bell)
        elif intent.args:
            named = (
                n for n, s in enumerate(self.seats) if name_key(s.name) == name_key(intent.value)
            )
            others = list(named) or others
        # "Does Ava have a hat?", on Ava's own turn, is her question.
        if others == [state.turn] and intent.name == "other_faces" and intent.args[1:]:
            return self.act(state, Intent("ask", intent.args[1:]))
        if state.turn in others:
            return Outcome(state, (say("own_face"),))
        open_to_all = [n for n in others if self.seats[n].computer or n in state.out]
        lines += tuple(self._script.face_of(n, state.faces[n]) for n in open_to_all)
        if not (people := [n for n in others if n not in open_to_all]):
            return Outcome(state, lines)
        cover = say("cover_ears", player=self.seats[people[0]])
        return Outcome(state, (*lines, cover), offer=Intent("show_face", tuple(map(str, people))))

    def _hint(self, state: State, useful: list[str]) -> Outcome[State]:
        line = say("hint", feature=self._script.feature(useful[0])) if useful else say("hint_final")
        return Outcome(state, (line,), hints=self._offers(self._view(state), useful)[0].intent)
