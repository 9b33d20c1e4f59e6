"""What holds between the weeks of a term: none is missing, and no puzzle comes again."""

from collections.abc import Iterator, Mapping

from pipeline.formats import manifest
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Record
from pipeline.puzzles.records import board_from
from pipeline.verification.report import Fault

CHECK = "Every week is there, and no puzzle comes again in a later week"


def check_term(weeks: Mapping[str, Record]) -> Iterator[Fault]:
    """By the folders' names. Each manifest has been held to its pages already."""
    first = next(iter(weeks.values()))
    for week in range(1, int(first["class"]["weeks"]) + 1):
        name = manifest.week_name(week)
        if not (own := weeks.get(name)):
            yield Fault("file", "This week is missing.", name)
        elif (own["class"]["week"], own["config_digest"]) != (week, first["config_digest"]):
            yield Fault("file", "This is another week's pack, or another build's.", name)
    seen: dict[int, str] = {}
    for name, built in weeks.items():
        for record in built["puzzles"]:
            earlier = seen.setdefault(repeat_key(board_from(record)), name)
            if earlier != name:
                place = f"{name}/{built['pdf']}", record["page"], record["id"]
                yield Fault("repeat", f"It repeats a puzzle of {earlier}.", *place)
