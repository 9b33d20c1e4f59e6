"""Arranges panels so that they fill their pages, with pictures as large as they can be."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import ceil, inf, log
from typing import NamedTuple

from pipeline.book.blocks import beside, stack
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.panels import (
    Panel,
    PanelPlan,
    draw_row,
    picture_room,
    plan_panel,
    row_height,
    text_room,
)
from pipeline.book.style import Style
from pipeline.figure import Box, Figure

USUAL_WIDTH = 380.0  # of a page's body: on a wider one, type grows
LARGEST_TYPE = 13.5
SMALLER_TYPE = 0.88
LEAST_TYPE = 9.5
SHARING = 1.15  # topics share a page only with this much to spare
MIN_EMS = 8  # of a panel's text
MIN_EMS_BESIDE = 11
MOST_ACROSS = 3
MOST_ON_A_PAGE = 9
MOST_STRETCH = 1.3  # of a row, to take up what is left of the page
BESIDE_MERIT = 0.6  # several paragraphs read best beside their picture
HALVINGS = 7

Row = list[PanelPlan]


class Topic(NamedTuple):
    head: Figure | None
    panels: Sequence[Panel]


class _Layout(NamedTuple):
    blocks: list[Figure | Row]
    smallest: float  # picture
    merit: float


def text_size(body: Box, style: Style) -> float:
    usual = style.sizes.body
    grown = min(max(usual, LARGEST_TYPE), usual * max(0.9, body.width / USUAL_WIDTH))
    return max(style.drawing.min_type, round(grown * 2) / 2) if not style.large else usual


def panel_pages(
    topics: Sequence[Topic], wanted: float, heading: str, body: Box, style: Style
) -> list[UnnumberedPage]:
    """No pages, if a panel fits on none. Type is a little smaller where that saves a page."""
    size = text_size(body, style)
    planner = _Planner(body, style, size)
    layouts = planner.pages(topics, wanted)
    smaller = max(style.drawing.min_type, size * SMALLER_TYPE)
    if len(layouts) != 1 and smaller >= LEAST_TYPE:
        tighter = planner._replace(size=smaller)
        if 0 < len(fewer := tighter.pages(topics, wanted)) < (len(layouts) or inf):
            planner, layouts = tighter, fewer
    return [
        UnnumberedPage(heading, opens=not index, items=planner.draw(layout).items)
        for index, layout in enumerate(layouts)
    ]


class _Planner(NamedTuple):
    body: Box
    style: Style
    size: float

    @property
    def gap(self) -> float:
        return min(self.size, 13) * (0.8 if self.style.theme.display == "pictures" else 1.3)

    def pages(self, topics: Sequence[Topic], wanted: float) -> list[_Layout]:
        """Topics share a page, or spread over several, to keep pictures `wanted` wide."""
        layouts: list[_Layout] = []
        shared: list[Topic] = []
        for topic in topics:
            joined = self.best([*shared, topic]) if shared else None
            if joined and joined.smallest >= wanted * SHARING:
                layouts[-1], shared = joined, [*shared, topic]
            elif own := self._spread(topic, wanted):
                layouts += own
                shared = [topic] if len(own) == 1 else []
            else:
                return []
        return layouts

    def _spread(self, topic: Topic, wanted: float) -> list[_Layout]:
        """Over the fewest pages, and evenly if it can be."""

        def page(start: int, end: int) -> _Layout | None:
            layout = self.best([Topic(None if start else topic.head, topic.panels[start:end])])
            return layout if layout and (layout.smallest >= wanted or end - start == 1) else None

        count, start, fullest = len(topic.panels), 0, []
        while start < count:
            ends = range(min(count, start + MOST_ON_A_PAGE), start, -1)
            found = next(((end, layout) for end in ends if (layout := page(start, end))), None)
            if not found:
                return []
            start = found[0]
            fullest.append(found[1])
        if len(fullest) < 2:
            return fullest
        cuts = [count * index // len(fullest) for index in range(len(fullest) + 1)]
        even = [layout for span in pairwise(cuts) if (layout := page(*span))]
        return even if len(even) == len(fullest) else fullest

    def best(self, topics: Sequence[Topic]) -> _Layout | None:
        if sum(len(topic.panels) for topic in topics) > MOST_ON_A_PAGE:
            return None
        shapes = [(1, True), (2, True), *((n, False) for n in range(1, MOST_ACROSS + 1))]
        found = filter(None, (self._largest(topics, *shape) for shape in shapes))
        return max(found, key=lambda layout: layout.merit, default=None)

    def draw(self, layout: _Layout) -> Figure:
        """What is left of the page goes to the rows, and then to the gaps between them."""
        rows = [row_height(each, self.style) for each in layout.blocks if isinstance(each, list)]
        spare = self.body.height - self._height(layout.blocks)
        has_ground = self.style.theme.display == "pictures"
        extra = min([spare / len(rows), *(row * (MOST_STRETCH - 1) for row in rows)])
        figures = [
            beside(
                draw_row(each, row_height(each, self.style) + extra * has_ground, self.style),
                self.gap,
            )
            if isinstance(each, list)
            else each
            for each in layout.blocks
        ]
        spare -= extra * has_ground * len(rows)
        return stack(figures, self.gap + min(spare / max(1, len(figures) - 1), 3 * self.gap))

    def _largest(self, topics: Sequence[Topic], across: int, alongside: bool) -> _Layout | None:
        def attempt(limit: float) -> list[Figure | Row] | None:
            blocks: list[Figure | Row] = []
            for head, panels in topics:
                blocks += [head] if head else []
                for panels_in_row in _rows(panels, across):
                    lone = across > 1 and len(panels_in_row) == 1
                    row = self._row(panels_in_row, limit, alongside or lone)
                    if not (row := row or (lone and self._row(panels_in_row, limit, False)) or []):
                        return None
                    blocks.append(row)
            return blocks if self._height(blocks) <= self.body.height else None

        low, high = 0.0, self.body.width
        if not (blocks := attempt(low)):
            return None
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            if larger := attempt(middle):
                blocks, low = larger, middle
            else:
                high = middle
        widths = [plan.picture for row in blocks if isinstance(row, list) for plan in row]
        smallest, filled = min(widths), self._height(blocks) / self.body.height
        merit = sum(map(log, widths)) / len(widths) + log(smallest) / 2 + log(filled)
        is_wordy = any(len(own.texts) > 1 for topic in topics for own in topic.panels)
        return _Layout(
            blocks, smallest, merit + BESIDE_MERIT * (is_wordy and alongside and across == 1)
        )

    def _row(self, panels: Sequence[Panel], limit: float, alongside: bool) -> Row:
        """Empty, if they do not fit the width."""
        style, size = self.style, self.size
        width = (self.body.width - self.gap * (len(panels) - 1)) / len(panels)
        most = picture_room(width, style)
        if alongside:
            most = min(most * 0.58, text_room(width, 0, size, style) - MIN_EMS_BESIDE * size)
        elif len(panels) > 1 and most < MIN_EMS * size:
            return []
        least = max(own.least for own in panels)
        if least > most:
            return []
        picture = min(most, max(least, limit))
        return [plan_panel(own, width, picture, size, style, alongside=alongside) for own in panels]

    def _height(self, blocks: Sequence[Figure | Row]) -> float:
        heights = (row_height(b, self.style) if isinstance(b, list) else b.height for b in blocks)
        return sum(heights) + self.gap * (len(blocks) - 1)


def _rows(panels: Sequence[Panel], across: int) -> Iterator[list[Panel]]:
    """As even as they can be, the fuller first."""
    count, rest = ceil(len(panels) / across), iter(panels)
    for row in range(count):
        yield list(islice(rest, len(panels) // count + (row < len(panels) % count)))
