"""The coverage search beside an exact solver."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import Bounds, LinearConstraint, milp
from support import sample

from kaname.core import summarize
from kaname.core.methods.coverage.search import Problem, Search
from kaname.core.methods.coverage.soundness import Soundness, evidence


def optimum(problem, room):
    """Variables: items, concepts, one for each pair with a gain or a loss, and whether the set has an opener."""
    items, concepts = problem.covers.shape
    pairs = np.argwhere(problem.pairs)
    unit = np.eye(items + concepts + len(pairs))
    rows = [unit[items + concept] - problem.covers[:, concept] @ unit[:items] for concept in range(concepts)]
    rows += [unit[item] - unit[needed] for item, needed in np.argwhere(problem.needs)]
    rows += [unit[items + concepts + number] - unit[end] for number, ends in enumerate(pairs) for end in ends]
    constraints = [LinearConstraint(rows, ub=0), LinearConstraint(problem.sizes @ unit[:items], ub=room)]
    constraints += [LinearConstraint(unit[one] + unit[other], ub=1) for one, other in np.argwhere(problem.conflicts)]
    constraints += [
        LinearConstraint(unit[one] + unit[other] - unit[items + concepts + number], ub=1)
        for number, (one, other) in enumerate(pairs)
    ]
    gains = np.concatenate([problem.bonuses, problem.weights, problem.pairs[tuple(pairs.T)]])

    def best(*more):
        found = milp(-gains, constraints=[*constraints, *more], integrality=np.ones(len(gains)), bounds=Bounds(0, 1))
        return -found.fun if found.success else 0

    return max(problem.unopened * best(), best(LinearConstraint(problem.openers @ unit[:items], lb=1)))


def nothing_at_stake(items):
    return Soundness(np.zeros((3, items)), np.zeros(3), 0)


def random_problem(seed):
    random = np.random.default_rng(seed)
    sizes = random.integers(8, 40, 24).astype(float)
    covers = random.random((24, 80)) < sizes[:, None] / 6 / np.arange(8, 88)
    needs, conflicts = np.eye(24), np.zeros((24, 24))
    needs[[5, 11, 17], [4, 10, 16]] = 1
    conflicts[[0, 1, 2, 3], [1, 0, 3, 2]] = 1
    weights, bonuses = random.integers(1, 100, 80), random.integers(0, 5 * sizes)
    return Problem(
        1.0 * covers,
        1.0 * weights,
        1.0 * bonuses,
        sizes,
        needs,
        conflicts,
        np.ones(24),
        1,
        np.zeros((24, 24)),
        nothing_at_stake(24),
    )


def share_of_the_optimum(problem, room):
    taken = Search(problem).best(room)
    assert taken @ problem.sizes <= room
    assert taken @ problem.conflicts @ taken == 0
    assert ((taken @ problem.needs > 0) == taken).all()
    return problem.values(taken[None])[0] / optimum(problem, room)


def test_the_densest_item_is_passed_over_when_two_others_fill_the_room():
    # The first has 7 for 6; the others have 5 for 5 each, and only they fit together in 10.
    none = np.zeros((3, 3))
    problem = Problem(
        np.eye(3),
        np.array([7.0, 5, 5]),
        np.zeros(3),
        np.array([6.0, 5, 5]),
        np.eye(3),
        none,
        np.ones(3),
        1,
        none,
        nothing_at_stake(3),
    )
    assert Search(problem).best(10).tolist() == [0, 1, 1]


def test_random_problems_come_within_two_percent():
    assert (
        0.98 <= np.mean([share_of_the_optimum(random_problem(seed), 60 + 6 * seed) for seed in range(12)]) <= 1 + 1e-9
    )


@pytest.mark.parametrize("language", ["ja", "en"])
def test_real_problems_come_within_two_percent(language, monkeypatch):
    problems, best = [], Search.best
    with monkeypatch.context() as patch:
        patch.setattr(
            Search,
            "best",
            lambda self, room, near=None: problems.append((self._problem, room)) or best(self, room, near),
        )
        for percent in (20, 30, 40, 55, 70):
            summarize(sample(language), percent, "percent")
    # The solver knows only sums.
    problems = [(replace(each, soundness=nothing_at_stake(len(each.sizes))), room) for each, room in problems]
    assert 0.98 <= np.mean([share_of_the_optimum(*each) for each in problems]) <= 1 + 1e-9


def test_a_sentence_that_may_be_stale_is_not_worth_its_words():
    # The first tells the main event and the latest state. The others cover alike, but the second is stale at even odds.
    none, sure = np.zeros((3, 3)), np.array([0.9, 0, 0])
    soundness = Soundness(evidence(sure, sure, np.array([0, 0.5, 0])), np.zeros(3), 100)
    problem = Problem(
        np.eye(3), np.array([10.0, 12, 10]), np.zeros(3), np.ones(3), np.eye(3), none, np.ones(3), 1, none, soundness
    )
    assert Search(problem).best(2).tolist() == Search(problem).best(3).tolist() == [1, 0, 1]
    assert Search(replace(problem, soundness=nothing_at_stake(3))).best(3).tolist() == [1, 1, 1]
