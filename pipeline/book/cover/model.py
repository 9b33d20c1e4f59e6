"""What goes into a cover, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.figure import Figure, Ink


@dataclass
class Cover:
    figure: Figure
    spine: float
    notes: list[str] = field(default_factory=list)


class CoverDesign(NamedTuple):
    template: str
    colour: Ink
    fixed_palette: bool  # that of a config with no theme, which a reprint must match
    blurb: str
    markdown: bool
    art: Mapping[str, Path]  # by its setting: image, back_image or wrap_image
    text_over: frozenset[str]  # the sides whose text is printed over their art
    hidden: frozenset[str]
    barcode: bool
    large_print: bool
    front_sample: Listing  # puzzles like the book's, for pictures
    back_samples: Sequence[Listing]
