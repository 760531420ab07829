"""The doctor's checks that listen: to the room, to its own voice, and to a player."""

import time
from statistics import median

from voice_games.app.user_config import UserConfig
from voice_games.appliance.findings import Findings, say
from voice_games.audio.card import SoundCard
from voice_games.core.hearing import RATE, Expectation
from voice_games.core.intent import Heard, Intent
from voice_games.deciding.decider import Decider
from voice_games.dialogue.samples import sample_questions
from voice_games.listening.clips import hear_samples
from voice_games.listening.echo.guard import LOW_ECHO_DB
from voice_games.listening.microphone_check import MicrophoneCheck, Recording
from voice_games.listening.pipeline import Pipeline
from voice_games.speaking import sounds

_QUIET_SECONDS, _ECHO_SECONDS, _ANSWER_SECONDS = 1.0, 0.5, 4.0
# In dB relative to full scale: a room above the first is noisy, and a voice below the second is
# faint.
_NOISY_DB, _FAINT_DB = -35, -45
# How far a voice must rise over the room's noise. With less, answers are missed or need confirming.
_CLEAR_DB = 18
# If more than this share of the sound is clipped, the microphone is too loud.
_CLIPPED_SHARE = 0.002


class RoomCheck:
    def __init__(self, user: UserConfig, findings: Findings, card: SoundCard) -> None:
        self._user, self._findings, self._announcer = user, findings, findings.announcer
        self._microphone, self._card, self._room_db = MicrophoneCheck(), card, 0.0
        card.on_block = self._microphone.take

    def check_the_loop(self, pipeline: Pipeline) -> None:
        """Has the host listen to itself, which tests the speaker, microphone and recogniser."""
        findings, heard_itself = self._findings, False
        if self._announcer.speaks:
            with self._microphone.recording() as kept:
                self._announcer.tell(say("loop_test"))
                time.sleep(_ECHO_SECONDS)
            words = self._listening_for(self._announcer.words(say("loop_test")))
            heard_itself = bool(self._hear(pipeline, words, kept()).intent)
        room, echo = self._microphone.record(_QUIET_SECONDS), self._microphone.echo_db
        self._room_db = room.level_db
        findings.measure(room_db=room.level_db, echo_db=echo)
        if not self._microphone.gave_sound:
            return
        findings.add("loop_ok" if heard_itself else "loop_unproven")
        findings.add("level_noisy" if room.level_db > _NOISY_DB else "level_ok")
        findings.add(
            "clipping" if self._microphone.clipped_share > _CLIPPED_SHARE else "no_clipping"
        )
        if echo is not None:
            findings.add("echo_low" if echo <= LOW_ECHO_DB else "echo_high")

    def check_for_silence(self) -> None:
        """Reports a microphone that has given only silence.

        Call this last, since some speakerphones give pure silence until somebody speaks.
        """
        if not self._microphone.gave_sound:
            self._findings.add("level_silent", fatal=True)

    def check_one_word(self, pipeline: Pipeline) -> None:
        word = self._announcer.words(say("word")).lower()
        answer = self._ask_for(word)
        heard = self._hear(pipeline, self._listening_for(word), answer).intent
        self._findings.add("word_heard" if heard else "word_missed", fatal=not heard, word=word)
        if answer.clipped_share > _CLIPPED_SHARE:
            self._findings.add("clipping")
        elif heard and answer.loudest_db < _FAINT_DB:
            self._findings.add("level_faint")

    def check_the_colours(self, pipeline: Pipeline) -> None:
        """Asks a player to say each colour, and judges each answer like a guess in a game."""
        questions = sample_questions(self._user.host_config(), self._user.settings, ()).values()
        question = next(q for q in questions if any(c.name == "guess" for c in q.choices))
        turn = Decider(self._user.language.understanding(question))
        figures = self._user.theme.figures
        self._announcer.tell(say("colours_begin"))
        answers, results = [], []
        for figure in figures:
            answers.append(self._ask_for(figure.colour))
            heard = self._hear(pipeline, turn, answers[-1])
            results.append(heard.decision if heard.intent == Intent("guess", (figure.id,)) else "")
        at_once, asked = results.count("act"), results.count("confirm")
        voice_db = median(answer.loudest_db for answer in answers)
        self._findings.measure(voice_db=voice_db, at_once=at_once, queried=asked)
        self._announcer.tell(say("colours_end"))
        missed = len(figures) - at_once - asked
        self._findings.add(
            "colours_score", fatal=missed == len(figures), sure=at_once, asked=asked, missed=missed
        )
        clipped = any(answer.clipped_share > _CLIPPED_SHARE for answer in answers)
        self._findings.add(self._advice(at_once, missed, voice_db, clipped))

    def _advice(self, at_once: int, missed: int, voice_db: float, clipped: bool) -> str:
        """Returns the key of the line that sums up the colours test."""
        if clipped:
            return "colours_clipped"
        if not missed and at_once >= 3:
            return "colours_good"
        if voice_db - self._room_db < _CLEAR_DB and self._room_db > _FAINT_DB:
            return "colours_noisy"
        return "colours_faint" if voice_db < _FAINT_DB else "colours_unclear"

    def _ask_for(self, word: str) -> Recording:
        self._announcer.tell(say("say_word", word=word))
        if not self._announcer.speaks:
            settings = self._user.settings
            volume = settings.volume_in_force
            self._card.play(sounds.sound("hello") * volume, sounds.RATE, voiced=False)
        return self._microphone.record(_ANSWER_SECONDS)

    def _listening_for(self, phrase: str) -> Decider:
        return Decider(self._user.language.of_phrases([phrase]))

    def _hear(self, pipeline: Pipeline, expected: Expectation, recording: Recording) -> Heard:
        return hear_samples(pipeline, expected, recording.samples, RATE)
