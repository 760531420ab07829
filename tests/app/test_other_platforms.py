"""What differs on Windows, on macOS and in an ASCII locale, as far as Linux can show it."""

import fcntl
import io
import os
import sys
import tempfile
from pathlib import PureWindowsPath

import psutil
import pytest
import soundfile
import vosk

from corpus.assets import VOSK
from harness.hosting import Running, run
from tests.support import other_systems
from voice_games.recognition.vosk import VoskRecogniser
from voice_games.recognition.vosk_model import folder_sha256
from voice_games.speaking.system_voice import SystemVoice
from voice_games.speaking.voices import Engine
from voice_games.storage.models import manifest
from voice_games.storage.writing import write_atomically, write_in_place


@pytest.mark.parametrize(
    ("driver", "system"), [("sapi5", other_systems.windows), ("nsss", other_systems.macos)]
)
def test_the_basic_voice_says_one_sentence_after_another(monkeypatch, driver, system):
    for name, module in system().items():
        monkeypatch.setitem(sys.modules, name, module)
    voice = SystemVoice(driver)
    for text, speed in (("Hello.", 1), ("Which colour?", 1), ("Green!", 2), ("Goodbye now.", 2)):
        audio, _ = voice.speak(text, speed)
        assert soundfile.info(io.BytesIO(audio)).duration == pytest.approx(len(text) / 10)


def test_the_models_hash_is_the_same_where_paths_sort_without_case(monkeypatch):
    monkeypatch.setattr(type(VOSK), "__lt__", lambda a, b: PureWindowsPath(a) < PureWindowsPath(b))
    assert folder_sha256(VOSK) == manifest()["vosk"].folder_sha256


def test_kaldi_is_given_only_an_ascii_path(monkeypatch, tmp_path):
    (tmp_path / "Zoë").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "Zoë"))
    load = vosk.Model.__init__
    monkeypatch.setattr(
        vosk.Model, "__init__", lambda model, path: load(model, path.encode("ascii").decode())
    )
    assert VoskRecogniser(VOSK).knows("purple")


def test_no_thread_waits_on_descriptor_zero(home):
    engine = Engine(None)
    engine.render("Hello.", 1)
    with Running(home, "--text") as host:
        host.next("listening")
        voices = [p for p in psutil.Process().children() if "voice_process" in str(p.cmdline())]
        for pid in (host.process.pid, *(each.pid for each in voices)):
            assert os.path.realpath(f"/proc/{pid}/fd/0") == os.devnull
    engine.close()


def test_a_name_with_an_accent_survives_an_ascii_locale(home):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    game = ("play", "ice-cream", "--players", "Zoë,Ben", "--text")
    done = run(home, *game, typed="can José play too\nyes\n", **ascii_only)
    assert (done.returncode, "Zoë" in done.stdout, "José" in done.stdout) == (0, True, True)


def test_a_write_waits_for_a_scanner_that_has_the_file_open(monkeypatch, tmp_path):
    refusals, replace = iter(range(3)), os.replace

    def as_on_windows(draft, path):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", as_on_windows)
    write_atomically(tmp_path / "save.json", "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["new"]


def test_on_macos_a_write_is_sent_past_the_drives_cache(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, request: asked.append(request))
    write_atomically(tmp_path / "save.json", "new")
    write_in_place(tmp_path / "time-used.json", "new")
    assert asked == [51] * 3
