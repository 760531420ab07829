"""The one loop: hear, step, save, speak."""

import queue
import time
from collections.abc import Callable
from dataclasses import replace

from voice_games.app.keeper import Keeper
from voice_games.app.narration import Narration, Reached, with_cues
from voice_games.app.reporter import Reporter
from voice_games.app.room import Room
from voice_games.app.senses import Senses
from voice_games.app.talk import Talk, before_the_reveal
from voice_games.app.timers import Timers
from voice_games.core.inputs import Button, Spoken
from voice_games.core.intent import Heard
from voice_games.core.line import HEARD, LISTENING, Line, Lines, Speech
from voice_games.core.party import Seat
from voice_games.core.text import words_of
from voice_games.dialogue.commands import COMMANDS, PAUSE
from voice_games.dialogue.session import Done, Finished, Phase, Silence, Turn
from voice_games.dialogue.step import opening

_PULSE_SECONDS = 1.0
_POLL_SECONDS = 0.05
# How long the reveal, or a nudge, waits for someone who is in the middle of a word.
_MOST_POLITENESS = 3.0

# Turns what was heard over the narrator into the next Turn, or lets it pass.
_Overhear = Callable[[Heard, Narration], Turn | None]


class Host:
    def __init__(
        self, talk: Talk, room: Room, reporter: Reporter, timers: Timers, keeper: Keeper | None
    ) -> None:
        self.talk = talk
        self._room, self._reporter, self._timers, self._keeper = room, reporter, timers, keeper
        self._senses = Senses(room, reporter)
        self._announced: Phase | None = None

    def run(self, people: tuple[Seat, ...] = (), notices: Lines = ()) -> None:
        first = opening(self.talk.house, self.talk.session, people)
        turn = replace(first, told=notices + first.told)
        while True:
            following = self._tell(turn)
            self._announce_result()
            if isinstance(self.talk.session.phase, Done):
                return
            turn = following if following and following.lines else self._listen()

    def _tell(self, turn: Turn) -> Turn | None:
        """Returns the next Turn if the players didn't wait for the end of this one."""
        before, self.talk = self.talk, self.talk.after(turn)
        told = self._keep(before, turn)
        results = self.talk.speeches(told)
        question = self.talk.speeches(turn.asked or ())
        answerable = bool(question) and self._room.can_hear and not turn.session.scan
        speeches = with_cues(
            results + question,
            HEARD if self._senses.take_heard_cue() else None,
            LISTENING if answerable else None,
        )
        self._senses.untold = told
        suspense = (
            before_the_reveal(speeches) if self._room.mouth and self._senses.last_spoken else 0
        )
        if suspense:
            self._senses.listen(before, through_narration=True)
            if changed := self._narrate(
                speeches[:suspense], self._second_thoughts(before), linger=True
            ):
                return changed
        self._senses.listen(self.talk)
        moved = before.session.match and before.session.match != turn.session.match
        overhear = self._early_answers(results[suspense:] if moved else [], before)
        following = self._narrate(speeches[suspense:], overhear)
        if self._room.has_speaker and not self._senses.card_changed:
            self._senses.untold = ()
        return following

    def _keep(self, before: Talk, turn: Turn) -> Lines:
        if self._keeper is None:
            return turn.told
        told = self._keeper.keep(before.session, turn.session) + turn.told
        if self._keeper.saving:
            return told
        return tuple(
            replace(line, key=line.key.replace("goodbye_saved", "goodbye")) for line in told
        )

    def _narrate(
        self, speeches: list[Speech], overhear: _Overhear, linger: bool = False
    ) -> Turn | None:
        narration = Narration(speeches, self._room, self._reporter)
        narration.start(self.talk.session.preferences)
        if self._room.mouth and not linger:
            self._room.mouth.prepare(
                self.talk.likely_replies(), self.talk.session.preferences.speed
            )
        give_up = None
        while not narration.finished or (linger and self._senses.someone_is_talking):
            if narration.finished:
                give_up = give_up or time.monotonic() + _MOST_POLITENESS
                if time.monotonic() > give_up:
                    break
            event = self._next_event(_POLL_SECONDS if narration.finished else _PULSE_SECONDS)
            if isinstance(event, Spoken):
                heard = self._senses.current(event)
                turn = overhear(heard, narration) if heard and heard.decision != "ignore" else None
            else:
                turn = self._senses.react(event, self.talk, narrating=True)
            if turn and not isinstance(self.talk.session.phase, Done):
                if turn.lines or turn.session is self.talk.session:
                    narration.cut_off()
                    self._timers.players_acted()
                    return turn
                self.talk = self.talk.after(turn)
        return None

    def _second_thoughts(self, before: Talk) -> _Overhear:
        """During the drum roll nothing is revealed yet, so "no, blue!" makes the move afresh."""
        first = self._senses.last_spoken

        def overhear(heard: Heard, narration: Narration) -> Turn | None:
            if heard.intent != first and heard.intent in before.question.choices:
                self.talk = before
                return self._senses.answer(replace(heard, decision="act"), before)
            return self._stop(heard)

        return overhear

    def _early_answers(self, results: list[Speech], before: Talk) -> _Overhear:
        """Over the result of a move, children cheer and repeat themselves: that is no new move."""
        last = self._senses.last_spoken
        cheers = {word for speech in results for word in words_of(speech.said)}

        def overhear(heard: Heard, narration: Narration) -> Turn | None:
            if heard.decision != "act" and heard.intent not in self.talk.question.choices:
                return self._stop(heard)
            is_move = heard.intent and heard.intent.name not in COMMANDS
            if is_move and results and narration.started <= len(results):
                if heard.intent == last or cheers.issuperset(words_of(heard.text)):
                    return None
                heard = replace(heard, decision="confirm")
            return self._senses.answer(heard, self.talk)

        return overhear

    def _stop(self, heard: Heard) -> Turn | None:
        """Stopping does no harm, and asking "did you say stop?" would be more of the same."""
        if heard.intent != PAUSE:
            return None
        return self._senses.answer(replace(heard, decision="act"), self.talk)

    def _announce_result(self) -> None:
        phase = self.talk.session.phase
        if isinstance(phase, Finished) and phase is not self._announced:
            self._announced = phase
            game = phase.match.rules(self.talk.house.games)
            winners = [game.seats[seat].name for seat in game.winners(phase.match.state) or ()]
            if self._keeper:
                self._keeper.forget(phase.match)
            self._reporter.event(
                "game_over", winners=winners, view=game.public_view(phase.match.state)
            )

    def _listen(self) -> Turn:
        self._timers.listening()
        self._senses.announce_listening(self.talk)
        try:
            while True:
                turn = self._wait()
                if turn and (turn.lines or isinstance(turn.session.phase, Done)):
                    return turn
                if turn:
                    self.talk = self.talk.after(turn)
                self._senses.still_listening(self.talk)
        finally:
            self._room.light(False)

    def _wait(self) -> Turn | None:
        talk = self.talk
        due, signal = self._timers.next(talk.session, talk.question.chatty, self._room.can_hear)
        overdue = time.monotonic() - due
        if overdue >= (_MOST_POLITENESS if self._senses.someone_is_talking else 0):
            return self._time_is_up(signal)
        event = self._next_event(min(_PULSE_SECONDS, max(-overdue, _POLL_SECONDS)))
        turn = self._senses.react(event, talk, narrating=False)
        if turn and turn.lines:
            self._timers.players_acted()
        return turn

    def _time_is_up(self, signal: Button | Silence) -> Turn:
        self._timers.fired(signal)
        turn, ears = self.talk.step(signal), self._room.ears
        if turn.session.match != self.talk.session.match:
            self._timers.players_acted()
        if signal == Silence(2) and ears and not ears.heard_any_sound:
            return replace(turn, told=(Line("trouble.silent_microphone"),))
        return turn

    def _next_event(self, timeout: float) -> object:
        if self._room.ears is None or self._room.ears.keeping_up:
            self._room.pulse()
        try:
            event = self._room.inbox.get(timeout=timeout)
        except queue.Empty:
            return None
        if isinstance(event, Reached):
            event.narration.reach(event.index)
        return event
