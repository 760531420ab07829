"""Runs the simulated family under Hypothesis, which shrinks a failure and prints it as steps."""

from collections import Counter

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from simulation.family import ACTIONS, Family

_WEIGHTED = [name for name, weight in ACTIONS.items() for _ in range(weight)]


class Evening(RuleBasedStateMachine):
    """One run of the family.

    A failure's printed steps can be pasted into a test, after importing this class.
    """

    def __init__(self, visited=None):
        super().__init__()
        self.family, self._visited = Family(), visited

    @rule(action=st.sampled_from(_WEIGHTED), seed=st.integers(0, 2**16))
    def step(self, action, seed):
        self.family.do(action, seed)

    def teardown(self):
        self.family.close()
        if self._visited is not None:
            self._visited.update(self.family.visited)


def simulate(evenings, steps_each, first_seed=0):
    """Runs the family, and returns how often each action and each game came up.

    Raises an error at a broken rule.
    """
    visited = Counter()
    limits = settings(
        max_examples=evenings,
        stateful_step_count=steps_each,
        derandomize=False,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first_seed)(lambda: Evening(visited)), settings=limits)
    return visited
