"""How many grids go on a page, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pipeline.book.captions import Captions, is_bare
from pipeline.book.cards import is_plain, plan_card
from pipeline.book.cards.bands import plan_bands
from pipeline.book.cards.beside import plan_beside
from pipeline.book.cards.card import CardPlan
from pipeline.book.cards.prompted import Arranger
from pipeline.book.cards.titled import plan_titled
from pipeline.book.misfit import misfit
from pipeline.book.style import Style
from pipeline.errors import listed
from pipeline.figure import MM, Point
from pipeline.puzzles.family.play import Fill
from pipeline.puzzles.ids import widest_id
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.registry import family_of

SHAPES = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4), 20: (4, 5)}
MOST_AT_USUAL_GAPS = 12
GAP_ACROSS = 26.0
GAP_DOWN = 1.75  # between plain cards, in the captions' type size
WRITING_GAP, READING_GAP = 22.0, 14.0  # between other cards of puzzles, and of solutions
INSET = 1.6  # half the heaviest line, which straddles a grid's edge
ROOM_TO_WRITE = 1.85  # a default layout leaves this much more than the least width
ROOM_TO_READ = 1.3
MAX_WIDTH_A_CELL = 92.0
WORTH_A_CHANGE = 1.04  # a grid must grow by this much for its captions to leave their usual place
WORTH_FOR_A_KEY = 0.85  # and may shrink to this, to have its key beside it
CHILDS_CELL = 13 * MM
PENCIL_CELL, PENCILLED_FROM = 7 * MM, 9  # boards of so many columns need notes in their cells
ANSWER_CELLS = (13.5, 17.0, 30.0)  # of a compact answer: least on a large board and a small; most
ANSWER_WIDTHS = (84.0, 200.0)  # no compact answer asks for less, or for more
CLOSE_ROW = 0.72  # of their usual width: the least that answers shrink to, to save a page
NARROW_ROW = 0.86  # of the page's width, for a row that shrinks but cannot take a card more


class Sheet(NamedTuple):
    """A page's slots, in reading order. A short last page uses the same ones."""

    plan: CardPlan
    slots: list[Point]
    notes: tuple[str, ...] = ()


class RowPlan(NamedTuple):
    card: CardPlan
    across: int

    @classmethod
    def of(cls, sheet: Sheet) -> "RowPlan":
        return cls(sheet.plan, len({x for x, _ in sheet.slots}))


class CardSpec(NamedTuple):
    """What a card has to hold. Only the board's shape counts."""

    board: Board
    aspect: float
    captions: Captions
    symbols: str = "digits"


def card_spec(
    board: Board, captions: Captions, *, solved: bool, symbols: str = "digits"
) -> CardSpec:
    return CardSpec(board, family_of(board).drawing.aspect(board, solved), captions, symbols)


def choose_sheet(
    cards: Sequence[CardSpec],
    body: tuple[float, float],
    style: Style,
    *,
    solved: bool,
    wanted: int | None,
    most: int,
    classic_body: tuple[float, float] | None = None,
) -> Sheet:
    """The wanted number to a page, or by default the most, up to `most`, that suit the boards.

    For plain cards that default goes by `classic_body`, so that existing books keep their pages.
    """
    planner = _Planner(cards, style, solved, is_count_free=not wanted)
    count = wanted or planner.usual_count(classic_body or body, most)
    if count and (sheet := planner.best(count, body)):
        return sheet._replace(notes=tuple(planner.notes(sheet, body)))
    fitting = [n for n in SHAPES if n <= (wanted or most) and planner.best(n, body)]
    what = "solutions" if solved else "puzzles"
    where = " in large print" if style.large else ""
    why = "" if solved else why_wide(cards[0].board, style)
    if not fitting:
        raise misfit(f"Not even one of these {what} fits on the page{where}.{why}")
    if not wanted:
        return choose_sheet(cards, body, style, solved=solved, wanted=fitting[0], most=most)
    cause = f"{wanted} of these {what} do not fit on a page{where}.{why}"
    raise misfit(cause, f"There is room for {listed(fitting)}.")


class LoneCard:
    """Plans a card that would hold any one of these puzzles, for a page of unlike cards."""

    def __init__(self, cards: Sequence[CardSpec], style: Style) -> None:
        self._planner = planner = _Planner(cards, style, solved=False)
        planner.aspect = max(card.aspect for card in cards)  # no squarer card shares its row
        self.least, self.widest, self.aspect = planner.least, planner.widest, planner.aspect

    def plan(self, room: tuple[float, float]) -> CardPlan | None:
        sheet = self._planner.best(1, (room[0] + 2 * INSET, room[1] + 2 * INSET))
        return sheet and sheet.plan

    def caption_height(self, page_width: float) -> float:
        """Roughly, since that depends on the card's width."""
        for width in (max(page_width * 0.45, self.least * 1.1), page_width):
            if sheet := self._planner._usual(1, (width, 10 * width)):
                return sheet.plan.size[1] - sheet.plan.width * self.aspect
        return 0


def is_cramped(board: Board, width: float) -> bool:
    """For pencil marks."""
    is_filled = isinstance(family_of(board).play, Fill)
    return is_filled and board.columns >= PENCILLED_FROM and width < PENCIL_CELL * board.columns


def why_wide(board: Board, style: Style) -> str:
    """To follow a sentence."""
    why = family_of(board).drawing.why_wide(board, style.drawing)
    return why and f" {why}"


def other_rows(
    cards: Sequence[CardSpec], usual: Sheet, body: tuple[float, float], style: Style
) -> tuple[RowPlan | None, RowPlan | None]:
    """For solutions: the usual row as wide as the page allows, and a smaller one."""
    planner, across = _Planner(cards, style, solved=True), RowPlan.of(usual).across
    wide = planner.row(across, body)
    least = max(planner.least, usual.plan.width * CLOSE_ROW)
    smaller = planner.row(across + 1, body), planner.row(across, (body[0] * NARROW_ROW, body[1]))
    close = (row for row in smaller if row and least <= row.card.width < usual.plan.width)
    return (
        wide if wide and wide.card.width >= usual.plan.width else None,
        None if style.large else next(close, None),
    )


class _Planner:
    def __init__(
        self, cards: Sequence[CardSpec], style: Style, solved: bool, *, is_count_free: bool = False
    ) -> None:
        self.cards, self.style, self.solved = cards, style, solved
        self._found: dict[tuple[int, tuple[float, float]], Sheet | None] = {}
        self.boards = {card.board.shape: card.board for card in cards}.values()
        self.columns = max(board.columns for board in self.boards)
        self.least = max(
            self._least_width(style.drawing_with(each)) for each in {c.symbols for c in cards}
        )
        self.aspect = max(1, *(card.aspect for card in cards))
        self.samples = _samples([card.captions for card in cards])
        self.has_key = any(each.key for each in self.samples)
        self.gap = READING_GAP if solved else WRITING_GAP
        self.is_plain = is_plain(self.samples, style)
        self.is_compact = solved and style.theme.answers == "compact"
        # A puzzle that is made from a list has that under it, and often a title over it.
        self.is_a_page = not solved and any(family_of(b).supplier for b in self.boards)
        # Its captions, in large print
        self.keeps_upright = (self.is_compact and is_count_free) or self.is_a_page
        self.widest = MAX_WIDTH_A_CELL * self.columns
        if self.is_compact:
            self.widest = max(self.least * ROOM_TO_READ, ANSWER_CELLS[-1] * max(5, self.columns))

    def _least_width(self, options: DrawingOptions) -> float:
        return max(family_of(b).drawing.min_width(b, options, self.solved) for b in self.boards)

    def usual_count(self, body: tuple[float, float], most: int) -> int | None:
        if self.is_compact:
            cell = ANSWER_CELLS[self.columns < PENCILLED_FROM]
            roomy = max(ANSWER_WIDTHS[0], min(ANSWER_WIDTHS[1], cell * self.columns))
            most = max(SHAPES)
            if self.style.large:  # more would turn their captions sideways
                most = 9 if self.columns < PENCILLED_FROM else 4
        elif self.solved:
            roomy = self.least
        else:
            to_write = self._least_width(DrawingOptions()) * ROOM_TO_WRITE
            for_child = CHILDS_CELL * self.columns * (self.style.theme.voice == "child")
            roomy = max(to_write, self.least * ROOM_TO_READ, for_child)
            most = 1 if self.is_a_page else min(most, 2) if self.has_key else most
        measure = self._usual if self.is_plain else self.best
        fewest = None
        for count in reversed(SHAPES):
            if count <= most and (sheet := measure(count, body)):
                if sheet.plan.width >= roomy:
                    return count
                fewest = count
        return fewest

    def best(self, count: int, body: tuple[float, float]) -> Sheet | None:
        """The arrangement that gives the largest grids."""
        if (count, body) not in self._found:
            self._found[count, body] = self._best(count, body)
        return self._found[count, body]

    def _best(self, count: int, body: tuple[float, float]) -> Sheet | None:
        sheet = self._usual(count, body)
        others: list[tuple[Arranger, float, float]] = [
            (plan_beside, self.gap, WORTH_FOR_A_KEY if self.has_key else WORTH_A_CHANGE)
        ]
        if self.style.large:
            others = [(plan_bands, READING_GAP, 1), (plan_beside, self.gap, 1)]
        elif sheet is None or count > MOST_AT_USUAL_GAPS:
            others.append((plan_bands, READING_GAP, 1))
        for arranger, gap_down, gain in others:
            other = self._arranged(count, body, arranger, gap_down)
            if other and other.plan.width > (sheet.plan.width * gain if sheet else 0):
                sheet = other
        return self._no_smaller(sheet, count, body) if self.style.large else sheet

    def row(self, across: int, body: tuple[float, float]) -> RowPlan | None:
        width = (body[0] - 2 * INSET - READING_GAP * (across - 1)) / across
        room = min(width, self.widest), body[1] - 2 * INSET
        card = plan_card(room, self.aspect, self.samples, self.style, solved=self.solved)
        return RowPlan(card, across) if card else None

    def _no_smaller(
        self, sheet: Sheet | None, count: int, body: tuple[float, float]
    ) -> Sheet | None:
        """Large print never shrinks a puzzle, but for plain cards, whose books keep their pages."""
        ordinary = self._ordinary_width(count, body)
        if sheet and (self.keeps_upright or sheet.plan.width >= ordinary):
            return sheet
        turned = self._arranged(count, body, partial(plan_bands, turned=True), READING_GAP)
        best = max(filter(None, (sheet, turned)), key=lambda each: each.plan.width, default=None)
        is_allowed = self.solved or self.is_plain or count == 1
        return best if best and (is_allowed or best.plan.width >= ordinary) else None

    def notes(self, sheet: Sheet, body: tuple[float, float]) -> Iterator[str]:
        count, width = len(sheet.slots), sheet.plan.width
        if self.solved or count == 1:
            return
        if self.style.large and width < (ordinary := self._ordinary_width(count, body)):
            yield (
                f"At {count} a page, large captions leave the grids {width / MM:.0f} mm wide, where"
                f" ordinary ones leave {ordinary / MM:.0f} mm.{self._fewer(count, body, ordinary)}"
            )
        is_filled = all(isinstance(family_of(board).play, Fill) for board in self.boards)
        if is_filled and self.columns >= PENCILLED_FROM and width < PENCIL_CELL * self.columns:
            cell = int(10 * width / self.columns / MM) / 10  # never rounded up to what is enough
            yield (
                f"At {count} a page the cells are {cell:.1f} mm wide, which is"
                f" small for pencil marks.{self._fewer(count, body, PENCIL_CELL * self.columns)}"
            )

    def _fewer(self, count: int, body: tuple[float, float], width: float) -> str:
        for fewer in (n for n in reversed(SHAPES) if n < count):
            if (sheet := self.best(fewer, body)) and sheet.plan.width >= width:
                return f" At {fewer} a page there is room enough."
        return ""

    def _ordinary_width(self, count: int, body: tuple[float, float]) -> float:
        """What the same page would give without large print, less a hair."""
        options = self.style.drawing._replace(min_type=DrawingOptions().min_type)
        sheet = _Planner(self.cards, replace(self.style, drawing=options), self.solved).best(
            count, body
        )
        return sheet.plan.width - 0.05 if sheet else 0

    def _usual(self, count: int, body: tuple[float, float]) -> Sheet | None:
        gap = GAP_DOWN * self.style.sizes.small if self.is_plain else self.gap
        return self._arranged(count, body, plan_card, gap)

    def _arranged(
        self, count: int, body: tuple[float, float], arranger: Arranger, gap_down: float
    ) -> Sheet | None:
        width, height = body[0] - 2 * INSET, body[1] - 2 * INSET
        gap_across = READING_GAP if self.is_compact or count > MOST_AT_USUAL_GAPS else GAP_ACROSS
        sheets = []
        for columns, rows in dict.fromkeys([SHAPES[count], SHAPES[count][::-1]]):
            across = (width - gap_across * (columns - 1)) / columns
            down = (height - gap_down * (rows - 1)) / rows
            room = (
                (across, min(down, self.widest * self.aspect))
                if arranger is plan_beside
                else (min(across, self.widest), down)
            )
            if plan := plan_titled(
                arranger, room, self.aspect, self.samples, self.style, solved=self.solved
            ):
                lefts = spread(width, plan.size[0], columns, gap_across)
                tops = spread(height, plan.size[1], rows, gap_down)
                sheets.append(Sheet(plan, [(INSET + x, INSET + y) for y in tops for x in lefts]))
        best = max(sheets, key=lambda sheet: sheet.plan.width, default=None)
        return best if best and best.plan.width >= self.least else None


def _samples(captions: list[Captions]) -> list[Captions]:
    """The widest captions there could be, so that the layout never depends on a seed's luck."""

    def widened(each: Captions) -> tuple[Any, ...]:
        number, label, level, rank, puzzle_id, note, reference, address, *rest, prompts = each
        number = "8" * len(number) if is_bare(number) else number
        first = number, label, level, rank, widest_id(puzzle_id), note, reference
        return *first, "w" * len(address), *rest, tuple(sorted(prompts))

    return [*map(Captions._make, dict.fromkeys(map(widened, captions)))]


def spread(total: float, size: float, count: int, gap: float) -> list[float]:
    """Share the spare room out evenly, before, between and after."""
    spare = (total - count * size - (count - 1) * gap) / (count + 1)
    return [spare + index * (size + gap + spare) for index in range(count)]
