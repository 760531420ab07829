"""What the host says. The parade is told from the Director's view, which hides who built what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_games.core.intent import Intent
from voice_games.core.line import Line, Lines, Section, Sound
from voice_games.core.party import Party
from voice_games.core.question import Offer
from voice_games.games.faces.parts import Face, face_line, kind_line, part_line
from voice_games.games.wacky_faces import bot
from voice_games.games.wacky_faces.rules import View

say = Section("wacky-faces")


@dataclass(frozen=True)
class Script:
    party: Party

    def ask_part(self, view: View) -> Line:
        key = "ask_part" if any(view.own) else "ask_first_part"
        player = self.party.seats[view.seat]
        return say(key, player=player, kind=kind_line(view.needs), names=view.offered)

    def ask_part_when_led(self, view: View) -> Line:
        key = f"{view.needs}_when_led"
        return say(key, player=self.party.seats[view.seat])

    def offer_part(self, name: str) -> Offer:
        part = self.party.theme.part(name)
        proposal = say("proposal", part=part_line(name, self.party.theme), sound=Sound(part.sound))
        return Offer(Intent("part", (name,)), proposal, group=part.kind)

    def offer_entry(self, pick: Intent, head: str) -> Offer:
        return Offer(pick, say("proposal_best", head=head), say("the_head", head=head))

    def built(self, seat: int, face: Face, named: Sequence[str], secretly: bool) -> Lines:
        player = self.party.seats[seat]
        if player.computer:
            return (say("computer_built", player=player),)
        if secretly:
            return (say("picked_secretly"),)
        lines = [say("picked", name=n, sound=Sound(self.party.theme.part(n).sound)) for n in named]
        if all(face):
            lines.append(say("built", face=face_line(face)))
        return tuple(lines)

    def before_the_parade(self, view: View) -> Lines:
        """Introduces the parade, repeating the challenge in case the Director has forgotten it."""
        director, challenge = self.party.seats[view.seat], view.challenge
        if director.computer:
            return ()
        if challenge is None or challenge in self.party.theme.challenges:
            return (say("parade_for", text=challenge.text) if challenge else say("parade"),)
        key = "parade_for_own" if challenge.text else "parade"
        return (say(key, text=challenge.text),)

    def in_the_parade(self, view: View, entry: int) -> Lines:
        """The lines for one face. Unless it is the last, little players then make its noise."""
        is_judged = not self.party.seats[view.seat].computer
        line = replace(
            self.entry(view, entry), key=say("entry" if is_judged else "quick_entry").key
        )
        if not self.party.has_a_little_one or entry + 1 == len(view.parade):
            return (line,)
        head = self.party.theme.part(view.parade[entry][-1])
        return line, say.inviting("its_noise", head=head.name, sound=Sound(head.sound))

    def calling_back(self, director: int) -> Lines:
        """Calls the Director back to uncover her ears.

        In round one, or if a player is little, the Builders are invited to shout for her.
        """
        player, is_fun = self.party.seats[director], self.party.has_a_little_one or director == 0
        shout = [say.inviting("call_her_back", player=player)] if is_fun else []
        return *shout, say("bell", player=player)

    def while_waiting(self) -> Lines:
        return (say.inviting("muck_in"),) if self.party.has_a_little_one else ()

    def around_a_point(self, director: int, another_round: bool) -> tuple[Lines, Lines]:
        """The invitations before the winning Builder is named, and after."""
        if not self.party.has_a_little_one:
            return (), ()
        seats = self.party.seats
        long_wait = another_round and seats[director + 1].computer
        drum_roll = (say.inviting("drum_roll"),) if seats[director].computer else ()
        return drum_roll, self.while_waiting() if long_wait else ()

    def entry(self, view: View, entry: int) -> Line:
        """Describes one face in full, for a Director who asks to hear it again."""
        eyes, mouth, head = map(self.party.theme.part, view.parade[entry])
        return say(
            "whole_entry",
            number=entry + 1,
            face=face_line(view.parade[entry]),
            eyes=eyes.name,
            mouth=mouth.name,
            head=head.name,
            eyes_is=eyes.description,
            mouth_is=mouth.description,
            head_is=head.description,
            mouth_sound=Sound(mouth.sound),
            head_sound=Sound(head.sound),
        )

    def ask_best(self, view: View) -> Line:
        options = (say("option", number=n, head=face[-1]) for n, face in enumerate(view.parade, 1))
        return say("ask_best", player=self.party.seats[view.seat], options=tuple(options))

    def reason(self, view: View, entry: int) -> Line:
        """The line in which a computer Director says why it picked a face."""
        player, face = self.party.seats[view.seat], view.parade[entry]
        for name in reversed(face):
            if tags := bot.fitting_tags(name, view, self.party.theme):
                part = part_line(name, self.party.theme)
                return say("reason", player=player, number=entry + 1, name=part, tag=tags[0])
        return say("no_reason", player=player, number=entry + 1, name=face[-1])

    def point(self, head: str, builder: int, points: int) -> Line:
        sound = Sound(self.party.theme.part(head).sound)
        return say("point", head=head, sound=sound, player=self.party.seats[builder], points=points)

    def standing(self, seat: int, points: Sequence[int]) -> Line:
        return say("standing", player=self.party.seats[seat], points=points[seat])

    def score(self, points: Sequence[int]) -> Line:
        return say("score", standings=tuple(self.standing(s, points) for s in range(len(points))))

    def ending(self, winners: Sequence[int]) -> Lines:
        seats = self.party.seats
        players = tuple(seats[seat] for seat in winners)
        result = say("shared" if players[1:] else "winner", player=players[0], players=players)
        return (result, *(say("thanks", player=seat) for seat in seats if seat not in players))
