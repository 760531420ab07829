import pytest

from corpus import acoustics
from corpus.speakers import FLITE, RATE, spoken
from corpus.world import asleep
from harness.hosting import Running, settings
from harness.living_room import ROOM, television
from voice_games.listening.clips import hear_samples
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.sphinx import SphinxRecogniser

USUAL = "wake up games"


def wakings(pipeline, phrase, texts):
    heard = (
        hear_samples(pipeline, asleep(phrase), spoken(text, voice), RATE)
        for text in texts
        for voice in FLITE
    )
    return [each.decision for each in heard]


@pytest.mark.parametrize("phrase", [USUAL, "calling all monsters"])
def test_the_phrase_wakes_inside_other_words(pipeline, phrase):
    texts = [phrase, f"{phrase} please", f"all right then {phrase} we are ready"]
    assert set(wakings(pipeline, phrase, texts)) == {"act"}


@pytest.mark.parametrize(
    ("phrase", "misses"),
    [
        (USUAL, ["wake up James", "wake up", "wake up your brother", "I like card games"]),
        ("calling all monsters", ["calling all doctors", "calling all", "I saw monsters"]),
    ],
)
def test_near_misses_neither_wake_nor_are_queried(pipeline, phrase, misses):
    assert set(wakings(pipeline, phrase, misses)) == {"ignore"}


def test_it_wakes_over_the_television(pipeline):
    sound = acoustics.scene(spoken(f"{USUAL} please", "rms"), ROOM, television(), 15)
    assert hear_samples(pipeline, asleep(USUAL), sound, RATE).decision == "act"


def test_resume_wakes_too(pipeline):
    assert wakings(pipeline, USUAL, ["resume"]) == ["act"] * len(FLITE)


def test_pocketsphinx_can_wake_and_sleep_through_talk():
    spare = Pipeline(SphinxRecogniser())
    assert set(wakings(spare, USUAL, [USUAL, "resume"])) == {"act"}
    assert set(wakings(spare, USUAL, ["where is my blue cup"])) == {"ignore"}


@pytest.mark.parametrize(
    ("phrase", "typed", "decision"),
    [
        (USUAL, "Come on, wake up games, please!", "act"),
        (USUAL, "wake up, um, games", "act"),
        (USUAL, "wake up James", "ignore"),
        (USUAL, "wake up the games", "ignore"),
        ("hello teapot", "oh hello tea pot", "act"),
        ("hello teapot", "othello teapot", "ignore"),
        ("Play, please!", "can we play please", "act"),
        ("Play, please!", "go and play", "ignore"),
    ],
)
def test_typed_phrases(phrase, typed, decision):
    assert asleep(phrase).read(typed).decision == decision


def test_a_phrase_that_can_never_be_heard_is_reported(home, room):
    settings(home, wake_phrase="hello zorblaxian", voice="off")
    with Running(home, **room.variables) as host:
        assert "it is: wake up games" in host.said("zorblaxian")["text"]
        assert "set a wake_phrase" in host.log.read_text()
