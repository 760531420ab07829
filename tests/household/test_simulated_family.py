"""A short run of the simulated family. The benchmark has the long one."""

import pytest

from corpus.table import Table
from simulation.broken import Broken
from simulation.family import ACTIONS
from simulation.machine import Evening, simulate
from voice_games.core.party import Seat
from voice_games.games.wacky_faces.rounds import Rounds
from voice_games.household.saved_games import saves_in


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_rule_is_broken(seed):
    visited = simulate(evenings=4, steps_each=150, first_seed=seed)
    assert {action for action in ACTIONS if not visited[action]} == set()


@pytest.fixture
def family():
    evening = Evening()
    yield evening.family
    evening.teardown()


def test_a_fault_that_is_put_in_is_found(family, monkeypatch):
    """Here, undo goes back past the parade."""
    monkeypatch.setattr(Rounds, "rewind", lambda self, earlier, now: earlier)
    family.begin("wacky-faces", 3)
    with pytest.raises(Broken, match="rule 2"):
        for seed in range(300):
            judging = family.play.conversation.question.context == "wacky_judge"
            family.do("undo" if judging else "answer", seed)


def in_a_saved_game(family):
    family.begin("ice-cream", 2)
    family.do("answer", 0)
    family.play.until_listening()
    return family.play


def test_erasing_on_a_dead_disk_keeps_a_volume_that_could_not_be_stored(family):
    play = in_a_saved_game(family)
    family.house.disk = "dead"
    play.speak("louder")
    louder = play.session.settings.volume
    play.result(play.companion.erase("Lion"))
    assert play.session.settings.volume == play.volume_now == louder > 0.7


def test_erasing_withdraws_the_offer_of_a_game_that_it_deletes(family):
    hers = Table("ice-cream", (Seat("Sam"),), computers=1).match
    saves_in(family.house.home.saves).keep_replaced((hers,))
    play = in_a_saved_game(family)
    play.speak("bring back the old game")
    play.until_listening()
    assert play.session.confirming.intent.name == "old_game"
    play.result(play.companion.erase("Sam"))
    play.until_listening()
    assert (play.session.replaced_games, play.session.confirming) == ((), None)
    assert play.reported("listening")[-1]["context"] == "ice_cream_turn"
