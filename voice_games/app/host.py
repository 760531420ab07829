"""The one loop: hear, step, save, speak."""

import queue
import time
from collections.abc import Callable
from dataclasses import replace

from voice_games.app import overhearing
from voice_games.app.autosave import Autosave
from voice_games.app.devices import Devices
from voice_games.app.narration import Narration, Reached, with_cues
from voice_games.app.reporter import Reporter
from voice_games.app.senses import Senses
from voice_games.app.timers import Timers
from voice_games.core.inputs import Button, Spoken
from voice_games.core.intent import Heard
from voice_games.core.line import HEARD, LISTENING, Line, Lines, Speech
from voice_games.core.party import Seat
from voice_games.dialogue.session import Done, Finished, Phase, Reply, Silence
from voice_games.dialogue.step import opening
from voice_games.turntaking.conversation import Conversation, before_the_reveal

_PULSE_SECONDS = 1.0
_POLL_SECONDS = 0.05
# How long the reveal, or a nudge, waits for someone who is in the middle of a word.
_MOST_POLITENESS = 3.0


class Host:
    def __init__(
        self,
        conversation: Conversation,
        devices: Devices,
        reporter: Reporter,
        timers: Timers,
        autosave: Autosave | None,
    ) -> None:
        self.conversation = conversation
        self._devices, self._reporter, self._timers, self._autosave = (
            devices,
            reporter,
            timers,
            autosave,
        )
        self._senses = Senses(devices, reporter)
        self._announced: Phase | None = None

    def run(self, people: tuple[Seat, ...] = (), notices: Lines = ()) -> None:
        first = opening(self.conversation.config, self.conversation.session, people)
        turn = replace(first, told=notices + first.told)
        while True:
            following = self._tell(turn)
            self._announce_result()
            if isinstance(self.conversation.session.phase, Done):
                return
            turn = following if following and following.lines else self._listen()

    def _tell(self, turn: Reply) -> Reply | None:
        """Returns the next Reply if the players didn't wait for the end of this one."""
        before, self.conversation = self.conversation, self.conversation.after(turn)
        told = self._senses.untold = self._keep(before, turn)
        results, question = (
            self.conversation.speeches(told),
            self.conversation.speeches(turn.asked or ()),
        )
        answerable = question and self._senses.hearing and not turn.session.scan
        speeches = with_cues(
            results + question,
            HEARD if self._senses.take_heard_cue() else None,
            LISTENING if answerable else None,
        )
        if before.session.match in (None, turn.session.match):
            results = []
        elif self._senses.last_spoken and (suspense := before_the_reveal(speeches)):
            if following := self._hold_the_reveal(before, speeches[:suspense], speeches[suspense:]):
                return following
            speeches, results = speeches[suspense:], results[suspense:]
        following = self._speak(speeches, results)
        if self._devices.has_speaker and not self._senses.card_changed:
            self._senses.untold = ()
        return following

    def _keep(self, before: Conversation, turn: Reply) -> Lines:
        if self._autosave is None:
            return turn.told
        told = self._autosave.keep(before.session, turn.session) + turn.told
        if self._autosave.saving:
            return told
        return tuple(
            replace(line, key=line.key.replace("goodbye_saved", "goodbye")) for line in told
        )

    def _hold_the_reveal(
        self, before: Conversation, drum_roll: list[Speech], reveal: list[Speech]
    ) -> Reply | None:
        after = self.conversation

        def overhear(heard: Heard) -> Reply | None:
            if changed := overhearing.second_thought(heard, before, after):
                self.conversation = before
                return self._senses.answer(changed, before)
            return self._answer(overhearing.stop(heard))

        self._senses.listen(before, through_narration=True)
        following = self._narrate(self._start(drum_roll, lambda: [reveal]), overhear, linger=True)
        if following is None or not following.lines:
            return None
        for speech in reveal if self.conversation is after else ():
            self._reporter.show(speech.shown)
        return following

    def _speak(self, speeches: list[Speech], results: list[Speech]) -> Reply | None:
        self._senses.listen(self.conversation)
        narration, last = (
            self._start(speeches, self.conversation.likely_replies),
            self._senses.last_spoken,
        )

        def overhear(heard: Heard) -> Reply | None:
            telling = results if narration.started <= len(results) else []
            return self._answer(overhearing.early_answer(heard, self.conversation, telling, last))

        return self._narrate(narration, overhear)

    def _answer(self, heard: Heard | None) -> Reply | None:
        return self._senses.answer(heard, self.conversation) if heard else None

    def _start(
        self, speeches: list[Speech], next_up: Callable[[], list[list[Speech]]]
    ) -> Narration:
        narration, preferences = (
            Narration(speeches, self._devices, self._reporter),
            self.conversation.session.preferences,
        )
        narration.start(preferences)
        if self._devices.narrator:
            self._devices.narrator.prepare(next_up(), preferences.speed)
        return narration

    def _narrate(
        self, narration: Narration, overhear: Callable[[Heard], Reply | None], linger: bool = False
    ) -> Reply | None:
        """Waits for the end. With `linger`, also for whoever has begun to speak by then."""
        give_up = None
        while not narration.finished or (linger and self._senses.someone_is_talking):
            if narration.finished:
                give_up = give_up or time.monotonic() + _MOST_POLITENESS
                if time.monotonic() > give_up:
                    break
            event = self._next_event(_POLL_SECONDS if narration.finished else _PULSE_SECONDS)
            if isinstance(event, Spoken):
                heard = self._senses.current(event)
                # A long shot is worth a question in a silence, but not worth stopping for.
                likely = heard and heard.decision != "ignore" and heard.probable
                turn = overhear(heard) if heard and likely else None
            else:
                turn = self._senses.react(event, self.conversation, narrating=True)
            if turn and not isinstance(self.conversation.session.phase, Done):
                if turn.lines or turn.session is self.conversation.session:
                    narration.cut_off()
                    self._timers.players_acted()
                    return turn
                self.conversation = self.conversation.after(turn)
        return None

    def _announce_result(self) -> None:
        phase = self.conversation.session.phase
        if isinstance(phase, Finished) and phase is not self._announced:
            self._announced = phase
            game = phase.match.rules(self.conversation.config.games)
            winners = [game.seats[seat].name for seat in game.winners(phase.match.state) or ()]
            if self._autosave:
                self._autosave.forget(phase.match)
            self._reporter.event(
                "game_over", winners=winners, view=game.public_view(phase.match.state)
            )

    def _listen(self) -> Reply:
        self._timers.listening()
        self._senses.announce_listening(self.conversation)
        try:
            while True:
                turn = self._wait()
                if turn and (turn.lines or isinstance(turn.session.phase, Done)):
                    return turn
                if turn:
                    self.conversation = self.conversation.after(turn)
                self._senses.still_listening(self.conversation)
        finally:
            self._devices.light(False)

    def _wait(self) -> Reply | None:
        conversation = self.conversation
        due, signal = self._timers.next(
            conversation.session, conversation.question.chatty, self._devices.can_hear
        )
        overdue = time.monotonic() - due
        if overdue >= (_MOST_POLITENESS if self._senses.someone_is_talking else 0):
            return self._time_is_up(signal)
        event = self._next_event(min(_PULSE_SECONDS, max(-overdue, _POLL_SECONDS)))
        turn = self._senses.react(event, conversation, narrating=False)
        # A television that is queried now and then must not put off the nudges, or sleep.
        long_shot = isinstance(event, Spoken) and not event.heard.probable
        if turn and turn.lines and not long_shot:
            self._timers.players_acted()
        return turn

    def _time_is_up(self, signal: Button | Silence) -> Reply:
        self._timers.fired(signal)
        turn, listener = self.conversation.step(signal), self._devices.listener
        if turn.session.match != self.conversation.session.match:
            self._timers.players_acted()
        if signal == Silence(2) and listener and not listener.heard_any_sound:
            return replace(turn, told=(Line("trouble.silent_microphone"),))
        return turn

    def _next_event(self, timeout: float) -> object:
        if self._devices.listener is None or self._devices.listener.keeping_up:
            self._devices.pulse()
        try:
            event = self._devices.inbox.get(timeout=timeout)
        except queue.Empty:
            return None
        if isinstance(event, Reached):
            event.narration.reach(event.index)
        return event
