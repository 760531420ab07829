"""From 16 kHz sound to what was heard: the gate, the recogniser, and when to stop waiting."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from voice_games.core.hearing import Ending, Expectation
from voice_games.core.intent import Heard
from voice_games.listening.conditioning import Framer
from voice_games.listening.gate import FRAME, FRAME_SECONDS, SpeechGate, gain_for
from voice_games.listening.recogniser import Recogniser
from voice_games.soundcard.samples import Samples, decibels, peak, to_pcm

_OPENS_AT = 0.4
_CLOSES_AT = 0.25
# The gate is late to notice a word, so this much from before it opens is kept.
_PRE_ROLL_FRAMES = 10
# Decoding starts once this much shows how loud the speaker is.
_LEVEL_FRAMES = 22
# Decoding ends at a pause this short, and starts over if the speaker goes on.
_PEEK_AFTER = 0.12
# Starting over gets dear, so longer speech is decoded only at a real pause.
_PEEK_UP_TO = 3.0
_LONGEST_UTTERANCE = 10.0
_CREST_FACTOR = 3.0
_WAIT: Mapping[Ending, float] = {"complete": 0.19, "open": 0.6, "fragment": 2.5}


@dataclass(frozen=True)
class Overlap:
    """What the host's own sound is doing to the microphone's."""

    sounding: bool = False
    could_be_a_player: bool = True
    muffled: bool = False


_NO_OVERLAP = Overlap()


@dataclass
class _Utterance:
    frames: list[Samples]
    fed: int = 0
    gain: float = 1.0
    speech: float = 0.0
    muffled: float = 0.0
    pause: float = 0.0
    verdict: tuple[Heard, Ending] | None = None
    gap: deque[Samples] = field(default_factory=lambda: deque(maxlen=_PRE_ROLL_FRAMES))


class Pipeline:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._gate = SpeechGate()
        self._framer = Framer(FRAME)
        self._before: deque[Samples] = deque(maxlen=_PRE_ROLL_FRAMES)
        self._utterance: _Utterance | None = None
        self._expectation: Expectation | None = None

    @property
    def busy(self) -> bool:
        """Someone is in the middle of saying something."""
        return self._utterance is not None

    def expect(self, expectation: Expectation) -> None:
        self.reset()
        self._expectation = expectation
        self._recogniser.use(expectation.grammar)

    def reset(self) -> None:
        """Drops whatever has been heard so far."""
        if self._utterance and self._utterance.fed:
            self._recogniser.finish(0.0)
        self._utterance = None
        self._framer = Framer(FRAME)
        self._before.clear()
        self._gate.reset()

    def feed(self, samples: Samples, overlap: Overlap = _NO_OVERLAP) -> list[Heard]:
        results = (self._frame(frame, overlap) for frame in self._framer.frames(samples))
        return [heard for heard in results if heard]

    def flush(self) -> list[Heard]:
        """The sound has ended."""
        utterance, self._utterance = self._utterance, None
        return [(utterance.verdict or self._decode(utterance))[0]] if utterance else []

    def _frame(self, frame: Samples, overlap: Overlap) -> Heard | None:
        # Boosting what is left of the echo would make speech of it again.
        probability = self._gate.probability(frame, not overlap.sounding)
        utterance = self._utterance
        if utterance is None:
            self._before.append(frame)
            if overlap.could_be_a_player and probability >= _OPENS_AT:
                self._utterance = _Utterance(list(self._before))
                self._before.clear()
            return None
        if probability >= (_OPENS_AT if utterance.verdict else _CLOSES_AT):
            utterance.frames.extend(utterance.gap)
            utterance.gap.clear()
            utterance.pause, utterance.verdict = 0.0, None
            utterance.speech += FRAME_SECONDS
            utterance.muffled += FRAME_SECONDS if overlap.muffled else 0.0
        else:
            utterance.pause += FRAME_SECONDS
        if utterance.verdict is None:
            self._go_on(utterance, frame)
        else:
            utterance.gap.append(frame)
        ended = utterance.verdict and utterance.pause >= _WAIT[utterance.verdict[1]]
        if ended or len(utterance.frames) * FRAME_SECONDS > _LONGEST_UTTERANCE:
            self._before.extend(utterance.gap)
            return self.flush()[0]
        return None

    def _go_on(self, utterance: _Utterance, frame: Samples) -> None:
        utterance.frames.append(frame)
        if utterance.pause >= (_PEEK_AFTER if utterance.speech < _PEEK_UP_TO else _WAIT["open"]):
            utterance.verdict = self._decode(utterance)
        elif len(utterance.frames) >= _LEVEL_FRAMES:
            self._catch_up(utterance)

    def _catch_up(self, utterance: _Utterance) -> None:
        if fresh := utterance.frames[utterance.fed :]:
            samples = np.concatenate(fresh)
            loudest = peak(samples)
            if not utterance.fed or loudest * utterance.gain > 1:
                # Clipped shouting is far louder than its peaks suggest.
                typical = 10 ** (max(map(decibels, fresh)) / 20) * _CREST_FACTOR
                utterance.gain = gain_for(max(loudest, typical))
            self._recogniser.feed(to_pcm(samples * np.float32(utterance.gain)))
            utterance.fed = len(utterance.frames)

    def _decode(self, utterance: _Utterance) -> tuple[Heard, Ending]:
        assert self._expectation
        self._catch_up(utterance)
        utterance.fed = 0
        transcript = self._recogniser.finish(utterance.speech)
        muffled = utterance.muffled > utterance.speech / 2
        return self._expectation.judge(replace(transcript, muffled=muffled))
