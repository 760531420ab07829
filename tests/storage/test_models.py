"""Downloads, from a server on the loopback address."""

import hashlib
import json
import os
import shutil
import socket
import sys
import threading
import zipfile
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from corpus import speakers
from corpus.assets import VOSK
from harness.hosting import run
from voice_games.app.models import Models
from voice_games.core.errors import VoiceGamesError
from voice_games.storage import downloading
from voice_games.storage.models import Download, ModelStore, manifest

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("served") / "model.zip"
    with zipfile.ZipFile(path, "w") as zipped:
        for file in VOSK.rglob("*"):
            zipped.write(file, file.relative_to(VOSK.parent))
    return path


@pytest.fixture(scope="module")
def server(archive):
    handler = partial(SimpleHTTPRequestHandler, directory=archive.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{serving.server_port}"
        serving.shutdown()


@pytest.fixture
def models(home, archive, monkeypatch):
    monkeypatch.delenv("VOICE_GAMES_MODEL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(downloading, "TIMEOUT_SECONDS", (1, 1))

    def served_from(*urls, sha256=None):
        file = Download(
            "model.zip", sha256 or hashlib.sha256(archive.read_bytes()).hexdigest(), urls
        )
        return Models(
            ModelStore(home / "models"),
            catalogue={"vosk": replace(manifest()["vosk"], files=[file])},
        )

    return served_from


def test_a_first_start_tries_each_address_and_installs(models, server, home, capsys):
    folder = models(f"{server}/gone.zip", f"{server}/model.zip").vosk_folder()
    assert (folder / "am" / "final.mdl").is_file()
    assert list((home / "models").iterdir()) == [folder]
    assert "Downloading model.zip: 100%\n" in capsys.readouterr().err


def test_a_download_clears_away_one_that_was_cut_off_long_ago(models, server, home):
    abandoned, running = home / "models" / ".new-a", home / "models" / ".new-b"
    for scratch in (abandoned, running):
        (scratch / "model").mkdir(parents=True)
    os.utime(abandoned, (0, 0))
    folder = models(f"{server}/model.zip").vosk_folder()
    assert set((home / "models").iterdir()) == {folder, running}


def test_a_wrong_checksum_installs_nothing(models, server, home):
    with pytest.raises(VoiceGamesError, match="checksum"):
        models(f"{server}/model.zip", sha256="0" * 64).vosk_folder()
    assert not any(path.is_dir() for path in (home / "models").iterdir())


def test_a_silent_host_is_given_up_on_and_not_tried_at_the_next_start(models, caplog):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/model.zip"
        first, second = models(url), models(url)
        assert (
            type(first.recogniser).__name__
            == type(second.recogniser).__name__
            == "SphinxRecogniser"
        )
    assert (first.fallback_is_unannounced, second.fallback_is_unannounced) == (True, False)
    (message,) = caplog.messages
    assert "didn't answer" in message
    assert "voice-games setup --from FILE" in message


def test_without_pocketsphinx_it_says_that_the_model_is_needed(models, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    with pytest.raises(VoiceGamesError, match=r"the Vosk model is needed.*answered 404"):
        models(f"{server}/gone.zip").recogniser.knows("purple")
    assert models(f"{server}/model.zip").recogniser.name == "vosk"


@pytest.mark.parametrize("as_zip", [True, False])
def test_setup_takes_the_users_own_copy(home, archive, as_zip):
    assert (
        run(home, "setup", "--from", archive if as_zip else VOSK, VOICE_GAMES_MODEL=None).returncode
        == 0
    )
    done = run(home, "setup", VOICE_GAMES_MODEL=None)
    assert (done.returncode, done.stderr) == (0, "")
    assert str(home / "models") in done.stdout


def test_setup_refuses_what_is_not_a_model_and_keeps_the_old_one(home):
    run(home, "setup", "--from", VOSK)
    (home / "notes.zip").write_text("not a zip")
    for source in (home / "notes.zip", home / "missing", VOSK / "conf"):
        done = run(home, "setup", "--from", source)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert (home / "models" / VOSK.name / "graph" / "HCLr.fst").is_file()


@pytest.mark.parametrize("damaged", ["graph/HCLr.fst", "ivector/splice.conf"])
def test_a_damaged_model_gives_a_message_and_pocketsphinx_can_hear(home, damaged):
    shutil.copytree(VOSK, home / "model")
    with (home / "model" / damaged).open("r+b") as file:
        file.truncate(10)
    done = run(
        home,
        "hear",
        "--context",
        "ice_cream_turn",
        speakers.clip("purple", "rms"),
        VOICE_GAMES_MODEL=home / "model",
    )
    assert (done.returncode, "damaged" in done.stderr) == (0, True)
    assert json.loads(done.stdout)["intent"] == "guess:purple"
