"""Puts the sheets on paper: a page each, or two to a page with a line to cut along."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from statistics import geometric_mean
from typing import NamedTuple

from pipeline.book.classroom.model import Pack, Printed
from pipeline.book.classroom.sheets import SheetPage, SheetPlanner, draw_sheet
from pipeline.book.grids import PENCIL_CELL, is_cramped
from pipeline.book.misfit import Misfit
from pipeline.book.model import Book, DrawnPage, Placement, Places
from pipeline.book.ornaments import hairline
from pipeline.book.parts.rules import brief_rule
from pipeline.book.style import Style
from pipeline.errors import listed
from pipeline.figure import MM, Figure, Item, Page, Point, Shape, polyline

CUT_MARGIN = 6 * MM  # the least between a sheet's ink and the cut, which may wander
# What an arrangement's score must gain, for a half to lie down or the rules to be gathered
WORTH_LYING, WORTH_RULES_FIRST = 1.15, 1.25
DASH = 5.0


class Plan(NamedTuple):
    """By the handouts' numbers, from 1."""

    usual: dict[int, SheetPage]
    large: dict[int, list[SheetPage]]
    notes: Sequence[str]


def with_safe_margins(pack: Pack) -> Pack:
    """Halves are not bound, and each has a margin at the cut."""
    if not pack.halved:
        return pack
    margins = pack.setup.margins
    margins = margins._replace(margin=max(margins.margin, CUT_MARGIN), gutter=None)
    return pack._replace(setup=pack.setup._replace(margins=margins))


def plan_sheets(pack: Pack, style: Style) -> Plan:
    """Refuses all that drawing them would."""
    numbers = [n for n, each in enumerate(pack.handouts, 1) if not each.large_print]
    usual, notes = _usual(pack, numbers, style) if numbers else ({}, [])
    large = {}
    if len(usual) < len(pack.handouts):
        planner = SheetPlanner(pack, pack.setup.trim, style.enlarged)
        widths = {
            pack.handouts[n - 1].group: [plan.width for plan in page.arrangement.plans]
            for n, page in usual.items()
        }
        for number, each in enumerate(pack.handouts, 1):
            if each.large_print:
                count = len(each.listings)
                large[number] = planner.spread_out(
                    number, widths.get(each.group, [0] * count)[:count]
                )
    return Plan(usual, large, notes)


def _usual(
    pack: Pack, numbers: Sequence[int], style: Style
) -> tuple[dict[int, SheetPage], list[str]]:
    """Puzzles that leave no room for the subtitle and the titles go without, with a note."""
    try:
        return _largest(pack, numbers, style), []
    except Misfit as error:
        lost = ["the subtitle"] * bool(pack.subtitle)
        lost += ["the sections' titles"] * any(any(each.titles) for each in pack.handouts)
        if not lost:
            raise
        bare = [each._replace(titles=()) for each in pack.handouts]
        try:
            pages = _largest(pack._replace(subtitle="", handouts=bare), numbers, style)
        except Misfit:
            raise error from None
    note = f"The sheets are too full to print {listed(lost)}. Use a larger page, or fewer puzzles."
    return pages, [note]


def _largest(pack: Pack, numbers: Sequence[int], style: Style) -> dict[int, SheetPage]:
    """A half is upright, and a rule by its puzzle, unless the grids gain clearly otherwise."""
    short, long = sorted(pack.setup.trim)
    trims = [(long / 2, short), (short, long / 2)] if pack.halved else [pack.setup.trim]
    kinds = {each.group: each.listings for each in pack.handouts}.values()
    has_rules = any(brief_rule(each, pack.rules, style) for own in kinds for each in own)
    found, refusals = [], []
    for trim, rules_first in product(trims, (False, True)[: 1 + has_rules]):
        try:
            planner = SheetPlanner(pack, trim, style, rules_first=rules_first)
            pages = {number: planner.whole(number) for number in numbers}
        except Misfit as error:
            refusals.append(error)
        else:
            score = geometric_mean(page.arrangement.score for page in pages.values())
            cost = WORTH_LYING ** (trim != trims[0]) * WORTH_RULES_FIRST**rules_first
            found.append((score / cost, pages))
    if not found:
        raise refusals[0]
    return max(found, key=lambda each: each[0])[1]


def lay_out_sheets(pack: Pack, style: Style) -> Printed:
    """Among halves, the whole pages of large print come last, to be taken off before cutting."""
    plan = plan_sheets(pack, style)
    drawn: list[DrawnPage] = []
    placements: dict[int, list[Placement]] = {}
    if pack.halved:
        drawn += _paired(pack, plan.usual, placements)
    pairs = len(drawn)
    for number, handout in enumerate(pack.handouts, 1):
        if number not in placements:
            for sheet in plan.large.get(number) or [plan.usual[number]]:
                drawn.append(draw_sheet(sheet, handout, len(drawn) + 1))
                placements.setdefault(number, []).extend(drawn[-1].places.puzzles)
    notes = [*plan.notes, *_cramped_notes(plan)]
    if 0 < pairs < len(drawn):
        first, last = pairs + 1, len(drawn)
        pages = f"Pages {first} to {last} are" if last > first else f"Page {last} is"
        notes.append(f"{pages} in large print, and not to be cut in half.")
    trim, margins = drawn[0].page.figure[:2], pack.setup.frame(style).margins
    return Printed(
        Book.of(trim, margins, drawn, notes), [placements[n] for n in sorted(placements)]
    )


def _paired(
    pack: Pack, sheets: dict[int, SheetPage], placements: dict[int, list[Placement]]
) -> Iterator[DrawnPage]:
    """The first halves run through the stack, so laid on the second halves they are in order."""
    numbers, pages = list(sheets), ceil(len(sheets) / 2)
    for page in range(1, pages + 1):
        pair = numbers[page - 1 :: pages]
        frame = sheets[pair[0]].frame
        width, height = frame.trim
        step = (width, 0.0) if width < height else (0.0, height)
        items: list[Item] = [_cutting_line(step, frame.trim, frame.margins.outer, frame.style)]
        for number, (x, y) in zip(pair, ((0.0, 0.0), step), strict=False):
            half = draw_sheet(sheets[number], pack.handouts[number - 1], page)
            items.append(half.page.figure.at(x, y))
            placements[number] = [
                Placement(page, box.moved(x, y), card.moved(x, y), code and code.moved(x, y))
                for _, box, card, code in half.places.puzzles
            ]
        figure = Figure(width + step[0], height + step[1], tuple(items))
        names = frame.style.words.facts(*(pack.handouts[n - 1].pupil for n in pair))
        yield DrawnPage(
            Page(figure, bookmark=names), Places([p for n in pair for p in placements[n]])
        )


def _cutting_line(step: Point, half: Point, margin: float, style: Style) -> Shape:
    length = max(half) - 2 * margin - 2
    dashes = max(1, round(length / DASH / 2))
    pitch = length / (2 * dashes - 1)

    def point(index: int) -> Point:
        along = margin + 1 + index * pitch
        return (step[0], along) if step[0] else (along, step[1])

    outline = (part for n in range(dashes) for part in polyline(point(2 * n), point(2 * n + 1)))
    return Shape(tuple(outline), hairline(style))


def _cramped_notes(plan: Plan) -> Iterator[str]:
    cells = [
        card.width / listing.puzzle.board.columns
        for page in plan.usual.values()
        for listing, card in zip(page.listings, page.arrangement.plans, strict=False)
        if is_cramped(listing.puzzle.board, card.width) and len(page.arrangement.plans) > 1
    ]
    if cells:
        cell = int(10 * min(cells) / MM) / 10  # never rounded up to what is enough
        yield (
            f"The smallest cells are {cell:.1f} mm wide, and pencil marks need"
            f" {PENCIL_CELL / MM:.0f} mm. Fewer puzzles on a sheet would leave more room."
        )
