"""The keys by which records add rules. One that was passed over would make a different puzzle."""

from collections.abc import Sequence

from pipeline.puzzles.model import Record

RULES = (
    *("cages", "killercage", "operators", "thermos", "thermometer", "arrows", "arrow", "less"),
    *("constraints", "inequalities", "antiknight", "antiking", "hyper", "windoku", "killer"),
    *("diagonal+", "diagonal-", "extraregion", "nonconsecutive", "disjointgroups"),
)
OFF: tuple[object, ...] = (None, False, "", "0", "false", "False", "FALSE", "no", [], {})


def other_rule(record: Record, own: Sequence[str] = (), also: Sequence[str] = ()) -> str | None:
    """The first that is switched on and is not a family's `own`."""
    keys = (key for key in (*RULES, *also) if key not in own)
    return next((key for key in keys if record.get(key) not in OFF), None)
