"""Shares a sheet among a few puzzles of any shapes, in rows, so that each is as large as it can be.

Every way to break them into rows is sized roughly, and the most promising are planned in full.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, islice, pairwise
from statistics import geometric_mean
from typing import NamedTuple

from pipeline.book.cards.card import CardPlan
from pipeline.book.classroom.leads import Lead, LeadSetter, Span
from pipeline.book.grids import INSET, CardSpec, LoneCard, spread
from pipeline.book.style import Style
from pipeline.figure import Item, Point

GAP_ACROSS, GAP_DOWN = 0.045, 0.03  # of the room's width and height
LEAST_GAP = 10.0
MOST_ACROSS = 4
MOST_PLANNED, ENOUGH = 16, 4
EVENNESS = 0.5  # a puzzle that needs four times the width gets twice as much
UNEVEN_COLUMNS = 0.96  # they must gain this much over columns that line up
HALVINGS = 12


class Row(NamedTuple):
    start: int  # its first puzzle
    spans: Sequence[Span]
    lead: float  # the height of its titles and rules
    top: float = 0

    @property
    def places(self) -> range:
        return range(self.start, self.start + len(self.spans))


class Arrangement(NamedTuple):
    rows: Sequence[Row]
    plans: Sequence[CardPlan]
    corners: Sequence[Point]  # of the cards
    score: float
    bottom: float


class Arranger:
    """For sheets that are to look alike. `places` has the cards that may come at each place."""

    def __init__(
        self, places: Sequence[Sequence[CardSpec]], leads: Sequence[Sequence[Lead]], style: Style
    ) -> None:
        shapes = [
            frozenset((b.family, b.columns, aspect, symbols) for b, aspect, _, symbols in cards)
            for cards in places
        ]
        alike = {
            shape: LoneCard(
                [
                    card
                    for own, cards in zip(shapes, places, strict=True)
                    if own == shape
                    for card in cards
                ],
                style,
            )
            for shape in dict.fromkeys(shapes)
        }
        self.cards = [alike[shape] for shape in shapes]  # puzzles of one shape have one size
        self.leads, self.setter = list(dict.fromkeys(map(tuple, leads))), LeadSetter(style)
        self._known: dict[Point, Arrangement | None] = {}

    def best(self, room: Point) -> Arrangement | None:
        if room not in self._known:
            self._known[room] = self._search(room) if min(room) > 0 else None
        return self._known[room]

    def lead_items(self, leads: Sequence[Lead], arrangement: Arrangement) -> list[Item]:
        rows = arrangement.rows
        return [self.setter.row(leads, row.start, row.spans).at(0, row.top) for row in rows]

    def _search(self, room: Point) -> Arrangement | None:
        captions = {card: card.caption_height(room[0]) for card in self.cards}
        rough = []
        for rows, worth in self._ways(room[0]):
            heights, widths = self._shared_out(rows, captions, room[1])
            rough.append((worth * self._score(widths), worth, rows, heights))
        rough.sort(key=lambda each: -round(each[0], 6))
        plans = (self._planned(*each[1:], room[1]) for each in rough[:MOST_PLANNED])
        fitting = islice(filter(None, plans), ENOUGH)
        return max(fitting, key=lambda each: round(each.score, 4), default=None)

    def _ways(self, width: float) -> Iterator[tuple[list[Row], float]]:
        """With the fuller rows first, so that of equals the last row is the short one."""
        count, gap = len(self.cards), max(LEAST_GAP, width * GAP_ACROSS)
        for breaks in range(count):
            for cuts in reversed(list(combinations(range(1, count), breaks))):
                runs = list(pairwise((0, *cuts, count)))
                if max(end - start for start, end in runs) > MOST_ACROSS:
                    continue
                even, uneven = (
                    [self._row(*run, width, gap, power) for run in runs] for power in (0, 0.8)
                )
                for rows, worth in ((even, 1.0), (uneven, UNEVEN_COLUMNS))[: 1 + (even != uneven)]:
                    spans = (span for row in rows for span in row.spans)
                    if all(s.width >= c.least for s, c in zip(spans, self.cards, strict=True)):
                        yield rows, worth

    def _row(self, start: int, end: int, width: float, gap: float, power: float) -> Row:
        shares = [card.least**power for card in self.cards[start:end]]
        free = width - 2 * INSET - gap * (len(shares) - 1)
        widths = [int(100 * free * share / sum(shares)) / 100 for share in shares]
        lefts = accumulate((each + gap for each in widths), initial=INSET)
        spans = [Span(*each) for each in zip(lefts, widths, strict=False)]
        return Row(
            start, spans, max(self.setter.row(own, start, spans).height for own in self.leads)
        )

    def _shared_out(
        self, rows: Sequence[Row], captions: dict[LoneCard, float], height: float
    ) -> tuple[list[float], list[float]]:
        """The height for each row's cards, and roughly how wide each grid then is."""
        free = _free(rows, height) - _gap(height) * (len(rows) - 1)
        most = {
            card: min(card.widest, room[0])
            for card, room in self._rooms(rows, [0] * len(rows)).items()
        }

        def heights(scale: float) -> list[float]:
            def tall(card: LoneCard) -> float:
                width = min(most[card], max(card.least, scale * card.least**EVENNESS))
                return width * card.aspect + captions[card]

            return [max(tall(self.cards[at]) for at in row.places) for row in rows]

        low, high = 0.0, max(width / card.least**EVENNESS for card, width in most.items())
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if sum(heights(middle)) <= free else (low, middle)
        shares = [each * free / sum(heights(low)) for each in heights(low)]
        rooms = self._rooms(rows, shares)
        return shares, [
            max(1, min(most[card], (rooms[card][1] - captions[card]) / card.aspect))
            for card in self.cards
        ]

    def _rooms(self, rows: Sequence[Row], heights: Sequence[float]) -> dict[LoneCard, Point]:
        """For each shape, the least room that any puzzle of it has."""
        rooms: dict[LoneCard, Point] = {}
        for row, height in zip(rows, heights, strict=True):
            for at, span in zip(row.places, row.spans, strict=True):
                across, down = rooms.get(self.cards[at], (span.width, height))
                rooms[self.cards[at]] = min(across, span.width), min(down, height)
        return rooms

    def _score(self, widths: Sequence[float]) -> float:
        """The puzzle that is worst off counts as much as all of them together."""
        pairs = zip(widths, self.cards, strict=True)
        ease: list[float] = [width / card.least**EVENNESS for width, card in pairs]
        return min(ease) * geometric_mean(ease)

    def _planned(
        self, worth: float, rows: Sequence[Row], heights: Sequence[float], height: float
    ) -> Arrangement | None:
        by_shape = {}
        for card, room in self._rooms(rows, heights).items():
            if min(room) <= 0 or not (plan := card.plan(room)):
                return None
            by_shape[card] = plan
        plans = [by_shape[card] for card in self.cards]
        used = [max(plans[at].size[1] for at in row.places) for row in rows]
        spare = _free(rows, height) - sum(used) - _gap(height) * (len(rows) - 1)
        air = min(spare / (len(rows) + 1), 2 * _gap(height))
        top, placed, corners = INSET + air * 0.6, [], list[Point]()
        for row, tall in zip(rows, used, strict=True):
            placed.append(row._replace(top=top))
            for at, span in zip(row.places, row.spans, strict=True):
                (left,) = spread(span.width, plans[at].size[0], 1, 0)
                corners.append((span.x + left, top + row.lead))
            bottom = top + row.lead + tall
            top = bottom + _gap(height) + air
        score = worth * self._score([plan.width for plan in plans])
        return Arrangement(placed, plans, corners, score, bottom)


def _gap(height: float) -> float:
    return max(LEAST_GAP, height * GAP_DOWN)


def _free(rows: Sequence[Row], height: float) -> float:
    return height - 2 * INSET - sum(row.lead for row in rows)
