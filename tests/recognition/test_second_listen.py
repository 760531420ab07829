"""The real Moonshine, in its process, and what its failures cost."""

import json
import time

import numpy as np
import psutil
import pytest

from corpus import acoustics
from corpus.assets import MOONSHINE
from corpus.speakers import RATE, clip, spoken
from corpus.world import THEME, decider
from harness.hosting import run, settings
from harness.living_room import ROOM, hum
from voice_games.app import second_listen
from voice_games.app.models import Models
from voice_games.app.user_config import UserConfig
from voice_games.core.hearing import SecondRequest
from voice_games.core.text import words_of
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.moonshine import listener as listening
from voice_games.recognition.moonshine.listener import MoonshineListener
from voice_games.storage.models import ModelStore

pytestmark = pytest.mark.slow

NAMES = ("purple", "green", "orange", "blue", "yellow")
COLOURS = SecondRequest(NAMES)


class Counting:
    def __init__(self, listener):
        self.listener, self.listens, self.keep = listener, 0, listener.keep

    def listen(self, *request):
        self.listens += 1
        return self.listener.listen(*request)


def nobody():
    pass


@pytest.fixture
def own_moonshine():
    """One that a test may harm, and its process."""
    others = set(psutil.Process().children())
    listener = MoonshineListener(MOONSHINE, patience=5)
    listener.load()
    (child,) = set(psutil.Process().children()) - others
    yield listener, child
    listener.close()


@pytest.mark.parametrize("colour", NAMES)
def test_the_word_that_was_said_fits_best(moonshine, colour):
    fits = moonshine.listen(spoken(colour, "rms"), COLOURS, nobody).fits
    assert max(NAMES, key=lambda each: fits[each].words) == colour


def test_its_own_sentence_and_the_ending_tell_talk_from_an_answer(moonshine):
    talk = moonshine.listen(
        spoken("blue is my favourite colour", "rms"), SecondRequest(("blue",)), nobody
    )
    answer = moonshine.listen(spoken("blue", "rms"), SecondRequest(("blue",)), nobody)
    assert talk.sentence.lower().startswith("blue is my favo")
    assert talk.fits["blue"].ending < -2 < answer.fits["blue"].ending


def test_its_own_sentence_goes_on_past_a_full_stop(moonshine):
    said = np.concatenate([spoken(text, "rms") for text in ("green?", "no way.")])
    assert words_of(moonshine.listen(said, SecondRequest(), nobody).sentence) == (
        "green",
        "no",
        "way",
    )


def test_of_many_short_answers_the_one_that_was_said_is_among_the_few_scored(moonshine):
    answers = tuple(part.name for part in THEME.parts)
    fits = moonshine.listen(spoken("pirate", "rms"), SecondRequest(answers=answers), nobody).fits
    assert ("pirate" in fits, len(fits) < len(answers) / 4) == (True, True)


def test_texts_that_are_scored_together_do_not_see_each_other(moonshine):
    sound, text = spoken("put it by the green figure", "rms"), "put it by the green figure"
    others = ["put it by the blue figure", "put the kettle on", "green"]
    alone, together = (
        moonshine.listen(sound, SecondRequest((*t, text)), nobody).fits[text] for t in ([], others)
    )
    assert together.words == pytest.approx(alone.words, abs=0.5)


def test_a_sure_answer_does_not_wait_for_it_and_a_remark_does(vosk, moonshine):
    for text, listens in (("put it by the purple figure", 0), ("where is my blue cup", 1)):
        counting = Counting(moonshine)
        hear_samples(Pipeline(vosk, counting), decider("ice_cream_turn"), spoken(text, "rms"), RATE)
        assert counting.listens == listens


def test_a_crash_costs_one_opinion_and_the_first_listen_stands(vosk, own_moonshine):
    listener, child = own_moonshine
    child.kill()
    sound = acoustics.scene(spoken("puhpuh", "rms"), ROOM, hum(), 20)
    heard = []
    for second in (counting := Counting(listener), None):
        vosk.forget_voices()
        heard.append(hear_samples(Pipeline(vosk, second), decider("ice_cream_turn"), sound, RATE))
    assert (counting.listens, heard[0].report()) == (1, heard[1].report())
    opinion = eventually(lambda: listener.listen(spoken("green", "rms"), SecondRequest(), nobody))
    assert opinion.sentence.lower() == "green"


def test_an_overrun_makes_a_sound_and_is_then_given_up(own_moonshine):
    (listener, child), sounds = own_moonshine, []
    child.suspend()
    assert (
        listener.listen(np.resize(spoken("green"), 5 * RATE), COLOURS, lambda: sounds.append("hm"))
        is None
    )
    assert (sounds, child.is_running()) == (["hm"], False)


def eventually(condition):
    give_up = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.1)
    return result


def test_if_it_cannot_start_again_there_is_one_warning(tmp_path, caplog):
    (tmp_path / "model").symlink_to(MOONSHINE)
    others = set(psutil.Process().children())
    listener = MoonshineListener(tmp_path / "model")
    listener.load()
    (tmp_path / "model").unlink()
    (set(psutil.Process().children()) - others).pop().kill()
    assert listener.listen(spoken("green"), COLOURS, nobody) is None
    assert ["won't run" in each for each in eventually(lambda: caplog.messages)] == [True]


@pytest.mark.parametrize("damaged", [True, False], ids=["damaged", "missing"])
def test_without_its_model_there_is_one_warning_and_play_goes_on(tmp_path, home, damaged):
    for file in MOONSHINE.iterdir() if damaged else ():
        (tmp_path / file.name).write_text("half a download")
    arguments = "hear", "--context", "yes_no", clip("yes", "rms")
    done = run(home, *arguments, VOICE_GAMES_MOONSHINE_MODEL=tmp_path)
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


def test_a_slow_trial_is_logged_and_tried_again(monkeypatch, caplog):
    retries = []
    monkeypatch.setattr(listening, "WAITS_AFTER_A_SLOW_TRIAL", (0.01,))
    monkeypatch.setattr(listening, "start_thread", retries.append)
    others, listener = set(psutil.Process().children()), MoonshineListener(MOONSHINE, slowest=0)
    listener.start()
    listener.slowest = 60
    assert listener.listen(spoken("green"), COLOURS, nobody) is None
    assert set(psutil.Process().children()) <= others
    assert "in its trial: it is tried again" in caplog.text
    (retry,) = retries
    retry()
    eventually(lambda: listener.listen(spoken("green"), COLOURS, nobody))
    listener.close()


@pytest.mark.parametrize("setting", ["on", "off"])
def test_the_doctor_says_which(home, setting):
    settings(home, second_listen=setting, voice="off")
    assert f"The second listen is {setting}" in run(home, "doctor").stdout
