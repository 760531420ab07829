"""A family's talk, typed and spoken, with the real sentence model and without it."""

import psutil
import pytest

from corpus.speakers import FLITE, RATE, spoken
from corpus.world import (
    LINES,
    MAIN_CONTEXTS,
    PROMPTS,
    QUESTIONS,
    covers,
    decider,
    rows,
    utterances,
)
from harness.hosting import Running, run
from voice_games.deciding.decider import Decider
from voice_games.listening.clips import hear_samples
from voice_games.understanding.language import Language

WITHOUT_THE_MODEL = Language(PROMPTS)
COSTLY = {rule.intent for rule in PROMPTS.remarks["people"] if rule.cost == "lot"}


def report(context, text, language=None):
    listening = (
        Decider(language.understanding(QUESTIONS[context])) if language else decider(context)
    )
    heard = listening.read(text).report()
    return heard["intent"], heard["decision"]


@pytest.mark.parametrize("row", rows(LINES / "family.tsv"), ids=lambda row: row["text"])
def test_things_a_family_says_need_no_model(row):
    for context in MAIN_CONTEXTS if row["context"] == "any" else [row["context"]]:
        for language in (None, WITHOUT_THE_MODEL):
            intent, decision = report(context, row["text"], language)
            got = f"{decision} {intent} at {context}: see docs/understanding.md#mending-a-phrasing"
            if row["expected"] == "none":
                assert decision != "act", got
            else:
                assert covers(row["expected"], intent), got
                # In words that no template has, what costs a lot is checked.
                assert decision == "act" or intent.partition(":")[0] in COSTLY, got


def test_the_model_understands_phrasings_that_no_template_has():
    lines = utterances(LINES / "family-held-out.tsv")
    shares = []
    for language in (WITHOUT_THE_MODEL, None):
        results = [(meant, *report(context, text, language)) for context, text, meant in lines]
        right = [covers(meant, intent) for meant, intent, _ in results if meant]
        wrong = [d == "act" and not covers(meant, intent) for meant, intent, d in results]
        assert sum(wrong) / len(wrong) <= 0.03
        shares.append(sum(right) / len(right))
    assert 0.8 <= shares[0] < shares[1] >= 0.9


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("could you not talk so slowly", "faster"),
        ("why are you talking so fast", "slower"),
        ("you aren't loud enough", "louder"),
        ("not too loud please", "quieter"),
        ("so loud", "quieter"),
        ("very loud", "quieter"),
        ("really quiet", "louder"),
        ("very slowly", "slower"),
        ("speak less quietly", "louder"),
        ("i can't hear you speak up", "louder"),
        ("why don't you talk faster", "faster"),
        ("turn the volume up to four", "volume:4"),
        ("turn the volume down by two", "quieter"),
        ("speed 1.5", "speed:1.5"),
        ("it isn't hard enough", "harder"),
        ("don't make it so hard", "easier"),
        ("don't talk faster", None),
        ("don't turn it up", None),
        ("please don't make it easier", None),
        ("it's not too loud", None),
        ("that's fast enough", None),
        ("don't turn off the sound effects", None),
        ("i'm not sad", None),
        ("i don't want to pass", None),
        ("don't let daddy play", None),
        ("maybe yes maybe no", None),
        ("that is not true", "no"),
        ("that's not wrong", "yes"),
        ("i don't think that's correct", "no"),
        ("i'm not sure if that's right", None),
    ],
)
def test_a_negation_never_gives_its_opposite(text, intent):
    assert report("yes_no", text)[0] in ({intent} if intent else {None, "hint"})


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("call me Zoë", "rename:Zoë"),
        ("my name is mary jane", "rename:Mary Jane"),
        ("Can Ярослав play too?", "join:Ярослав"),
        ("skip Owl's turn", "pass:Owl"),
        ("call me later", None),
        ("stop in 25 minutes", "timer:25"),
        ("forty five more minutes", "timer:45"),
        ("stop in one hour and ten minutes", "timer:70"),
        ("stop in an hour and a half", "timer:90"),
        ("set a timer for 1.5 hours", "timer:90"),
        ("stop in a hundred and twenty minutes", "timer:120"),
        ("stop in three quarters of an hour", "timer:45"),
        ("stop in ninety seconds", "timer:2"),
        ("one more hour then bed", "timer:60"),
        ("give me a minute", "chat:thinking"),
        ("turn off the timer", "cancel_timer"),
        ("me, Xiomara and my two brothers", "number:4"),
    ],
)
def test_names_and_numbers(text, intent):
    assert report("number", text)[0] == intent


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("tell me a joke", "chat:joke"),
        ("that's not fair", "chat:unfair"),
        ("my sister wants to play", "join"),
        ("could you not talk so slowly", "faster"),
        ("where is my blue cup", None),
        ("did you feed the cat", None),
    ],
)
@pytest.mark.parametrize("voice", FLITE)
def test_spoken_remarks(pipeline, text, intent, voice):
    heard = hear_samples(pipeline, decider("ice_cream_turn"), spoken(text, voice), RATE)
    assert heard.report()["intent"] == intent


@pytest.mark.parametrize("name", ["Sam", "Xiomara", "Tadhg"])
def test_a_spoken_name_is_checked_or_left_out(pipeline, name):
    sound = spoken(f"my name is {name}", "rms")
    heard = hear_samples(pipeline, decider("ice_cream_turn"), sound, RATE)
    assert heard.decision == "confirm"
    assert str(heard.intent) == ("rename:Sam" if name == "Sam" else "rename")


def test_a_damaged_sentence_model_costs_one_warning(home):
    (home / "model").mkdir()
    for name in ("model_quantized.onnx", "tokenizer.json"):
        (home / "model" / name).write_text("half a download")
    typed = "tell me a joke\nsomething quite different\nand another thing\n"
    done = run(
        home, "hear", "--context", "menu", typed=typed, VOICE_GAMES_SENTENCE_MODEL=home / "model"
    )
    assert "chat:joke" in done.stdout
    assert (done.returncode, done.stderr.count("voice-games setup")) == (0, 1)


def test_a_crash_of_the_sentence_model_costs_no_line(home):
    with Running(home, "play", "ice-cream", "--players", "Ava,Ben", "--text") as host:
        for line in ("tell us how the points stand", "who has got the furthest so far"):
            host.type(line)
            assert host.next("heard")["intent"] == "score"
            (model,) = psutil.Process(host.process.pid).children()
            model.kill()
            host.type("could you possibly speak a bit more quietly")
            assert host.next("heard")["intent"] == "quieter"
