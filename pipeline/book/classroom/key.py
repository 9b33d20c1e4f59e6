"""The teacher's key: a row of answers for each pupil, in the order of the sheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.book.blocks import beside, stack
from pipeline.book.classroom.heading import subheading, too_long, week_text
from pipeline.book.classroom.key_plan import (
    COLUMN_GAP,
    GAP,
    PAD,
    AnswerShape,
    KeyPlan,
    KeyType,
    answer_shape,
    plan_key,
)
from pipeline.book.classroom.model import Handout, Pack, Printed
from pipeline.book.frame import Furniture
from pipeline.book.labels import labelled_grid
from pipeline.book.misfit import misfit
from pipeline.book.model import Book, DrawnPage, Listing, Placement, Places
from pipeline.book.ornaments import hairline
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Item, Page, Point, Shape, Text, polyline
from pipeline.puzzles.registry import family_of, level_name


class Row(NamedTuple):
    label: str
    handout: Handout
    numbers: list[int]  # of the handouts that it answers, from 1


class Answer(NamedTuple):
    listing: Listing
    box: Box
    card: Box


class Block(NamedTuple):
    """What is never split between pages: a row, or as much of one as a page holds."""

    row: Row
    height: float
    items: Sequence[Item]
    answers: Sequence[Answer] = ()


def key_label(handout: Handout, number: int, style: Style, *, shared: bool) -> str:
    return handout.group if shared else handout.pupil or style.words("class.sheet", number=number)


def _rows(pack: Pack, style: Style) -> list[Row]:
    """Where all of a group's sheets are the same, one row serves."""
    rows: dict[object, Row] = {}
    for number, each in enumerate(pack.handouts, 1):
        row = Row(key_label(each, number, style, shared=pack.shared), each, [])
        same = each.group, *(listing.puzzle.id for listing in each.listings)
        rows.setdefault(same if pack.shared else number, row).numbers.append(number)
    return list(rows.values())


class Key:
    """Making one plans it, and refuses all that drawing it would."""

    def __init__(self, pack: Pack, style: Style) -> None:
        self.pack, self.style, self.sizes = pack, style, KeyType.of(style)
        furniture = Furniture(has_head=True, page_numbers=True)
        self.frame = pack.setup._replace(furniture=furniture).frame(style).for_grids
        self.content = UnnumberedPage(style.words("class.key"), opens=True, solved=True)
        self.frame.head(self.content, 1)
        self.subheading = subheading(
            self.frame, pack.title, pack.subtitle, week_text(pack.week, style)
        )
        body, rows = self.frame.body(), _rows(pack, style)
        self.height = body.height - self.subheading.height
        shapes = [[self._shape(each) for each in row.handout.listings] for row in rows]
        named = any(row.label for row in rows)
        room = body.width, self.height
        if not (plan := plan_key(shapes, room, self.sizes, pack.solutions_per_page, named=named)):
            where = " in large print" * style.large
            raise misfit(f"Not even one of these solutions fits on a page of the key{where}.")
        self.plan: KeyPlan = plan
        pairs = zip(rows, shapes, strict=True)
        self.pages = self._flowed([block for pair in pairs for block in self._blocks(*pair)])

    def _level(self, listing: Listing) -> str:
        return self.style.words(f"level.{level_name(listing.puzzle.board, listing.puzzle.grade)}")

    def _shape(self, listing: Listing) -> AnswerShape:
        size = self.sizes.caption
        caption = size + self.style.text.width(self._level(listing), size)
        return answer_shape(listing, caption, self.style)

    def _label(self, row: Row) -> tuple[Figure, float]:
        """With the pupil's group, and how wide the name is. It shrinks before a word is broken."""
        text, sizes, plan = self.style.text, self.sizes, self.plan
        if not row.label:
            return Figure(0, 0, ()), 0
        room = plan.indent - GAP if plan.indent else plan.width
        longest = max(1, text.longest_word(row.label, "bold"))
        size = max(sizes.caption, min(sizes.name, int(2 * room / longest) / 2))
        width = min(room, text.width(row.label, size, "bold") + 0.1)
        name = text.paragraph(row.label, width, size, "bold", leading=1.15)
        group = "" if self.pack.shared else row.handout.group
        if not group:
            return name, width
        own = text.width(group, size) + 0.1
        if not plan.indent and width + GAP + own <= room:
            return beside([name, text.paragraph(group, own, size)], GAP), width
        return stack([name, text.paragraph(group, room, sizes.caption, leading=1.15)], 2), width

    def _blocks(self, row: Row, shapes: Sequence[AnswerShape]) -> Iterator[Block]:
        plan, places = self.plan, range(len(shapes))
        label, name_width = self._label(row)
        lines = [places[start : start + plan.across] for start in places[:: plan.across]]
        rule = Shape(polyline((1, 0), (plan.width - 1, 0)), hairline(self.style))
        for start in range(0, len(lines), plan.down):
            items: list[Item] = [rule, label.at(0, PAD)]
            answers: list[Answer] = []
            y = PAD + (label.height + 2 if label.height and not plan.indent else 0)
            for line in lines[start : start + plan.down]:
                x = plan.indent + 1
                for at in line:
                    answer, captions = self._answer(
                        row.handout.listings[at], shapes[at], at, (x, y)
                    )
                    answers.append(answer)
                    items += captions
                    x += plan.slots[at] + GAP
                y = max(each.card.bottom for each in answers) + PAD
            if row.label:  # which `verify` reads as a caption of the first answer
                card = answers[0].card
                right, bottom = max(card.right, name_width), max(card.bottom, PAD + label.height)
                answers[0] = answers[0]._replace(card=Box(0, PAD, right, bottom - PAD))
            yield Block(row, max(y, label.height + 2 * PAD), items, answers)
        yield from self._members(row)

    def _answer(
        self, listing: Listing, shape: AnswerShape, place: int, corner: Point
    ) -> tuple[Answer, list[Item]]:
        (x, y), size, board = corner, self.sizes.caption, listing.puzzle.board
        width, top = shape.width(self.plan.scale), y + size * 1.3
        code = self.style.text.paragraph(
            listing.puzzle.id, self.plan.slots[place], self.sizes.id, leading=1.1
        )
        under = top + width * shape.aspect + 2
        captions: list[Item] = [
            Text(x, y + size * 0.85, str(listing.number), size, "bold"),
            Text(x + size, y + size * 0.85, self._level(listing), size),
            code.at(x, under),
        ]
        box = Box(x, top, width, width * family_of(board).drawing.grid_aspect(board))
        return Answer(listing, box, Box(x, y, code.width, under + code.height - y)), captions

    def _members(self, row: Row) -> Iterator[Block]:
        """Who has a group's puzzles, a line at a time."""
        if not (self.pack.shared and row.label):
            return
        handouts, style, indent = self.pack.handouts, self.style, self.plan.indent
        names = (key_label(handouts[n - 1], n, style, shared=False) for n in row.numbers)
        width, size = self.plan.width - indent, self.sizes.caption
        for text in style.text.wrap(style.words.facts(*names), width - 1, size):
            line = style.text.paragraph(text, width, size)
            yield Block(row, line.height + 2, [line.at(indent, 0)])
        yield Block(row, PAD, [])

    def _flowed(self, blocks: Sequence[Block]) -> list[list[tuple[Block, Point]]]:
        """Down each column, and on to the next."""
        pages: list[list[tuple[Block, Point]]] = [[]]
        column, y, count, wanted = 0, 0.0, 0, self.pack.solutions_per_page
        for block in blocks:
            if block.height > self.height:
                raise block.row.handout.misfit(too_long(block.row.handout, "key"))
            if block.items and y + block.height > self.height:
                column, y = column + 1, 0
            is_full = wanted and count and block.answers and count + len(block.answers) > wanted
            if column == self.plan.columns or is_full:
                pages.append([])
                column, y, count = 0, 0, 0
            pages[-1].append((block, (column * (self.plan.width + COLUMN_GAP), y)))
            y, count = y + block.height, count + len(block.answers)
        return pages

    def draw(self) -> Printed:
        frame, drawn = self.frame, []
        placements: list[list[Placement]] = [[] for _ in self.pack.handouts]
        for number, blocks in enumerate(self.pages, 1):
            body, on_page = frame.body(number), []
            items = [*frame.head(self.content, number), self.subheading.at(body.x, body.y)]
            for block, (across, down) in blocks:
                x, y = body.x + across, body.y + self.subheading.height + down
                grids = (self._grid(answer) for answer in block.answers)
                items.append(Figure(0, 0, (*block.items, *grids)).at(x, y))
                own = [
                    Placement(number, a.box.moved(x, y), a.card.moved(x, y)) for a in block.answers
                ]
                on_page += own
                for each in block.row.numbers:
                    placements[each - 1] += own
            figure = Figure(*frame.trim, (*items, *frame.foot(self.content, number)[0]))
            drawn.append(DrawnPage(Page(figure), Places(solutions=on_page)))
        return Printed(Book.of(frame.trim, frame.margins, drawn), placements)

    def _grid(self, answer: Answer) -> Item:
        listing, box, _ = answer
        options = self.style.drawing_with(listing.symbols)._replace(bold_answers=True)
        return labelled_grid(listing.puzzle, box.width, options, solved=True).at(box.x, box.y)
