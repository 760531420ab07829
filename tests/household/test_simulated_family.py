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
