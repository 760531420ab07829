"""What the host says, from what the player may know."""

from dataclasses import dataclass, replace

from voice_games.core.faces import Face, face_line, kind_line, part_line, part_words
from voice_games.core.line import Arg, Line, Lines, Section, Sound
from voice_games.core.party import Party
from voice_games.core.question import WordList
from voice_games.core.theme import Kind
from voice_games.games.guess_your_face.rules import Answers, View, holds, kind_of, parts_in

say = Section("guess-your-face")

# Longer lists than this are counted, not read, unless the player asks for them.
_FEW = 4
_IDEAS = 2


@dataclass(frozen=True)
class Script:
    party: Party

    def words(self) -> tuple[WordList, ...]:
        names = {f.id: (f.name, *f.words) for f in self.party.theme.features}
        # "Red hair" is also asked the other way round: "is my hair red?"
        described = {
            feature: [" ".join(name.split()[::-1]) for name in forms if len(name.split()) == 2]
            for feature, forms in names.items()
        }
        return (
            WordList.of("feature", names),
            WordList.of("described", {f: forms for f, forms in described.items() if forms}),
            *(parts := part_words(self.party.theme)),
            *(replace(parts[-1], name=f"{nth}_part") for nth in ("second", "third", "fourth")),
        )

    def feature(self, question: str) -> Arg:
        """Completes "you have ..."."""
        named = (feature.name for feature in self.party.theme.features if feature.id == question)
        if name := next(named, None):
            return name
        parts = tuple(part_line(n, self.party.theme) for n in parts_in(question, self.party.theme))
        return say("any_of", parts=parts) if parts[1:] else parts[0]

    def which(self, feature: str, view: View) -> Line:
        theme = self.party.theme
        kind = kind_of(feature, theme)
        names = tuple(name for name in view.left[kind] if holds(feature, name, theme))
        key = "which" if view.left[kind] == theme.names(kind) else "which_left"
        return say(
            key if names else f"{key}_none",
            kinds=kind_line(kind, many=True),
            feature=self.feature(feature),
            names=names,
        )

    def face_of(self, seat: int, face: Face) -> Line:
        player, parts = self.party.seats[seat], map(self.party.theme.part, face)
        eyes, mouth, head = (part.description for part in parts)
        line = say(
            "face_of", player=player, face=face_line(face), eyes=eyes, mouth=mouth, head=head
        )
        return replace(line, secret=not player.computer)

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
        wanted = self.party.seats[view.seat].level == "little" or not view.answers
        return min(_IDEAS, len(useful)) if wanted else 0

    def turn_when_led(self, view: View) -> Line:
        player, face = self.party.seats[view.seat], face_line(view.solved)
        return say(
            "solved_when_led" if all(view.solved) else "turn_when_led", player=player, face=face
        )

    def put_away(self, was: View, now: View) -> Lines:
        gone = tuple(
            n for kind, names in was.left.items() for n in names if n not in now.left[kind]
        )
        if len(gone) <= _FEW:
            return (say("put_away", names=gone),) if gone else ()
        kept = (self.left(kind, names, 2 * _FEW) for kind, names in now.left.items())
        return say("put_away_many", count=len(gone)), *kept

    def answered(self, before: View, after: View, negative: bool) -> tuple[Lines, Line, Lines]:
        """The question, its answer, and what that crosses off."""
        question, yes = after.answers[-1]
        player, feature = self.party.seats[after.seat], self.feature(question)
        kind = kind_of(question, self.party.theme)
        gone = tuple(name for name in before.left[kind] if name not in after.left[kind])
        if player.computer:
            found = gone and len(after.left[kind]) == 1
            return (
                (say("computer_asks", player=player, feature=feature),),
                say("computer_yes" if yes else "computer_no", player=player),
                (say("computer_found", player=player, kind=kind_line(kind)),) if found else (),
            )
        crossed = self._crossed(kind, gone, after.left[kind]) if gone else (say("nothing_new"),)
        # A bare yes to "am I not a robot?" could mean either.
        if negative:
            return (), say("has" if yes else "has_not", feature=feature), crossed
        return (say("asks", feature=feature),), say("yes" if yes else "no"), crossed

    def unmasking(self, key: str, seat: int, face: Face) -> Line:
        sounds = tuple(Sound(self.party.theme.part(name).sound) for name in face[1:])
        return say(key, player=self.party.seats[seat], face=face_line(face), sounds=sounds)

    def known(self, view: View) -> Lines:
        return tuple(self.left(kind, names, _FEW) for kind, names in view.left.items())

    def left(self, kind: Kind, names: tuple[str, ...], most: int) -> Line:
        if len(names) == 1:
            return say("known_one", part=part_line(names[0], self.party.theme))
        if len(names) <= most:
            return say("known_few", kind=kind_line(kind), names=names)
        return say("known_many", kinds=kind_line(kind, many=True), count=len(names))

    def counts(self, view: View) -> Line:
        counts = (
            say("count", kinds=kind_line(kind, many=True), count=len(names))
            for kind, names in view.left.items()
        )
        return say("counts", counts=tuple(counts))

    def asked(self, answers: Answers) -> Lines:
        return asked_lines([(self.feature(question), yes) for question, yes in answers])

    def _crossed(self, kind: Kind, gone: tuple[str, ...], left: tuple[str, ...]) -> Lines:
        goodbye = say("goodbye", names=gone)
        if len(gone) >= _FEW:
            goodbye = say("goodbye_many", count=len(gone), kinds=kind_line(kind, many=True))
        if len(left) > 1:
            key = "remaining" if len(left) <= _FEW else "remaining_many"
            return goodbye, say(key, names=left, count=len(left), kinds=kind_line(kind, many=True))
        part = self.party.theme.part(left[0])
        return goodbye, say(
            "found",
            name=part.name,
            part=part_line(part.name, self.party.theme),
            sound=Sound(part.sound),
            description=part.description,
        )


def answer_line(yes: bool) -> Line:
    return say("answer_yes" if yes else "answer_no")


def asked_lines(answers: list[tuple[Arg, bool]]) -> Lines:
    lines = tuple(say("asked", feature=asked, answer=answer_line(yes)) for asked, yes in answers)
    return lines or (say("asked_nothing"),)


def result(party: Party, won: tuple[int, ...]) -> Line:
    return say("winner", players=tuple(party.seats[seat] for seat in won)) if won else say("nobody")
