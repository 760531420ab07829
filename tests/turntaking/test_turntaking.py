"""Who has the floor, on a fake clock."""

import math
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from corpus.world import GAMES
from simulation.hosts import LIVE, Simulation
from voice_games.core.inputs import (
    Button,
    KeyTouched,
    SoundLost,
    Spoken,
    Thinking,
    Typed,
    VoiceActivity,
)
from voice_games.core.line import SUSPENSE
from voice_games.dialogue.session import Finished, Playing
from voice_games.household.settings.declarations import Settings
from voice_games.turntaking.effects import Chime
from voice_games.turntaking.events import DevicesChanged, Narrated
from voice_games.turntaking.machine import advance
from voice_games.turntaking.state import DrumRoll, Ended, Equipment, Listening, Telling


@pytest.fixture
def play():
    return Simulation().until_listening()


def guessed(play):
    """Speaks a guess, and returns the words that will reveal the card."""
    play.speak(play.choices[0]).wait(0.5)
    assert isinstance(play.floor, DrumRoll)
    return play.floor.reveal[0].speech.said


def at_the_last_guess():
    play = Simulation().until_listening()
    while True:
        ends = play.conversation.step(play.conversation.read(play.choices[0])).session.phase
        if isinstance(ends, Finished):
            return play
        play.send(Typed(play.choices[0])).until_listening()


def test_a_spoken_guess_has_a_drum_roll_and_then_its_reveal(play):
    reveal = guessed(play)
    assert reveal not in play.said()
    assert play.stored[-1][1].match == play.session.match, "it is saved first"
    play.until_listening()
    assert (play.heard_whole.count(reveal), play.view["player"]) == (1, "Ben")


def test_a_second_thought_during_the_drum_roll_makes_the_move_afresh(play):
    second, reveal = play.choices[1], guessed(play)
    play.speak(f"no, {second}").until_listening()
    assert (reveal in play.said(), f"{second.title()}!" in play.said()) == (False, True)
    assert (play.view["draw"], len(play.session.match.history)) == (54, 1)


def test_a_doubtful_second_thought_leaves_the_saved_move_standing(play):
    second, reveal = play.choices[1], guessed(play)
    sure = play.spoken(second)
    play.send(replace(sure, heard=replace(sure.heard, decision="confirm"))).until_listening()
    assert (reveal in play.said(), play.view["draw"]) == (True, 54)


def test_the_reveal_waits_for_someone_who_is_speaking_but_not_for_ever(play):
    guessed(play)
    play.send(VoiceActivity(True)).wait(4)
    assert isinstance(play.floor, DrumRoll)
    assert isinstance(play.wait(1).floor, Telling)


@pytest.mark.parametrize("after", [0, 2.5], ids=["in the drum roll", "in the reveal"])
def test_stop_pauses_at_once_and_the_result_is_told_on_waking(play, after):
    reveal = guessed(play)
    play.wait(after).speak("stop").until_listening().wait(600)
    assert (play.session.asleep, reveal in play.heard_whole) == (True, False)
    play.speak("resume").until_listening()
    assert play.heard_whole.count(reveal) == 1
    assert play.heard_whole[play.heard_whole.index(reveal) - 1] == "I'm back!"
    assert play.view["draw"] == 54


@pytest.mark.parametrize("line", ["quit", "louder", "score", "1"])
def test_a_line_typed_during_the_drum_roll_does_not_lose_the_reveal(play, line):
    reveal = guessed(play)
    play.send(Typed(line)).until_listening()
    assert play.heard_whole.count(reveal) == 1


def test_a_key_skips_the_drum_roll_and_then_the_result(play):
    reveal = guessed(play)
    assert reveal in play.send(KeyTouched()).wait(0.1).said()
    assert isinstance(play.send(KeyTouched()).floor, Listening)
    assert (play.state.owed, play.view["draw"]) == ((), 54)


def test_the_game_is_over_only_once_its_ending_is_told():
    play = at_the_last_guess()
    guessed(play)
    play.speak("stop").until_listening()
    assert play.reported("game_over") == []
    play.speak("resume").until_listening()
    (over,) = play.reported("game_over")
    assert any(f"{over['winners'][0]} wins" in each for each in play.heard_whole)


def test_cheering_over_a_result_is_no_move_and_an_early_answer_is_checked(play):
    colour = play.choices[0]
    guessed(play)
    play.wait(2).speak(colour)
    assert (len(play.reported("heard")), play.view["draw"]) == (1, 54)
    told = " ".join(each.speech.said for each in play.floor.narration.passages if each.is_result)
    play.speak(next(each for each in play.choices if each not in told.lower() + colour))
    assert play.until_listening().conversation.question.context == "yes_no"


def test_an_answer_cuts_the_rules_short_but_a_long_shot_does_not(play):
    play.send(Typed("rules")).wait(1).speak("help", odds=0.3)
    assert len(play.reported("heard")) == 1
    assert isinstance(play.speak(play.choices[0]).floor, DrumRoll)


def test_a_late_answer_and_another_seats_are_dropped(play):
    late = play.spoken(play.choices[0])
    play.send(late).until_listening()
    before = play.session
    play.send(late).send(Button("press", ticket=late.ticket)).send(Typed("1", seat=0))
    assert play.session == before
    assert play.send(Typed("1", seat=1)).view["draw"] == 53


@pytest.mark.parametrize("factor", [1, 2])
def test_silence_brings_two_nudges_then_sleep_and_waking_the_same_turn(factor):
    play = Simulation(settings=Settings(patience=factor)).until_listening()
    began, view, said = play.now, play.view, len(play.reported("said"))
    play.wait(1000)
    times = [event["t"] - began for event in play.reported("said")[said:]]
    assert times == [12 * factor, 12 * factor + 2, 30 * factor, 120 * factor]
    assert (play.session.asleep, play.next_due) == (True, math.inf)
    assert play.speak("wake up games").until_listening().view == view


def test_a_television_that_is_queried_does_not_put_off_sleep(play):
    words = cycle(("help", "score"))
    while not play.session.asleep:
        assert play.now < 300
        play.speak(next(words), odds=0.3).wait(40)


def test_a_long_second_listen_makes_a_sound_only_in_a_silence(play):
    assert [type(each) for each in advance(play.state, Thinking(), play.now)[1]] == [Chime]
    play.send(Typed("rules"))
    assert advance(play.state, Thinking(), play.now)[1] == ()


def test_a_microphone_that_gives_only_zeros_is_reported():
    play = Simulation(equipment=replace(LIVE, microphone_gave_sound=False)).until_listening()
    assert "switched off" in play.wait(40).said()


def test_push_to_talk_is_open_for_one_answer_or_eight_seconds():
    play = Simulation(equipment=replace(LIVE, button="talk")).until_listening()

    def is_open():
        return play.state.attention.expectation is not None and play.state.attention.light

    assert not is_open()
    play.send(Button("press")).wait(7)
    assert is_open()
    play.send(VoiceActivity(True)).wait(2)
    assert is_open(), "a word that has begun is heard to its end"
    play.send(VoiceActivity(False))
    assert not is_open()
    play.send(Button("press")).speak(play.choices[0]).until_listening()
    assert (is_open(), play.view["player"]) == (False, "Ben")


def test_the_scan_reads_the_choices_and_a_press_picks_one():
    play = Simulation(equipment=replace(LIVE, button="scan")).until_listening()
    second = play.choices[1].title()
    play.until(lambda: play.said().endswith(f"{second}.")).send(Typed("")).until_listening()
    assert (f"{second}!" in play.said(), play.view["player"]) == (True, "Ben")


def test_a_result_that_no_speaker_played_is_told_when_one_is_back(play):
    reveal = guessed(play)
    play.speaker_works = False
    play.until_listening().send(DevicesChanged(speaker=False)).until_listening().wait(600)
    assert (reveal in play.heard_whole, play.session.asleep) == (False, False)
    play.speaker_works = True
    play.send(DevicesChanged(speaker=True)).until_listening()
    assert play.heard_whole.count(reveal) == 1


COMMANDS = ("stop", "resume", "louder", "score", "help", "yes", "no", "blorp")


def _anything(play, random, earlier):
    """Any event that can come. Skipping is left out, since it may drop a result."""
    asking = play.floor.before if isinstance(play.floor, DrumRoll) else play.conversation
    text = random.choice(random.choice([asking.choices() or COMMANDS] * 2 + [COMMANDS]))
    return random.choice(
        (
            *[play.spoken(text)] * 4,
            play.spoken(text, odds=random.choice((0.3, 1.5))),
            Typed(text),
            Button("hold", ticket=play.ticket),
            VoiceActivity(random.random() < 0.4),
            SoundLost(),
            DevicesChanged(True, random.choice(("", "", "muted"))),
            Narrated(random.randrange(play.state.narration.number), random.randrange(5)),
            random.choice(earlier or [SoundLost()]),
        )
    )


def _outcomes(play):
    """Worked out from the dialogue alone: what each move said after its drum roll, or first."""
    for before, after in play.stored[-1:]:
        if before.match not in (None, after.match) and isinstance(before.phase, Playing):
            told = play.conversation.speeches(after.told)
            at = next((n for n, each in enumerate(told, 1) if SUSPENSE in each.parts), 0)
            secret = any(line.only_for for line in after.told)
            yield from (() if secret else [each.said for each in told[at : at + 1] if each.said])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_in_any_order_of_events_nothing_is_lost_doubled_or_stuck(game, seed):
    random, earlier, owed = Random(seed), [], []
    play = Simulation(game, 3, brief=seed % 2, seed=seed)
    for _ in range(150):
        play.wait(random.choice((0, 0, 0.5, 1, 3, 8, 20)))
        event, floor, stores = _anything(play, random, earlier), play.floor, len(play.stored)
        session, ticket = play.session, play.ticket
        if isinstance(floor, Ended):
            break
        expected = None
        if isinstance(floor, Listening) and isinstance(event, Spoken) and event.ticket == ticket:
            expected = play.conversation.step(event.heard).session
        play.send(event)
        if expected:
            assert play.session == expected, "an answer was lost"
        if isinstance(event, Spoken):
            earlier.append(event)
            assert event.ticket == ticket or play.session == session, "a late answer was taken"
        assert len(play.stored) <= stores + 2
        if len(play.stored) == stores + 1:
            if isinstance(floor, DrumRoll) and play.stored[-1][0] is floor.before.session:
                owed = owed[:-1]
            owed += [(each, len(play.events)) for each in _outcomes(play)]
        assert play.session.match in (None, play.stored[-1][1].match), "told before it was stored"
    play.send(DevicesChanged(True)).send(VoiceActivity(False)).until_listening()
    if play.session.asleep:
        play.speak("resume").until_listening()
    assert len(owed) >= 2
    for words, since in owed:
        assert words in [event.get("text") for event in play.events[since - 2 :]], "left untold"
    assert (play.state.owed, play.state.ending) == ((), None)
    assert isinstance(play.floor, Ended) or play.next_due < math.inf, "stuck"


@pytest.mark.parametrize("owner", ["Ben", ""])
def test_the_switch_scans_only_on_its_own_players_turn(owner):
    settings = Settings(button_player=owner)
    play = Simulation(equipment=Equipment(button="scan"), settings=settings)
    play.send(Typed(play.choices[0])).wait(1)
    assert play.session.scan
    play.send(Typed("")).wait(5)
    assert (play.view["player"], play.session.scan) == ("Ava", None)


def test_the_switchs_menu_has_the_games_questions_the_volume_and_quit():
    play = Simulation(equipment=Equipment(button="scan")).send(Button("hold"))
    play.until(lambda: play.said().endswith("stopping.")).send(Button("press"))
    play.until(lambda: play.said().endswith("Quit.")).send(Button("press"))
    assert all(each in play.said() for each in ("What's on the table", "Louder", "New game"))
    assert isinstance(play.floor, Ended)


@pytest.mark.parametrize(("key", "intent"), [("s", "status"), ("R", "repeat"), ("+", "louder")])
def test_one_key_commands(key, intent):
    play = Simulation(equipment=Equipment()).send(Typed(key))
    assert play.reported("heard")[0]["intent"] == intent
