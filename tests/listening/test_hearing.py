"""Synthetic speech through the real gate and the real recognisers."""

import json
from random import Random

import numpy as np
import pytest
import soundfile
import soxr

from corpus import acoustics
from corpus.speakers import FLITE, RATE, clip, spoken
from corpus.table import Table
from corpus.world import GAMES, LANGUAGE, THEME, decider
from harness.hosting import PROGRAM, run
from voice_games.core.intent import YES
from voice_games.core.theme import KINDS
from voice_games.deciding.decider import Decider
from voice_games.listening.clips import Clip, hear_clip, hear_samples
from voice_games.listening.conditioning import Conditioner
from voice_games.listening.pipeline import Pipeline
from voice_games.recognition.sphinx import SphinxRecogniser
from voice_games.speaking import sounds

pytestmark = pytest.mark.slow

SENTENCE = "put it by the purple figure"


def hear(pipeline, context, *pieces):
    """A number among the pieces is that many seconds of silence."""
    samples = [np.zeros(round(p * RATE), np.float32) if np.isscalar(p) else p for p in pieces]
    heard = hear_samples(pipeline, decider(context), np.concatenate(samples), RATE).report()
    return heard["intent"], heard["decision"]


def play_by_voice(table, pipeline, wanted):
    """Says `wanted(table)` until the game is over. It may be asked about, but never misheard."""
    while not table.over:
        text = wanted(table)
        meant = table.conversation.read(text).intent
        heard = hear_samples(pipeline, table.conversation.expectation, spoken(text, "rms"), RATE)
        assert heard.intent == meant, (text, heard)
        table.signal(heard)
        if heard.decision == "confirm":
            yes = hear_samples(pipeline, table.conversation.expectation, spoken("yes", "rms"), RATE)
            assert (yes.intent, yes.decision) == (YES, "act")
            table.signal(yes)
    return table


@pytest.mark.parametrize(
    ("context", "text", "intent"),
    [
        ("ice_cream_turn", SENTENCE, "guess:purple"),
        ("ice_cream_turn", "green, no wait, blue", "guess:blue"),
        ("ice_cream_turn", "blue no green", "guess:green"),
        ("ice_cream_turn", "what's on the card", "card"),
        ("face_turn", "does my character have a hat", "ask:hat"),
        ("face_turn", "does my character have a monster mouth", "ask:monster_mouth"),
        ("face_turn", "do I have brown eyes", "ask:eyes_brown"),
        ("face_turn", "am I a cuddly purring robot", "final:cuddly,purring,robot"),
        ("menu", "wacky faces", "play:wacky-faces"),
        ("number", "three", "number:3"),
        ("yes_no", "say that again", "repeat"),
    ],
)
@pytest.mark.parametrize("voice", FLITE)
def test_answers_are_acted_on(pipeline, context, text, intent, voice):
    assert hear(pipeline, context, spoken(text, voice)) == (intent, "act")


@pytest.mark.parametrize(
    ("context", "text"),
    [
        ("ice_cream_turn", "where is my blue cup"),
        ("ice_cream_turn", "your shirt is blue"),
        ("ice_cream_turn", "not purple"),
        ("face_turn", "go and brush your teeth"),
        ("number", "dinner is in five minutes"),
    ],
)
@pytest.mark.parametrize("voice", FLITE)
def test_chatter_is_ignored(pipeline, context, text, voice):
    assert hear(pipeline, context, spoken(text, voice)) == (None, "ignore")


@pytest.mark.parametrize("text", ["moo!", "boo!", "ha ha ha", "green? no way."])
@pytest.mark.parametrize("voice", FLITE)
def test_a_play_noise_or_a_refusal_is_not_played_as_a_colour(pipeline, text, voice):
    intent, decision = hear(pipeline, "ice_cream_turn", spoken(text, voice))
    assert not (str(intent).startswith("guess") and decision == "act")


def test_a_channel_that_carries_the_hosts_own_playback_is_not_taken_for_the_microphone():
    conditioner, hiss = Conditioner(RATE, 2), np.random.default_rng(0).normal(0, 1e-3, RATE // 2)
    narration, word = spoken("which colour", "rms"), spoken("blue") / 20

    def heard(playback, microphone, host_is_sounding):
        both = np.stack((playback, microphone), axis=1).astype(np.float32)
        blocks = np.array_split(both, len(both) // 480)
        return np.concatenate([conditioner.process(b.ravel(), host_is_sounding) for b in blocks])

    heard(narration, narration / 10, True)
    heard(0 * hiss, hiss, False)
    assert heard(0 * word, word, False) == pytest.approx(word, abs=1e-3)


def test_noise_and_the_drum_roll_are_not_speech(pipeline):
    hiss = np.random.default_rng(0).normal(0, 0.05, 20 * RATE).astype(np.float32)
    drum = soxr.resample(sounds.sound("drum"), sounds.RATE, RATE)
    pipeline.expect(decider("ice_cream_turn"))
    assert pipeline.feed(np.concatenate((hiss, 0 * hiss[:RATE], drum))) + pipeline.flush() == []


def test_a_fragment_waits_for_the_rest(pipeline):
    assert hear(pipeline, "face_turn", spoken("is my"), 1.5, spoken("hair red")) == (
        "ask:hair_red",
        "act",
    )


def test_a_complete_answer_is_taken_before_half_a_second_of_silence(pipeline):
    pipeline.expect(decider("ice_cream_turn"))
    word = spoken("purple", "rms")
    word = word[: np.flatnonzero(abs(word) > 0.01)[-1]]
    assert len(pipeline.feed(np.concatenate((word, np.zeros(round(0.4 * RATE), np.float32))))) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_part_names_are_confused(pipeline, kind):
    heard = [hear(pipeline, "face_part", spoken(name, "rms"))[0] for name in THEME.names(kind)]
    assert heard == [f"part:{name}" for name in THEME.names(kind)]


@pytest.mark.parametrize("voice", FLITE)
def test_a_shout_is_taken_and_a_whisper_is_understood(pipeline, voice):
    sound = np.pad(spoken("put it by the green figure", voice), RATE)
    assert hear(pipeline, "ice_cream_turn", acoustics.shouted(sound)) == ("guess:green", "act")
    assert hear(pipeline, "ice_cream_turn", acoustics.whispered(sound))[0] == "guess:green"


@pytest.mark.parametrize(
    ("rate", "subtype", "changed"),
    [
        pytest.param(48000, "PCM_16", lambda s: np.stack((s, s), 1), id="48 kHz stereo"),
        pytest.param(44100, "PCM_24", lambda s: s, id="44.1 kHz 24-bit"),
        pytest.param(16000, "FLOAT", lambda s: s, id="float"),
        pytest.param(48000, "PCM_16", lambda s: np.stack((0 * s, s), 1), id="one channel only"),
        pytest.param(16000, "PCM_16", lambda s: np.stack((s, -s), 1), id="antiphase"),
        pytest.param(16000, "PCM_16", lambda s: s / 32, id="30 dB too quiet"),
        pytest.param(16000, "PCM_16", lambda s: np.clip(s * 10, -1, 1), id="clipped"),
        pytest.param(16000, "PCM_16", lambda s: s / 2 + 0.3, id="DC offset"),
        pytest.param(8000, "PCM_16", lambda s: s, id="8 kHz"),
        pytest.param(16000, "PCM_16", lambda s: np.pad(s, (25 * RATE, 0)), id="late"),
    ],
)
def test_any_microphone_gives_the_same_result(pipeline, tmp_path, rate, subtype, changed):
    for text in (SENTENCE, "purple"):
        soundfile.write(
            tmp_path / "c.wav",
            changed(soxr.resample(spoken(text, "rms"), RATE, rate)),
            rate,
            subtype,
        )
        heard = hear_clip(pipeline, decider("ice_cream_turn"), Clip.open(f"{tmp_path}/c.wav"))
        assert (str(heard.intent), heard.decision) == ("guess:purple", "act")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_finished_with_single_words(pipeline, game):
    def one_word(table):
        choice = table.conversation.question.choices[0]
        if choice.name == "ask":
            return next(names[0] for names in table.view["left"].values() if names[1:])
        word = {"begin_final": "final", "pick": "one", "seat": "one"}.get(choice.name)
        return word or table.choices[0].split()[-1]

    assert play_by_voice(Table(game, 1, computers=2), pipeline, one_word).over


@pytest.mark.parametrize("game", GAMES)
def test_each_game_with_the_real_box_is_finished_by_speech(pipeline, game):
    random = Random(3)
    table = Table(game, 3, boxed=True)
    assert play_by_voice(table, pipeline, lambda table: random.choice(table.choices[:4])).over


@pytest.mark.parametrize("voice", FLITE)
@pytest.mark.parametrize("word", ["yes", "no"])
def test_the_second_listen_serves_pocketsphinx(moonshine, word, voice):
    pipeline = Pipeline(SphinxRecogniser(), moonshine)
    assert hear(pipeline, "yes_no", spoken(word, voice)) == (word, "act")


@pytest.mark.parametrize("recogniser", ["vosk", "pocketsphinx"])
def test_one_listen_can_finish_a_game_as_it_was_meant(vosk, recogniser):
    vosk.forget_voices()
    pipeline = Pipeline(vosk if recogniser == "vosk" else SphinxRecogniser())
    table = play_by_voice(Table("ice-cream", 2), pipeline, Table.suggested)
    typed = Table("ice-cream", 2)
    assert table.view == typed.finish(lambda choices: typed.suggested()).view


def test_hear_reports_each_clip_in_order(home):
    (home / "phrases.txt").write_text("Open the door!\n\nFeed the cat\n")
    clips = [clip("feed the cat"), clip("open a door")]
    lines = run(home, "hear", "--phrases", home / "phrases.txt", *clips).stdout.splitlines()
    reports = [(line["input"], line["intent"]) for line in map(json.loads, lines)]
    assert reports == [(str(clips[0]), "Feed the cat"), (str(clips[1]), "Open the door!")]


def test_hear_judges_with_the_choices_on_offer(home):
    def heard(*offer):
        typed = "2\npebble\nblue\n"
        lines = run(home, "hear", "--context", "ice_cream_turn", *offer, typed=typed).stdout
        return [json.loads(line)["intent"] for line in lines.splitlines()]

    assert heard() == [None, "guess:purple", "guess:blue"]
    assert heard("--offer", "green, Yellow,blue") == ["guess:yellow", None, "guess:blue"]


@pytest.mark.parametrize(
    ("context", "offer", "second"),
    [
        ("face_turn", "do I have a hat,my own question,final guess", "own_question"),
        ("who", "Ava,Ben,Cy", "seat:1"),
    ],
)
def test_any_questions_choices_can_be_offered(home, context, offer, second):
    typed = offer.split(",")[1]
    done = run(home, "hear", "--context", context, "--offer", offer, typed=typed)
    assert json.loads(done.stdout)["intent"] == second


@pytest.mark.parametrize("offer", ["green,pink", "", ","])
def test_an_offer_that_is_no_choice_gets_one_line(home, offer):
    done = run(home, "hear", "--context", "ice_cream_turn", "--offer", offer, typed="blue\n")
    assert (done.returncode, done.stdout, "choice" in done.stderr) == (2, "", True)


def test_a_list_of_phrases_ignores_other_sentences(pipeline):
    phrases = Decider(LANGUAGE.of_phrases(["open the door", "feed the cat", "turn on the light"]))
    for text in ("we are going to the seaside on sunday", "who left these shoes on the stairs"):
        for voice in FLITE:
            assert hear_samples(pipeline, phrases, spoken(text, voice), RATE).decision == "ignore"


@pytest.mark.parametrize("limit", ["-d 400000", "-v 1000000"])
def test_too_low_a_memory_limit_is_named_where_it_would_hang(home, limit):
    limited = ("bash", "-c", f'ulimit {limit}; exec "$@"', "-", *PROGRAM)
    done = run(home, "hear", "--context", "yes_no", clip("yes"), program=limited)
    assert (done.returncode, f"ulimit {limit[:2]}" in done.stderr) == (1, True)


def test_a_missing_or_non_audio_clip_gets_one_line(home):
    (home / "notes.wav").write_text("not audio")
    for path, words in (
        (home / "notes.wav", "not audio"),
        (home / "gone.wav", "can't read"),
        (home, "can't read"),
    ):
        done = run(home, "hear", "--context", "yes_no", path)
        assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (1, 1, True)


def test_the_demo_speaks_a_whole_game(home):
    # This seed deals a short game.
    done = run(home, "demo", "ice-cream", "--brief", "--seed", "11", "--out", home / "demo.wav")
    assert (done.returncode, done.stderr) == (0, "")
    assert "PENGUIN: " in done.stdout
    assert "(fanfare)" in done.stdout
    assert soundfile.info(home / "demo.wav").duration > 30


def test_audio_can_be_piped_to_hear(home):
    sound = clip("yes").read_bytes()
    for name in ("-", "/dev/stdin"):
        done = run(home, "hear", "--context", "yes_no", name, typed=sound)
        assert json.loads(done.stdout)["intent"] == "yes"
    done = run(home, "hear", "--context", "yes_no", typed=sound)
    assert (done.returncode, done.stdout, "give - as the clip" in done.stderr) == (2, "", True)


def test_a_well_used_free_decoder_is_renewed_and_the_new_one_hears(vosk, pipeline, monkeypatch):
    monkeypatch.setattr("voice_games.recognition.vosk._FREE_DECODER_SECONDS", 1)
    grammar = decider("ice_cream_turn").grammar
    _, first = vosk.decoders(grammar)

    heard = [hear(pipeline, "ice_cream_turn", spoken(SENTENCE)) for _ in range(2)]

    assert heard == [("guess:purple", "act")] * 2
    assert vosk.decoders(grammar)[1] is not first
