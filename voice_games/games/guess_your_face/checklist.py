"""The facts that players can ask for, by ear or with the real box, from answers given aloud."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from voice_games.core.facts import Fact, Things, each_of
from voice_games.core.line import Arg, Line, Lines
from voice_games.core.party import Party
from voice_games.core.theme import KINDS, Kind
from voice_games.games.faces.parts import kind_line, part_facts
from voice_games.games.guess_your_face import rules
from voice_games.games.guess_your_face.rules import View
from voice_games.games.guess_your_face.script import FEW, Script, answer_line, say


@dataclass(frozen=True)
class Told:
    """A question that was asked, with its answer and the kinds of part that it was about."""

    question: Arg
    yes: bool
    kinds: tuple[Kind, ...]
    # False for a part that the player only crossed off her list.
    took_a_turn: bool = True


@dataclass(frozen=True)
class Checklists:
    """Answers the facts from each seat's view and from its questions so far."""

    party: Party
    turn: int
    # Gives a seat's view, which has lists only for the kinds of part that the host knows.
    view: Callable[[int], View]
    # Gives a seat's questions and their answers, the oldest first.
    told: Callable[[int], Sequence[Told]]

    def facts(self, features: Sequence[str]) -> tuple[Fact, ...]:
        """All the checklist's facts. `features` are the features worth asking about now."""
        view = self.view(self.turn)
        close = [names for names in view.left.values() if len(names) <= FEW]
        return (
            Fact("known", self._known, personal=True),
            Fact("left", self._left, each_of(view.left), personal=True),
            Fact("how_many_left", self._counts, personal=True),
            Fact("asked", self._asked, personal=True),
            Fact("last_move", lambda seat, _: self._asked(seat, (), last=True), personal=True),
            Fact("last_moves", self._last_moves),
            Fact("odds", self._odds, personal=True),
            Fact("turn_number", self._turn_number),
            Fact("which", partial(self._which, True), each_of(features)),
            Fact("which_not", partial(self._which, False), ()),
            *part_facts(self.party.theme, close),
        )

    def _about(self, seat: int, *lines: Line) -> Lines:
        """The lines, introduced with `seat`'s name unless it is that seat's turn."""
        own = seat == self.turn
        return lines if own else (say("whose_list", player=self.party.seats[seat]), *lines)

    def _known(self, seat: int, things: Things) -> Lines:
        lines = [self._kind(seat, kind, FEW) for kind in KINDS]
        if elsewhere := [each for each in self.told(seat) if not each.kinds]:
            lines.append(say("known_otherwise", answers=tuple(map(_answered, elsewhere))))
        return self._about(seat, *lines)

    def _left(self, seat: int, things: Things) -> Lines:
        kinds = [cast(Kind, each) for each in things] or KINDS
        return self._about(seat, *(self._kind(seat, k, len(self.party.theme.parts)) for k in kinds))

    def _kind(self, seat: int, kind: Kind, most: int) -> Line:
        """The line that says what a seat knows about one kind of part.

        It names up to `most` parts, and counts any more. If the host has no list of that kind, the
        line repeats the seat's answers about the kind instead.
        """
        left = self.view(seat).left
        if kind in left:
            return Script(self.party).left(kind, left[kind], most, theirs=seat != self.turn)
        answers = tuple(_answered(each) for each in self.told(seat) if kind in each.kinds)
        key = "known_answers" if answers else "known_nothing"
        return say(key, kind=kind_line(kind), answers=answers)

    def _counts(self, seat: int, things: Things) -> Lines:
        view = self.view(seat)
        if not view.left:
            return say("table_no_lists"), *self._known(seat, ())
        return self._about(seat, Script(self.party).counts(view))

    def _asked(self, seat: int, things: Things, last: bool = False) -> Lines:
        told = self.told(seat)[-1 if last else 0 :]
        if not told:
            return (say("asked_nothing", player=self.party.seats[seat]),)
        lead = [] if seat == self.turn else [say("whose_questions", player=self.party.seats[seat])]
        return *lead, *(say("asked", answer=_answered(each)) for each in told)

    def _last_moves(self, seat: int, things: Things) -> Lines:
        seats = range(len(self.party.seats))
        in_order = (*seats[seat:], *seats[:seat])
        return tuple(line for each in in_order for line in self._asked(each, (), last=True))

    def _turn_number(self, seat: int, things: Things) -> Lines:
        return (say("turn_number", number=sum(each.took_a_turn for each in self.told(seat)) + 1),)

    def _odds(self, seat: int, things: Things) -> Lines:
        view = self.view(seat)
        if len(view.left) < len(KINDS):
            return (say("table_no_lists"),)
        faces = rules.faces_left(view, self.party.theme)
        key = "odds_certain" if faces == 1 else "odds" if faces else "odds_none"
        return (say(key, player=self.party.seats[seat], count=faces),)

    def _which(self, having: bool, seat: int, things: Things) -> Lines:
        return (Script(self.party).which(things[0], self.view(seat), having),)


def _answered(told: Told) -> Line:
    return say("answered", feature=told.question, answer=answer_line(told.yes))
