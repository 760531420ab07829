"""Invitations to shout or make a noise, and staying in character."""

import re
from dataclasses import replace

import pytest

from corpus.table import Table
from corpus.world import GAMES, PROMPTS, THEME, with_theme
from simulation.hosts import LIVE, Simulation
from voice_games.core.inputs import Button, SkippedOn, Spoken, Typed, VoiceActivity
from voice_games.core.intent import Heard
from voice_games.core.party import Seat
from voice_games.household.settings.declarations import Settings
from voice_games.turntaking.inviting import is_inviting
from voice_games.turntaking.state import Equipment

LITTLE = Settings(players=[{"name": "Ava", "level": "little"}])
INVITATIONS = [key.removesuffix(".voice") for key in PROMPTS.lines if key.endswith(".voice")]


def played_until(play, done):
    while not play.until(lambda: done() or play.is_listening).reported("game_over"):
        if done():
            return play
        question = play.conversation.question
        choice = question.proposing or question.choices[0]
        play.send(Spoken(Heard("", choice, "act"), ticket=play.ticket))
    return play


def invited(game="ice-cream", players=1, **options):
    play = Simulation(game, players, settings=LITTLE, **options)
    assert is_inviting(played_until(play, lambda: is_inviting(play.state)).state)
    return play


def invitations_in(play):
    played_until(play, lambda: False)
    return [each for each in play.reported("listening") if each["context"] == "play_along"]


def reply_key(play):
    return play.state.narration.passages[0].line.key.rpartition(".")[2]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_dozen_invitations_or_more(game):
    assert sum(len(PROMPTS.lines[key].full) for key in INVITATIONS if key.startswith(game)) >= 12


def test_no_line_asks_for_what_the_host_cannot_hear_or_does_not_wait_for():
    asks = re.compile(
        r"\b(shout if|clap|drum on|everybody (wobble|freeze|act)|count with me)", re.I
    )
    lines = (text for each in PROMPTS.lines.values() for text in (*each.full, *each.familiar))
    assert [text for text in lines if asks.search(text) and "I'd clap" not in text] == []


@pytest.mark.parametrize(
    "response",
    [
        pytest.param(lambda play: play.speak("go away you silly fly"), id="words"),
        pytest.param(lambda play: play.speak("yes"), id="a yes"),
        pytest.param(lambda play: play.speak(play.choices[0], odds=10), id="perhaps a colour"),
        pytest.param(
            lambda play: play.send(VoiceActivity(True)).send(VoiceActivity(False)), id="a noise"
        ),
        pytest.param(lambda play: play.send(Button("press")), id="the switch"),
        pytest.param(lambda play: play.send(SkippedOn()), id="a tap"),
        pytest.param(lambda play: play.send(Typed("raaar")), id="typing"),
    ],
)
def test_any_response_gets_the_delighted_reply_and_is_no_move_or_miss(response):
    play = invited()
    match = play.session.match
    response(play)
    assert reply_key(play) == "voice"
    play.until_listening()
    assert (play.session.match, play.session.misses, play.session.confirming) == (match, 0, None)
    assert play.reported("listening")[-1]["context"] == "ice_cream_turn"


def test_silence_gets_its_own_reply_after_three_seconds_and_then_the_question():
    play = invited()
    assert is_inviting(play.wait(2.9).state)
    assert reply_key(play.wait(0.2)) == "silence"
    assert (play.until_listening().said().endswith("?"), play.session.misses) == (True, 0)


def test_talk_that_never_stops_holds_the_game_up_only_briefly():
    play = invited().send(VoiceActivity(True))
    assert not is_inviting(play.wait(6.1).state)


def test_a_clear_move_or_command_still_works():
    play = invited()
    before = play.session.match.state
    assert play.speak(play.choices[0]).session.match.state != before
    assert invited().speak("pause").session.paused


def test_a_name_shouted_in_the_parade_picks_no_face_and_the_parade_goes_on():
    play = Simulation("wacky-faces", 3, settings=LITTLE)

    def making_a_noise():
        return is_inviting(play.state) and play.floor.narration.current.line.key.endswith("noise")

    match = played_until(play, making_a_noise).session.match
    play.speak(play.floor.narration.current.line.args["head"]).until_listening()
    assert (play.session.match, "number 2" in play.said().lower()) == (match, True)


@pytest.mark.parametrize("game", GAMES)
def test_they_are_frequent_for_a_small_child_rare_for_others_and_absent_when_brief(game):
    little, older, brief = (
        len(invitations_in(Simulation(game, 3, **options)))
        for options in ({"settings": LITTLE}, {}, {"settings": LITTLE, "brief": True})
    )
    assert brief == 0 < older <= little / 2


def test_typed_play_never_waits_and_its_next_line_may_answer():
    play = Simulation("ice-cream", 1, Equipment(), settings=LITTLE)
    while not play.session.invited:
        play.send(Typed(play.choices[0]))
    match = play.session.match
    assert reply_key(play.send(Typed("come back spoon"))) == "voice"
    assert (play.session.match, play.session.invited, play.session.misses) == (match, None, 0)
    assert invitations_in(play) == []


def test_in_typed_play_a_choice_or_a_yes_still_makes_its_move():
    for answer in ("yes", "1"):
        table = Table("ice-cream", (Seat("Ava", level="little"),))
        before = table.play_until(lambda table: table.session.invited).state
        table.say(answer)
        assert table.state != before


def test_an_invitation_is_not_told_again():
    play = invited()
    asked = play.floor.narration.current.speech.said
    for command in ("repeat", "what happened"):
        play.until_listening().speak(command)
    assert play.until_listening().said().count(asked) == 1


def test_with_no_microphone_the_host_does_not_wait():
    equipment = replace(LIVE, microphone_fault="muted")
    assert invitations_in(Simulation("ice-cream", 1, equipment, settings=LITTLE)) == []


def test_a_familys_own_flavours_take_part():
    figures = tuple(replace(each, flavour=f"soggy {each.id}") for each in THEME.figures)
    play = Simulation(
        "ice-cream", 1, settings=LITTLE, config=with_theme(replace(THEME, figures=figures))
    )
    played_until(play, lambda: False)
    said = [each.get("text", each.get("context")) for each in play.events]
    assert any("soggy" in said[n - 1] for n, each in enumerate(said) if each == "play_along")


@pytest.mark.parametrize(
    ("game", "boxed", "line", "reply"),
    [
        ("ice-cream", False, "can I have sprinkles", "toenail sprinkles"),
        ("ice-cream", False, "I found your spoon!", "in this shop"),
        ("ice-cream", False, "I want pink", "all out of pink! This one is"),
        ("ice-cream", False, "we saw a pig today", "chat over the counter"),
        ("ice-cream", True, "I can't see the card", "Ask someone at the table"),
        ("ice-cream", False, "play some jazz", "I can't"),
        ("guess-your-face", False, "no, I've got blue eyes", "pretend one"),
        ("", False, "describe the pirate", "hat full of crabs"),
        ("", False, "what heads are there", "robot, pirate"),
    ],
)
def test_it_stays_in_character_and_changes_nothing(game, boxed, line, reply):
    table = Table(game, 2 if game else 0, boxed=boxed)
    match = table.match
    assert reply in table.say(line)
    assert (table.match, table.session.misses) == (match, 0)


def test_a_paused_host_is_silent_for_other_talk_until_where_were_we():
    play = Simulation(equipment=Equipment()).send(Typed("pause"))
    said = play.said()
    assert play.send(Typed("who wants some toast")).said() == said
    assert not play.send(Typed("right, okay, where were we")).session.asleep
