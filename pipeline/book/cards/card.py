"""What every arrangement of a card gives."""

from typing import NamedTuple, Protocol

from pipeline.book.captions import Captions
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Point


class Card(NamedTuple):
    figure: Figure
    grid_at: Point
    code: Box | None
    reference: Box | None


class CardPlan(Protocol):
    """Sizes that a run of cards share, so that their grids line up."""

    @property
    def width(self) -> float:
        """Of the grid."""

    @property
    def size(self) -> tuple[float, float]:
        """With the captions."""

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card: ...
