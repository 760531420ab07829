"""A download from a server on the loopback address that behaves like home Wi-Fi."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import pytest

from voice_games.core.errors import VoiceGamesError
from voice_games.storage import downloading
from voice_games.storage.models import Download, Model, ModelStore, manifest

FILE = Random(0).randbytes(400_000)
PIECE = 65_536


class Flaky(BaseHTTPRequestHandler):
    """Each request meets the next of the server's faults."""

    def do_GET(self):
        server = self.server
        fault = server.faults.pop(0) if server.faults else ""
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if fault != "no ranges" else 0
        server.starts.append(start)
        if fault.startswith("429"):
            self.send_response(429)
            self.send_header("RateLimit" if "t=" in fault else "Retry-After", fault[4:])
            return self.end_headers()
        if fault in ("busy", "broken") or start >= len(FILE):
            return self.send_error({"busy": 503, "broken": 500}.get(fault, 416))
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(FILE) - start))
        self.end_headers()
        self.wfile.write(FILE[start:][: PIECE if fault in ("stall", "drop") else None])
        return fault == "stall" and server.finished.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(downloading, "RETRY_SECONDS", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Flaky) as serving:
        serving.faults, serving.starts, serving.finished = [], [], threading.Event()
        threading.Thread(target=serving.serve_forever, args=(0.01,), daemon=True).start()
        yield serving
        serving.finished.set()
        serving.shutdown()


def fetched(server, part, *faults):
    server.faults[:], server.starts[:] = faults, []
    url = f"http://127.0.0.1:{server.server_port}/file"
    downloading.fetch("file", [url], hashlib.sha256(FILE).hexdigest(), part, True, 360)
    assert part.read_bytes() == FILE
    return [start // PIECE for start in server.starts]


def test_it_goes_on_from_where_it_stalled_or_dropped(server, tmp_path, monkeypatch):
    monkeypatch.setattr(downloading, "TIMEOUT_SECONDS", (30, 4))
    assert fetched(server, tmp_path / "part", "stall", "drop", "busy", "drop") == [0, 1, 2, 2, 3]


def test_it_waits_as_long_as_a_busy_server_asks(server, tmp_path, monkeypatch):
    waits = []
    monkeypatch.setattr(downloading, "RETRY_SECONDS", 1)
    monkeypatch.setattr(downloading.time, "sleep", waits.append)
    fetched(server, tmp_path / "part", "429", "429 soon", "busy", "429 300", '429 "api";r=0;t=40')
    assert waits == [1, 1, 2, 300, 40]


@pytest.mark.parametrize(("fault", "cause"), [("429 300", "too many requests"), ("busy", "busy")])
def test_a_server_that_stays_busy_is_tried_again_at_the_next_start(
    server, tmp_path, monkeypatch, fault, cause
):
    monkeypatch.setattr(downloading, "RETRY_SECONDS", 1)
    monkeypatch.setattr(downloading.time, "sleep", lambda seconds: None)
    server.faults[:] = [fault] * 50
    file = Download("file", "0" * 64, [f"http://127.0.0.1:{server.server_port}/file"])
    model, store = Model("model", "", "", [file]), ModelStore(tmp_path)
    with pytest.raises(VoiceGamesError, match=cause):
        store.download(model, lambda folder: None)
    assert not store.failed_lately(model)


def test_a_fixed_revision_is_tried_before_a_main_branch():
    for file in (file for kind, m in manifest().items() if kind != "vosk" for file in m.files):
        assert ["/main/" in url for url in file.urls] == [False, True]


def test_a_server_that_cannot_resume_sends_it_all_again(server, tmp_path):
    assert fetched(server, tmp_path / "part", "drop", "no ranges") == [0, 0]


def test_it_gives_up_in_the_end_and_the_next_try_goes_on(server, tmp_path):
    with pytest.raises(VoiceGamesError, match="answered 500"):
        fetched(server, tmp_path / "part", "drop", "drop", *["broken"] * 50)
    assert fetched(server, tmp_path / "part") == [2]


@pytest.mark.parametrize("left", [b"rubbish", FILE, FILE + b"more"], ids=len)
def test_whatever_an_earlier_try_left_the_file_comes_out_whole(server, tmp_path, left):
    (tmp_path / "part").write_bytes(left)
    assert len(fetched(server, tmp_path / "part")) == (1 if left == FILE else 2)
