"""Imposes pages two to a side, for folding and stapling at home."""

from collections.abc import Sequence

from pipeline.figure import INCH, MM, Figure, Group, Page

HOME_PAPERS = ((297 * MM, 210 * MM), (11 * INCH, 8.5 * INCH))  # A4 and Letter, on their sides
TOLERANCE = 1 * MM


def impose(pages: Sequence[Page], *, full_size: bool = False) -> tuple[list[Page], float]:
    """The sheets' fronts and backs, and the scale. Pages too large for home paper are reduced."""
    width, height, _ = pages[0].figure
    in_inches = all(
        abs(side / INCH * 4 - round(side / INCH * 4)) < 0.01 for side in (width, height)
    )
    paper = HOME_PAPERS[in_inches]
    scale = min(1, (paper[0] + TOLERANCE) / 2 / width, (paper[1] + TOLERANCE) / height)
    if scale < 1:
        paper, scale = (
            ((2 * width, height), 1)
            if full_size
            else (paper, min(paper[0] / 2 / width, paper[1] / height))
        )
    total = len(pages) + -len(pages) % 4

    def side(left: int, right: int) -> Page:
        spots = ((left, paper[0] / 2 - width * scale), (right, paper[0] / 2))
        top = (paper[1] - height * scale) / 2
        halves = (
            Group(x, top, pages[n - 1].figure.items, scale=scale)
            for n, x in spots
            if n <= len(pages)
        )
        return Page(Figure(*paper, tuple(halves)))

    sheets = (
        (side(total - 2 * s, 2 * s + 1), side(2 * s + 2, total - 2 * s - 1))
        for s in range(total // 4)
    )
    return [face for sheet in sheets for face in sheet], scale
