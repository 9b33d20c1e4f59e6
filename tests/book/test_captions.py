"""What is printed round a grid."""

from pipeline.book.captions import level_rank
from pipeline.puzzles.model import Grade
from pipeline.puzzles.registry import FAMILIES, blank_board


def test_each_level_of_a_kind_has_one_mark_more_than_the_one_below():
    for family in FAMILIES.values():
        kind = family.maker.kinds[0]
        ladders = [family.graders[-1].ladder]
        ranks = [level_rank(blank_board(kind), Grade(at, None, {}), ladders) for at in kind.levels]
        assert ranks == [(at + 1, len(ranks)) for at in range(len(ranks))], family.name
