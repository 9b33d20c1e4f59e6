"""Text over the user's art: straight on it where that reads well, and on a plate where not."""

from collections.abc import Callable

from pipeline.book.cover import back
from pipeline.book.cover.art import ink_over, mean_colour
from pipeline.book.cover.palette import INK, PAPER, SMALL_TYPE_CONTRAST
from pipeline.book.cover.spine import spine_text
from pipeline.book.cover.template import Template
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Ink, Item, Picture, Shape, Text, placed, rectangle
from pipeline.text.typesetter import ALIGNMENT

PAD = 3.5  # round the text on a plate, in units

Block = Callable[[Ink, Ink], Figure]  # in an ink, on a ground


def front_over(cover: Template, art: Picture) -> list[Item]:
    """`art` is placed from the front's corner."""
    texts, unit = cover.texts, cover.unit
    edge = cover.margin + PAD * unit
    room = cover.width - 2 * edge

    def head(ink: Ink, ground: Ink) -> Figure:
        parts = [
            cover.label(texts.volume, room, 3.6, ink, capitals=True),
            cover.title((room, cover.height * 0.24), 22, (ink,), leading=1.04),
            cover.label(texts.subtitle, room, 4.8, ink),
        ]
        return cover.column(parts, 3.2)

    def foot(ink: Ink, ground: Ink) -> Figure:
        parts = [
            cover.label(texts.facts, room, 3.6, ink, lines=1),
            cover.label(texts.author, room, 4.6, ink, "heading"),
            cover.logo(room / 3, 7 * unit, ground),
        ]
        return cover.column(parts, 1)

    floor = cover.height - edge - foot(INK, PAPER).height
    cover.room_between(edge + head(INK, PAPER).height + 2 * PAD * unit, floor)
    return [*_over(cover, art, head, edge, edge), *_over(cover, art, foot, edge, floor)]


def back_over(cover: Template, art: Picture) -> list[Item]:
    edge = cover.margin + PAD * cover.unit
    _, name_top = back.publisher(cover, edge, INK, PAPER, PAD * cover.unit)
    floor = back.floor_above(cover, name_top, 3 * PAD)
    room = cover.width - 2 * edge, floor - edge

    def blurb(ink: Ink, ground: Ink) -> Figure:
        return back.blurb(cover, room, (ink, ink, ink))

    def publisher(ink: Ink, ground: Ink) -> Figure:
        return back.publisher(cover, edge, ink, ground, PAD * cover.unit)[0]

    return [*_over(cover, art, blurb, edge, edge), *_over(cover, art, publisher, edge, name_top)]


def spine_over(cover: Template, art: Picture) -> list[Item]:
    wrap = cover.wrap
    strip = Box(wrap.width, -wrap.bleed, wrap.spine, wrap.height + 2 * wrap.bleed)
    ink = ink_over(art, strip, (PAPER, INK), SMALL_TYPE_CONTRAST)
    text = spine_text(cover, ink or cover.small_ink, cover.margin)
    return [Shape(rectangle(strip), fill=cover.palette.ground), *text] if text and not ink else text


def _over(cover: Template, art: Picture, block: Block, x: float, y: float) -> list[Item]:
    plated = block(cover.small_ink, cover.palette.ground)
    if not plated.items:
        return []
    left, right = _extent(plated, cover.style)
    box = Box(x + left, y, right - left, plated.height)
    if ink := ink_over(art, box, (PAPER, INK), SMALL_TYPE_CONTRAST):
        return [block(ink, mean_colour(art, box)).at(x, y)]
    pad = PAD * cover.unit
    plate = rectangle(box.inset(-pad), pad * (cover.style.theme.corners == "round"))
    return [Shape(plate, fill=cover.palette.ground), plated.at(x, y)]


def _extent(figure: Figure, style: Style) -> tuple[float, float]:
    """Where its ink starts and ends, across."""
    edges: list[float] = []
    for item, place in placed(figure.items):
        if isinstance(item, Text):
            width = style.text.width(item.text, item.size, item.role, item.tracking)
            left = item.x - width * ALIGNMENT[item.anchor]
            edges += [place(x, item.y)[0] for x in (left, left + width)]
        elif isinstance(item, Shape):
            edges += [place(*points[-2:])[0] for _, points in item.outline if points]
        elif isinstance(item, Picture):
            edges += [place(x, item.box.y)[0] for x in (item.box.x, item.box.right)]
    return min(edges, default=0), max(edges, default=figure.width)
