"""Builds the host's lines for Guess Your Face, from what a player may know."""

from dataclasses import dataclass, replace
from itertools import chain

from voice_games.core.line import Arg, Line, Lines, Section, Sound
from voice_games.core.party import Party
from voice_games.core.question import WordList
from voice_games.core.theme import Kind
from voice_games.games.faces.parts import (
    Face,
    face_line,
    kind_line,
    part_line,
    part_words,
    which_line,
)
from voice_games.games.guess_your_face.rules import OR, View, kinds_of, terms_in

say = Section("guess-your-face")

# Longer lists than this are counted, not read, unless the player asks for them.
FEW = 4
_IDEAS = 2


@dataclass(frozen=True)
class Script:
    party: Party

    def words(self) -> tuple[WordList, ...]:
        return part_words(self.party.theme)

    def feature(self, question: str) -> Arg:
        """The words for a question, which complete "you have ..."."""
        theme = self.party.theme
        names = {feature.id: feature.name for feature in theme.features}
        terms = tuple(names.get(t) or part_line(t, theme) for t in terms_in(question, theme))
        return say("any_of", parts=terms) if terms[1:] else terms[0]

    def which(self, feature: str, view: View, having: bool) -> Line:
        theme = self.party.theme
        (kind,) = kinds_of(feature, theme)
        among = view.left.get(kind, theme.names(kind))
        return which_line(feature, among, having, theme)

    def face_of(self, seat: int, face: Face, asker: int | None = None) -> Line:
        """The line that describes a seat's face. Given an `asker`, only that seat may know it.

        A computer's face is always public.
        """
        player, parts = self.party.seats[seat], map(self.party.theme.part, face)
        eyes, mouth, head = (part.description for part in parts)
        line = say(
            "face_of", player=player, face=face_line(face), eyes=eyes, mouth=mouth, head=head
        )
        is_public = asker is None or player.computer
        return line if is_public else replace(line, only_for=self.party.seats[asker or 0].id)

    def read_back(self, draft: Face, view: View) -> Line:
        player, face = self.party.seats[view.seat], face_line(draft)
        crossed = [n for n, left in zip(draft, view.left.values(), strict=True) if n not in left]
        if player.level == "little" or draft == view.solved:
            return say("read_back", player=player, face=face)
        if crossed:
            return say("read_back_impossible", player=player, face=face, name=crossed[0])
        return say("read_back_risky", player=player, face=face)

    def turn(self, view: View, useful: list[str]) -> Line:
        player = self.party.seats[view.seat]
        if all(view.solved):
            return say("turn_solved", player=player, face=face_line(view.solved))
        ideas = tuple(map(self.feature, useful[: self.ideas_named(view, useful)]))
        return say("turn_with_ideas" if ideas else "turn", player=player, ideas=ideas)

    def ideas_named(self, view: View, useful: list[str]) -> int:
        """How many questions the prompt suggests. Only little players get any after turn one."""
        wanted = self.party.seats[view.seat].level == "little" or not view.answers
        return min(_IDEAS, len(useful)) if wanted else 0

    def turn_when_led(self, view: View) -> Line:
        player, face = self.party.seats[view.seat], face_line(view.solved)
        return say(
            "solved_when_led" if all(view.solved) else "turn_when_led", player=player, face=face
        )

    def put_away(self, was: View, now: View) -> Lines:
        """The lines that say which parts a lower level has taken off a player's checklist."""
        gone = tuple(
            n for kind, names in was.left.items() for n in names if n not in now.left[kind]
        )
        if len(gone) <= FEW:
            return (say("put_away", names=gone),) if gone else ()
        kept = (self.left(kind, names, 2 * FEW) for kind, names in now.left.items())
        return say("put_away_many", count=len(gone)), *kept

    def answered(self, before: View, after: View, negative: bool) -> tuple[Lines, Line, Lines]:
        """The lines for the latest question, for its answer, and for what that crosses off."""
        question, yes = after.answers[-1]
        player, feature = self.party.seats[after.seat], self.feature(question)
        if player.computer:
            found = (k for k, names in after.left.items() if before.left[k][1:] and not names[1:])
            return (
                (say("computer_asks", player=player, feature=feature),),
                say("computer_yes" if yes else "computer_no", player=player),
                tuple(say("computer_found", player=player, kind=kind_line(k)) for k in found),
            )
        crossed = self.crossed(before, after)
        # A bare yes to "am I not a robot?" could mean either.
        if negative:
            return (), say("has" if yes else "has_not", feature=feature), crossed
        either = any(each.id in question.split(OR) for each in self.party.theme.features)
        key = ("either_" if either and OR in question else "") + ("yes" if yes else "no")
        return (say("asks", feature=feature),), say(key), crossed

    def crossed(self, before: View, after: View) -> Lines:
        lines = (
            self._crossed(kind, self._goodbye(kind, gone, before), left)
            for kind, left in after.left.items()
            if (gone := tuple(name for name in before.left[kind] if name not in left))
        )
        return tuple(chain(*lines)) or (say("nothing_new"),)

    def invitation(self, before: View, after: View, following: int, turns: int) -> Lines:
        """An invitation to play along after a question, or nothing.

        With a little player at the table there are many. Otherwise there is one only when a person
        finds her head.
        """
        seats, theme = self.party.seats, self.party.theme
        found = [now for was, now in zip(before.solved, after.solved, strict=True) if now != was]
        is_hers = found and not seats[after.seat].computer
        if is_hers and (self.party.has_a_little_one or found[0] == after.solved[-1]):
            part, sound = part_line(found[0], theme), Sound(theme.part(found[0]).sound)
            return (say.inviting("try_it_on", part=part, sound=sound),)
        if not self.party.is_time_to_invite(after.seat, following, turns):
            return ()
        may_cheer = not (seats[after.seat].computer or seats[following].computer)
        key = "cheer" if may_cheer and turns % 3 == 0 else "muck_in"
        return (say.inviting(key, player=seats[following]),)

    def unmasking(self, key: str, seat: int, face: Face) -> Line:
        """The line `key`, which reveals a face with the sounds of its mouth and head."""
        sounds = tuple(Sound(self.party.theme.part(name).sound) for name in face[1:])
        return say(key, player=self.party.seats[seat], face=face_line(face), sounds=sounds)

    def left(self, kind: Kind, names: tuple[str, ...], most: int, theirs: bool = False) -> Line:
        """The line for the parts left of one kind: named if up to `most`, and otherwise counted.

        `theirs` words it for another player's checklist.
        """
        whose = "_theirs" if theirs else ""
        if len(names) == 1:
            return say(f"known_one{whose}", part=part_line(names[0], self.party.theme))
        if not names:
            return say("none_left", kinds=kind_line(kind, many=True))
        if len(names) <= most:
            return say(f"known_few{whose}", kind=kind_line(kind), names=names)
        return say("known_many", kinds=kind_line(kind, many=True), count=len(names))

    def counts(self, view: View) -> Line:
        counts = (
            say("count", kinds=kind_line(kind, many=True), count=len(names))
            for kind, names in view.left.items()
        )
        return say("counts", counts=tuple(counts))

    def _goodbye(self, kind: Kind, gone: tuple[str, ...], before: View) -> Lines:
        """Says goodbye to crossed-off parts, by name only if a short list has been read out."""
        theme, was = self.party.theme, before.left[kind]
        narrowed = any(kinds_of(question, theme) == (kind,) for question, _ in before.answers)
        if narrowed and len(was) <= FEW:
            return (say("goodbye", names=gone),)
        if self.party.seats[before.seat].level == "little" or not gone[1:]:
            return ()
        return (say("goodbye_many", count=len(gone), kinds=kind_line(kind, many=True)),)

    def _crossed(self, kind: Kind, goodbye: Lines, left: tuple[str, ...]) -> Lines:
        if not left:
            return (say("none_left", kinds=kind_line(kind, many=True)),)
        if len(left) > 1:
            if len(left) <= FEW:
                return *goodbye, say(f"remaining_{kind}", names=left)
            return *goodbye, say(
                "remaining_many", count=len(left), kinds=kind_line(kind, many=True)
            )
        part = self.party.theme.part(left[0])
        return *goodbye, say(
            "found",
            name=part.name,
            part=part_line(part.name, self.party.theme),
            sound=Sound(part.sound),
            description=part.description,
        )


def answer_line(yes: bool) -> Line:
    return say("answer_yes" if yes else "answer_no")


def result(party: Party, won: tuple[int, ...]) -> Line:
    return say("winner", players=tuple(party.seats[seat] for seat in won)) if won else say("nobody")
