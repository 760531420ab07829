"""Turns what happens in the room into steps of the dialogue, and tells the room what to expect."""

import time
from dataclasses import replace

from voice_games.app.devices import Devices
from voice_games.app.narration import Narration
from voice_games.app.reporter import Reporter, warn
from voice_games.audio.messages import CardChanged, Status
from voice_games.core.errors import VoiceGamesError
from voice_games.core.inputs import Button, KeyboardClosed, KeyTouched, SoundLost, Spoken, Typed
from voice_games.core.intent import Heard, Intent
from voice_games.core.line import LISTENING, Lines, Section, Speech
from voice_games.dialogue.session import Done, Notice, Reply
from voice_games.turntaking.conversation import Conversation

trouble = Section("trouble")

_PUSH_TO_TALK_SECONDS = 8.0


class Senses:
    def __init__(self, devices: Devices, reporter: Reporter) -> None:
        self._devices, self._reporter = devices, reporter
        # The answer that caused the current turn, if it was spoken.
        self.last_spoken: Intent | None = None
        # What nobody will have heard if the speaker fails now.
        self.untold: Lines = ()
        self.card_changed = False
        self._ticket = 0
        self._listening_for: object = None
        self._cue_heard = self._typed = self._line_unanswered = self._keyboard_closed = False
        self._talk_until = 0.0
        self._microphone_was_faulty = not devices.can_hear and devices.has_speaker
        self._warned: set[str] = set()

    @property
    def someone_is_talking(self) -> bool:
        return self._devices.listener is not None and self._devices.listener.busy

    @property
    def hearing(self) -> bool:
        return self._devices.can_hear and self._ears_open

    def take_heard_cue(self) -> bool:
        cue, self._cue_heard = self._cue_heard, False
        return cue

    def listen(self, conversation: Conversation, through_narration: bool = False) -> None:
        question = (conversation.question, conversation.session.match)
        if question != self._listening_for:
            self._listening_for, self._ticket = question, self._ticket + 1
        if self._devices.listener:
            expectation = conversation.expectation if self._ears_open else None
            self._devices.listener.expect(expectation, self._ticket, through_narration)

    def announce_listening(self, conversation: Conversation) -> None:
        self._line_unanswered = self.card_changed = False
        self.still_listening(conversation)
        if self._keyboard_closed and not self._devices.can_hear:
            return
        if self._reporter.numbered_choices and not conversation.session.scan:
            self._reporter.show(conversation.numbered_choices())
        context, choices = conversation.question.context, conversation.choices()
        self._reporter.event(
            "listening", context=context, choices=choices, view=conversation.view()
        )

    def still_listening(self, conversation: Conversation) -> None:
        """Every typed line gets a `listening` of its own, even one that changes nothing."""
        if self._line_unanswered:
            self.announce_listening(conversation)
            return
        self.listen(conversation)
        self._devices.light(self.hearing and not conversation.session.asleep)

    def current(self, spoken: Spoken) -> Heard | None:
        return spoken.heard if spoken.ticket == self._ticket else None

    def answer(self, heard: Heard, conversation: Conversation) -> Reply:
        """A spoken answer."""
        self._reporter.event("heard", **heard.report())
        turn = conversation.step(heard)
        if turn.lines:
            self.last_spoken, self._cue_heard, self._talk_until = heard.intent, True, 0.0
            self._reporter.show(f"> {heard.text}")
        return turn

    def react(self, event: object, conversation: Conversation, narrating: bool) -> Reply | None:
        """A Reply that holds the same session, and no lines, only asks the narrator to stop."""
        match event:
            case Spoken():
                heard = self.current(event)
                return self.answer(heard, conversation) if heard else None
            case Typed(text):
                self._typed = self._line_unanswered = True
                self.last_spoken = None
                return (
                    self._read(text, conversation)
                    if text.strip()
                    else self._enter(conversation, narrating)
                )
            case Button():
                self.last_spoken = None
                return self._press(event, conversation, narrating)
            case KeyTouched():
                return (
                    conversation.step(Button("press"))
                    if conversation.session.asleep
                    else Reply(conversation.session)
                )
            case KeyboardClosed():
                self._keyboard_closed = True
                typing_was_all = self._devices.card is None or (
                    self._typed and not self._devices.has_speaker
                )
                return (
                    Reply(replace(conversation.session, phase=Done())) if typing_was_all else None
                )
            case CardChanged(status):
                self.card_changed, self.last_spoken = True, None
                return conversation.step(Notice(self._card_report(status)))
            case SoundLost() if not narrating and not conversation.session.asleep:
                return conversation.step(Notice((trouble("overflow"),)))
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
        return self._devices.button != "talk" or bool(pushed)

    def _read(self, text: str, conversation: Conversation) -> Reply | None:
        heard = conversation.read(text)
        self._reporter.event("heard", **heard.report())
        turn = conversation.step(heard)
        if conversation.session.asleep and turn.session.asleep:
            wakes = self._devices.listener is not None
            return conversation.step(
                Button("press") if wakes else Notice((Section("help")("asleep"),))
            )
        return turn if turn.lines else None

    def _enter(self, conversation: Conversation, narrating: bool) -> Reply:
        if self._devices.button != "off" or conversation.session.asleep:
            return self._press(Button("press"), conversation, narrating)
        return Reply(conversation.session) if narrating else conversation.step(Notice())

    def _press(self, button: Button, conversation: Conversation, narrating: bool) -> Reply:
        session = conversation.session
        if button.action == "press" and not session.asleep and not session.scan:
            if self._devices.button == "talk":
                self._talk_until = time.monotonic() + _PUSH_TO_TALK_SECONDS
                if not narrating:
                    cue = Narration([Speech("", "", (LISTENING,))], self._devices, self._reporter)
                    cue.start(session.preferences)
                return Reply(session)
            if narrating:
                return Reply(session)
        return conversation.step(button)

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
