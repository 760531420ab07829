import os

# One thread each, as in the host: idle ones spin, and take the other workers' processor time. This
# must come before numpy is imported.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

import pytest
from hypothesis import settings

from corpus.assets import VOSK
from corpus.listeners import second_listener
from harness.browsing import chromium, open_screen
from harness.room import VirtualRoom
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.vosk import VoskRecogniser
from voice_games.storage.home import Home

pytest.register_assert_rewrite("tests.support.screens")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


# A test that uses one of these is marked slow.
SLOW_FIXTURES = {"browser", "room", "moonshine"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if group := _group(item):
            item.add_marker(pytest.mark.xdist_group(group))


def _group(item):
    """Names the group, if any, that the test runs in. Each has one worker, and starts at once.

    Tests that wait for sound to play would otherwise crowd each other, or be left to the end.
    """
    if item.path.name.startswith("test_live"):
        return "live"
    if "room" in item.fixturenames or item.path.name in ("test_doctor.py", "test_devices.py"):
        return "devices"
    return "browser" if "browser" in item.fixturenames else None


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def at_home(home, monkeypatch):
    """For commands and hosts that run in the test's own process."""
    monkeypatch.setenv("VOICE_GAMES_HOME", str(home))
    return Home.inside(home)


@pytest.fixture(scope="session")
def vosk():
    assert VOSK.is_dir(), "the Vosk model is missing: run script/test, which fetches it"
    return VoskRecogniser(VOSK)


@pytest.fixture(scope="session")
def moonshine():
    return second_listener()


@pytest.fixture
def pipeline(vosk, moonshine):
    vosk.forget_voices()
    return Pipeline(vosk, moonshine)


@pytest.fixture
def room():
    with VirtualRoom() as virtual:
        yield virtual


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def screens(browser):
    """Opens screens, and afterwards checks that nothing went wrong on any of them."""
    opened = []

    def new(*args, hurried=True, **options):
        opened.append(open_screen(browser, *args, hurried=hurried, **options))
        return opened[-1]

    yield new
    errors = [error for page in opened for error in page.errors]
    for page in opened:
        page.context.close()
    assert errors == []
