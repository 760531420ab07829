"""A short run of the simulated family. The benchmark has the long one."""

import pytest

from simulation.broken import Broken
from simulation.family import ACTIONS
from simulation.machine import Evening, simulate
from voice_games.games.wacky_faces.rounds import Rounds


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_rule_is_broken(seed):
    visited = simulate(evenings=4, steps_each=150, first_seed=seed)
    assert {action for action in ACTIONS if not visited[action]} == set()


def test_a_fault_that_is_put_in_is_found(monkeypatch):
    """Here, undo goes back past the parade."""
    monkeypatch.setattr(Rounds, "rewind", lambda self, earlier, now: earlier)
    evening = Evening()
    family = evening.family
    family.begin("wacky-faces", 3)
    with pytest.raises(Broken, match="rule 2"):
        for seed in range(300):
            judging = family.play.conversation.question.context == "wacky_judge"
            family.do("undo" if judging else "answer", seed)
    evening.teardown()


def test_erasing_on_a_dead_disk_keeps_a_volume_that_could_not_be_stored():
    evening = Evening()
    family = evening.family
    family.begin("ice-cream", 2)
    family.do("answer", 0)
    family.play.until_listening()
    family.house.disk = "dead"
    family.play.speak("louder")
    louder = family.play.session.settings.volume
    family.play.result(family.play.companion.erase("Lion"))
    assert family.play.session.settings.volume == family.play.volume_now == louder > 0.7
    evening.teardown()
