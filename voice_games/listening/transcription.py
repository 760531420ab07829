"""Feeds an utterance to the decoders as it grows, denoised and at the level that they expect."""

from dataclasses import replace

from voice_games.audio.samples import Samples, from_pcm, to_pcm
from voice_games.core.hearing import Expectation, Hypotheses, Transcript
from voice_games.listening.background import Surroundings
from voice_games.listening.denoising import Denoiser
from voice_games.listening.utterance import Utterance
from voice_games.recognition.recogniser import Decoder, Recogniser

# The target level of the loudest syllable. At 12 dB less, Vosk takes one distant word in ten for
# silence.
_LEVEL_DB = -17.0
_MOST_GAIN_DB = 50.0
# Decoding starts after this many frames, which are enough to show how loud the speaker is.
_FRAMES_TO_KNOW_THE_LEVEL = 20


class Transcription:
    def __init__(
        self,
        utterance: Utterance,
        around: Surroundings,
        recogniser: Recogniser,
        expectation: Expectation,
    ) -> None:
        self._utterance, self._recogniser, self._expectation = utterance, recogniser, expectation
        self._denoiser = Denoiser(around)
        self._audio: list[bytes] = []
        self._narrow, self._free = (
            _Pass(decoder, self._audio) for decoder in recogniser.decoders(expectation.grammar)
        )

    def keep_up(self) -> None:
        """Decodes what has come so far, so that little is left to do at the end."""
        if len(self._utterance.frames) >= _FRAMES_TO_KNOW_THE_LEVEL:
            self._prepare()
            self._narrow.catch_up()
            self._free.catch_up()

    def narrow(self) -> Hypotheses:
        self._prepare()
        return self._narrow.hypotheses()

    def transcript(self) -> Transcript:
        recogniser, guesses = self._recogniser, (self.narrow(), self._free.hypotheses())
        sound = self._utterance.acoustics()
        transcript = Transcript(recogniser.name, *guesses, sound, any_words=recogniser.any_words)
        if rivals := self._expectation.rivals(transcript):
            decoder = recogniser.decoder(tuple((rival, 10) for rival in rivals))
            return replace(transcript, rematch=_Pass(decoder, self._audio).hypotheses())
        return transcript

    def sound(self) -> Samples:
        """Returns the cleaned sound that has been prepared for the decoders so far."""
        return from_pcm(b"".join(self._audio))

    def abandon(self) -> None:
        self._narrow.abandon()
        self._free.abandon()

    def _prepare(self) -> None:
        gain = 10 ** (min(_LEVEL_DB - self._utterance.loudest_db, _MOST_GAIN_DB) / 20)
        frames = self._utterance.frames
        for index in range(len(self._audio), len(frames)):
            self._audio.append(to_pcm(self._denoiser.process(frames, index) * gain))


class _Pass:
    """One decoder's progress through the utterance.

    A decoder gives its result only by finishing, so it starts over if the speaker goes on.
    """

    def __init__(self, decoder: Decoder, audio: list[bytes]) -> None:
        self._decoder, self._audio = decoder, audio
        self._fed = 0
        self._result: tuple[int, Hypotheses] | None = None

    def catch_up(self) -> None:
        if self._fed < len(self._audio) and not self._up_to_date():
            self._decoder.feed(b"".join(self._audio[self._fed :]))
            self._fed = len(self._audio)

    def hypotheses(self) -> Hypotheses:
        if not self._up_to_date():
            self.catch_up()
            self._result, self._fed = (len(self._audio), self._decoder.finish()), 0
        assert self._result
        return self._result[1]

    def abandon(self) -> None:
        if self._fed:
            self._fed = 0
            self._decoder.finish()

    def _up_to_date(self) -> bool:
        return self._result is not None and self._result[0] == len(self._audio)
