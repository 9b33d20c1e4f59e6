from functools import partial

import pytest

from pipeline.catalog import remembering
from pipeline.catalog.remembering import RememberingWorkers
from pipeline.errors import Problem


@pytest.fixture
def multiples():
    """What the workers give, and which of those they had to work out."""
    workers, made = RememberingWorkers(1), []

    def times(factor, items):
        made.extend(items)
        return [factor * each if each >= 0 else Problem("Negative.") for each in items]

    def ask(factor, items):
        made.clear()
        return list(workers.batches(partial(times, factor), items)), list(made)

    return ask


def test_only_what_is_new_is_worked_out(multiples):
    assert multiples(2, range(3)) == ([0, 2, 4], [0, 1, 2])
    assert multiples(2, range(5)) == ([0, 2, 4, 6, 8], [3, 4])
    assert multiples(3, range(2)) == ([0, 3], [0, 1])
    assert multiples(2, range(1, 4)) == ([2, 4, 6], [])


def test_mappings_are_compared_by_what_they_hold():
    workers, made = RememberingWorkers(1), []

    def add(base, task):
        made.append(task)
        return base["n"] + task[0]["n"]

    def ask(base, extra):
        return list(workers.each(partial(add, {"n": base}), [({"n": extra},)]))

    assert [ask(1, 2), ask(1, 2), ask(1, 3), ask(5, 2)] == [[3], [3], [4], [7]]
    assert len(made) == 3


def test_a_problem_is_found_afresh(multiples):
    assert multiples(2, [-1]) == multiples(2, [-1]) == ([Problem("Negative.")], [-1])


def test_the_least_used_are_forgotten(multiples, monkeypatch):
    monkeypatch.setattr(remembering, "MOST_KEPT", 4)
    for factor in (1, 2, 1, 3):
        multiples(factor, range(2))
    assert (multiples(1, range(2))[1], multiples(2, range(2))[1]) == ([], [0, 1])
    multiples(5, range(6))
    assert multiples(5, range(6)) == ([0, 5, 10, 15, 20, 25], [4, 5])
