"""Runs the cases through the same listening as live play, caching each step's result on disk.

A new vocabulary then repeats little but the narrow decoding, and new features repeat no decoding.
"""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple

import diskcache

from corpus.assets import MOONSHINE, ROOT
from corpus.listeners import first_listener, in_parallel
from corpus.material import Case
from corpus.speakers import RATE
from models.staleness import digest_of_code
from voice_games.audio.samples import from_pcm, to_pcm
from voice_games.core.hearing import Hypothesis, Judgement, SecondRequest, Transcript
from voice_games.core.intent import Heard
from voice_games.deciding import features
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import LONGEST_HEARD_TWICE, Pipeline
from voice_games.recognition.moonshine.model import Moonshine, prepared
from voice_games.recognition.moonshine.voiceprints import voiceprint

_KEPT = diskcache.Cache(ROOT / ".cache" / "fitting", size_limit=4 << 30)
_code = cache(digest_of_code)
# The source files that affect how utterances are cut. Their digest is part of the cache key.
_CUTTING = [
    f"listening/{name}.py"
    for name in (
        "background", "conditioning", "denoising", "gate", "pipeline", "transcription", "utterance"
    )
]  # fmt: skip


@dataclass
class Take:
    """One utterance cut from a case's sound and cleaned: a take, as in a recording studio."""

    case: Case
    transcript: Transcript
    pcm: bytes
    evidence: list = field(default_factory=list)
    voiceprint: object = None

    listening = property(lambda self: self.case.listening)
    is_short = property(lambda self: len(self.pcm) / 2 / RATE <= LONGEST_HEARD_TWICE)


def first_listens(cases, recogniser):
    heard = in_parallel(partial(_first_listen, recogniser), cases)
    return [Take(case, *each) for case, some in zip(cases, heard, strict=True) for each in some]


def second_listens(takes, odds):
    """Adds Moonshine's opinion and voiceprint to each take. `odds` are the first listen's."""
    asked = [
        _Asked(
            take.listening,
            take.pcm,
            take.listening.second_request(take.transcript, take.evidence, its),
        )
        for take, its in zip(takes, odds, strict=True)
    ]
    for take, (opinion, its) in zip(takes, in_parallel(_second_listen, asked), strict=True):
        take.transcript, take.voiceprint = replace(take.transcript, second=opinion), its


class _Asked(NamedTuple):
    listening: object
    pcm: bytes
    request: SecondRequest


class _Cutter(Pipeline):
    """Cuts a sound into utterances, using the real pipeline's endpointing.

    It also acts as its own recogniser and decider, which do nothing, so that the scorer's old
    weights can't affect the data for the new ones.
    """

    name, any_words, grammar = "", True, None

    def __init__(self):
        super().__init__(self)

    def utterances(self, sound):
        self._found = []
        hear_samples(self, self, sound, RATE)
        return self._found

    def _close(self, now):
        if heard := super()._close(now):
            self._found.append((now.transcript.acoustics, to_pcm(now.transcription.sound())))
        return heard

    def decoders(self, grammar):
        return _Deaf(), _Deaf()

    def may_be_whole(self, narrow):
        return False

    def rivals(self, transcript):
        return ()

    def judge(self, transcript):
        return Judgement(Heard(""), "doubtful")


class _Deaf:
    def feed(self, pcm):
        pass

    def finish(self):
        return (Hypothesis(""),)


_cutter, _moonshine = cache(_Cutter), cache(partial(Moonshine, MOONSHINE))


def _first_listen(name, case):
    sound, found = case.sound(), []
    cut = _kept(lambda: _cutter().utterances(sound), _code(*_CUTTING), sound.tobytes())
    for acoustics, pcm in cut:
        transcript = _transcript(first_listener(name), case.listening, acoustics, pcm)
        evidence = features.first_listen(case.listening.understanding, transcript)
        found.append((transcript, pcm, evidence))
    return found


def _transcript(recogniser, listening, acoustics, pcm):
    def decoded(make_decoder, phrases):
        def decode():
            (decoder := make_decoder()).feed(pcm)
            return decoder.finish()

        return _kept(decode, recogniser.name, _code("recognition/*.py"), pcm, repr(phrases))

    grammar, any_words = listening.grammar, recogniser.any_words
    narrow = decoded(lambda: recogniser.decoders(grammar)[0], grammar.narrow)
    free = decoded(lambda: recogniser.decoders(grammar)[1], any_words or grammar.wide)
    transcript = Transcript(recogniser.name, narrow, free, acoustics, any_words=any_words)
    if rivals := tuple((rival, 10) for rival in listening.rivals(transcript)):
        return replace(transcript, rematch=decoded(lambda: recogniser.decoder(rivals), rivals))
    return transcript


def _second_listen(asked):
    """Runs Moonshine, unless the cached opinion for this sound scored every requested text."""
    code = _code(*(f"recognition/moonshine/{n}.py" for n in ("decoding", "model", "voiceprints")))
    key = _key(code, asked.pcm, repr(asked.request.answers))
    found = _KEPT.get(key)
    if not (found and found[0].fits.keys() >= {*asked.request.texts}):
        frames = _moonshine().frames(samples := prepared(from_pcm(asked.pcm)))
        opinion = _moonshine().opinion(frames, len(samples) / RATE, asked.request)
        found = _KEPT[key] = opinion, voiceprint(samples, frames, _moonshine().mean_frame)
    return found


def _kept(work, *inputs):
    """Returns the result of `work()`, cached on disk under a hash of `inputs`."""
    if (result := _KEPT.get(key := _key(*inputs))) is None:
        result = _KEPT[key] = work()
    return result


def _key(*inputs):
    joined = b"\0".join(each if isinstance(each, bytes) else each.encode() for each in inputs)
    return hashlib.sha256(joined).hexdigest()
