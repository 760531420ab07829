"""A child takes any offer in her own words, or is led, and is answered honestly."""

from dataclasses import replace
from random import Random

import pytest

from corpus.table import Table
from corpus.world import GAMES, THEME, with_theme
from harness.hosting import listening, run
from voice_games.core.party import Seat
from voice_games.household.themes.loading import SHIPPED, shipped_theme

THREE = tuple(map(Seat, ("Mia", "Leo", "Mum")))


def building(theme="built-in"):
    """Leo is offered the pumpkin, the robot and the dragon."""
    table = Table("wacky-faces", THREE, config=with_theme(shipped_theme(theme)))
    table.say("give me a challenge", "ready")
    return table


def worn(table):
    return [name for name in table.state.faces[1] if name]


@pytest.mark.parametrize(
    ("words", "part"),
    [
        ("the first one", "pumpkin"),
        ("the one in the middle", "robot"),
        ("the last one", "dragon"),
        ("sparkly", "sparkling"),
        ("the kissy one", "kissing"),
        ("no I want the kitty instead", "tiger"),
        ("angry eyes", "grumpy"),
        ("a scary one", "dragon"),
        ("the one with wings", "dragon"),
        ("the wobot one because it's shiny", "robot"),
        ("I want to be the princess", "princess"),
    ],
)
def test_her_own_words_take_the_part(words, part):
    table = building()
    table.say(words)
    assert (worn(table), table.session.players) == ([part], building().session.players)


def test_where_several_fit_those_are_offered_and_counted():
    table = building()
    table.say("one with a hat")
    assert all("hat" in THEME.part(name).features for name in table.choices[:3])
    last = table.choices[2]
    table.say("the last one")
    assert worn(table) == [last]


@pytest.mark.parametrize(
    ("words", "part"), [("I want a dinosaur", "dragon"), ("I wanna be a lion", "tiger")]
)
def test_what_is_only_like_it_is_offered_and_not_given(words, part):
    table = building()
    assert (part in table.say(words), worn(table)) == (True, [])
    table.say("okay")
    assert worn(table) == [part]


def test_where_nothing_fits_it_says_so_and_offers_another():
    table = building()
    assert "out of those" in table.say("can I be a yeti")
    assert (worn(table), table.session.players[1].name) == ([], "Leo")


@pytest.mark.parametrize(
    "words",
    ["not the scary one", "can I have a drink", "that is scary", "I'm done", "my arms are tired"],
)
def test_a_refusal_or_a_remark_takes_no_part(words):
    table = building()
    table.say(words)
    assert (worn(table), table.session.confirming, table.session.offering) == ([], None, None)


@pytest.mark.parametrize("theme", SHIPPED)
def test_every_part_of_every_theme_has_words_of_a_childs(theme):
    synonyms = building().conversation.language.lexicon.synonyms
    assert [p.name for p in shipped_theme(theme).parts if not any(synonyms.others([p.name]))] == []


def test_a_familys_own_part_is_found_by_a_near_name_and_by_its_description():
    first, *others = THEME.parts
    own = replace(first, name="wobbling", description="eyes like custard", features=(), tags=())
    config = with_theme(replace(THEME, parts=(own, *others)))
    for lines in (["the wobbles"], ["the custard one", "yes"]):
        table = Table("wacky-faces", THREE, config=config)
        table.say("give me a challenge", "ready", *lines)
        assert worn(table) == ["wobbling"]


@pytest.mark.parametrize(
    ("text", "title"),
    [("the yummy one", "Ice Cream"), ("the secret one", "Your Face"), ("a funny one", "Wacky")],
)
def test_a_game_is_found_by_what_it_is_like(text, title):
    reply = Table().say(text)
    assert [each for each in ("Ice Cream", "Your Face", "Wacky") if each in reply] == [title]


def test_of_two_she_can_refuse_one_and_take_the_other():
    table = Table()
    table.say("ice cream", "one two", "not Penguin, the other one")
    assert [seat.name for seat in table.session.players] == ["Froggy", "Penguin"]


@pytest.mark.parametrize("text", ["what was the middle one", "sorry, I missed the middle one"])
def test_asking_about_a_place_takes_nothing(text):
    table = Table("ice-cream", 2)
    before = table.match
    assert (bool(table.say(text)), table.match) == (True, before)


def test_a_name_can_be_heard_as_two_words():
    heard = Table("ice-cream", 2).conversation.read("the ear wax one")
    assert str(heard.intent) == "guess:orange"


def test_it_works_in_the_lobby_and_the_other_games_too():
    table = Table()
    assert table.say("the face one").endswith("Guess Your Face or Wacky Faces?")
    table.say("the first one", "two", "the second one", "the last one", "the first one")
    assert [(s.name, s.level) for s in table.session.players] == [
        ("Froggy", "full"),
        ("Penguin", "little"),
    ]
    assert table.say("am I a kitty").startswith("A tiger head?")
    assert Table("ice-cream", 2).say("the slimy one").startswith("Green!")


@pytest.mark.parametrize("words", ["yes", "okay ask that", "what you just said", "do that one"])
def test_a_hint_is_taken_by_agreeing_and_changes_no_context(words):
    table = Table("guess-your-face", 2)
    feature = table.say("hint").split("do I have ")[1].split("?")[0]
    assert table.context == "face_turn"
    assert table.say(words).lower().startswith(feature)


def test_hear_resolves_a_place_by_what_is_offered(home):
    offer = ("--context", "wacky_build", "--offer", "princess,cowboy,tiger,more")
    assert (
        '"part:tiger", "decision": "act"' in run(home, "hear", *offer, typed="the last one").stdout
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", ["little", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_says_only_yes_and_no_finishes_the_game(game, level, seed):
    table, random = Table(game, (Seat("Mia", level=level),), seed), Random(seed)
    table.finish(lambda _: random.choice(("yes", "yes", "no")))
    assert table.over
    assert not any("Sorry" in reply for reply in table.transcript)


@pytest.mark.parametrize("noes", [0, 1, 2])
def test_yes_to_a_list_leads_her_until_she_answers_for_herself(noes):
    table = Table("ice-cream", 1)
    table.say("yes", *["no"] * noes, "yes")
    assert table.conversation.question.proposing
    table.say(next(c for c in table.choices if c != table.conversation.question.proposing.value))
    assert table.reply.endswith("Which colour?")


def test_what_is_known_already_is_filled_into_a_final_guess():
    table = Table("guess-your-face", (Seat("Ava", level="little"), Seat("Ben")))
    table.play_until(lambda table: "found all three" in table.reply, lambda _: "yes")
    eyes, mouth, head = table.state.faces[0]
    assert f"{eyes}, {mouth} {head}. Is that right?" in table.say(f"I'm a {eyes} {head}")
    assert f"{mouth} {head}. Is that right?" in table.say("never mind", f"a {head}")


@pytest.mark.parametrize("boxed", [False, True])
@pytest.mark.parametrize("lines", [["yes", "yes"], ["ready", "ready"]])
def test_no_round_runs_without_a_challenge(lines, boxed):
    table = Table("wacky-faces", THREE, boxed=boxed, brief=True)
    table.say(*lines)
    assert (table.state.stage, table.state.hosts_challenge) == ("build", True)


def test_too_hard_says_what_is_put_away_and_what_is_kept():
    table = Table("guess-your-face", 2)
    assert "put away 21 parts" in table.say("too hard")
    assert all(name in table.reply for names in table.view["left"].values() for name in names)


def test_clear_words_get_an_honest_reply_every_time_and_end_a_ladder():
    table = Table("ice-cream", 2)
    table.say("blorp", "blorp")
    for words in ["can we play to fifteen", "can we turn the heating on", "what's a yeti"] * 3:
        assert "can't" in table.say(words)
    assert (table.context, "ears" in " ".join(table.transcript)) == ("ice_cream_turn", False)


def test_what_may_be_for_somebody_else_is_not_met_with_silence_twice():
    table = Table("ice-cream", 2)
    assert [bool(table.say("Ben look at this silly thing")) for _ in range(2)] == [False, True]


@pytest.mark.parametrize("more", ["and can I have a drink", "Ben you have blue"])
def test_a_move_counts_inside_a_longer_breath(more):
    assert Table("ice-cream", 2).say(f"the green one {more}").startswith("Green!")


@pytest.mark.parametrize(
    ("words", "checked"),
    [
        ("robot she'll never guess it's me", "part:robot"),
        ("the dragon like on my lunch box", "part:dragon"),
        ("I did say pumpkin but I want the robot he's shiny", "part:robot"),
        ("hang on she's gone to find the dog", "pause"),
        ("put your shoes on it's robot day", None),
        ("I don't think it's the robot she likes cats", None),
    ],
)
def test_a_move_in_one_clause_is_checked_unless_the_line_is_about_something_else(words, checked):
    table = building()
    table.say(words)
    check = table.session.confirming
    asked = check.intent if check else table.conversation.question.proposing
    taken = [f"part:{name}" for name in worn(table)] or ["pause"] * table.session.paused
    assert (taken or [asked and str(asked)]) == [checked]


def test_the_hosts_name_takes_nothing_from_a_yes():
    table = Table("ice-cream", 2).finish()
    table.say("yes please Marbles")
    assert table.context == "ice_cream_turn"


@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_is_lost_gets_one_suggestion(game):
    table = Table(game, 3)
    assert len(table.say("I don't know what to say").split()) < 14
    assert table.conversation.question.proposing


@pytest.mark.parametrize(
    "lines", [["I'm Leo, not Froggy"], ["call Froggy Leo"], ["I'm Leo", "no", "yes"]]
)
def test_anyone_can_name_any_seat(lines):
    table = Table()
    table.say("ice cream", "two", "penguin", *lines)
    assert [seat.name for seat in table.session.players] == ["Penguin", "Leo"]


def test_next_day_one_yes_plays_again_and_her_wins_have_followed_her_names(home):
    def day(lines, *options):
        return listening(home, *options, typed="".join(f"{line}\n" for line in lines))

    day(
        [
            "ice cream",
            "two",
            "penguin",
            "tricky",
            "tricky",
            "call me Dragon",
            "call Froggy Leo",
            *"1" * 90,
        ]
    )
    profiles = run(home, "profiles").stdout
    for save in home.glob("saves/*.json"):
        save.unlink()
    events, done = day(["yes", "call Dragon Unicorn", "how many games have I won"])
    assert ("Shall we play that again?" in done.stdout, events[1]["context"]) == (
        True,
        "ice_cream_turn",
    )
    assert "Dragon: level full" in profiles
    assert "Unicorn" not in run(home, "profiles").stdout
    run(home, "profiles", "erase", "Dragon")
    assert not any(name in (home / "profiles.json").read_text() for name in ("Dragon", "Unicorn"))


def test_a_name_matches_without_its_accents_and_one_that_would_be_spelled_gets_a_hint(home):
    assert run(home, "settings", "--player", "Søren", "level", "little").stderr == ""
    assert "sounds_like" in run(home, "settings", "--player", "Nguyễn").stderr
    events, done = listening(
        home, "play", "ice-cream", "--players", "Soren,Ben", typed="Soren is leaving\n"
    )
    assert (events[0]["view"]["player"], "Is Søren leaving" in done.stdout) == ("Søren", True)


@pytest.mark.parametrize(
    ("words", "kept"),
    [("I love it", True), ("yeah", True), ("nope", False), ("I don't like it", False)],
)
def test_a_little_director_says_what_she_thinks_of_a_challenge(words, kept):
    table = Table("wacky-faces", (Seat("Mia", level="little"),))
    reply = table.say("yes", words)
    assert (table.state.stage != "challenge", "another" in reply) == (kept, not kept)


@pytest.mark.parametrize("words", ["not {}", "the other one", "I don't want {}"])
def test_a_refusal_in_any_words_brings_the_next_proposal(words):
    table = Table("ice-cream", (Seat("Mia", level="little"),))
    first = table.conversation.question.proposing
    table.say(words.format(first.value))
    assert table.conversation.question.proposing not in (None, first)


def test_a_place_is_never_counted_in_a_list_that_was_not_said():
    table = Table("wacky-faces", tuple(replace(seat, level="little") for seat in THREE))
    table.say("yes", "yes")
    proposed = table.conversation.question.proposing.value
    table.say("the last one")
    assert worn(table) == [proposed]


def test_a_final_guess_that_was_begun_by_accident_is_easily_left():
    table = Table("guess-your-face", 2)
    assert "never mind" in table.say("am I a dizzy dragon")
    table.say("no", "yes")
    assert (table.context, table.state.draft) == ("face_turn", None)


def test_what_she_won_as_an_animal_joins_what_she_won_under_her_name():
    table = Table()
    for _ in range(2):
        table.say("new game", "ice cream", "just me")
        table.finish().say("call me Mia")
    assert [(each.name, each.games) for each in table.session.profiles.players if each.games] == [
        ("Mia", 2)
    ]


def test_the_other_one_is_no_yes_to_a_check():
    table = Table("ice-cream", 2)
    before = table.state
    assert "green" in table.say("queen")
    table.say("the other one")
    assert table.state == before
