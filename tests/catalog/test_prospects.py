import re
from itertools import product

import pytest

import pipeline
from pipeline.catalog import prospects
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.values import parse_minutes
from pipeline.puzzles.model import PuzzleRequest, Recipe
from pipeline.puzzles.registry import FAMILIES, KINDS, find_request
from tests.support import build, ids_of, refusal

RELEASED = ["9-4-fsktdm2", "9-4-6snhvm8"]  # what 1.0.0 gives
RELEASED_QUICK = ["9-5-s65q77h", "9-5-mudc5ug"]


@pytest.fixture
def short_rounds(monkeypatch):
    """Of 100 hard classic puzzles, which is fewer than the slowest jigsaws get."""
    monkeypatch.setattr(prospects, "ROUND_MILLISECONDS", 250)


def ids(minutes, count=1, jobs=1, requires="naked-pair", **options):
    request = find_request(level="hard", requires=requires)._replace(minutes=parse_minutes(minutes))
    with Workers(jobs) as workers:
        return [each.id for each in draw(request, "tests", count, Taken(), workers, **options)]


@pytest.mark.parametrize(
    ("minutes", "count"), [("1-2", 1), ("100-200", 1), ("11-11.00001", 1), ("26-30", 500)]
)
def test_a_hopeless_request_ends_after_one_round(short_rounds, minutes, count):
    message = refusal(ids, minutes, count)
    assert "that needs naked-pair took" in message and " in 100 tries" in message


def test_the_advice_works_and_no_clock_or_worker_changes_it(short_rounds, monkeypatch):
    message = refusal(ids, "1-2")
    assert len(ids(re.search(r"'minutes: (\S+)'", message)[1], 3)) == 3
    monkeypatch.setattr("pipeline.catalog.workers.SOLO_SECONDS", -1)
    assert refusal(ids, "1-2", jobs=2) == message


def test_a_rare_request_goes_on_says_so_and_keeps_its_released_ids(short_rounds):
    heard = []
    assert ids("17-30", 2, progress=lambda task, *_: heard.append(task)) == RELEASED
    assert heard and all("is quicker" in task for task in heard)


def test_a_search_that_is_quick_keeps_its_released_length():
    config = {"level": "very-easy", "minutes": "10-20", "count": 1}
    assert "took 10 to 20 minutes in 401 tries" in refusal(pipeline.build_book, config)


def test_every_round_has_enough_puzzles_to_judge_by():
    for kind in KINDS.values():
        if FAMILIES[kind.family].grader().has_minutes(kind):
            for level, symmetry in product(kind.levels, kind.symmetries):
                request = PuzzleRequest(Recipe(kind, level, symmetry))
                assert prospects.Prospects(request, (1, 2)).round >= 100


def test_a_range_that_only_the_fitted_time_meets_keeps_its_released_ids_and_gets_a_note():
    built = build(level="very-hard", minutes="6-7", count=2)
    assert ids_of(built) == RELEASED_QUICK
    assert any("They take up to 11." in note for note in built.notes)
    assert not any("minutes" in note for note in build(level="very-hard", minutes="12-15").notes)
