"""Mazes on the page: their shapes, their pictures, and what `verify` reads of them."""

import json
from itertools import combinations, pairwise

import pytest
from PIL import ImageDraw, ImageOps

import pipeline
from pipeline.figure import MM, WHITE, Shape, polyline
from pipeline.locales import LANGUAGES, words_in
from pipeline.pictures.built_in import picture_names
from pipeline.pictures.gallery import Gallery
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.wall_maze import FAMILY
from pipeline.puzzles.wall_maze.ends import ends_of
from pipeline.puzzles.wall_maze.kinds import CODES
from pipeline.puzzles.wall_maze.lines import View, crossing, curves_through
from pipeline.puzzles.wall_maze.model import floor_of, maze_of
from pipeline.puzzles.wall_maze.pictures import PAIRS, end_pictures, pairs_for
from pipeline.puzzles.wall_maze.shapes import shaped
from pipeline.puzzles.wall_maze.weights import wall_lines
from pipeline.symbols import ORNAMENTS, SETS
from tests.puzzles.scanning import scanned
from tests.support import build, faults, page_texts, refusal, write

PLAIN = DrawingOptions()


def stroke(view, *spots, ink=0.0, line=3.0):
    return Shape(polyline(*map(view.point, spots)), line, ink=ink, soft=True)


def with_motif(*names):
    gallery = Gallery()
    return DrawingOptions(art=Gallery(ornaments=tuple(map(gallery.picture, names))))


@pytest.mark.parametrize("code", CODES.values())
def test_its_walls_are_in_two_pieces_which_only_one_route_can_part(code):
    """Judged from the pixels alone. A ring maze has one gate, and so one piece."""
    board = pipeline.puzzle_from_id(f"{code}7-3-ink").board
    figure = FAMILY.drawing.draw(board, 110, PLAIN, None)
    walls = figure._replace(items=tuple(item for item in figure.items if item.line))
    image, pieces = ImageOps.invert(scanned(walls).page.image).point(lambda v: 255 * (v > 60)), 0
    while (at := image.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(image, divmod(at, image.width)[::-1], 0)
        pieces += 1
    assert pieces == (1 if code == "mzc" else 2)


@pytest.mark.parametrize("variant", CODES)
@pytest.mark.parametrize("size", [5, 6, 8, 11, 40])
def test_no_cell_is_a_sliver_and_corridors_take_a_crayon_or_a_pen(variant, size):
    floor = shaped(variant, size)
    sides = {}
    for edge in floor.edges:
        for cell in {edge.cell, edge.beyond} - {-1, -2}:
            sides.setdefault(cell, []).append(edge)
    widths = [abs(door.end - door.start) for door in floor.doors.values()]
    for one, other in (pair for edges in sides.values() for pair in combinations(edges, 2)):
        if min(abs(a - b) for a in one[2:4] for b in other[2:4]) > 1e-6 and not one.sweep:
            widths.append(min(abs(one.at(at / 4) - other.at(0.5)) for at in range(5)))
    assert min(widths) >= floor.narrowest - 1e-6
    board = FAMILY.maker.blank(pipeline.puzzles.registry.KINDS[f"{CODES[variant]}{size}"])
    for options in (PLAIN, DrawingOptions(min_line=0.75, line_weight=2)):
        view = View(floor, FAMILY.drawing.min_width(board, options, solved=False))
        clear = min(widths) * view.scale - sum(wall_lines(view, options)) / 2
        assert clear >= (7 if size <= 8 else 2.5) * MM - 1e-6
    assert all(end.side > floor.box.width / 14 for end in ends_of(floor, *floor.ends[0]))


@pytest.mark.parametrize("code", ["mz6", "mzc8", "mzc11", "mzh8", "mzh11", "mzs6", "mzs14"])
def test_the_answer_keeps_clear_of_the_walls(code):
    puzzle = pipeline.puzzle_from_id(f"{code}-3-line")
    floor, route = floor_of(puzzle.board), puzzle.solution
    passages = set(maze_of(puzzle.board).passages)
    curves = curves_through(crossing(floor, *step) for step in pairwise(route))
    for cell, curve in zip(route[1:-1], curves, strict=True):
        walls = [e for e in floor.edges if cell in e.pair and e.pair not in passages]
        gaps = [
            abs(curve.at(t / 6) - w.at(s / 8)) for w in walls for t in range(7) for s in range(9)
        ]
        assert min(gaps, default=1) > floor.narrowest * 0.25


@pytest.mark.parametrize("code", ["mz40", "mzc9", "mzh7", "mzs21"])
def test_it_reads_back_from_its_ink_at_the_least_width(code):
    puzzle, drawing = pipeline.puzzle_from_id(f"{code}-2-read"), FAMILY.drawing
    board, options = puzzle.board, with_motif(*SETS["animals"].split())
    blank = FAMILY.maker.blank(pipeline.puzzles.registry.KINDS[code])
    figure = drawing.draw(board, drawing.min_width(board, options, False), options, None)
    assert drawing.read(blank, scanned(figure), options) == board
    figure = drawing.draw(board, drawing.min_width(board, options, True), options, puzzle.solution)
    assert drawing.read_solution(board, scanned(figure), options) == puzzle.solution


@pytest.mark.parametrize("code", ["mz6", "mzc6"])
def test_damage_changes_what_is_read(code):
    puzzle, drawing = pipeline.puzzle_from_id(f"{code}-2-harm"), FAMILY.drawing
    board, route, maze = puzzle.board, puzzle.solution, maze_of(puzzle.board)
    view = View(floor_of(board), 150)
    figure, answer = (drawing.draw(board, 150, PLAIN, each) for each in (None, route))

    def along(edge, ink, first=1, last=9):
        return stroke(view, *(edge.at(at / 10) for at in range(first, last + 1)), ink=ink)

    def status(*marks):
        return pipeline.solve(drawing.read(board, scanned(figure, *marks), PLAIN)).status

    door = view.floor.door(*route[3:5])
    walls = (edge for pair, edge in view.floor.doors.items() if pair not in maze.passages)
    short_cut = next(edge for edge in walls if {*edge.pair} <= {*route})
    outer = next(edge for edge in view.floor.outline if edge.cell not in route)
    assert status(along(door, 0.0)) == "none"
    assert status(along(short_cut, WHITE)) == "multiple"
    assert "A wall is broken" in refusal(status, along(short_cut, WHITE, 5, 6))
    arrow = stroke(view, *ends_of(view.floor, maze.start, maze.goal)[0].arrow, ink=WHITE, line=12)
    assert "one start and one goal" in refusal(status, arrow)
    assert refusal(status, along(outer, WHITE))
    for mark, named in ((along(door, WHITE), "not one line"), (along(short_cut, WHITE), "missing")):
        assert named in refusal(drawing.read_solution, board, scanned(answer, mark), PLAIN)


def test_every_motif_has_pairs_that_every_language_can_name():
    assert {*PAIRS} == {*SETS} - {*ORNAMENTS}
    board = pipeline.puzzle_from_id("mz5-1-a").board
    names = {name for text in PAIRS.values() for name in text.replace(">", " ").split()}
    assert names <= {*picture_names()}
    options = with_motif("dog", "bone", "cat")
    told = {each: FAMILY.wording.prompts(board, words_in(each), options) for each in LANGUAGES}
    assert told["en"] == ("Help the dog to the bone.",)
    assert told["de"] == ("Der Hund sucht den Weg. Wo ist der Knochen?",)
    assert told["fr"] == ("Aidez le chien à trouver l’os.",)
    assert len({*told.values()}) == len({each.partition("-")[0] for each in LANGUAGES})


def test_a_motif_of_ones_own_gives_its_own_pictures_and_none_gives_arrows():
    board = pipeline.puzzle_from_id("mz5-1-a").board
    options = with_motif("🐼", "🎋")
    assert [each.name for each in end_pictures(board, options)] == ["🐼", "🎋"]
    assert FAMILY.wording.prompts(board, words_in(), options) == ("Find the way to the goal.",)
    assert pairs_for(board, PLAIN) == pairs_for(board, with_motif()) == []


def test_a_book_prints_its_sentence_and_a_small_example_and_verifies():
    settings = {"puzzle": "wall-maze", "size": 24, "variant": "heart", "count": 1, "rules": True}
    built = build(theme="playful", motif=["rabbit", "carrot"], page={"size": "A5"}, **settings)
    assert any("Help the rabbit to the carrot!" in text for text in page_texts(built.files[0]))
    assert faults(built) == []


def test_mazes_of_every_shape_share_their_rules_and_have_hints():
    sections = [{"size": 5, "variant": "circle"}, {"size": 5}]
    built = build(puzzle="wall-maze", count=1, sections=sections, front=["rules"], back=["hints"])
    text = " ".join(" ".join(page_texts(built.files[0])).split())
    assert text.count("Draw a line from the start to the") == 1 and "start to the goal" in text
    assert text.count("At the first fork, it goes") == 3


def test_outside_mazes_print_with_their_ends_anywhere():
    def record(code, **ends):
        made = pipeline.to_record(pipeline.puzzle_from_id(f"{code}-1-out"))
        return made | {"givens": made["givens"] | ends}

    passages = [[0, 1], [1, 2], [2, 5], [4, 5], [3, 4]]
    oblong = {"family": "wall-maze", "givens": dict(cells=6, passages=passages, start=3, goal=0)}
    records = [record("mz5", start=12, goal=10), record("mzc5", start=0, goal=3), oblong]
    write("own.jsonl", "\n".join(map(json.dumps, records)))
    assert faults(pipeline.build_book({"sections": [{"from": "own.jsonl"}]})) == []
    write("own.jsonl", json.dumps(oblong | {"variant": "star"}))
    named = refusal(pipeline.build_book, {"sections": [{"from": "own.jsonl"}]})
    assert "own.jsonl, line 1: This maze can be solved but not drawn" in named


def test_a_layout_that_would_narrow_the_corridors_is_refused_with_one_that_fits():
    settings = {"puzzle": "wall-maze", "size": 8, "count": 1, "page": {"size": "A5"}}
    told = refusal(build, layout=4, **settings)
    assert "7 mm between their walls for a crayon" in told and "Set 'layout: 2'" in told
    assert build(layout=2, **settings).files
