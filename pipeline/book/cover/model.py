"""What goes into a cover, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.figure import Cmyk, Figure

SMALLEST_TYPE = 7.0


@dataclass
class Cover:
    figure: Figure
    spine: float
    notes: list[str] = field(default_factory=list)


class CoverDesign(NamedTuple):
    colour: Cmyk
    blurb: str
    image: Path | None
    barcode: bool
    large_print: bool
    front_sample: Listing  # puzzles like the book's, for pictures
    back_samples: Sequence[Listing]
