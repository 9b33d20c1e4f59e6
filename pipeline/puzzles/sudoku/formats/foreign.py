"""Other programs' JSON objects and table rows, as our records."""

from pipeline.errors import quoted, refuse
from pipeline.puzzles.formats.other_rules import OFF, other_rule
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.codec import flat_fields, to_board
from pipeline.puzzles.sudoku.formats import ipuz
from pipeline.puzzles.sudoku.formats.boards import check_meant
from pipeline.puzzles.sudoku.formats.lines import cells_of
from pipeline.puzzles.sudoku.formats.raw import LENGTHS
from pipeline.puzzles.sudoku.formats.spelling import respelled
from pipeline.puzzles.sudoku.formats.titles import variant_labelled

GRID_KEYS = ("givens", "puzzle", "grid", "board", "sudoku", "quiz", "quizzes", "mission", "clues")
IPUZ_KEYS = ("kind", "charset", "empty", "zones")
OWNERS = {"cages": "killer, calcudoku or kakuro", "less": "futoshiki, if it has no boxes"}
KIND_KEYS = ("variant", "type", "kind", "rules")


def to_record(foreign: Record) -> Record | None:
    """`foreign` has the user's family and variant where it names none itself."""
    is_ipuz = any(key in foreign for key in IPUZ_KEYS) or isinstance(foreign.get("boxes"), bool)
    if is_ipuz and isinstance(foreign.get("puzzle"), list) and "givens" not in foreign:
        told = {"variant": foreign["variant"]} if "variant" in foreign else {}
        return _checked(told | ipuz.to_record(foreign))
    keys = [key for key in GRID_KEYS if key in foreign]
    if foreign["family"] != "sudoku" or not keys:
        return None
    if rule := other_rule(foreign):
        mend = f"Make its 'family' {OWNERS[rule]}." if rule in OWNERS else "Take it out."
        raise refuse(f"This sudoku has {quoted(rule)}, which is not supported.", mend)
    # QQWing's table has the puzzle under "Puzzle", and under "Givens" only a count.
    key = next((key for key in keys if len(str(foreign[key])) >= min(LENGTHS)), keys[0])
    cells = flat_fields(foreign, key)
    if isinstance(cells, str):
        cells = cells.replace(" ", ".") if len(cells) in LENGTHS else cells_of(cells)
    elif " " in cells:
        cells = [cell.strip() for cell in cells]
    return _checked(foreign | {"givens": respelled(cells).cells} | _variant(foreign))


def _variant(foreign: Record) -> Record:
    labels = {key: foreign[key] for key in KIND_KEYS if isinstance(foreign.get(key), str)}
    named = [variant for label in labels.values() if (variant := variant_labelled(label))]
    if any(foreign.get(key) not in OFF for key in ("diagonal", "diagonals")):
        named.append("diagonal")
    return {"variant": named[-1]} if named else {}


def _checked(record: Record) -> Record:
    if not record.get("regions") and record.get("variant", "classic") == "classic":
        check_meant(to_board(record["givens"], record), record)
    return record
