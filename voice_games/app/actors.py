"""The demo's players. They decide as a clever computer would, and speak to the real recogniser."""

from dataclasses import replace
from typing import Any

from voice_games.app.host import Host
from voice_games.app.reporter import Reporter
from voice_games.app.room import Room
from voice_games.core.hearing import Expectation
from voice_games.core.inputs import Spoken, Typed
from voice_games.core.intent import NO, YES, Intent
from voice_games.core.line import Line
from voice_games.dialogue.session import Playing
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.speaking.sounds import RATE
from voice_games.speaking.studio import Studio
from voice_games.speaking.tape import Tape

# Played this much faster, the narrator's voice passes for each player's.
_PITCHES = (1.12, 1.2, 0.9)
_SPEEDS = (0.9, 0.75, 1.05)
_VOLUME = 0.7


class Actors:
    """Stands where the ears would."""

    heard_any_sound, busy, keeping_up = True, False, True

    def __init__(
        self,
        host: Host,
        room: Room,
        reporter: Reporter,
        studio: Studio,
        pipeline: Pipeline,
        tape: Tape,
    ) -> None:
        self._host, self._room, self._reporter = host, room, reporter
        self._studio, self._pipeline, self._tape = studio, pipeline, tape
        self._ticket = self._tries = self.spoken = self.typed = 0
        self._stuck_on: object = None

    def expect(
        self, expectation: Expectation | None, ticket: int, through_narration: bool = False
    ) -> None:
        self._ticket = ticket

    def on_event(self, event: dict[str, Any]) -> None:
        if event["event"] != "listening":
            return
        talk, wanted = self._host.talk, self._wanted()
        self._tries = self._tries + 1 if talk.session.match == self._stuck_on else 0
        self._stuck_on = talk.session.match
        for attempt in range(self._tries, 2 * len(_SPEEDS)):
            if self._speak(wanted, attempt):
                return
        # A robotic voice can be beyond the recogniser, and the demo must still end.
        self.typed += 1
        self._reporter.show(f"(typed) {talk.understanding.phrase(wanted)}")
        self._room.inbox.put(Typed(talk.understanding.phrase(wanted)))

    def _wanted(self) -> Intent:
        talk = self._host.talk
        phase, confirming = talk.session.phase, talk.session.confirming
        if talk.session.asleep:
            return talk.question.choices[0]
        wanted = NO
        if isinstance(phase, Playing):
            wanted = phase.match.rules(talk.house.games).suggest(phase.match.state)
        return wanted if confirming is None else YES if confirming.intent == wanted else NO

    def _speak(self, wanted: Intent, attempt: int) -> bool:
        """Whether the host will reply."""
        talk, seat = self._host.talk, self._host.talk.question.seat or 0
        line = Line(f"demo.{wanted.name}", {"answer": wanted}, take=self.spoken)
        if line.key not in talk.language.prompts.lines:
            line = replace(line, key="host.scan")
        text, speed = talk.speeches([line])[0].said, _SPEEDS[attempt % len(_SPEEDS)]
        self._studio.want([text], speed, instead=True)
        samples, rate = (
            self._studio.fetch(text, speed),
            round(RATE * _PITCHES[seat % len(_PITCHES)]),
        )
        self._tape.play_between_pauses(samples * _VOLUME, rate)
        self.spoken += 1
        self._reporter.show(f"{talk.house.animals[seat].name.upper()}: {text}")
        heard = hear_samples(self._pipeline, talk.expectation, samples, rate)
        if heard.decision != "ignore":
            self._room.inbox.put(Spoken(heard, self._ticket))
        return heard.decision != "ignore"
