import pipeline
from pipeline.puzzles.making import prove
from pipeline.puzzles.records import from_record, to_record
from pipeline.puzzles.sudoku.codec import to_text
from tests.support import faults, write

RECORD = '{"givens": "....1.41.63.3..........6.21.43.4....", "boxes": "3x2"}'


def test_a_board_with_tall_boxes_is_a_classic_one_in_its_own_orientation():
    puzzle = prove(pipeline.parse_board(RECORD))
    assert to_text(puzzle.solution) == "263415415632352164134256621543546321"
    assert puzzle.board.variant == "classic"
    assert from_record(to_record(puzzle)).board == puzzle.board
    assert not any("region" in step.text for step in pipeline.explain(puzzle))


def test_a_book_prints_tall_boxes():
    write("tall.json", RECORD)
    built = pipeline.build_book({"sections": [{"from": "tall.json"}]})
    assert faults(built) == [] and built.manifest["puzzles"][0]["boxes"] == "3x2"
