"""What Whisper makes of an utterance: its own sentence, and how well given texts fit the sound."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice_games.audio.samples import Samples
from voice_games.core.hearing import RATE, Fit, SecondOpinion
from voice_games.inference import onnx_session
from voice_games.recognition.whisper import files
from voice_games.recognition.whisper.spectrogram import spectrogram

_PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
_ENDINGS = (".", "!", "?", "...", "<|endoftext|>")
_POSITIONS_A_SECOND = 50
# It was trained on 30 s. If the sound fills its window, it can't tell that the speaker stopped.
_SHORTEST_WINDOW_SECONDS, _SILENCE_SECONDS = 6, 1.0
_FEWEST_TOKENS, _TOKENS_A_SECOND = 4, 4
_MOST_TOKENS_A_TEXT = 16

_Tokens = tuple[int, ...]


@dataclass(frozen=True)
class _State:
    """The decoder, after some tokens."""

    sound: dict[str, Samples]
    past: Sequence[Samples]
    # For each of the latest tokens, the log probabilities of the next.
    next: Samples


class Whisper:
    def __init__(self, folder: Path, cache: Path) -> None:
        """Raises an exception, of any kind, for a damaged model."""
        self._tokenizer = Tokenizer.from_file(str(folder / files.TOKENIZER_FILE))
        self._prompt = [self._tokens(token)[0] for token in _PROMPT]
        self._endings = [self._tokens(token)[0] for token in _ENDINGS]
        self._encoder, self._decoder = map(onnx_session, files.rebuilt(folder, cache))
        self._noise = self._hearing(np.random.default_rng(0).normal(0, 0.02, RATE).astype("f"))

    def listen(self, samples: Samples, texts: Sequence[str]) -> SecondOpinion:
        start = self._hearing(samples)
        most = _FEWEST_TOKENS + round(_TOKENS_A_SECOND * len(samples) / RATE)
        own, own_score = self._own_sentence(start, most)
        sentence = self._tokenizer.decode(own).strip()
        spellings = {text: self._spellings(text) for text in texts}
        every = [tokens for some in spellings.values() for tokens in some] + [own]
        heard, by_chance = self._scores(start, every), self._scores(self._noise, every)

        def fit(some: Sequence[_Tokens]) -> Fit:
            words, whole = np.logaddexp.reduce([heard[tokens] for tokens in some]).tolist()
            prior = float(np.logaddexp.reduce([by_chance[tokens][0] for tokens in some]))
            return Fit(words, whole - words, prior)

        fits = {text: fit(some) for text, some in spellings.items()} | {sentence: fit([own])}
        return SecondOpinion(sentence, own_score / (len(own) + 1), fits)

    def _spellings(self, text: str) -> list[_Tokens]:
        """It starts a sentence with a capital, and a lone word often without."""
        forms = {text[:1].upper() + text[1:]} | (set() if " " in text else {text})
        return sorted(self._tokens(f" {form}")[:_MOST_TOKENS_A_TEXT] for form in forms)

    def _tokens(self, text: str) -> _Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _hearing(self, samples: Samples) -> _State:
        seconds = max(_SHORTEST_WINDOW_SECONDS, ceil(len(samples) / RATE + _SILENCE_SECONDS))
        window = spectrogram(np.pad(samples, (0, seconds * RATE - len(samples))))
        positions = np.arange(seconds * _POSITIONS_A_SECOND)
        memories = self._encoder.run(None, {"spectrogram": window[None], "positions": positions})
        sound = {f"sound_{name}": m for name, m in zip(files.MEMORIES, memories, strict=True)}
        nothing = [memories[0][:, :, :0], memories[1][:, :0]] * files.LAYERS
        steps = range(len(self._prompt))
        return self._after(_State(sound, nothing, window), self._prompt, steps, np.tri(len(steps)))

    def _own_sentence(self, state: _State, most_tokens: int) -> tuple[_Tokens, float]:
        """Only as far as the first full stop, since it repeats itself after a short sound."""
        tokens: list[int] = []
        score = 0.0
        while len(tokens) < most_tokens:
            # Its special tokens come last, after the end of the text.
            token = int(state.next[-1, : self._endings[-1] + 1].argmax())
            score += float(state.next[-1, token])
            if token in self._endings:
                break
            tokens.append(token)
            state = self._after(state, [token], [0], np.ones((1, 1)))
        return tuple(tokens), score

    def _scores(self, start: _State, texts: Iterable[_Tokens]) -> dict[_Tokens, list[float]]:
        """Of each text, and of the text with an ending. Those that begin alike share the work."""
        steps = list(dict.fromkeys(text[:end] for text in texts for end in range(1, len(text) + 1)))
        follows: dict[_Tokens, Samples] = {(): start.next[-1]}
        if steps:
            sees = np.array([[step[: len(other)] == other for other in steps] for step in steps])
            after = self._after(start, [s[-1] for s in steps], [len(s) - 1 for s in steps], sees)
            follows |= dict(zip(steps, after.next, strict=True))
        totals: dict[_Tokens, float] = {(): 0.0}
        for step in steps:
            totals[step] = totals[step[:-1]] + float(follows[step[:-1]][step[-1]])
        return {
            step: [total, total + float(np.logaddexp.reduce(follows[step][self._endings]))]
            for step, total in totals.items()
        }

    def _after(
        self, state: _State, tokens: Sequence[int], places: Iterable[int], sees: np.ndarray
    ) -> _State:
        """Each token sees the whole past, and those of the others that `sees` marks in its row."""
        known = state.past[0].shape[2]
        mask = np.pad(np.where(sees, 0, -np.inf), ((0, 0), (known, 0))).astype(np.float32)
        past = {f"past_{name}": m for name, m in zip(files.MEMORIES, state.past, strict=True)}
        given = {"tokens": np.array(tokens), "positions": known + np.array(places), "mask": mask}
        following, *memories = self._decoder.run(None, given | past | state.sound)
        return _State(state.sound, memories, following)
