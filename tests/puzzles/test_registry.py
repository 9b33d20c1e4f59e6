"""How users' words find a kind, and where a near miss is sent."""

import re

import pytest

import pipeline
from pipeline.puzzles.registry import FAMILIES, VARIANTS, find_request
from tests.support import refusal


@pytest.mark.parametrize(
    ("asked", "family"),
    [
        ({"puzzle": "maze", "variant": "heart"}, "wall-maze"),
        ({"puzzle": "maze", "variant": "round"}, "wall-maze"),
        ({"puzzle": "maze", "size": 12}, "wall-maze"),
        ({"puzzle": "labyrinth"}, "wall-maze"),
        ({"puzzle": "Word Find"}, "word-search"),
        ({"variant": "addition"}, "calcudoku"),
    ],
)
def test_a_request_that_another_family_can_meet_is_sent_there(asked, family):
    assert f"for the puzzle '{family}'" in refusal(find_request, **asked)
    assert find_request(**asked | {"puzzle": family}).recipe.kind.family == family


def test_names_as_books_print_them_are_understood():
    shapes = [find_request("wall-maze", variant=name) for name in ("Square", "round")]
    assert [each.recipe.kind.variant for each in shapes] == ["classic", "circle"]
    assert find_request(requires="2-String Kite").requires == "two-string-kite"


@pytest.mark.parametrize("family", FAMILIES)
def test_every_technique_that_a_refusal_offers_can_be_required(family):
    mend = refusal(find_request, family, requires="qqq").partition("technique. ")[2]
    if mend.startswith("Remove"):
        for name in FAMILIES[family].graders[-1].techniques:
            assert "requires" in refusal(find_request, family, requires=name)
    else:
        for name in re.split(", | or ", re.fullmatch(r"Use (.*)\.", mend)[1]):
            assert find_request(family, requires=name).requires == name


def test_a_kind_has_its_own_article():
    assert refusal(find_request, "calcudoku", 4, "hard", "addition").startswith("An addition")


def test_help_names_every_family_and_variant(cli):
    shown = "".join(cli("generate", "--help").out.split())
    assert [name for name in (*FAMILIES, *VARIANTS) if name not in shown] == ["classic"]


def test_a_samurai_on_one_line_is_told_what_to_add():
    board = pipeline.puzzle_from_id("s21-2-a").board
    line = FAMILIES["samurai"].notation.as_line(board)
    assert "--puzzle samurai" in refusal(pipeline.parse_board, line)
