"""Pencil marks and the links between them, as they are drawn."""

from itertools import pairwise

import pytest

from pipeline.figure import CAP_HEIGHT, Box, Row, Shape, Text, flatten
from pipeline.locales import words_in
from pipeline.puzzles.drawing.diagram import diagram, min_diagram_width
from pipeline.puzzles.drawing.link_lines import link_line, route
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import FAMILIES
from pipeline.puzzles.sudoku.ladder import CHAINS

DIGIT_WIDTH = 0.55  # in type sizes


def strokes(shape):
    points = [(verb, complex(*spot)) for verb, spot in shape.outline]
    return [(a, b) for (_, a), (verb, b) in pairwise(points) if verb == "L"]


def glyphs(items):
    for item in items:
        if isinstance(item, Text):
            yield item.x, item.y, item.size
        elif isinstance(item, Row):
            yield from ((x, y, item.size) for x, y, _ in item.cells())


@pytest.mark.parametrize("least", [6.5, 16])
@pytest.mark.parametrize("technique", CHAINS)
def test_links_run_from_mark_to_mark_and_cross_no_digit(technique, least):
    options = DrawingOptions(min_type=least)
    _, _, board, marks, _ = FAMILIES["sudoku"].tutor.example(technique, words_in(), options)
    width = max(200, min_diagram_width(board, marks, options))
    items = list(flatten(diagram(board, marks._replace(struck=()), width, options).items))
    lines = [item for item in items if isinstance(item, Shape) and item.soft]
    digits = [(complex(x, y - size * CAP_HEIGHT / 2), size) for x, y, size in glyphs(items)]
    assert len(lines) == len(marks.links) and min(size for _, size in digits) >= least
    for line, link in zip(lines, marks.links, strict=True):
        own = strokes(line)
        assert ([verb for verb, _ in line.outline].count("M") == 1) == link.strong
        for end, (cell, _) in ((own[0][0], link.start), (own[-1][1], link.end)):
            middle = complex(cell % 9 + 0.5, cell // 9 + 0.5) * width / 9
            assert abs(end - middle) < width / 9 * 0.75
        for point in (a + (b - a) * step / 12 for a, b in own for step in range(13)):
            for middle, size in digits:
                away = (point - middle) / size
                assert abs(away.real) > DIGIT_WIDTH / 2 or abs(away.imag) > CAP_HEIGHT / 2


def test_a_route_goes_round_a_box_and_straight_if_it_is_shut_in():
    assert route(0j, 10 + 0j, [Box(4, -1, 2, 3)], 1, []) == [0, 4 - 1j, 6 - 1j, 10]
    assert route(0j, 10 + 0j, [Box(4, -1, 2, 3)], 1, [4 - 1j]) == [0, 4 + 2j, 6 + 2j, 10]
    assert route(0j, 10 + 0j, [Box(-1, -1, 2, 2)], 1, []) == [0, 10]


def test_even_a_short_weak_link_is_broken():
    (_, first), (second, _) = strokes(link_line([0j, 6 + 0j], 1, 0.0, strong=False))
    assert (second - first).real > 2
