"""The certificate, and the page that says whose book it is."""

from dataclasses import dataclass

from pipeline.book.blocks import beside, stack
from pipeline.book.frame import Frame
from pipeline.book.ornaments import border, divider, filled, hairline, lozenge, parade
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.emblems import (
    Block,
    bunting,
    centred_text,
    composed,
    festive_inks,
    rosette,
    sparkles,
    tiles,
    wreath,
    write_in,
)
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.figure import WHITE, Anchor, Box, Figure, Item, Role, Shape, circle, rectangle, star


class _Page:
    """A bordered page, whose type grows with it."""

    def __init__(self, frame: Frame) -> None:
        self.style, self.display = frame.style, frame.style.theme.display
        self.whole = Box(0, 0, *frame.live()[2:])
        self.unit = min(self.whole.width / 360, self.whole.height / 530)
        self.box = self.whole.inset(max(28, 34 * self.unit))
        self.anchor: Anchor = "start" if self.display == "poster" else "middle"

    def text(self, text: str, size: float, role: Role = "regular") -> Figure:
        size = max(size * self.unit, self.style.sizes.body)
        return self.style.text.fitted(text, self.box.width, size * 2.9, size, role, self.anchor)

    def quiet(self, text: str) -> Figure:
        is_italic = self.display == "framed" and not self.style.large
        return self.text(
            text, 15 if self.display == "pictures" else 13, "italic" if is_italic else "regular"
        )

    def name_line(self) -> Figure:
        return write_in(
            "",
            self.box.width * (0.86 if self.anchor == "middle" else 1),
            32 * self.unit,
            self.style,
        )

    def pair(self, *keys: str) -> Figure:
        width, gap = self.box.width * 0.45, self.box.width * 0.1
        labels = map(self.style.words, keys)
        return beside(
            (write_in(each, width, 24 * self.unit, self.style, self.anchor) for each in labels), gap
        )

    def together(self, *figures: Figure) -> Figure:
        return stack(figures, 5 * self.unit, centred=self.anchor == "middle")

    def top(self) -> list[Block]:
        return [bunting(self.box.width, self.style)] if self.display == "pictures" else []

    def rule(self) -> list[Figure]:
        is_ruled = self.display in ("plain", "framed")
        return [divider(self.box.width * 0.55, self.style)] if is_ruled else []

    def foot(self, turn: int) -> list[Block]:
        if self.display != "pictures" or self.style.large:
            return []
        return [parade(self.box.width, 38 * self.unit, self.style, turn)]

    def items(self, blocks: list[Block], name: str) -> tuple[Item, ...]:
        return (*border(self.whole, self.style), *composed(self.box, blocks, name, self.anchor))


@dataclass(frozen=True)
class Certificate:
    title: str  # of the book, or of a section
    count: int

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        page, words = _Page(frame), frame.style.words
        heading = words("certificate.title")
        key = "certificate.reason" if self.title else "certificate.reason_untitled"
        reason = [page.quiet(words(key, count=self.count))]
        reason += [page.text(self.title, 21, "heading")] if self.title else []
        blocks: list[Block] = [
            *page.top(),
            page.together(page.text(heading, 46, "heading"), *page.rule()),
            lambda height: self._prize(page, height),
            page.together(page.quiet(words("certificate.awarded")), page.name_line()),
            page.together(*reason),
            page.pair("certificate.date", "certificate.signed"),
        ]
        items = page.items(blocks, "a certificate")
        return [UnnumberedPage(heading, opens=True, items=items, bare=True)]

    def _prize(self, page: _Page, height: float) -> Figure:
        style, width, count = page.style, page.box.width, str(self.count)
        height = min(height, width * 0.66)
        if page.display == "poster":
            return _tally(count, width, height, style)
        if page.display == "framed":
            return wreath(
                height, style, centred_text(count, 0, 0, height * 0.46, height * 0.3, style)
            )
        if page.display == "pictures" and style.motif:
            return _among_motif(rosette(height, style), width, style)
        if style.theme.corners == "round":
            return sparkles(rosette(height, style), width, style)
        return rosette(height, style, count)


def _among_motif(prize: Figure, width: float, style: Style) -> Figure:
    wing, height = (width - prize.width) / 2, prize.height
    side, inks = min(wing * 0.5, height * 0.42), festive_inks(style)
    items: list[Item] = [prize.at(wing, 0)]
    for turn, way in enumerate((-1, 1)):
        near, far = (width / 2 + way * (prize.width / 2 + wing * out) for out in (0.32, 0.72))
        for index, (x, y) in enumerate(((far, height * 0.26), (near, height * 0.76))):
            picture = style.motif[(2 * index + turn) % len(style.motif)]
            items.append(picture.at(x, y, side, way * (10 - 18 * index)))
        for index, (x, y) in enumerate(
            ((near - way * side * 0.2, height * 0.14), (far + way * side * 0.2, height * 0.72))
        ):
            items.append(filled(star(x, y, side * 0.19), inks[index], style))
    return Figure(width, height, tuple(items))


def _tally(count: str, width: float, height: float, style: Style) -> Figure:
    """The number of puzzles on a solid, beside a star."""
    side, ground = min(height, width * 0.42), style.palette.accent
    block = Box(0, 0, width, height)
    number = centred_text(
        count, (width - side) / 2, height / 2, (width - side) * 0.78, height * 0.8, style
    )
    x, y = width - side * 0.58, height / 2
    items = (
        filled(rectangle(block), ground, style),
        number._replace(ink=readable_on(ground)),
        Shape(circle(x, y, side * 0.4), fill=style.palette.highlight),
        Shape(star(x, y + side * 0.02, side * 0.28), fill=style.palette.second),
    )
    return Figure(width, height, items)


@dataclass(frozen=True)
class BelongsTo:
    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        page, style = _Page(frame), frame.style
        is_for_child = style.theme.voice == "child"
        heading = page.text(
            style.words("belongs_to.title"), 40 if page.display == "poster" else 29, "heading"
        )
        name = page.together(heading, page.name_line())

        def picture(height: float) -> Figure:
            return (_portrait if is_for_child else _bookplate)(page, height)

        if is_for_child:
            facts = page.pair("belongs_to.age", "belongs_to.started")
            blocks: list[Block] = [*page.top(), name, picture, facts, *page.foot(5)]
        else:
            facts = page.pair("belongs_to.started", "belongs_to.finished")
            blocks = [picture, name, facts, *page.rule()]
        return [UnnumberedPage(items=page.items(blocks, "the owner's name"), bare=True)]


def _portrait(page: _Page, height: float) -> Figure:
    """A frame to draw in."""
    style, width = page.style, min(page.box.width * 0.7, height * 1.05)
    label = style.text.paragraph(
        style.words("belongs_to.portrait"), page.box.width, role="bold", anchor="middle"
    )
    outer, edge = Box(0, 0, width, height - label.height - 5).inset(1), 9 * page.unit
    mount = (
        filled(rectangle(outer, 2 * edge), style.palette.highlight, style),
        filled(rectangle(outer.inset(edge), edge * 1.1), WHITE, style),
    )
    frame = sparkles(Figure(width, outer.bottom + 1, mount), page.box.width, style)
    return stack([frame, label], 5)


def _bookplate(page: _Page, height: float) -> Figure:
    style, width = page.style, page.box.width
    if page.display == "poster":
        return tiles(width, height, style)
    side = min(height, width * 0.82)
    if style.motif:
        centre: Item = style.motif[0].at(0, 0, side * 0.4)
    elif style.theme.corners == "round":
        centre = filled(star(0, 0, side * 0.22), style.palette.highlight, style)
    else:
        centre = _small_grid(side * 0.36, style).at(-side * 0.18, -side * 0.18)
    emblem = wreath(side, style, centre)
    return Figure(side, height, (emblem.at(0, (height - side) / 2),))


def _small_grid(side: float, style: Style) -> Figure:
    cell, ink = side / 3, style.palette.line
    cells = [Box(index % 3 * cell, index // 3 * cell, cell, cell) for index in range(9)]
    items = (
        *(Shape(rectangle(box), hairline(style), ink=ink) for box in cells),
        *(lozenge(*box.centre, cell * 0.24, ink) for box in cells[::2]),
        Shape(rectangle(Box(0, 0, side, side)), 2, ink=ink),
    )
    return Figure(side, side, items)
