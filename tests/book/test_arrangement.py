"""How much of the page the grids get."""

import itertools

import pytest

from pipeline.book.captions import planned_captions
from pipeline.book.grids import card_spec, choose_sheet
from pipeline.config.load import load_config
from pipeline.errors import PuzzlepressError
from pipeline.products.design import page_setup
from pipeline.products.styling import style_for
from pipeline.puzzles.registry import blank_board
from pipeline.themes import NAMES
from tests.support import build, faults


def grid_width(count, **settings):
    """None where the layout is refused."""
    config = load_config({"title": "T", "count": 1, "level": "easy"} | settings)
    style, recipe = style_for(config), config.sections[0].supply.recipe
    card = card_spec(blank_board(recipe.kind), planned_captions(recipe, style, 888), solved=False)
    room = page_setup(config).frame(style).for_grids.body()[2:]
    try:
        return choose_sheet([card], room, style, solved=False, wanted=count, most=6).plan.width
    except PuzzlepressError:
        return None


@pytest.mark.parametrize("theme", NAMES)
def test_large_print_never_makes_a_grid_smaller(theme):
    for page, count, size in itertools.product(("A4", "Letter", "6x9in", "A5"), (1, 2, 4), (4, 9)):
        usual, large = (
            grid_width(count, theme=theme, page=page, size=size, large_print=on)
            for on in (False, True)
        )
        assert large >= usual - 0.1 if large else count > 2, (page, count, size)


def test_a_class_sheet_in_large_print_keeps_its_grids():
    usual, large = (
        build(**{"class": 1}, title="T", size=6, large_print=on).manifest["puzzles"][0]["box"][2]
        for on in (False, True)
    )
    assert large >= usual - 0.1


@pytest.mark.parametrize("count", [16, 20])
def test_so_many_solutions_go_on_a_page(count):
    built = build(count=count, size=6, layout={"solutions_per_page": count})
    assert len({each["solution_page"] for each in built.manifest["puzzles"]}) == 1
    assert faults(built) == []


def test_cells_too_small_for_pencil_marks_get_a_note_whose_advice_works():
    (note,) = build(page="A5", layout=4).notes
    assert "small for pencil marks. At 2 a page" in note
    assert build(page="A5", layout=2).notes == []


def test_small_boards_have_small_answers_in_a_designed_theme():
    plain, designed = (
        build(size=4, theme=theme).manifest["puzzles"][0]["solution_box"][2]
        for theme in ("classic", "modern")
    )
    assert designed < 0.7 * plain
