"""Wacky Faces by ear: faces are built by voice, then paraded and judged."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from voice_games.core.chance import shuffled
from voice_games.core.facts import Fact, Things, each_of
from voice_games.core.game import Outcome, with_item
from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line, Lines
from voice_games.core.question import Offer, Question, WordList
from voice_games.core.theme import Kind
from voice_games.games.faces.parts import described, is_face, kind_line, part_words, wearing
from voice_games.games.wacky_faces import bot, rules
from voice_games.games.wacky_faces.rounds import CHALLENGE, READY, Rounds, entry_words
from voice_games.games.wacky_faces.rules import State, View
from voice_games.games.wacky_faces.script import say

# Says that the Builder has finished. It hands in a whole face, or else is told what is missing.
_DONE = Intent("unfinished")


class WackyFaces(Rounds):
    def words(self) -> tuple[WordList, ...]:
        meanings = {
            p.name: [f"{p.name}, {', '.join(p.tags)}: {p.description}"] for p in self.theme.parts
        }
        entries = entry_words([()] * (self.seat_counts[-1] - 1))
        return (*part_words(self.theme), entries, WordList.of("suits", meanings))

    def round_question(self, state: State) -> Question:
        view = rules.view(state, self.theme)
        if state.stage == "judge":
            picks = tuple(Intent("pick", (str(n + 1),)) for n in range(len(view.parade)))
            faces = {pick.value: face for pick, face in zip(picks, view.parade, strict=True)}
            entries = entry_words(list(view.parade)), *described("entry", faces, self.theme)
            return Question(
                "wacky_judge",
                (self.script.ask_best(view),),
                picks,
                (*part_words(self.theme), *entries),
                also=("face_parts",),
                delegable=True,
                offers=tuple(self.script.offer_entry(p, faces[p.value][-1]) for p in picks),
                lists_when_led=True,
                lead_in=(say("judge_when_led", player=self.seats[view.seat]),),
            )
        needed = (name for name in self.theme.names(view.needs) if name in view.free)
        at_hand = dict.fromkeys((*view.offered, *shuffled(needed, view), *view.free))
        parts = (Intent("part", (name,)) for name in view.offered)
        asked = Question(
            "wacky_build",
            (self.script.ask_part(view),),
            (*parts, Intent("more"), Intent("surprise")),
            self.words(),
            also=("face_parts",),
            delegable=True,
            secret=self._ears_covered(state),
            in_parts=True,
            offers=tuple(map(self.script.offer_part, at_hand)),
            lead_in=(self.script.ask_part_when_led(view),),
        )
        if not all(view.own):
            return asked
        # The Builder has picked every part on her screen, but has yet to hand the face in.
        offer = Offer(_DONE, say("ask_if_done", player=self.seats[view.seat]))
        choices = (_DONE, *asked.choices[-1:])
        return replace(
            asked,
            prompt=(offer.proposal,),
            choices=choices,
            offers=(offer,),
            lead_in=(),
            proposing=_DONE,
        )

    def play(self, state: State, intent: Intent) -> Outcome[State] | None:
        view = rules.view(state, self.theme)
        match intent.name:
            case "ready":
                after = replace(state, stage="build")
                return Outcome(after, self._cover_ears(after))
            case "built":
                seat, face = int(intent.value), intent.args[1:]
                after = rules.build(state, face, seat)
                parade = self.judging_begins(state, after) if after.stage == "judge" else ()
                ready = say("built_on_the_page", player=self.seats[seat])
                # An undo barrier, so that no other player's undo can throw a finished face away.
                lines = (ready.showing(state, seat, ready=seat),)
                return Outcome(after, lines, "barrier", mover=seat, news=parade)
        return (self._judge if state.stage == "judge" else self._build)(state, intent, view)

    def suggest(self, state: State) -> Intent:
        view, skill = rules.view(state, self.theme), self.seats[state.turn].computer
        match state.stage:
            case "challenge":
                return READY if view.challenge else CHALLENGE
            case "build" if skill:
                # A child who has thought up a challenge wants to hear it met.
                effort = "clever" if state.own_challenge else skill
                return Intent("face", bot.choose_face(view, self.theme, effort))
            case "build":
                return Intent("part", (bot.choose_part(view.needs, view, self.theme, "clever"),))
            case "judge":
                return Intent("pick", (str(bot.judge(view, self.theme) + 1),))
        return super().suggest(state)

    def recap(self, state: State) -> Lines:
        if state.stage == "judge":
            return super().recap(state) + self._parade_again(state)
        return super().recap(state) + self._cover_ears(state)

    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        scene = super().scene(state, seat) | {"kind": "workshop", "seats": True}
        if state.stage == "judge":
            return scene | {"parade": rules.view(state, self.theme).parade}
        if state.stage != "build":
            return scene
        scene |= {"building": [n for n in state.builders if rules.is_building(state, n)]}
        if seat is None and not (self._ears_covered(state) or self.seats[state.turn].computer):
            return scene | {"face": state.faces[state.turn]}
        if seat is None or seat not in state.builders:
            return scene
        face = rules.face_so_far(state, seat)
        if not rules.is_building(state, seat):
            return scene | {"face": face}
        free = rules.free_parts(state, seat, self.theme)
        view = View(seat, rules.view(state, self.theme).challenge, free=free)
        hints = bot.choose_face(view, self.theme, "clever")
        # A part that this seat had tried on, and that another Builder has since taken.
        lost = next((name for name in rules.sketches(state)[seat] if name not in ("", *free)), "")
        bench = {"own": face, "free": free, "hints": hints, "lost": lost}
        return scene | {"face": face, "bench": bench}

    def facts(self, state: State) -> tuple[Fact, ...]:
        if state.stage != "build":
            return super().facts(state)
        view = rules.view(state, self.theme)

        def so_far(seat: int, things: Things) -> Lines:
            names = tuple(filter(None, view.own))
            return (
                self._for_the_builders(
                    state, say("so_far" if names else "nothing_yet", names=names)
                ),
            )

        def free(seat: int, kinds: Things) -> Lines:
            names = self.theme.names(cast(Kind, kinds[0]) if kinds else view.needs)
            line = say("free", names=tuple(name for name in names if name in view.free))
            return (self._for_the_builders(state, line),)

        own = Fact("my_face", so_far), Fact("free", free, each_of([view.needs]))
        return *own, *super().facts(state)

    def at_hand(self, state: State) -> list[tuple[str, ...]]:
        view = rules.view(state, self.theme)
        return [view.offered, *view.parade]

    def looking_away(self, state: State) -> int | None:
        return state.director if self._ears_covered(state) else None

    def move_out_of_turn(self, state: State, seat: int, parts: Sequence[str]) -> Intent | None:
        allowed = all(parts) and self.sketched(state, seat, parts)
        return Intent("built", (str(seat), *parts)) if allowed else None

    def sketched(self, state: State, seat: int, parts: Sequence[str]) -> State | None:
        face = tuple(parts)
        if not (rules.is_building(state, seat) and is_face(face, self.theme)):
            return None
        free = set(face) <= {"", *rules.free_parts(state, seat, self.theme)}
        return rules.sketch(state, seat, face) if free else None

    def judging_begins(self, before: State, after: State) -> Lines:
        director, people = self.seats[after.director], sum(not s.computer for s in self.seats)
        covered = before.stage == "build" and not director.computer and people > 1
        lead = self.script.calling_back(after.director) if covered else ()
        return self._parade(after, lead or self.script.while_waiting())

    def _parade(self, state: State, lead: Lines = ()) -> Lines:
        """The lines of the parade. Each face appears on the screen as it is described."""
        view = rules.view(state, self.theme)
        calls = lead + self.script.before_the_parade(view)
        entries = (
            line.showing(state, state.director, parade=view.parade[: n + 1], entry=n)
            for n in range(len(view.parade))
            for line in self.script.in_the_parade(view, n)
        )
        return *(line.showing(state, state.director, parade=()) for line in calls), *entries

    def _parade_again(self, state: State) -> Lines:
        """The parade without its invitations to play along."""
        return tuple(line for line in self._parade(state) if not line.invites)

    def _for_the_builders(self, state: State, line: Line) -> Line:
        """Marks a line as secret to the current Builder while the Director's ears are covered."""
        return (
            replace(line, only_for=self.seats[state.turn].id) if self._ears_covered(state) else line
        )

    def _build(self, state: State, intent: Intent, view: View) -> Outcome[State] | None:
        match intent.name:
            case "part" | "face":
                return self._take(state, intent.args, view, intent.manner == Manner.SECRET)
            case "surprise":
                name = bot.choose_part(view.needs, view, self.theme, "easy")
                return self._take(state, (name,), view, intent.manner == Manner.SECRET)
            case "more":
                return Outcome(replace(state, page=state.page + 1), undo="skip")
            case "hint" if view.challenge:
                name = bot.choose_part(view.needs, view, self.theme, "clever")
                line = self._for_the_builders(state, say("hint_part", name=name))
                return Outcome(state, (line,), hints=Intent("part", (name,)))
            case "unfinished" if all(view.own):
                return self._take(state, (), view, intent.manner == Manner.SECRET)
            case "unfinished":
                line = say("unfinished", kind=kind_line(view.needs))
            case _:
                return None
        return Outcome(state, (self._for_the_builders(state, line),))

    def _take(
        self, state: State, names: tuple[str, ...], view: View, secretly: bool
    ) -> Outcome[State]:
        """Adds the named parts to the current Builder's face, unless one is already taken.

        If `secretly`, the parts were picked by a button or a screen, so they aren't said aloud.
        """
        face = view.own
        for name in names:
            if name not in view.free:
                return Outcome(state, (self._for_the_builders(state, say("taken", name=name)),))
            face = wearing(face, name, self.theme)
        after = rules.build(state, face)
        lines = self.script.built(view.seat, face, names, secretly)
        if self.seats[view.seat].computer:
            lines = tuple(each.showing(state, face=None) for each in lines)
        elif secretly:
            grown = replace(state, faces=with_item(state.faces, view.seat, face))
            lines = tuple(each.showing(grown) for each in lines)
        else:
            lines = tuple(self._for_the_builders(state, e).showing(state, face=face) for e in lines)
        parade = self.judging_begins(state, after) if after.stage == "judge" else ()
        # The gist is empty, so a quick computer builds in silence.
        return Outcome(after, lines, gist=(), news=parade)

    def _judge(self, state: State, intent: Intent, view: View) -> Outcome[State] | None:
        if intent.name == "surprise":
            intent = self.suggest(state)
        if intent.name == "only_one":
            return Outcome(state, (say("only_one"),))
        if intent.name not in ("pick", "replay", "parade"):
            return None
        entry = int(intent.value) - 1 if intent.args else len(view.parade)
        if entry >= len(view.parade):
            return Outcome(state, self._parade_again(state))
        if intent.name == "replay":
            return Outcome(state, (self.script.entry(view, entry).showing(state, entry=entry),))
        builder = rules.builder_of(state, entry)
        point = self.script.point(view.parade[entry][-1], builder, state.points[builder] + 1)
        awarded = self.award(state, builder, point, entry=entry, bow=view.parade[entry])
        if not self.seats[view.seat].computer:
            return awarded
        reason = self.script.reason(view, entry).showing(state, entry=entry)
        return replace(awarded, lines=(reason, *awarded.lines))

    def _ears_covered(self, state: State) -> bool:
        """Whether the Director must cover her ears: only while a person builds for a person."""
        people_build = any(not self.seats[seat].computer for seat in state.builders)
        return state.stage == "build" and people_build and not self.seats[state.director].computer

    def _cover_ears(self, state: State) -> Lines:
        line = say("cover_ears", player=self.seats[state.director])
        return (line,) if self._ears_covered(state) else ()
