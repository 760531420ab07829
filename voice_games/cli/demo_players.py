"""The demo's players. They decide as a clever computer would, and speak to the real recogniser."""

from dataclasses import replace
from typing import Any

from voice_games.app.devices import Devices
from voice_games.app.host import Host
from voice_games.app.reporter import Reporter
from voice_games.core.hearing import Expectation
from voice_games.core.inputs import Spoken, Typed
from voice_games.core.intent import NO, YES, Intent
from voice_games.core.line import Line
from voice_games.dialogue.playing_along import HOORAY
from voice_games.dialogue.session import Playing
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.speaking.sounds import RATE
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.wav_output import WavOutput
from voice_games.turntaking.inviting import is_inviting

# Each seat's voice is the narrator's, played at this multiple of its rate to change its pitch.
_PITCHES = (1.12, 1.2, 0.9)
# The speaking speeds for successive attempts at an answer.
_SPEEDS = (0.9, 0.75, 1.05)
_VOLUME = 0.7


class Actors:
    """Speaks the players' answers. It is the host's `Listener`, in place of the microphone's."""

    keeping_up = True

    def __init__(
        self,
        host: Host,
        devices: Devices,
        reporter: Reporter,
        synthesis: SynthesisQueue,
        pipeline: Pipeline,
        output: WavOutput,
    ) -> None:
        self._host, self._devices, self._reporter = host, devices, reporter
        self._synthesis, self._pipeline, self._output = synthesis, pipeline, output
        self._ticket = self._tries = self.spoken = self.typed = 0
        self._stuck_on: object = None

    def expect(self, expectation: Expectation | None, ticket: int, through_narration: bool) -> None:
        self._ticket = ticket

    def on_event(self, event: dict[str, Any]) -> None:
        """Answers each question aloud, and types the answer if it keeps being misheard."""
        if event["event"] != "listening":
            return
        if is_inviting(self._host.state):
            self._speak(HOORAY, 0)
            return
        conversation, wanted = self._host.state.conversation, self._wanted()
        self._tries = self._tries + 1 if conversation.session.match == self._stuck_on else 0
        self._stuck_on = conversation.session.match
        for attempt in range(self._tries, 2 * len(_SPEEDS)):
            if self._speak(wanted, attempt):
                return
        # A robotic voice can be beyond the recogniser, and the demo must still end.
        self.typed += 1
        self._reporter.show(
            conversation.speeches([Line("demo.typed", {"answer": wanted})])[0].shown
        )
        self._devices.inbox.put(Typed(conversation.understanding.phrase(wanted)))

    def _wanted(self) -> Intent:
        """Returns the answer to give: the suggested move in a game, and "no" outside one.

        A sleeping host is woken, and a request for confirmation gets "yes" only if the host heard
        the intended answer.
        """
        conversation = self._host.state.conversation
        phase, confirming = conversation.session.phase, conversation.session.confirming
        if conversation.session.asleep:
            return conversation.question.choices[0]
        wanted = NO
        if isinstance(phase, Playing):
            wanted = phase.match.rules(conversation.config.games).suggest(phase.match.state)
        return wanted if confirming is None else YES if confirming.intent == wanted else NO

    def _speak(self, wanted: Intent, attempt: int) -> bool:
        """Speaks an answer to the recogniser, and returns whether the host will reply."""
        conversation, seat = (
            self._host.state.conversation,
            self._host.state.conversation.question.seat or 0,
        )
        line = Line(f"demo.{wanted.name}", {"answer": wanted}, take=self.spoken)
        if line.key not in conversation.language.prompts.lines:
            line = replace(line, key="host.scan")
        text, speed = conversation.speeches([line])[0].said, _SPEEDS[attempt % len(_SPEEDS)]
        self._synthesis.want([text], speed, instead=True)
        samples, rate = (
            self._synthesis.fetch(text, speed),
            round(RATE * _PITCHES[seat % len(_PITCHES)]),
        )
        self._output.play_between_pauses(samples * _VOLUME, rate)
        self.spoken += 1
        self._reporter.show(f"{conversation.config.animals[seat].name.upper()}: {text}")
        expectation = self._host.state.attention.expectation or conversation.expectation
        heard = hear_samples(self._pipeline, expectation, samples, rate)
        gets_a_reply = heard.decision != "ignore" or wanted == HOORAY
        if gets_a_reply:
            self._devices.inbox.put(Spoken(heard, ticket=self._ticket))
        return gets_a_reply
