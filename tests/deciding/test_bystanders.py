"""What other people say in the room changes nothing unchecked, and is never passed on."""

import json

import numpy as np
import pytest

from corpus import acoustics
from corpus.speakers import RATE, spoken
from corpus.table import Table
from corpus.world import PROMPTS, decider, texts
from harness.living_room import ROOM, hum, talk_with_pauses
from simulation.hosts import Simulation
from voice_games.core.hearing import Acoustics, Hypothesis, Transcript
from voice_games.core.inputs import Spoken
from voice_games.core.intent import Heard, Intent, Manner
from voice_games.listening.clips import hear_samples

TURN = decider("ice_cream_turn")


def across_the_room(text, voice="rms"):
    return acoustics.scene(spoken(text, voice), ROOM, hum(), 25)


def perfectly_heard(expectation, text):
    guesses = (Hypothesis(text),)
    return expectation.judge(Transcript("vosk", guesses, guesses, Acoustics(1))).heard


@pytest.mark.parametrize("text", texts("bystanders.txt"))
def test_however_well_it_is_heard_it_is_at_most_checked(text):
    heard = perfectly_heard(TURN, text.lower())
    # A plea for more time is only answered, and changes nothing.
    assert heard.decision != "act" or heard.intent.manner == Manner.PLEA


@pytest.mark.parametrize(
    ("text", "intent"), [("good night", "quit"), ("see you later", "quit"), ("next person", "pass")]
)
def test_a_goodbye_across_the_room_is_checked(pipeline, text, intent):
    heard = hear_samples(pipeline, TURN, across_the_room(text), RATE)
    assert (str(heard.intent), heard.decision) == (intent, "confirm")


@pytest.mark.parametrize(
    ("text", "intent"), [("quit the game", "quit"), ("skip my turn", "pass"), ("stop", "pause")]
)
def test_the_plain_words_are_taken_at_once(pipeline, text, intent):
    heard = hear_samples(pipeline, TURN, spoken(text, "rms"), RATE)
    assert (str(heard.intent), heard.decision) == (intent, "act")


def test_a_good_night_that_is_returned_is_not_a_yes():
    table = Table("ice-cream", 2)
    for _ in range(2):
        table.signal(perfectly_heard(table.conversation.expectation, "good night"))
    assert str(table.session.confirming.intent) == "quit"


@pytest.mark.parametrize(("gain", "decisions"), [(0.8, []), (4, ["act"])])
def test_a_yes_confirms_only_if_it_is_louder_than_the_television(pipeline, gain, decisions):
    table = Table("ice-cream", 2)
    table.say(PROMPTS.words["mishearings"][table.choices[0]][0])
    assert table.session.confirming
    talk, yes = (
        talk_with_pauses() / 4,
        acoustics.through(np.pad(spoken("yes"), (0, 2 * RATE)), ROOM),
    )
    pipeline.expect(None)
    pipeline.feed(talk)
    pipeline.expect(table.conversation.expectation)
    heard = pipeline.feed(yes * gain * acoustics.loudest(talk) / acoustics.loudest(yes))
    assert [each.decision for each in heard] == decisions


def test_stop_may_go_on_to_be_a_timer(pipeline):
    pieces = spoken("stop", "rms"), np.zeros(RATE // 2, np.float32), spoken("in ten minutes", "rms")
    pipeline.expect(TURN)
    heard = pipeline.feed(np.concatenate(pieces)) + pipeline.flush()
    assert [(str(each.intent), each.decision) for each in heard] == [("timer:10", "confirm")]


@pytest.fixture
def directing():
    play = Simulation("wacky-faces", 3, transcript=True).until_listening()
    play.prepared = []
    play.prepare = lambda replies, speed: play.prepared.extend(replies)
    assert play.conversation.question.context == "wacky_challenge"
    return play


def overhear(play, pipeline, text):
    heard = hear_samples(pipeline, play.state.attention.expectation, spoken(text, "rms"), RATE)
    return play.send(Spoken(heard, ticket=play.ticket)).until_listening()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("dinner is in five minutes", "dinner"),
        ("a letter came from the hospital", "hospital"),
        ("where is the money for the rent", "money"),
    ],
)
def test_overheard_words_are_not_said_shown_or_stored(directing, pipeline, capsys, text, word):
    play = overhear(directing, pipeline, text)
    assert play.session.match.state.own_challenge is None
    passed_on = json.dumps(play.events), capsys.readouterr().out, play.captions, play.prepared
    assert word not in str(passed_on).lower()
    assert word not in str([after.match for _, after in play.stored]).lower()


def test_a_challenge_is_said_back_once_it_is_confirmed(directing, pipeline):
    play = overhear(directing, pipeline, "a monster with a very big nose")
    assert (play.said().endswith("your challenge?"), "nose" in play.said()) == (True, False)
    assert "a monster with a very big nose" in overhear(play, pipeline, "yes").said().lower()


def test_a_challenge_that_says_what_it_is_needs_no_check(directing, pipeline):
    play = overhear(directing, pipeline, "my challenge is a very sleepy monster")
    assert "challenge is: a very sleepy monster!" in play.said().lower()


def test_typed_talk_is_checked_too():
    table = Table("wacky-faces", 3)
    assert "five minutes" not in table.say("dinner is in five minutes")
    assert "the scariest monster" in table.say("the scariest monster")


def test_with_two_challenges_in_the_air_a_yes_confirms_the_words_of_neither():
    table = Table("wacky-faces", 3)
    for text in ("a happy pirate", "a letter from the bank"):
        heard = Heard(
            "", Intent("own_challenge", (text,), Manner.OVERHEARD), "confirm", own_words=True
        )
        table.signal(heard)
    assert "Ava's challenge!" in table.say("yes")


@pytest.mark.parametrize("text", ["am i pregnant", "no because she is pregnant"])
def test_with_the_real_box_only_the_hosts_own_words_are_passed_on(text):
    table = Table("guess-your-face", 2, boxed=True)
    table.say("skip")
    heard = perfectly_heard(table.conversation.expectation, text)
    assert heard.intent
    assert "pregnant" not in str((heard.report(), table.signal(heard), table.match))


@pytest.mark.parametrize(
    "reply",
    [
        "purple is yucky",
        "why purple",
        "no rush",
        "sure is hot",
    ],
)
def test_a_word_in_passing_does_not_answer_a_check(reply):
    table = Table("ice-cream", 2)
    before = table.match
    table.say("people", reply)
    assert (table.match, table.session.refused) == (before, ())
