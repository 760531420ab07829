"""The doctor's checks. Each finding is printed, and spoken if there is a speaker."""

import queue
import threading
import time
from contextlib import ExitStack, suppress

from voice_games.app.models import Models
from voice_games.app.reporter import Reporter
from voice_games.app.user_config import UserConfig
from voice_games.audio.card import SoundCard
from voice_games.audio.messages import Status
from voice_games.core.errors import VoiceGamesError
from voice_games.core.line import Arg, Section
from voice_games.language.rendering import Renderer
from voice_games.listening.clips import hear_samples
from voice_games.listening.conditioning import RATE
from voice_games.listening.echo import LOW_ECHO_DB
from voice_games.listening.meter import Meter
from voice_games.listening.pipeline import Pipeline
from voice_games.speaking import sounds
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator
from voice_games.speaking.synthesis_queue import SynthesisQueue
from voice_games.speaking.voices import Engine, VoiceFailed
from voice_games.storage.files import write_atomically
from voice_games.storage.models import ModelStore

say = Section("doctor")

_QUIET_SECONDS = 1.0
_ANSWER_SECONDS = 4.0
_NOISY_DB = -35
_FAINT_DB = -45
_CLIPPED_SHARE = 0.002


class Doctor:
    def __init__(self, stack: ExitStack) -> None:
        self.playable = True
        self._stack, self._user = stack, UserConfig.load()
        self._settings = self._user.settings
        self._models = Models(ModelStore(self._user.home.models), may_download=False)
        self._renderer = Renderer(self._user.language.prompts, str)
        self._card = SoundCard(self._settings.microphone, self._settings.speaker)
        stack.callback(self._card.close)
        self._meter = Meter()
        self._card.on_block = self._meter.take
        self._narrator: Narrator | None = None

    def run(self, listen: bool) -> None:
        status = self._card.first_status()
        engine = self._check_voices()
        self._check_files()
        pipeline = self._check_recogniser()
        if engine:
            self._check_speed(engine, pipeline)
        if self._check_devices(status):
            self._check_room()
            if listen:
                self._check_hearing(pipeline)
        self._report("ready" if self.playable else "not_ready")

    def _report(self, key: str, fatal: bool = False, **args: Arg) -> None:
        self.playable &= not fatal
        speech = self._renderer.render(say(key, **args))
        Reporter().show(speech.shown)
        if self._narrator:
            done, volume = threading.Event(), min(self._settings.volume, self._settings.max_volume)
            self._narrator.say(
                [speech], self._settings.speed, volume, lambda at: done.set() if at else None
            )
            done.wait()

    def _check_voices(self) -> Engine | None:
        """Returns the best voice that works, having made it the narrator."""
        findings: list[tuple[str, VoiceGamesError]] = []
        engine = None
        for natural in (True, False) if self._settings.voice == "auto" else (False,):
            try:
                candidate = Engine(self._models.verified_piper_file() if natural else None)
                self._stack.callback(candidate.close)
                candidate.render(self._sample(), 1.0)
            except VoiceGamesError as error:
                findings.append(("no_natural_voice" if natural else "no_basic_voice", error))
            else:
                engine = engine or candidate
        if engine and self._settings.voice != "off" and self._card.status.speaker:
            failures: queue.SimpleQueue[VoiceFailed] = queue.SimpleQueue()
            synthesis = SynthesisQueue(
                engine, SpeechCache(self._user.home.cache / "narrator"), failures.put
            )
            self._narrator = Narrator(synthesis, self._card)
        for key, problem in findings:
            self._report(key, fatal=engine is None and self._settings.voice != "off")
            Reporter().show(f"  {problem}")
        if engine:
            self._report("voice_ok")
        return engine

    def _check_files(self) -> None:
        for notice in self._user.with_a_wake_phrase_that_works().notices:
            self._report("notice", notice=notice)
        probe = self._user.home.saves / ".probe"
        try:
            write_atomically(probe, "")
            probe.unlink()
        except OSError:
            self._report("cannot_save")
            Reporter().show(f"  {probe.parent}")

    def _check_recogniser(self) -> Pipeline:
        try:
            self._models.vosk_folder()
        except VoiceGamesError as error:
            self._report("no_vosk")
            Reporter().show(f"  {error}")
        else:
            self._report("vosk_ok")
        return Pipeline(self._models.recogniser)

    def _check_speed(self, engine: Engine, pipeline: Pipeline) -> None:
        with suppress(VoiceFailed):
            began = time.monotonic()
            samples = engine.render(self._sample(), 1.0)
            rendered = time.monotonic()
            hear_samples(
                pipeline,
                self._user.language.of_phrases([self._sample()]),
                samples,
                sounds.RATE,
            )
            seconds = len(samples) / sounds.RATE
            speaking, hearing = (
                (rendered - began) / seconds,
                (time.monotonic() - rendered) / seconds,
            )
            key = "slow_ears" if hearing > 1 else "slow_voice" if speaking > 1 else "speed_ok"
            self._report(key, speaking=round(100 * speaking), hearing=round(100 * hearing))

    def _check_devices(self, status: Status) -> bool:
        for kind, names in (("speakers", status.speakers), ("microphones", status.microphones)):
            if names:
                Reporter().show(self._renderer.render(say(kind, names=names)).shown)
        if status.speaker is None:
            self._report("no_speaker", fatal=True)
            Reporter().show(f"  {status.cause}")
        if status.microphone_fault:
            self._report(f"microphone_{status.microphone_fault}", fatal=True)
        if status.speaker and status.microphone:
            self._report("devices_ok")
        return bool(status.speaker and status.microphone)

    def _check_room(self) -> None:
        echo = self._meter.echo_db
        room = self._meter.record(_QUIET_SECONDS)
        self._report(
            "level_silent"
            if room.silent
            else "level_noisy"
            if room.level_db > _NOISY_DB
            else "level_ok"
        )
        self._report("clipping" if self._meter.clipped_share > _CLIPPED_SHARE else "no_clipping")
        if echo is not None:
            self._report("echo_low" if echo <= LOW_ECHO_DB else "echo_high")

    def _check_hearing(self, pipeline: Pipeline) -> None:
        word = self._renderer.render(say("word")).said.lower()
        self._report("say_word", word=word)
        answer = self._meter.record(_ANSWER_SECONDS)
        heard = hear_samples(pipeline, self._user.language.of_phrases([word]), answer.samples, RATE)
        self._report(
            "word_heard" if heard.intent else "word_missed", fatal=not heard.intent, word=word
        )
        if answer.clipped_share > _CLIPPED_SHARE:
            self._report("clipping")
        elif heard.intent and answer.level_db < _FAINT_DB:
            self._report("level_faint")

    def _sample(self) -> str:
        return self._renderer.render(say("sample")).said


def examine(listen: bool) -> bool:
    """Whether play will work."""
    with ExitStack() as stack:
        doctor = Doctor(stack)
        doctor.run(listen)
        return doctor.playable
