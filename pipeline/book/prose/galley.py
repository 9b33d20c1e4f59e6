"""Sets prose in one long column of strips, between which a page may end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from pipeline.book.blocks import centred, space, stack
from pipeline.book.misfit import misfit
from pipeline.book.ornaments import divider, hairline, lozenge
from pipeline.book.prose.codes import link_cards
from pipeline.book.prose.model import (
    Block,
    Divider,
    Heading,
    Illustration,
    ItemList,
    Links,
    PageBreak,
    Paragraph,
    Prose,
    Quotation,
    Table,
    plain_text,
    walk,
)
from pipeline.book.prose.strips import Strip
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.errors import blaming
from pipeline.figure import (
    BLACK,
    Anchor,
    Box,
    Figure,
    Ink,
    Item,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
    rectangle,
)
from pipeline.text.characters import runs_leftward
from pipeline.text.typesetter import ASCENT, Run

LEADING = 1.46
HEADING_SCALES = (1.6, 1.32, 1.1)  # by level; lower ones are bold text
LEAST_MEASURE = 4  # ems
PICTURE_SHARE = 0.62  # of the page's height, at most
UPRIGHT: dict[Role, Role] = {"italic": "bold", "bold-italic": "bold"}  # for large print
SLANTED: dict[Role, Role] = {"regular": "italic", "italic": "regular", "bold": "bold-italic"}


@dataclass(frozen=True)
class Galley:
    prose: Prose
    style: Style
    width: float
    size: float
    ink: Ink = BLACK
    anchor: Anchor = "start"
    height: float = inf  # of a page
    is_roomy: bool = False  # a page with little on it has large QR codes
    depth: int = 0  # in lists
    quoting: bool = False

    def strips(self, blocks: Iterable[Block] | None = None) -> list[Strip]:
        strips: list[Strip] = []
        for block in self.prose.blocks if blocks is None else blocks:
            with blaming(self.prose.file, block.line):
                if self.width < LEAST_MEASURE * self.size:
                    raise misfit("The page is too narrow for this text.")
                own = self._block(block)
            if strips and own:
                leads_in = isinstance(block, ItemList | Links | Divider)
                gap = max(own[0].gap, strips[-1].gap_after)
                own[0] = own[0]._replace(gap=self.size * 0.4 if strips[-1].is_heading else gap)
                strips[-1] = strips[-1]._replace(keep=strips[-1].keep or leads_in)
            strips += own
        return strips

    @property
    def _gap(self) -> float:
        return self.size * (0.3 if self.depth else 0.7)

    @property
    def _accent(self) -> Ink:
        return self.style.palette.line if self.ink == BLACK else self.ink

    def _block(self, block: Block) -> list[Strip]:
        wide = self.size * 1.2
        match block:
            case Paragraph():
                return self._paragraph(block.runs)
            case Heading():
                return [self._heading(block)]
            case Links():
                return link_cards(
                    block.links, self.width, self.size, self.ink, self.style, large=self.is_roomy
                )
            case Illustration():
                return self._illustration(block)
            case Divider():
                return [Strip(centred(self._divider(), self.width), wide, wide)]
            case PageBreak():
                return [Strip(space(0), ends_page=True)]
            case Table():
                return self._table(block)
            case Quotation():
                return self._quotation(block)
            case ItemList():
                return self._list(block)

    def _lines(self, runs: Iterable[Run], width: float) -> list[Figure]:
        if self.style.large:
            runs = [Run(text, UPRIGHT.get(role, role)) for text, role in runs]
        elif self.quoting and self.style.theme.voice != "child":
            runs = [Run(text, SLANTED.get(role, role)) for text, role in runs]
        return self.style.text.rich_lines(runs, width, self.size, self.anchor, self.ink, LEADING)

    def _paragraph(self, runs: Iterable[Run]) -> list[Strip]:
        """Neither its first line nor its last is left alone on a page."""
        lines = self._lines(runs, self.width)
        last = len(lines) - 1
        return [
            Strip(line, self._gap * (index == 0), keep=index < last and index in (0, last - 1))
            for index, line in enumerate(lines)
        ]

    def _heading(self, heading: Heading) -> Strip:
        is_large = heading.level <= len(HEADING_SCALES)
        size = self.size * (HEADING_SCALES[heading.level - 1] if is_large else 1)
        role: Role = "heading" if is_large else "bold"
        anchor = "end" if self.anchor == "start" and runs_leftward(heading.text) else self.anchor
        figure = self.style.text.paragraph(
            heading.text, self.width, size, role, anchor, self.ink, 1.2
        )
        return Strip(figure, size * 1.05, keep=True, is_heading=True)

    def _divider(self) -> Figure:
        width = min(self.width, 12 * self.size)
        if self.ink == BLACK:
            return divider(width, self.style)
        rule = Shape(polyline((1, 1), (width - 1, 1)), hairline(self.style), ink=self.ink)
        return Figure(width, 2, (rule,))

    def _illustration(self, block: Illustration) -> list[Strip]:
        if not (artwork := self.prose.pictures.get(block.source)):
            return self._paragraph([Run(block.description or block.source, "italic")])
        under = []
        if block.caption:
            size = max(self.style.sizes.small, self.size * 0.88)
            caption = replace(self, size=size, anchor="middle", quoting=True)
            under = [space(self.size * 0.5), *caption._lines([Run(block.caption)], self.width)]

        def within(height: float) -> Figure:
            room = max(1, height - sum(each.height for each in under))
            return stack([centred(artwork(self.width, room), self.width), *under])

        whole = within(min(self.height * PICTURE_SHARE, self.width * 1.25))
        return [Strip(whole, self.size, self.size, shrunk=within)]

    def _table(self, table: Table) -> list[Strip]:
        """Columns share the width by the roots of their needs, which spares the narrow ones."""
        pad, text = self.size * 0.35, self.style.text
        needs = [
            max(self.size * 2, *(text.width(plain_text(cell), self.size) for cell in column)) ** 0.5
            for column in zip(*table.rows, strict=True)
        ]
        widths = [self.width * need / sum(needs) for need in needs]
        if min(widths) < 2 * self.size:
            raise misfit("The page is too narrow for this table.")
        strips, last = [], len(table.rows) - 1
        for number, row in enumerate(table.rows):
            cells = [
                stack(self._lines(cell if number else [Run(plain_text(cell), "bold")], room - pad))
                for cell, room in zip(row, widths, strict=True)
            ]
            foot = max(cell.height for cell in cells) + 2 * pad
            weight = hairline(self.style) * (1 if number else 2)
            rule = Shape(polyline((1, foot), (self.width - 1, foot)), weight, ink=self._accent)
            items = (cell.at(sum(widths[:at]), pad * 1.3) for at, cell in enumerate(cells))
            figure = Figure(self.width, foot + 1, (*items, rule))
            keep = number < last and number in (0, 1, last - 1)  # no row is left alone on a page
            strips.append(Strip(figure, 0 if number else self._gap, self.size, keep))
        return strips

    def _quotation(self, quotation: Quotation) -> list[Strip]:
        indent, bar = self.size * 1.3, max(self.size * 0.22, hairline(self.style))
        inner = replace(self, width=self.width - indent, quoting=True, anchor="start")
        strips, mirrored = inner.strips(quotation.blocks), _is_leftward(quotation.blocks)
        quoted = []
        for index, strip in enumerate(strips):
            reach = strips[index + 1].gap + 0.1 if index + 1 < len(strips) else 0
            box = Box(self.width - bar if mirrored else 0, 0, bar, strip.figure.height)
            mark = Shape(rectangle(box), fill=self._accent)
            joint = Shape(rectangle(box._replace(height=box.height + reach)), fill=self._accent)
            moved = strip.indented(0 if mirrored else indent, self.width, mark)
            quoted.append(moved._replace(joint=(joint,) * bool(reach), gap_after=self.size))
        return [quoted[0]._replace(gap=self.size), *quoted[1:]] if quoted else []

    def _list(self, block: ItemList) -> list[Strip]:
        indent, start = self.size * 1.5, block.start
        if start is not None:
            widest = self.style.text.width(f"{start + len(block.items) - 1}.", self.size, "bold")
            indent = max(self.size * 1.9, widest + self.size * 0.7)
        inner = replace(self, width=self.width - indent, depth=self.depth + 1, anchor="start")
        mirrored, strips = _is_leftward([block]), list[Strip]()
        for index, item in enumerate(block.items):
            first, *rest = inner.strips(item) or [Strip(space(self.size * LEADING))]
            x = self.width - indent * 0.4 if mirrored else indent * 0.4
            marks = self._bullet(x) if start is None else self._number(start + index, x, block)
            shift = 0 if mirrored else indent
            gap = self.size * 0.35 if index or self.depth else self.size * 0.5
            strips.append(first.indented(shift, self.width, *marks)._replace(gap=gap))
            strips += [strip.indented(shift, self.width) for strip in rest]
        return strips

    def _bullet(self, x: float) -> Iterator[Item]:
        y, reach, display = self.size * (ASCENT - 0.3), self.size * 0.17, self.style.theme.display
        if self.depth % 2:
            yield Shape(circle(x, y, reach * 0.9), hairline(self.style) * 1.5, ink=self._accent)
        elif display == "framed":
            yield lozenge(x, y, reach * 1.25, self._accent)
        elif display == "poster":
            yield Shape(rectangle(Box(x, y, 0, 0).inset(-reach)), fill=self._accent)
        else:
            yield Shape(circle(x, y, reach * (1 + 0.25 * (display == "pictures"))), 0, self._accent)

    def _number(self, number: int, x: float, block: ItemList) -> Iterator[Item]:
        style, size = self.style, self.size * 0.85
        is_short = (block.start or 0) + len(block.items) <= 10 and size >= style.sizes.small
        if style.theme.captions == "badge" and is_short and self.ink == BLACK and not self.depth:
            y, ground = self.size * 0.66, style.palette.second
            yield Shape(circle(x, y, self.size * 0.64), fill=ground)
            yield Text(
                x, baseline(y, size), str(number), size, "bold", "middle", readable_on(ground)
            )
        else:
            yield Text(x, self.size * ASCENT, f"{number}.", self.size, "bold", "middle", self.ink)


def _is_leftward(blocks: Sequence[Block]) -> bool:
    first = next((block for block in walk(blocks) if isinstance(block, Paragraph)), None)
    return first is not None and runs_leftward(plain_text(first.runs))
