"""Turns 16 kHz sound into `Heard` results, deciding when an utterance starts and ends."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from voice_games.audio.samples import Samples
from voice_games.core.hearing import Ending, Expectation, Judgement, Transcript
from voice_games.core.intent import Heard
from voice_games.listening.background import Background
from voice_games.listening.conditioning import Framer
from voice_games.listening.gate import FRAME, Frame, SpeechGate
from voice_games.listening.transcription import Transcription
from voice_games.listening.utterance import ONSET, Utterance, may_be_speech, starts_an_utterance
from voice_games.recognition.recogniser import Recogniser, SecondListener

# The frames kept for finding an utterance's start, which the gate may notice late.
_RECENT_FRAMES = 28
# The seconds of pause that end an utterance, by how finished its words seem.
_WAIT: Mapping[Ending, float] = {"complete": 0.19, "open": 0.6, "doubtful": 1.0, "fragment": 2.5}
# After a pause this long, any utterance is judged, so a second listen runs during the wait.
_JUDGED_AFTER = 0.35
LONGEST_HEARD_TWICE = 6.0
# Only short sounds are kept for lessons. A word or two may be a child's own name for a choice, but
# a sentence is never said the same way twice.
_LONGEST_KEPT = 1.8
# Added to each wait over other talk, which hides the weak sounds between a speaker's syllables.
_LONGER_OVER_TALK = 0.15
_SHORTEST_SPEECH = 0.08
# Judging early makes the decoders start over if the speaker goes on, which is slow for long speech.
# Speech longer than this is judged only at a real pause.
_HURRY_UP_TO = 3.0
_LONGEST, _LONGEST_THAT_BLENDS_IN = 8.0, 2.5


@dataclass(frozen=True)
class Overlap:
    """What the host's own sound is doing to the microphone's."""

    sounding: bool = False
    # The sound is louder than the echo could be, or the narrator is silent.
    could_be_a_player: bool = True
    muffled: bool = False


_NO_OVERLAP = Overlap()


@dataclass
class _Open:
    """The state of the utterance in progress."""

    utterance: Utterance
    transcription: Transcription
    over_talk: bool
    # The background isn't known yet, so this utterance may well be the television.
    first_sound: bool
    # The remaining fields describe the current pause, and are reset when speech resumes.
    # `glanced` is set once `_at_a_glance` has run.
    glanced: bool = False
    transcript: Transcript | None = None
    judgement: Judgement | None = None


class Pipeline:
    def __init__(
        self,
        recogniser: Recogniser,
        second: SecondListener | None = None,
        thinking: Callable[[], None] = lambda: None,
    ) -> None:
        """`thinking` is called if a second listen keeps someone waiting."""
        self._recogniser, self._second, self._thinking = recogniser, second, thinking
        self._gate, self._background = SpeechGate(), Background()
        self._framer = Framer(FRAME)
        self._recent: deque[Frame] = deque(maxlen=_RECENT_FRAMES)
        self._open: _Open | None = None
        self._expectation: Expectation | None = None

    @property
    def busy(self) -> bool:
        """Whether someone who may be a player is in the middle of saying something."""
        now = self._open
        return now is not None and not now.utterance.blends_in

    def expect(self, expectation: Expectation | None) -> None:
        """Sets what to listen for, dropping any open utterance. None tracks only the background."""
        self._break_off()
        self._expectation = expectation
        if expectation:
            self._recogniser.decoders(expectation.grammar)

    def inform(self, expectation: Expectation) -> None:
        """Updates the clues for the same question, without dropping the utterance in progress."""
        self._expectation = expectation

    def interrupt(self) -> None:
        """Drops the utterance in progress, because there is a gap in the sound."""
        self._drop()
        self._recent.clear()

    def give_way(self) -> None:
        """Stops listening because the narrator is speaking."""
        self._break_off()
        self.interrupt()

    def reset(self) -> None:
        """Forgets all that is known of the room, ready for sound from another source."""
        self.interrupt()
        self._gate.reset()
        self._framer, self._background = Framer(FRAME), Background()

    def feed(self, samples: Samples, overlap: Overlap = _NO_OVERLAP) -> list[Heard]:
        results = (self._frame(frame, overlap) for frame in self._framer.frames(samples))
        return [heard for heard in results if heard]

    def flush(self) -> list[Heard]:
        """Judges and closes any utterance in progress, at the end of the sound."""
        heard = self._close(self._open) if self._open else None
        return [heard] if heard else []

    def _frame(self, samples: Samples, overlap: Overlap) -> Heard | None:
        frame = self._gate.measure(samples, overlap.sounding, overlap.muffled)
        self._recent.append(frame)
        may_open = overlap.could_be_a_player and may_be_speech(frame)
        if self._open and may_open and self._open.utterance.outshouted_by(frame):
            self._background.add(self._open.utterance.whole)
            self._drop()
        if self._open:
            self._open.utterance.add(frame)
            return self._go_on(self._open)
        self._background.add([frame])
        if may_open and self._expectation:
            self._begin(self._expectation)
        return None

    def _begin(self, expectation: Expectation) -> None:
        recent = list(self._recent)
        around = self._background.surroundings(but_for=recent[-ONSET:])
        if starts_an_utterance(recent[-1], around):
            utterance = Utterance(recent, around)
            self._background.take_back(utterance.frames)
            transcription = Transcription(utterance, around, self._recogniser, expectation)
            self._open = _Open(utterance, transcription, around.over_talk, not around.known)

    def _go_on(self, now: _Open) -> Heard | None:
        """Advances the open utterance by a frame, and returns its result if it has ended."""
        utterance = now.utterance
        # No answer is this long, and decoding so much unclear talk can take longer than it lasted.
        if utterance.seconds > (_LONGEST_THAT_BLENDS_IN if utterance.blends_in else _LONGEST):
            self._background.add(utterance.whole)
            self._drop()
            return None
        if not utterance.paused:
            now.glanced, now.transcript, now.judgement = False, None, None
            # Decoding a television as it speaks would take most of a Pi's time.
            if not (utterance.blends_in or now.first_sound):
                now.transcription.keep_up()
            return None
        pause = utterance.pause_seconds - (_LONGER_OVER_TALK if now.over_talk else 0)
        if not _is_worth_decoding(utterance):
            wait = _WAIT["open" if utterance.blends_in else "complete"]
            return self._close(now) if pause >= wait else None
        judgement = self._judged(now) if pause >= _JUDGED_AFTER else self._at_a_glance(now)
        return self._close(now) if judgement and pause >= _WAIT[judgement.ending] else None

    def _at_a_glance(self, now: _Open) -> Judgement | None:
        """Judges early in a pause, if this is a short answer that needs no second listen."""
        assert self._expectation
        glanced, now.glanced = now.glanced, True
        short = now.utterance.speech_seconds <= _HURRY_UP_TO
        if not glanced and short and self._expectation.may_be_whole(now.transcription.narrow()):
            now.transcript = now.transcription.transcript()
            now.judgement = self._expectation.judge(now.transcript)
        in_doubt = self._second and now.judgement and now.judgement.second_request is not None
        return None if in_doubt else now.judgement

    def _judged(self, now: _Open) -> Judgement:
        """Returns the utterance's judgement, running the second listen if that is needed."""
        assert self._expectation
        now.transcript = now.transcript or now.transcription.transcript()
        first = now.judgement = now.judgement or self._expectation.judge(now.transcript)
        if (
            first.second_request is None
            or not self._second
            or now.utterance.seconds > LONGEST_HEARD_TWICE
        ):
            return first
        waiting = self._thinking if first.heard.is_for_the_host else lambda: None
        opinion = self._second.listen(now.transcription.sound(), first.second_request, waiting)
        if opinion:
            now.judgement = self._expectation.judge(replace(now.transcript, second=opinion))
        now.judgement = replace(now.judgement, second_request=None)
        return now.judgement

    def _close(self, now: _Open) -> Heard | None:
        heard = self._judged(now).heard if _is_worth_decoding(now.utterance) else None
        if heard and heard.is_for_the_host:
            if self._second and now.utterance.speech_seconds <= _LONGEST_KEPT:
                heard = replace(heard, sound=self._second.keep(now.transcription.sound()))
            # The answer is kept out of the background, or the next one would have to be louder.
            self._recent.clear()
        else:
            self._background.add(now.utterance.whole)
        self._drop()
        return heard

    def _break_off(self) -> None:
        """Drops the open utterance unheard, but keeps a first sound as the background."""
        # It may be all that has been heard of the television when the narrator starts.
        if self._open and self._open.first_sound:
            self._background.add(self._open.utterance.whole)
        self._drop()

    def _drop(self) -> None:
        if self._open:
            self._open.transcription.abandon()
        self._open = None


def _is_worth_decoding(utterance: Utterance) -> bool:
    return utterance.speech_seconds >= _SHORTEST_SPEECH and not utterance.blends_in
