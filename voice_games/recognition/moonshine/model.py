"""Runs Moonshine on an utterance, to transcribe it and to score how well given texts fit it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from tokenizers import Tokenizer

from voice_games.audio.samples import Samples, peak
from voice_games.core.hearing import RATE, Fit, SecondOpinion, SecondRequest
from voice_games.inference import onnx_session
from voice_games.recognition.moonshine.decoding import Decoder, Level, Tokens

ENCODER_FILE, DECODER_FILE = "encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

# The id of the token that ends every text.
_END = 2
_STOPS = (".", "!", "?", "...")
_PEAK = 0.5
_SILENCE_BEFORE, _SILENCE_AFTER = RATE // 10, RATE // 5
# Moonshine's own transcription is cut off at a base length, plus an allowance for the duration.
_FEWEST_TOKENS, _TOKENS_A_SECOND = 2, 4
_MOST_TOKENS_A_TEXT = 16
# Only this many short answers are scored in full: those with the likeliest first tokens.
_ANSWERS_FOLLOWED = 6
# A spelling is skipped if its first token's log probability is this far below the other's.
_HOPELESS_SPELLING = 2.5
_TEXTS_REMEMBERED = 8000

# The log probability of a text, and of an ending after it.
_Score = tuple[float, float]


def prepared(samples: Samples) -> Samples:
    """Normalises the level and pads with silence, so the model can tell that speech has ended."""
    scaled = samples * np.float32(_PEAK / max(peak(samples), 1e-4))
    return np.pad(scaled, (_SILENCE_BEFORE, _SILENCE_AFTER))


class Moonshine:
    def __init__(self, folder: Path) -> None:
        """Raises an exception, of any kind, for a damaged model."""
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._encoder = onnx_session(folder / ENCODER_FILE)
        self._decoder = Decoder(folder / DECODER_FILE)
        self._endings = [self._tokenizer.token_to_id(stop) or _END for stop in _STOPS] + [_END]
        self._spellings = lru_cache(_TEXTS_REMEMBERED)(self._spell)
        noise = self.frames(prepared(np.random.default_rng(0).normal(size=RATE).astype("f")))
        self._noise = self._decoder.start(noise)
        # The mean frame of noise, which stands for what the frames of every sound have in common.
        self.mean_frame: Samples = noise.mean(axis=0)
        self._by_chance: LRUCache[Tokens, float] = LRUCache(_TEXTS_REMEMBERED)

    def frames(self, samples: Samples) -> Samples:
        """Returns the encoder's vector for each 24 ms of a sound that has been `prepared`."""
        frames: Samples = self._encoder.run(None, {"input_values": samples[None]})[0][0]
        return frames

    def opinion(self, frames: Samples, seconds: float, request: SecondRequest) -> SecondOpinion:
        start = self._decoder.start(frames)
        texts = (*request.texts, *self._likeliest(start, set(request.answers) - set(request.texts)))
        spellings = {text: self._hopeful(start, self._spellings(text)) for text in texts}
        wanted = {tokens for some in spellings.values() for tokens in some}
        most = _FEWEST_TOKENS + round(_TOKENS_A_SECOND * seconds)
        scores, own = self._scores(start, wanted, own_tokens=most)
        sentence = self._tokenizer.decode(own).strip()
        spellings[sentence] = [own]
        self._score_on_noise({*wanted, own})
        fits = {text: self._fit(some, scores) for text, some in spellings.items()}
        return SecondOpinion(sentence, sum(scores[own]) / (len(own) + 1), fits)

    def _spell(self, text: str) -> list[Tokens]:
        """Tokenises the text with and without a first capital, since Moonshine writes either."""
        forms = sorted({text, text[:1].upper() + text[1:]})
        encoded = (self._tokenizer.encode(form, add_special_tokens=False) for form in forms)
        return [tuple(each.ids[:_MOST_TOKENS_A_TEXT]) or (_END,) for each in encoded]

    def _likeliest(self, start: Level, answers: Iterable[str]) -> list[str]:
        """Returns the few answers whose first tokens best fit the sound."""
        # Half of the score on noise is subtracted, since some tokens are likely whatever was said.
        first = start.after(()) - self._noise.after(()) / 2
        ranked = sorted((-max(first[t[0]] for t in self._spellings(a)), a) for a in answers)
        return [answer for _, answer in ranked[:_ANSWERS_FOLLOWED]]

    def _hopeful(self, start: Level, spellings: Sequence[Tokens]) -> list[Tokens]:
        """Drops any spelling whose first token is far less likely than the best spelling's."""
        begins = [start.after(())[tokens[0]] for tokens in spellings]
        least = max(begins) - _HOPELESS_SPELLING
        return [tokens for tokens, score in zip(spellings, begins, strict=True) if score >= least]

    def _scores(
        self, level: Level, texts: Collection[Tokens], own_tokens: int = 0
    ) -> tuple[dict[Tokens, _Score], Tokens]:
        """Scores the texts and, in the same passes, transcribes greedily up to `own_tokens`."""
        scores: dict[Tokens, _Score] = {(): (0.0, 0.0)}
        own: Tokens = ()
        for length in range(1, 1 + max(own_tokens, _MOST_TOKENS_A_TEXT)):
            steps = {text[:length] for text in texts if len(text) >= length}
            if len(own) == length - 1 < own_tokens and (token := self._next(level, own)):
                steps.add(own := (*own, token))
            if not steps:
                break
            before, level = level, self._decoder.extend(level, sorted(steps))
            for step in steps:
                words = scores[step[:-1]][0] + float(before.after(step[:-1])[step[-1]])
                scores[step] = words, float(np.logaddexp.reduce(level.after(step)[self._endings]))
        while len(own) > 1 and own[-1] in self._endings:
            own = own[:-1]
        return scores, own

    def _next(self, level: Level, own: Tokens) -> int | None:
        """Returns the likeliest next token, or None at the end.

        An ending can't come first, or Moonshine would often transcribe a single word as nothing.
        """
        following = level.after(own).copy()
        if not own:
            following[self._endings] = -np.inf
        return None if (token := int(following.argmax())) == _END else token

    def _score_on_noise(self, texts: Iterable[Tokens]) -> None:
        """Caches each text's log probability on noise. Skipping the endings saves a step."""
        new = [text for text in texts if self._by_chance.get(text) is None]
        level, totals = self._noise, dict.fromkeys(new, 0.0)
        for place in range(max(map(len, new), default=0)):
            going_on = [text for text in new if len(text) > place]
            if place:
                level = self._decoder.extend(level, sorted({text[:place] for text in going_on}))
            for text in going_on:
                totals[text] += float(level.after(text[:place])[text[place]])
        self._by_chance.update(totals)

    def _fit(self, spellings: Sequence[Tokens], scores: dict[Tokens, _Score]) -> Fit:
        """Returns a text's `Fit`, summing the probabilities of its spellings."""
        rows = [(scores[t][0], sum(scores[t]), self._by_chance[t]) for t in spellings]
        words, whole, by_chance = np.logaddexp.reduce(rows).tolist()
        return Fit(words, whole - words, by_chance)
