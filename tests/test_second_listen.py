"""The real Whisper, in its process, and what its failures cost."""

import json
import shutil
import time

import numpy as np
import psutil
import pytest

from corpus import acoustics
from corpus.assets import ROOT, WHISPER
from corpus.speakers import RATE, clip, spoken
from corpus.world import decider
from tests.support.hosting import run, settings
from tests.support.living_room import ROOM, hum
from voice_games.app import second_listen
from voice_games.app.models import Models
from voice_games.app.user_config import UserConfig
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.whisper.files import ENCODER_FILE, rebuilt
from voice_games.recognition.whisper.listener import WhisperListener
from voice_games.storage.models import ModelStore

COLOURS = ["purple", "green", "orange", "blue", "yellow"]


class Counting:
    def __init__(self, listener):
        self.listener, self.listens = listener, 0

    def listen(self, *request):
        self.listens += 1
        return self.listener.listen(*request)


def nobody():
    pass


@pytest.fixture
def own_whisper():
    """One that a test may harm, and its process."""
    others = set(psutil.Process().children())
    listener = WhisperListener(WHISPER, ROOT / ".cache", patience=5)
    listener.load()
    (child,) = set(psutil.Process().children()) - others
    yield listener, child
    listener.close()


@pytest.mark.parametrize("colour", COLOURS)
def test_the_word_that_was_said_fits_best(whisper, colour):
    fits = whisper.listen(spoken(colour, "rms"), COLOURS, nobody).fits
    assert max(COLOURS, key=lambda each: fits[each].words) == colour


def test_its_own_sentence_and_the_ending_tell_talk_from_an_answer(whisper):
    talk = whisper.listen(spoken("blue is my favourite colour", "rms"), ["blue"], nobody)
    answer = whisper.listen(spoken("blue", "rms"), ["blue"], nobody)
    assert talk.sentence.lower().startswith("blue is my favo")
    assert talk.fits["blue"].ending < -2 < answer.fits["blue"].ending


def test_texts_that_are_scored_together_do_not_see_each_other(whisper):
    sound, text = spoken("put it by the green figure", "rms"), "put it by the green figure"
    others = ["put it by the blue figure", "put the kettle on", "green"]
    alone, together = (whisper.listen(sound, [*t, text], nobody).fits[text] for t in ([], others))
    assert together.words == pytest.approx(alone.words, abs=0.5)


def test_a_sure_answer_does_not_wait_for_it_and_a_remark_does(vosk, whisper):
    for text, listens in (("put it by the purple figure", 0), ("where is my blue cup", 1)):
        counting = Counting(whisper)
        hear_samples(Pipeline(vosk, counting), decider("ice_cream_turn"), spoken(text, "rms"), RATE)
        assert counting.listens == listens


def test_a_crash_costs_one_opinion_and_the_first_listen_stands(vosk, own_whisper):
    listener, child = own_whisper
    child.kill()
    sound = acoustics.scene(spoken("puhpuh", "rms"), ROOM, hum(), 20)
    heard = []
    for second in (counting := Counting(listener), None):
        vosk.forget_voices()
        heard.append(hear_samples(Pipeline(vosk, second), decider("ice_cream_turn"), sound, RATE))
    assert (counting.listens, heard[0].report()) == (1, heard[1].report())
    give_up = time.monotonic() + 120
    while not (opinion := listener.listen(spoken("green", "rms"), [], nobody)):
        assert time.monotonic() < give_up, "it never started again"
        time.sleep(0.2)
    assert opinion.sentence.lower() == "green"


def test_an_overrun_makes_a_sound_and_is_then_given_up(own_whisper):
    (listener, child), sounds = own_whisper, []
    child.suspend()
    assert (
        listener.listen(np.resize(spoken("green"), 5 * RATE), COLOURS, lambda: sounds.append("hm"))
        is None
    )
    assert (sounds, child.is_running()) == (["hm"], False)


def test_if_it_cannot_start_again_there_is_one_warning(tmp_path, caplog):
    (tmp_path / "model").symlink_to(WHISPER)
    others = set(psutil.Process().children())
    listener = WhisperListener(tmp_path / "model", ROOT / ".cache")
    listener.load()
    (tmp_path / "model").unlink()
    (set(psutil.Process().children()) - others).pop().kill()
    assert listener.listen(spoken("green"), COLOURS, nobody) is None
    give_up = time.monotonic() + 120
    while not caplog.messages and time.monotonic() < give_up:
        time.sleep(0.1)
    assert ["keeps failing" in message for message in caplog.messages] == [True]


def test_the_published_files_are_only_read_and_damaged_graphs_are_made_again(tmp_path):
    before = {path: path.stat().st_mtime_ns for path in WHISPER.iterdir()}
    shutil.copytree(ROOT / ".cache" / "whisper", tmp_path / "whisper")
    (tmp_path / "whisper" / ENCODER_FILE).write_text("a pulled plug")
    encoder, _ = rebuilt(WHISPER, tmp_path)
    assert encoder.read_bytes() == (ROOT / ".cache" / "whisper" / ENCODER_FILE).read_bytes()
    assert {path: path.stat().st_mtime_ns for path in WHISPER.iterdir()} == before


@pytest.mark.parametrize("damaged", [True, False], ids=["damaged", "missing"])
def test_without_its_model_there_is_one_warning_and_play_goes_on(tmp_path, home, damaged):
    for file in WHISPER.iterdir() if damaged else ():
        (tmp_path / file.name).write_text("half a download")
    arguments = "hear", "--context", "yes_no", clip("yes", "rms")
    done = run(home, *arguments, VOICE_GAMES_WHISPER_MODEL=tmp_path)
    assert (done.returncode, done.stderr.count("\n"), "setup" in done.stderr) == (0, 1, True)
    assert json.loads(done.stdout)["intent"] == "yes"


@pytest.mark.parametrize(
    ("setting", "megabytes", "ruled_out"),
    [("auto", 900, "memory"), ("auto", 1850, ""), ("on", 900, ""), ("off", 8000, "off")],
)
def test_auto_needs_the_memory(home, monkeypatch, setting, megabytes, ruled_out):
    settings(home, second_listen=setting)
    monkeypatch.setenv("VOICE_GAMES_HOME", str(home))
    monkeypatch.setattr(second_listen, "_memory_mb", lambda: megabytes)
    second = second_listen.SecondListen(UserConfig(), Models(ModelStore(home)))
    assert second.ruled_out == ruled_out


def test_one_that_is_too_slow_is_not_kept():
    others, listener = set(psutil.Process().children()), WhisperListener(WHISPER, ROOT / ".cache")
    assert listener.load(within=0) > 0
    assert listener.listen(spoken("green"), COLOURS, nobody) is None
    assert set(psutil.Process().children()) <= others


@pytest.mark.parametrize("setting", ["on", "off"])
def test_the_doctor_says_which(home, setting):
    settings(home, second_listen=setting, voice="off")
    assert f"The second listen is {setting}" in run(home, "doctor").stdout
