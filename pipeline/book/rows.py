"""Compact solutions, which run on in rows of whatever size suits each kind."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pipeline.book.grids import INSET, READING_GAP, RowPlan, spread
from pipeline.book.model import Listing
from pipeline.book.pages import Slot, UnnumberedPage

WIDEST_GAP_DOWN = 32.0
WIDEST_GAP_ACROSS = 0.45  # of a card; rows with more room than this leave the margins


class Run(NamedTuple):
    """Solutions that share a size, and the sizes that they could have."""

    listings: Sequence[Listing]
    usual: RowPlan
    wide: RowPlan | None  # as many across, filling the page's width
    close: RowPlan | None  # a little smaller


def add_rows(
    pages: list[UnnumberedPage], runs: Sequence[Run], body: tuple[float, float], heading: str
) -> None:
    """In the room left on the last page, and then on new ones."""
    width, height = body[0] - 2 * INSET, body[1] - 2 * INSET
    if not pages:
        pages.append(UnnumberedPage(heading, solved=True))
    ends = (slot.at[1] - INSET + slot.plan.size[1] + READING_GAP for slot in pages[-1].slots)
    top = max(ends, default=0)
    rows = [
        (run.listings[start : start + plan.across], plan)
        for run, plan in zip(runs, _chosen(runs, top, height), strict=True)
        for start in range(0, len(run.listings), plan.across)
    ]
    first = 0
    for turn, count in enumerate(_rows_a_page([p.card.size[1] for _, p in rows], top, height)):
        if turn:
            pages.append(UnnumberedPage(heading, solved=True))
            top = 0
        held, first = rows[first : first + count], first + count
        spare = height - top - sum(plan.card.size[1] for _, plan in held)
        gap = min(WIDEST_GAP_DOWN, spare / max(1, count - 1))
        for listings, plan in held:
            for listing, x in zip(listings, _lefts(plan, width), strict=False):
                pages[-1].slots.append(Slot(listing, (INSET + x, INSET + top), plan.card))
            top += plan.card.size[1] + gap


def _chosen(runs: Sequence[Run], top: float, height: float) -> list[RowPlan]:
    """Smaller to save a last page of one row, and then as large as costs no page."""

    def paged(plans: Sequence[RowPlan]) -> list[int]:
        heights: list[float] = []
        for run, plan in zip(runs, plans, strict=True):
            heights += [plan.card.size[1]] * ceil(len(run.listings) / plan.across)
        return list(_rows_a_page(heights, top, height))

    plans, close = [run.usual for run in runs], [run.close or run.usual for run in runs]
    usual = paged(plans)
    most = len(usual)
    if usual[-1] == 1 and len(paged(close)) < most:
        plans, most = close, most - 1
    for index, run in enumerate(runs):
        for larger in filter(None, (run.usual, run.wide)):
            tried = [*plans[:index], larger, *plans[index + 1 :]]
            if larger is not plans[index] and len(paged(tried)) <= most:
                plans = tried
    return plans


def _rows_a_page(heights: Sequence[float], top: float, height: float) -> Iterator[int]:
    count = 0
    for row in heights:
        if top and top + row > height + 0.01:
            yield count
            count, top = 0, 0
        count, top = count + 1, top + row + READING_GAP
    yield count


def _lefts(plan: RowPlan, width: float) -> list[float]:
    """From margin to margin, so that rows of different kinds share their edges."""
    card, gaps = plan.card.size[0], plan.across - 1
    if gaps and (gap := (width - plan.across * card) / gaps) <= WIDEST_GAP_ACROSS * card:
        return [index * (card + gap) for index in range(plan.across)]
    return spread(width, card, plan.across, READING_GAP)
