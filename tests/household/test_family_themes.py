"""A family's own flavours, faces and challenges: in the file, from a phone, and in play."""

import re

import pytest
from playwright.sync_api import expect

from corpus.table import Table
from corpus.world import THEME, with_theme
from harness.browsing import Serving
from harness.hosting import listening, run
from tests.support.files import DATA
from tests.support.screens import check_access, in_set_up, press
from voice_games.household.themes.editing import Edit, edited, template
from voice_games.household.themes.loading import load_theme, read_theme
from voice_games.household.themes.yaml_file import YamlFile
from voice_games.storage.files import FileProblem

OURS = DATA / "formats" / "theme-2.yaml"


def loaded(text):
    return read_theme(YamlFile(OURS, text))


def uncommented(text):
    return re.sub(r"(?m)^# (?=[a-z ])", "", text)


def playing(game, players=3, **options):
    return Table(game, players, config=with_theme(load_theme(OURS)), **options)


def test_a_first_theme_loads_as_it_was_typed():
    theme = load_theme(DATA / "first-theme.yaml")
    assert theme.names("head") == ("auntie jo", "biscuit", "teddy", "grandad")
    assert [part.description for part in map(theme.part, ("biscuit", "teddy"))] == [
        "our dog",
        "one of a kind",
    ]


def test_additions_join_the_built_in_ones():
    theme = load_theme(OURS)
    assert theme.names("head") == (*THEME.names("head"), "biscuit", "auntie niamh")
    assert (theme.challenges[:-1], theme.own_kinds) == (THEME.challenges, ())


def test_every_mistake_is_reported_at_once(home):
    (home / "ours.yaml").write_text(
        "figures:\n  purple: {flavour: mud, sond: pop}\n  green: {sound: moo}\n"
        "add:\n  heads:\n    rex: {has: [hatt], size: big}\n    one two three four:\n"
        "    sleepy:\n    rex:\nmouths:\n  jammy:\nchalenges: []\n"
    )
    done = run(home, "theme", "check", home / "ours.yaml")
    lines = [int(each) for each in re.findall(r"^voice-games: .*line (\d+)", done.stderr, re.M)]
    assert (done.returncode, lines) == (1, [2, 3, 6, 6, 7, 8, 9, 10, 12])


def test_a_new_theme_is_valid_as_it_stands_or_uncommented_and_overwrites_nothing(home):
    assert run(home, "theme", "new", "ours").returncode == 0
    file = home / "themes" / "ours.yaml"
    assert load_theme(file) == THEME
    examples = uncommented(template())
    assert "auntie niamh" in loaded(examples).names("head")
    file.write_text(examples)
    for name in ("Ours.yaml", "../ours", "space"):
        assert run(home, "theme", "new", name).returncode
    assert run(home, "theme", "new", "second").returncode == 0
    asked, _ = listening(home, "play", "guess-your-face", "--players", "Ava,Ben")
    assert (file.read_text(), "biscuit" in asked[0]["view"]["left"]["head"]) == (examples, True)


def test_the_recogniser_knows_every_word_of_the_new_themes_examples(home):
    (home / "ours.yaml").write_text(uncommented(template()))
    done = run(home, "theme", "check", home / "ours.yaml")
    assert (done.returncode, "doesn't know" in done.stdout) == (0, False), done.stdout


def test_their_own_parts_come_early_and_are_taken_in_a_childs_words():
    table = playing("wacky-faces")
    assert "worst guest" in table.say("give me a challenge")
    table.say("give me a challenge", "ready")
    assert {"biscuit", "auntie niamh"} < {*table.choices}
    for words, part in (("the doggy", "biscuit"), ("auntie neeve", "auntie niamh")):
        assert str(table.conversation.read(words).intent) == f"part:{part}"
    table.say("auntie niamh")
    speech = table.conversation.speeches(table.turn.told)[0]
    assert (speech.said, speech.parts[0]) == ("Auntie niamh!", "auntie neeve!")


def test_a_part_with_no_features_can_be_asked_about_by_name():
    table = playing("guess-your-face")
    assert any("biscuit" in choice for choice in table.choices[:2])
    table.say("am I biscuit")
    assert table.state.answers[0] == (("biscuit", "biscuit" in table.state.faces[0]),)


def test_their_own_flavour_gets_the_running_gags():
    evenings = (playing("ice-cream", 2, seed=seed).finish() for seed in range(3))
    said = " ".join(line for table in evenings for line in table.transcript)
    assert "Old sock! Whoever thought of that" in said


def test_the_box_has_its_own_parts_and_play_by_ear_keeps_the_usual_ones():
    boxed, by_ear = (playing("guess-your-face", boxed=boxed) for boxed in (True, False))
    assert boxed.view["left"] == {"mouth": ["grin", "pout", "fangy", "bushy"]}
    assert by_ear.view["left"]["mouth"] == list(THEME.names("mouth"))


@pytest.mark.parametrize(
    "text",
    [
        "# Ours\nadd:\n  heads:\n    Teddy:  # very old\n",
        "# Ours\nADD:\n    Heads: [Teddy]\nfigures:  # very old\n",
        "# Ours\nadd: {heads: {Teddy: \u201cworn\u201d}}  # very old\n",
        "# Ours\nformat: 1  # very old\nadd:\n  heads: [Teddy]\n  challenges:\n    - our #1 cook\n",
    ],
)
def test_an_edit_keeps_the_comments_and_the_rest_and_its_text_stays_text(text):
    odd = "no: [yes] #1 {player} <b>"
    for edit in (
        Edit(("add", "heads"), "007", {"is": odd, "has": ["hat"]}),
        Edit(("add", "heads"), "Rex", {"is": odd, "has": ["hat"]}, was="007"),
        Edit(("add", "challenges"), odd, {}),
        Edit(("figures",), "blue", {"flavour": "no"}),
    ):
        text = edited(YamlFile(OURS, text), edit)
    theme = loaded(text)
    assert ("# Ours" in text, "# very old" in text) == (True, True)
    assert (theme.names("head")[15:], theme.part("rex").description) == (("teddy", "rex"), odd)
    assert (theme.challenges[-1].text, theme.figures[3].flavour) == (odd, "no")


COMMENTED = """add:
  heads:
    # pets
    Biscuit: our dog  # a beagle
    # toys
    Teddy:
  eyes:
    - starry  # Ava's
  challenges:
    # Ben's
    - the worst guest  # his best
# the end
"""


@pytest.mark.parametrize(
    "edit",
    [
        Edit(("add", "heads"), "Rex", {"is": "ours"}, was="biscuit"),
        Edit(("add", "heads"), "biscuit", {}, remove=True),
        Edit(("add", "eyes"), "beady", {"is": "small"}),
        Edit(("add", "challenges"), "the best guest", {}, was="the worst guest"),
        Edit(("add", "challenges"), "the worst guest", {}, remove=True),
    ],
)
def test_every_comment_outlasts_an_edit_in_its_order(edit):
    text = edited(YamlFile(OURS, COMMENTED), edit)
    assert re.findall("#.*", text) == re.findall("#.*", COMMENTED)
    assert loaded(text).names("head")[-1] == "teddy"


def test_the_editor_loses_no_part_and_no_theme(home):
    def put(name, was=""):
        edit = {"section": ["add", "heads"], "name": name, "was": was, "values": {"is": "ours"}}
        return host.post("setup/theme", edit | {"action": "put"}, key).json()

    with Serving(home) as host:
        key = host.parents_key()
        assert "clashes" in " ".join(put("More")["warnings"])
        put("Grandad")
        assert "already" in put("Grandad", was="more")["mistakes"][0]
        (home / "themes" / "winter.yaml").write_text("format: 2\n")
        assert "theme" in host.post("setup", {"values": {"theme": ""}}, key).json()["fields"]


def test_a_file_that_an_edit_would_change_the_meaning_of_is_refused():
    text = "add:\n  heads: &same {teddy: worn}\nbox:\n  heads: *same\n"
    with pytest.raises(FileProblem, match="by hand"):
        edited(YamlFile(OURS, text), Edit(("add", "heads"), "rex", {"is": "ours"}))


def test_a_parent_adds_a_pet_from_a_phone_and_hears_it_in_the_next_game(home, screens):
    with Serving(home) as host:
        page = in_set_up(screens, host)
        press(page, "Make it yours")
        press(page, "Add a head")
        advice = page.locator(".foot")
        for name, fault in (("Sleepy", "clashes"), ("Tigger", "sounds much the same")):
            page.get_by_label("Name").fill(name)
            expect(advice).to_contain_text(fault)
        page.get_by_label("Name").fill("Biscuit")
        page.get_by_label("fur", exact=True).press("Enter")
        page.get_by_label("Colour").select_option("orange")
        expect(page.locator(".preview [data-feature=fur]").first).to_be_attached()
        check_access(page)
        press(page, "Hear it")
        host.said("Biscuit!")
        press(page, "Save")
        expect(advice).to_contain_text("Saved")
        press(page, "toe jam")
        page.get_by_label("Flavour").fill("Old sock")
        press(page, "Save")
        expect(page.get_by_role("button", name="old sock")).to_be_visible()
        check_access(page)
        for line in ("wacky faces", "three", "1", *["tricky"] * 3, "give me a challenge", "ready"):
            host.type(line)
        host.next("listening", where=lambda event: "biscuit" in event["choices"])
    text = (home / "themes" / "family.yaml").read_text()
    assert ("Biscuit" in text, "# These join" in text) == (True, True)
