"""What Wacky Faces shares with and without the real box: challenges, scores and the tie-break."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

from voice_games.core.facts import Fact
from voice_games.core.game import Game, Outcome, without_item
from voice_games.core.intent import Intent, Manner
from voice_games.core.line import Line, Lines
from voice_games.core.question import Offer, Question, WordList, ask_who
from voice_games.games.faces.parts import is_face, part_facts, part_words, which_line
from voice_games.games.wacky_faces import bot, rules
from voice_games.games.wacky_faces.rules import State
from voice_games.games.wacky_faces.script import Script, say

READY = Intent("ready")
CHALLENGE = Intent("challenge")
_UNSURE = Intent("unsure")


class Rounds(Game[State]):
    id = "wacky-faces"
    seat_counts = range(3, 6)
    state_type = State
    fact_contexts = "wacky_facts", "part_facts"

    @abstractmethod
    def round_question(self, state: State) -> Question:
        """The question while faces are built and judged."""

    @abstractmethod
    def play(self, state: State, intent: Intent) -> Outcome[State] | None:
        """Applies an answer to `round_question`, or the Director's "ready".

        Returns None for any other intent.
        """

    @cached_property
    def script(self) -> Script:
        return Script(self.party)

    def start(self, seed: int) -> Outcome[State]:
        state = rules.begin(len(self.seats), seed)
        return Outcome(state, (self._new_round(state),))

    def question(self, state: State) -> Question:
        if state.stage == "challenge":
            key = "ask_challenge_again" if state.asked_again else "ask_challenge"
            key = "ask_ready" if state.hosts_challenge else key
            key = "ask_own_ready" if state.own_challenge else key
            prompt = (say(key, player=self.seats[state.director]),)
            choices = (CHALLENGE, READY) if key.startswith("ask_challenge") else (READY, CHALLENGE)
            offers = self._challenge_offers(state)
            question = Question(
                "wacky_challenge", prompt, choices, self.words(), chatty=True, offers=offers
            )
        elif state.stage == "birthday":
            question = ask_who((say("ask_birthday"),), self.seats, state.leaders)
            return replace(
                question,
                choices=(*question.choices, _UNSURE),
                words=question.words + part_words(self.theme),
                also=self.fact_contexts,
                seat=state.leaders[0],
                chatty=True,
            )
        else:
            question = self.round_question(state)
        return replace(question, seat=state.turn, also=(*question.also, *self.fact_contexts))

    def facts(self, state: State) -> tuple[Fact, ...]:
        number, theme = state.director + 1, self.theme
        director = say(
            "director", player=self.seats[state.director], number=number, rounds=len(self.seats)
        )

        return (
            Fact("the_challenge", lambda *_: (self._challenge(state),)),
            Fact("the_director", lambda *_: (director,)),
            Fact("which", lambda _, asked: (which_line(asked[0], None, True, theme),), ()),
            Fact("which_not", lambda _, asked: (which_line(asked[0], None, False, theme),), ()),
            *part_facts(theme, self.at_hand(state)),
        )

    def at_hand(self, state: State) -> list[tuple[str, ...]]:
        """The groups of parts that the player is now choosing among."""
        return []

    def act(self, state: State, intent: Intent) -> Outcome[State]:
        match state.stage, intent.name:
            case "challenge", "hint" if state.own_challenge:
                return Outcome(state, (self._challenge(state),), hints=READY)
            case "challenge", "challenge" if (
                state.own_challenge and intent.manner == Manner.NEGATIVE
            ):
                return Outcome(state, (say("say_it_again"),))
            case "challenge", "challenge" | "hint":
                return self._with_a_challenge(state, rules.draw_challenge(state))
            case "challenge", "ready" if not (state.hosts_challenge or state.own_challenge):
                drawn = self.act(state, CHALLENGE)
                if intent.manner == Manner.AGREED:
                    return drawn
                # The Director may have told the room a challenge that the host missed.
                if not state.asked_again:
                    return Outcome(replace(state, asked_again=True), undo="skip")
                begun = self.act(drawn.state, READY)
                return replace(begun, lines=(*drawn.lines, *begun.lines))
            case "challenge", "own_challenge":
                own = bot.challenge_from(intent.value, intent.ranked, self.theme)
                after = replace(state, own_challenge=own, hosts_challenge=False)
                return self._with_a_challenge(state, after)
            case "birthday", "seat" if int(intent.value) in state.leaders:
                return Outcome(rules.finish(state, int(intent.value)))
            case "birthday", "unsure":
                return Outcome(rules.finish(state))
        played = None if state.stage == "birthday" else self.play(state, intent)
        fallback = say("hint_any") if intent.name == "hint" else self.script.score(state.points)
        return played or Outcome(state, (fallback,))

    def award(self, state: State, builder: int, point: Line, **shows: Any) -> Outcome[State]:
        """Gives `builder` the round's point with the line `point`, and moves the game on.

        `shows` is what a screen highlights while that line is said.
        """
        after = self._settled(rules.award(state, builder))
        bow = point.showing(replace(state, points=after.points), builder=builder, **shows)
        bow = bow.at_first(state, **shows)
        before, since = self.script.around_a_point(state.director, after.stage == "challenge")
        return Outcome(after, (*before, bow, *since, *self._news(state, after)))

    def scene(self, state: State, seat: int | None) -> dict[str, Any]:
        challenge = rules.view(state, self.theme).challenge
        return {
            "kind": "scores",
            "scores": state.points,
            "of": "points",
            "director": state.director if state.stage not in ("birthday", "over") else None,
            "challenge": challenge.text if challenge else "",
            "building": state.builders if state.stage == "build" else (),
            "best": rules.best_faces(state) if state.stage == "over" else None,
        }

    def passed(self, state: State) -> Outcome[State]:
        if state.stage == "birthday":
            return Outcome(rules.finish(state))
        after = rules.next_round(state) if state.turn == state.director else rules.sit_out(state)
        return Outcome(self._settled(after), news=self._news(state, after))

    def joined(self, state: State) -> Outcome[State]:
        after = rules.with_a_newcomer(state)
        return Outcome(after, (say("joined_late"),) if state.stage == "judge" else ())

    def left(self, state: State, seat: int) -> Outcome[State]:
        rest = type(self)(replace(self.party, seats=without_item(self.seats, seat)))
        after = rest._settled(rules.without_player(state, seat))
        same_round = seat != state.director and after.stage == state.stage != "judge"
        return Outcome(after, () if same_round else rest._news(state, after))

    def between_rounds(self, state: State) -> bool:
        """Whether a round has yet to get going.

        A computer Director begins its round at once, so its round counts as not begun until a
        person picks a part or asks for more.
        """
        begun = any(any(state.faces[n]) for n, seat in enumerate(self.seats) if not seat.computer)
        if self.seats[state.director].computer:
            return state.stage == "build" and not begun and not state.page
        return state.stage == "challenge" and not (state.hosts_challenge or state.own_challenge)

    def judging_begins(self, before: State, after: State) -> Lines:
        """The lines that start the judging, such as the parade."""
        return ()

    def _settled(self, state: State) -> State:
        """Skips the birthday tie-break if a computer is a leader. The leaders share the win."""
        unknown = state.stage == "birthday" and any(self.seats[n].computer for n in state.leaders)
        return rules.finish(state) if unknown else state

    def _news(self, before: State, after: State) -> Lines:
        """The lines that announce the stage the game has moved on to."""
        match after.stage:
            case "challenge":
                return (self._new_round(after),)
            case "judge":
                return self.judging_begins(before, after)
            case "build":
                return ()
        return (self.script.score(after.points).showing(after),)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.winners if state.stage == "over" else None

    def ending(self, state: State) -> Lines:
        return self.script.ending(state.winners)

    def recap(self, state: State) -> Lines:
        challenge = [self._challenge(state)] if state.hosts_challenge or state.own_challenge else []
        return (self.script.score(state.points), *challenge)

    def public_view(self, state: State) -> dict[str, Any]:
        return {
            "game": self.id,
            "player": self.seats[state.turn].name,
            "director": self.seats[state.director].name,
            "points": {seat.name: n for seat, n in zip(self.seats, state.points, strict=True)},
        }

    def rewind(self, earlier: State, now: State) -> State | None:
        """The state that undo returns to, or None if the parade has begun.

        Taking a part back then would show a Director who looked away who built which face.
        """
        same_round = earlier.director == now.director
        paraded = not (same_round and now.stage in ("challenge", "build"))
        if paraded and self.looking_away(earlier) is not None:
            return None
        # Keep the sketches: undo takes back a move, and trying parts on a screen isn't one.
        pairs = zip(rules.sketches(now), rules.sketches(earlier), strict=True)
        kept = tuple(new if any(new) else old for new, old in pairs)
        return replace(earlier, sketches=kept) if now.sketches else earlier

    def is_possible(self, state: State) -> bool:
        return (
            len(state.points) == len(state.faces) == len(self.seats)
            and self.are_seats(state.director, *state.winners, *state.sitting_out)
            and {len(state.best), len(state.told), len(state.sketches)} <= {0, len(self.seats)}
            and all(is_face(face, self.theme) for face in state.faces + state.best + state.sketches)
            and bool(self.theme.challenges)
        )

    def _with_a_challenge(self, before: State, after: State) -> Outcome[State]:
        """Announces a new challenge. If it replaces the Director's own, undo restores hers."""
        undo: Literal["point", "skip"] = "point" if before.own_challenge else "skip"
        return Outcome(after, (self._challenge(after),), undo)

    def _challenge_offers(self, state: State) -> tuple[Offer, ...]:
        if state.hosts_challenge or state.own_challenge:
            another = say("proposal_instead" if state.own_challenge else "proposal_another")
            return Offer(READY, say("proposal_keep")), Offer(CHALLENGE, another)
        return (Offer(CHALLENGE, say("proposal_challenge", player=self.seats[state.director])),)

    def _new_round(self, state: State) -> Line:
        line = say("round", number=state.director + 1, player=self.seats[state.director])
        return line.showing(state, state.director)

    def _challenge(self, state: State) -> Line:
        if own := state.own_challenge:
            key = "their_challenge" if own.text else "unclear_challenge"
            return say(key, player=self.seats[state.director], text=own.text)
        if challenge := rules.view(state, self.theme).challenge:
            return say("challenge", text=challenge.text)
        key = "no_challenge" if state.stage == "challenge" else "own_challenge"
        return say(key, player=self.seats[state.director])


def entry_words(parade: list[tuple[str, ...]]) -> WordList:
    """The word list for picking a face: by its number, by any of its parts, or by all three."""
    forms = {str(n): (str(n), *face, " ".join(face)) for n, face in enumerate(parade, start=1)}
    return WordList.of("entry", forms)
