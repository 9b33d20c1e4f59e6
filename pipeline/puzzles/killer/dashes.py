"""The dashed line just inside a cage.

Every cell has its dashes in the same places, with one on each corner. So corners are whole, the
lines of neighbouring cages keep in step, and no dash lies on a line of the grid.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.figure import Outline, Segment
from pipeline.puzzles.units import Cells

DASH_PITCH = 3.7  # points, where the cell's size allows
FEWEST_DASHES, MOST_DASHES = 4, 9  # along a cell's side
DASH_SHARE = 0.6  # of the pitch
OUTER_GAP = 0.48  # of the inset: an outward turn stops short of the grid, or it would close a box

Span = tuple[float, float]


class Dashes(NamedTuple):
    side: float
    inset: float
    line: float

    def spans(self, before: int, after: int, clear: float) -> list[Span]:
        """Along one side of a cell, leaving room up to `clear`.

        At each end the line turns inwards (1), runs on (0) or turns outwards (-1).
        """
        length = self.side - 2 * self.inset
        count = max(FEWEST_DASHES, min(MOST_DASHES, round(length / DASH_PITCH)))
        pitch = length / count
        half = max(pitch * DASH_SHARE - self.line, 0.02) / 2  # less the stroke's square ends
        arm, first, last = half + pitch * 0.06, self.inset, self.side - self.inset
        spans = [(first + at * pitch - half, first + at * pitch + half) for at in range(count + 1)]
        if before > 0:
            spans[0] = (first, first + arm)
        if after > 0:
            spans[-1] = (last - arm, last)
        spans += [(-first, -first * OUTER_GAP)] * (before < 0)
        spans += [(self.side + first * OUTER_GAP, self.side + first)] * (after < 0)
        if not clear:
            return spans
        return [(max(start, clear), end) for start, end in spans if (start + end) / 2 > clear]

    def round_cage(self, cells: Cells, columns: int, total: Sequence[float]) -> Outline:
        """`total` is how far right and down of its cell's corner the cage's sum needs room."""
        spots = [divmod(cell, columns) for cell in cells]
        segments: list[Segment] = []
        for upright in (False, True):
            # For the sides that run down, rows and columns change parts.
            own = [spot[::-1] if upright else spot for spot in spots]
            for (line, along), out in ((spot, out) for spot in own for out in (-1, 1)):
                if (line + out, along) in own:
                    continue
                before, after = (
                    1 if (line, along + way) not in own else -((line + out, along + way) in own)
                    for way in (-1, 1)
                )
                clear = total[upright] if out < 0 and (line, along) == own[0] else 0
                across = line * self.side + (self.inset if out < 0 else self.side - self.inset)
                start = along * self.side
                segments += _drawn(self, (before, after, clear), start, across, upright)
        return tuple(segments)


@lru_cache(4096)  # boards share their cells' sides, or each would take half a megabyte
def _drawn(
    dashes: Dashes, ends: tuple[int, int, float], start: float, across: float, upright: bool
) -> Outline:
    return tuple(
        (command, (across, start + end) if upright else (start + end, across))
        for span in dashes.spans(*ends)
        for command, end in zip("ML", span, strict=True)
    )
