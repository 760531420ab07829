import pytest
from hypothesis import settings

from corpus.assets import VOSK
from tests.support.room import VirtualRoom
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.vosk import VoskRecogniser

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest go first, or the run would end with one worker waiting for sound to play."""
    items.sort(key=lambda item: item.path.name != "test_live_living_room.py")


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture(scope="session")
def vosk():
    assert VOSK.is_dir(), "the Vosk model is missing: run script/test, which fetches it"
    return VoskRecogniser(VOSK)


@pytest.fixture
def pipeline(vosk):
    vosk.forget_voices()
    return Pipeline(vosk)


@pytest.fixture
def room():
    with VirtualRoom() as virtual:
        yield virtual
