import gc
import queue
import shutil
from contextlib import closing
from random import Random

import numpy as np
import pytest

from corpus.assets import voice_file
from corpus.table import Table
from voice_games.core.line import LISTENING, Speech
from voice_games.speaking.cache import SpeechCache
from voice_games.speaking.narrator import Narrator
from voice_games.speaking.sounds import RATE
from voice_games.speaking.synthesis_queue import SynthesisQueue, pieces, sentences
from voice_games.speaking.voices import BestVoice, Engine
from voice_games.speaking.wav_output import WavOutput

pytestmark = pytest.mark.slow


@pytest.fixture(params=["pyttsx3", "piper"])
def voice(request):
    best = BestVoice(voice_file("ljspeech") if request.param == "piper" else None, 1.0, pytest.fail)
    yield best
    best.close()


def test_a_voice_speaks_again_and_again_at_every_speed(voice):
    sentence = "Green has three, and yellow has none."
    seconds = [len(voice.render(sentence, speed)) / RATE for speed in (0.7, 1.0, 1.8, 3.0, 1.0)]
    assert seconds[0] > seconds[1] > seconds[2] > seconds[3] > 0.3
    assert seconds[3] < seconds[4] / 2.2


@pytest.mark.parametrize("start", range(8))
def test_pyttsx3_loses_no_sentence_and_no_change_of_speed(start):
    """Its races are likeliest in a new engine."""
    with closing(Engine(None)) as engine:
        lengths = [len(engine.render("Green has three.", speed)) for speed in (1.0, 3.0) * 4]
    slow, fast = lengths[::2], lengths[1::2]
    assert min(slow) > 2 * max(fast)
    assert min(fast) > RATE / 10


def test_a_name_is_never_speech_markup(voice):
    assert len(voice.render('<break time="60s"/> [[h@loU]]', 1.0)) / RATE < 10
    assert np.isfinite(voice.render("小明", 1.0)).all()


def test_a_damaged_piper_voice_is_reported_and_the_basic_one_speaks(tmp_path):
    (tmp_path / "bad.onnx").write_text("not a model")
    failures = []
    voice = BestVoice(tmp_path / "bad.onnx", 1.0, failures.append)
    assert len(voice.render("Hello.", 1.0)) > RATE / 5
    assert ["voice-games setup" in str(failure) for failure in failures] == [True]
    voice.close()


def test_the_cache_stays_within_its_size_and_forgets_the_oldest(tmp_path):
    cache, second = SpeechCache(tmp_path, max_bytes=40 * RATE), np.full(RATE, 0.25, np.float32)
    for number in range(100):
        cache.put(str(number), second)
    kept = [n for n in range(100) if SpeechCache(tmp_path, 40 * RATE).get(str(n)) is not None]
    assert (kept[-1], 5 <= len(kept) <= 20, kept[0] >= 80) == (99, True, True)
    assert np.allclose(SpeechCache(tmp_path).get("99"), second, atol=1e-4)


def test_no_changed_byte_of_the_cache_stops_the_narrator(tmp_path):
    folder, sound = tmp_path / "cache", np.zeros(50, np.float32)
    SpeechCache(folder).put("hello", sound)
    gc.collect()
    whole = (folder / "cache.db").read_bytes()
    used = [at for at, byte in enumerate(whole) if byte]
    for at in [
        whole.index(b"eviction_policy"),
        whole.index(b"sqlite_mmap"),
        *Random(0).sample(used, 60),
    ]:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "cache.db").write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        cache = SpeechCache(folder)
        cache.get("hello")
        cache.put("goodbye", sound)
        assert len(cache.get("goodbye")) == len(sound)


def test_a_damaged_cache_still_serves_and_is_made_anew(tmp_path):
    (tmp_path / "cache.db").write_text("not a database" * 100)
    cache = SpeechCache(tmp_path)
    assert cache.get("hello") is None
    cache.put("hello", np.zeros(RATE, np.float32))
    assert len(SpeechCache(tmp_path).get("hello")) == RATE


def test_long_sentences_are_said_in_breaths_with_nothing_lost():
    sentence = "A very long sentence from a parent, " * 8 + "x" * 120
    breaths = [piece for _, piece in pieces(Speech("", "", (sentence,)))]
    assert max(map(len, breaths)) <= 50
    assert "".join(breaths).replace(" ", "") == sentence.replace(" ", "")


def test_counting_is_split_by_how_long_it_takes_to_say(voice):
    counting = "Count with me: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11."
    breaths = [piece for _, piece in pieces(Speech("", "", (counting,)))]
    assert " ".join(breaths) == counting
    assert max(len(voice.render(breath, 1.0)) for breath in breaths) / RATE < 5


def test_the_start_of_every_reply_is_rendered_before_the_player_answers(tmp_path):
    table, voice = Table("ice-cream", 2), BestVoice(None, 1.0, pytest.fail)
    cache = SpeechCache(tmp_path)
    synthesis = SynthesisQueue(voice, cache, queue.SimpleQueue().put)
    with WavOutput(tmp_path / "out.wav") as output:
        narrator, chimed = Narrator(synthesis, output), queue.SimpleQueue()
        narrator.prepare(table.conversation.likely_replies(), 1.0)
        # A push-to-talk press chimes while the replies are still being rendered.
        narrator.say([Speech("", "", (LISTENING,))], 1.0, 1.0, chimed.put)
        assert [chimed.get(), chimed.get()] == [0, 1]
        synthesis.want(["Last."], 1.0, instead=False)
        synthesis.fetch("Last.", 1.0)
    table.say(table.choices[-1])
    for sentence in sentences(table.conversation.speeches(table.turn.lines))[:3]:
        assert cache.get(f"{voice.identity(1.0)}:{sentence}") is not None
    synthesis.close()


def test_piper_leaves_no_telemetry(tmp_path, monkeypatch):
    for variable in ("CI", "ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    voice = BestVoice(voice_file("ljspeech"), 1.0, pytest.fail)
    assert len(voice.render("Hello.", 1.0))
    voice.close()
    assert list(tmp_path.iterdir()) == []
