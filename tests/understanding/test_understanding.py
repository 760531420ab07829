import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.world import LINES, MAIN_CONTEXTS, decider, rows, utterances


def report(context, text):
    heard = decider(context).read(text).report()
    return heard["intent"], heard["decision"]


@pytest.mark.parametrize("row", rows(LINES / "utterances.tsv"), ids=lambda row: row["text"])
def test_things_players_say(row):
    expected = (None, "ignore") if row["expected"] == "none" else (row["expected"], "act")
    for context in MAIN_CONTEXTS if row["context"] == "any" else [row["context"]]:
        assert report(context, row["text"]) == expected, f"at {context}"


@pytest.mark.parametrize("text", ["uh", "um", "uh well", "er, so, um"])
def test_hesitating_is_no_answer(text):
    assert decider("yes_no").read(text).intent is None


def test_phrasings_that_the_templates_were_not_written_for():
    results = [
        (meant, decider(context).read(text))
        for context, text, meant in utterances(LINES / "held-out.tsv")
    ]
    understood = [heard.report()["intent"] == meant for meant, heard in results if meant]
    wrong = [str(heard.intent) != meant for meant, heard in results if heard.decision == "act"]
    assert sum(understood) / len(understood) >= 0.95
    assert sum(wrong) / len(results) <= 0.02


@pytest.mark.parametrize(
    ("context", "text", "intent", "decision"),
    [
        ("ice_cream_turn", "  PURPLE!!! ", "guess:purple", "act"),
        ("ice_cream_turn", "It\u2019s blue.", "guess:blue", "act"),
        ("ice_cream_turn", "I think it's blue", "guess:blue", "act"),
        ("ice_cream_turn", "gween", "guess:green", "act"),
        ("ice_cream_turn", "bwue bwue bwue", "guess:blue", "act"),
        ("ice_cream_turn", "lellow", "guess:yellow", "act"),
        ("ice_cream_turn", "blue, not green", "guess:blue", "act"),
        ("ice_cream_turn", "blue know green", "guess:green", "act"),
        ("ice_cream_turn", "orange actually know yellow", "guess:yellow", "act"),
        ("ice_cream_turn", "I know green", "guess:green", "act"),
        ("face_turn", "does she have glasses on", "ask:glasses", "act"),
        ("face_turn", "she took my hat", None, "ignore"),
        ("ice_cream_turn", "purpel", "guess:purple", "act"),
        ("ice_cream_turn", "people", "guess:purple", "confirm"),
        ("ice_cream_turn", "blue or green", None, "ignore"),
        ("ice_cream_turn", "don't quit", None, "ignore"),
        ("number", "3", "number:3", "act"),
        ("number", "fwee", "number:3", "act"),
        ("yes_no", "yes or no", None, "ignore"),
        ("face_turn", "do I have brown eyes no blue", "ask:eyes_blue", "act"),
        (
            "face_turn",
            "am I a cuddly purring robot, no, pirate",
            "final:cuddly,purring,pirate",
            "act",
        ),
        ("asleep", "Wake up, games!", "resume", "act"),
        ("asleep", "help", None, "ignore"),
    ],
)
def test_habits_of_speech_and_typing(context, text, intent, decision):
    assert report(context, text) == (intent, decision)


def test_a_huge_line_is_no_move_even_if_it_starts_like_one():
    assert report("ice_cream_turn", "blue " * 200_000) == (None, "ignore")


@given(st.sampled_from(MAIN_CONTEXTS), st.text())
def test_any_text_is_read_without_letting_control_characters_through(context, text):
    assert not any(ord(char) < 32 for char in decider(context).read(text).text)
