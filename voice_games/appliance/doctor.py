"""The doctor's checks. Each finding is printed, and spoken if there is a speaker."""

import time
from contextlib import ExitStack, closing, suppress

from voice_games.app.models import Models
from voice_games.app.second_listen import SecondListen
from voice_games.app.user_config import UserConfig
from voice_games.appliance.announcer import Announcer
from voice_games.appliance.findings import Findings, say
from voice_games.appliance.room_check import RoomCheck
from voice_games.audio.card import SoundCard
from voice_games.audio.messages import Status
from voice_games.controls.gpio import Pins
from voice_games.core.errors import VoiceGamesError
from voice_games.deciding.decider import Decider
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.moonshine.listener import MoonshineListener
from voice_games.speaking import sounds
from voice_games.speaking.voices import Engine, VoiceFailed
from voice_games.storage.models import ModelStore
from voice_games.storage.writing import write_atomically


class Doctor:
    def __init__(self, stack: ExitStack) -> None:
        self._stack, self._user = stack, UserConfig()
        self._settings = self._user.settings
        self._models = Models(ModelStore(self._user.home.models), may_download=False)
        self._announcer = Announcer(self._user)
        self._sample = self._announcer.words(say("sample"))
        self.findings = Findings(self._announcer)

    def run(self, listen: bool, colours: bool) -> None:
        # A running host holds the devices, and would mistake the doctor's speech for moves.
        card = None if self._user.home.is_claimed() else self._open_card()
        room = RoomCheck(self._user, self.findings, card) if card else None
        engine = self._check_voices(card)
        self._check_files()
        pipeline = self._check_models()
        if engine and pipeline:
            self._check_speed(engine, pipeline)
        if card is None or room is None:
            self.findings.add("host_running", fatal=listen or colours)
            return
        self._check_pins()
        if self._check_devices(card.first_status()) and pipeline:
            room.check_the_loop(pipeline)
            if listen:
                room.check_one_word(pipeline)
            if colours:
                room.check_the_colours(pipeline)
            room.check_for_silence()
        self.findings.add("ready" if self.findings.playable else "not_ready")

    def _open_card(self) -> SoundCard:
        card = SoundCard(self._settings.microphone, self._settings.speaker)
        return self._stack.enter_context(closing(card))

    def _check_voices(self, card: SoundCard | None) -> Engine | None:
        """Tests the voices, gives the announcer the best that works, and returns that voice."""
        problems: dict[str, VoiceGamesError] = {}
        engine = None
        for natural in (True, False) if self._settings.voice == "auto" else (False,):
            try:
                candidate = Engine(self._models.verified_piper_file() if natural else None)
                self._stack.callback(candidate.close)
                candidate.render(self._sample, 1.0)
            except VoiceGamesError as error:
                problems["no_natural_voice" if natural else "no_basic_voice"] = error
            else:
                engine = engine or candidate
        if engine and card:
            self._announcer.give_voice(engine, card)
        for key, problem in problems.items():
            self.findings.add(key, engine is None and self._settings.voice != "off", problem)
        if engine:
            self.findings.add("voice_ok")
        return engine

    def _check_files(self) -> None:
        self._user.check_the_wake_phrase()
        for notice in self._user.notices:
            self.findings.add("notice", notice=notice)
        self.findings.add("time", now=self._user.clock.in_words())
        if self._settings.needs_a_clock and self._user.clock.read()[1] != "good":
            self.findings.add("no_clock")
        probe = self._user.home.saves / ".probe"
        try:
            write_atomically(probe, "")
            probe.unlink()
        except OSError:
            self.findings.add("cannot_save", detail=probe.parent)

    def _check_models(self) -> Pipeline | None:
        """Checks the models. Returns a listening pipeline, or None if there is no recogniser."""
        try:
            self._models.verified_folder("meaning")
        except VoiceGamesError as error:
            self.findings.add("no_sentence_model", detail=error)
        try:
            self._models.vosk_folder()
        except VoiceGamesError as error:
            spare = self._models.has_a_fallback
            self.findings.add("no_vosk" if spare else "no_ears", not spare, error)
            if not spare:
                return None
        else:
            self.findings.add("vosk_ok")
        return Pipeline(self._models.recogniser, self._check_the_second_listen())

    def _check_the_second_listen(self) -> MoonshineListener | None:
        second = SecondListen(self._user, self._models)
        if second.ruled_out:
            self.findings.add(f"second_listen_{second.ruled_out}")
            return None
        try:
            listener = second.listener(self._models.verified_folder("moonshine"), self._stack)
            seconds = listener.load()
        except VoiceGamesError as error:
            self.findings.add("second_listen_missing", detail=error)
            return None
        self.findings.measure(second_listen_ms=round(1000 * seconds))
        key = "second_listen_on" if seconds <= listener.slowest else "second_listen_slow"
        self.findings.add(key, seconds=f"{seconds:.1f}")
        return listener

    def _check_speed(self, engine: Engine, pipeline: Pipeline) -> None:
        """Times speaking and recognising a sentence, each as a percentage of its duration."""
        with suppress(VoiceFailed):
            began = time.monotonic()
            samples = engine.render(self._sample, 1.0)
            rendered = time.monotonic()
            sample = Decider(self._user.language.of_phrases([self._sample]))
            hear_samples(pipeline, sample, samples, sounds.RATE)
            seconds = len(samples) / sounds.RATE
            speaking = round(100 * (rendered - began) / seconds)
            hearing = round(100 * (time.monotonic() - rendered) / seconds)
            key = "slow_ears" if hearing > 100 else "slow_voice" if speaking > 100 else "speed_ok"
            self.findings.measure(speaking=speaking, hearing=hearing)
            self.findings.add(key, speaking=speaking, hearing=hearing)

    def _check_pins(self) -> None:
        button, light = self._settings.button_pin, self._settings.light_pin
        if not (button or light):
            return
        try:
            pins = self._stack.enter_context(closing(Pins(button, light, lambda press: None)))
        except VoiceGamesError as error:
            self.findings.add("pins_failed", fatal=self._settings.button != "off", detail=error)
            return
        if pins.is_pressed:
            self.findings.add("button_stuck", fatal=True, pin=button)
        elif button:
            self.findings.add("button_ok", pin=button)
        if light:
            pins.light(True)
            self.findings.add("light_on", pin=light)

    def _check_devices(self, status: Status) -> bool:
        """Reports on the speaker and the microphone, and returns whether both are open."""
        for kind, names in (("speakers", status.speakers), ("microphones", status.microphones)):
            if names:
                self._announcer.show(self._announcer.words(say(kind, names=names)))
        self.findings.measure(server=status.server or "none")
        if status.speaker is None:
            self.findings.add("no_speaker", fatal=True, detail=status.cause)
        if status.microphone_fault:
            self.findings.add(f"microphone_{status.microphone_fault}", fatal=True)
        if not (status.speaker and status.microphone):
            return False
        speaker, microphone = status.in_use
        using = self._announcer.words(say("in_use", speaker=speaker, microphone=microphone))
        self.findings.add("devices_ok", detail=using)
        self.findings.measure(speaker_hz=status.speaker.rate, microphone_hz=status.microphone.rate)
        return True


def examine(listen: bool, colours: bool) -> bool:
    """Runs the doctor's checks, prints the report, and returns whether play will work."""
    with ExitStack() as stack:
        doctor = Doctor(stack)
        doctor.run(listen, colours)
        print(doctor.findings.report())
        return doctor.findings.playable
