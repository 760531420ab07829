"""Turns what happens in the room into steps of the dialogue, and tells the room what to expect."""

import time
from dataclasses import replace

from voice_games.app.narration import Narration
from voice_games.app.reporter import Reporter, warn
from voice_games.app.room import Room
from voice_games.app.talk import Talk
from voice_games.core.errors import VoiceGamesError
from voice_games.core.inputs import Button, KeyboardClosed, KeyTouched, SoundLost, Spoken, Typed
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import LISTENING, Lines, Section, Speech
from voice_games.dialogue.session import Done, Notice, Turn
from voice_games.soundcard.messages import CardChanged, Status

trouble = Section("trouble")

_PUSH_TO_TALK_SECONDS = 8.0


class Senses:
    def __init__(self, room: Room, reporter: Reporter) -> None:
        self._room, self._reporter = room, reporter
        # The answer that caused the current turn, if it was spoken.
        self.last_spoken: Intent | None = None
        # What nobody will have heard if the speaker fails now.
        self.untold: Lines = ()
        self.card_changed = False
        self._ticket = 0
        self._listening_for: object = None
        self._cue_heard = self._typed = self._line_unanswered = self._keyboard_closed = False
        self._talk_until = 0.0
        self._microphone_was_faulty = not room.can_hear and room.has_speaker
        self._warned: set[str] = set()

    @property
    def someone_is_talking(self) -> bool:
        return self._room.ears is not None and self._room.ears.busy

    @property
    def hearing(self) -> bool:
        return self._room.can_hear and self._ears_open

    def take_heard_cue(self) -> bool:
        cue, self._cue_heard = self._cue_heard, False
        return cue

    def listen(self, talk: Talk, through_narration: bool = False) -> None:
        question = (talk.question, talk.session.match)
        if question != self._listening_for:
            self._listening_for, self._ticket = question, self._ticket + 1
        if self._room.ears:
            expectation = talk.expectation if self._ears_open else None
            self._room.ears.expect(expectation, self._ticket, through_narration)

    def announce_listening(self, talk: Talk) -> None:
        self._line_unanswered = self.card_changed = False
        self.still_listening(talk)
        if self._keyboard_closed and not self._room.can_hear:
            return
        if self._reporter.numbered_choices and not talk.session.scan:
            self._reporter.show(talk.numbered_choices())
        context, choices = talk.question.context, talk.choices()
        self._reporter.event("listening", context=context, choices=choices, view=talk.view())

    def still_listening(self, talk: Talk) -> None:
        """Every typed line gets a `listening` of its own, even one that changes nothing."""
        if self._line_unanswered:
            self.announce_listening(talk)
            return
        self.listen(talk)
        self._room.light(self.hearing and not talk.session.asleep)

    def current(self, spoken: Spoken) -> Heard | None:
        return spoken.heard if spoken.ticket == self._ticket else None

    def answer(self, heard: Heard, talk: Talk) -> Turn:
        """A spoken answer."""
        self._reporter.event("heard", **heard.report())
        turn = talk.step(heard)
        if turn.lines:
            self.last_spoken, self._cue_heard, self._talk_until = heard.intent, True, 0.0
            self._reporter.show(f"> {heard.text}")
        return turn

    def react(self, event: object, talk: Talk, narrating: bool) -> Turn | None:
        """A Turn that holds the same session, and no lines, only asks the narrator to stop."""
        match event:
            case Spoken():
                heard = self.current(event)
                return self.answer(heard, talk) if heard else None
            case Typed(text):
                self._typed = self._line_unanswered = True
                self.last_spoken = None
                return self._read(text, talk) if text.strip() else self._enter(talk, narrating)
            case Button():
                self.last_spoken = None
                return self._press(event, talk, narrating)
            case KeyTouched():
                return talk.step(Button("press")) if talk.session.asleep else Turn(talk.session)
            case KeyboardClosed():
                self._keyboard_closed = True
                typing_was_all = self._room.card is None or (
                    self._typed and not self._room.has_speaker
                )
                return Turn(replace(talk.session, phase=Done())) if typing_was_all else None
            case CardChanged(status):
                self.card_changed, self.last_spoken = True, None
                return talk.step(Notice(self._card_report(status)))
            case SoundLost() if not narrating and not talk.session.asleep:
                return talk.step(Notice((trouble("overflow"),)))
            case VoiceGamesError() if str(event) not in self._warned:
                self._warned.add(str(event))
                warn(event)
            case Exception() if not isinstance(event, VoiceGamesError):
                raise event
        return None

    @property
    def _ears_open(self) -> bool:
        pushed = time.monotonic() < self._talk_until or (
            self._talk_until and self.someone_is_talking
        )
        return self._room.button != "talk" or bool(pushed)

    def _read(self, text: str, talk: Talk) -> Turn | None:
        heard = talk.read(text)
        self._reporter.event("heard", **heard.report())
        turn = talk.step(heard)
        if talk.session.asleep and turn.session.asleep:
            wakes = self._room.ears is not None
            return talk.step(Button("press") if wakes else Notice((Section("help")("asleep"),)))
        return turn if turn.lines else None

    def _enter(self, talk: Talk, narrating: bool) -> Turn:
        if self._room.button != "off" or talk.session.asleep:
            return self._press(Button("press"), talk, narrating)
        return Turn(talk.session) if narrating else talk.step(Notice())

    def _press(self, button: Button, talk: Talk, narrating: bool) -> Turn:
        session = talk.session
        if button.action == "press" and not session.asleep and not session.scan:
            if self._room.button == "talk":
                self._talk_until = time.monotonic() + _PUSH_TO_TALK_SECONDS
                if not narrating:
                    cue = Narration([Speech("", "", (LISTENING,))], self._room, self._reporter)
                    cue.start(session.preferences)
                return Turn(session)
            if narrating:
                return Turn(session)
        return talk.step(button)

    def _card_report(self, status: Status) -> Lines:
        if status.speaker is None:
            warn(f"no speaker ({status.cause}): check that it is plugged in; still trying")
            return (trouble("no_speaker"), *self.untold)
        was_faulty, self._microphone_was_faulty = (
            self._microphone_was_faulty,
            bool(status.microphone_fault),
        )
        untold = tuple(line for line in self.untold if not line.key.startswith(trouble.name))
        return (
            *(microphone_report(status) or (trouble("recovered" if was_faulty else "sound_back"),)),
            *untold,
        )


def microphone_report(status: Status) -> Lines:
    if not status.microphone_fault:
        return ()
    warn(f"the microphone is {status.microphone_fault}: check it, or run `voice-games doctor`")
    return (trouble("muted" if status.microphone_fault == "muted" else "no_microphone"),)
