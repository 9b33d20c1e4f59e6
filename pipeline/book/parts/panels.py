"""A picture with its heading and sentences, as each theme dresses it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.ornaments import divider, filled, lozenge, panel
from pipeline.book.style import Style
from pipeline.colour import mixed, readable_on
from pipeline.figure import (
    BLACK,
    WHITE,
    Anchor,
    Box,
    Figure,
    Item,
    Shape,
    Text,
    baseline,
    rectangle,
)
from pipeline.puzzles.drawing.diagram import Highlighter, diagram, min_diagram_width
from pipeline.puzzles.model import DrawingOptions, WorkedRule
from pipeline.puzzles.registry import family_of
from pipeline.text.typesetter import Typesetter

RIM = 4.0  # round a picture, for its outer line
EDGE = 2.0  # keeps that line out of the margin, where panels have no ground
MIN_CELL = 10.0
TINT_SHARE = 0.5  # of the highlight
GREY_TINT = 0.82
TITLE_SCALE = 1.2


class Panel(NamedTuple):
    number: int  # 0 for none
    title: str
    texts: tuple[str, ...]
    draw: Callable[[float], Figure]  # at a width
    least: float  # of that width
    aspect: float


class PanelPlan(NamedTuple):
    """A panel's words, set for a width. The picture goes beside them, or between them."""

    panel: Panel
    width: float
    picture: float  # its width
    title: Figure
    text: Figure
    alongside: bool
    size: float


def highlighter(style: Style) -> Highlighter:
    palette = style.palette
    if not palette.is_coloured:
        return Highlighter(GREY_TINT, BLACK)
    return Highlighter(mixed(WHITE, palette.highlight, TINT_SHARE), palette.line)


def panel_of(
    rule: WorkedRule, number: int, options: DrawingOptions, style: Style, *more: str
) -> Panel:
    board, marks, solution = rule.board, rule.marks, rule.solution

    def draw(width: float) -> Figure:
        return diagram(board, marks, width, options, highlighter(style), solution)

    drawing = family_of(board).drawing
    aspect = drawing.aspect(board, solution is not None)
    # Nobody writes on it, so it may be as small as an answer, unless it has more than its grid.
    is_bare = aspect == drawing.aspect(board, solved=True)
    least = max(MIN_CELL * board.columns, min_diagram_width(board, marks, options, small=is_bare))
    return Panel(number, rule.title, (rule.text, *more), draw, least, aspect)


def padding(style: Style) -> tuple[float, float, float]:
    """At a panel's sides, top and foot."""
    return {"pictures": (8, 8, 8), "poster": (EDGE - RIM, 9, 0)}.get(
        style.theme.display, (EDGE - RIM, 0, 0)
    )


def picture_room(width: float, style: Style) -> float:
    return width - 2 * padding(style)[0] - 2 * RIM


def text_room(width: float, picture: float, size: float, style: Style) -> float:
    """Beside a picture."""
    return picture_room(width, style) - picture - size * 1.3


def plan_panel(
    own: Panel, width: float, picture: float, size: float, style: Style, *, alongside: bool
) -> PanelPlan:
    room = text_room(width, picture, size, style) if alongside else picture_room(width, style)
    anchor: Anchor = "start" if alongside or style.theme.display == "poster" else "middle"
    texts = _sentences(tuple(own.texts), room, size, anchor, style.text)
    title = _title(own, room, size, anchor, style)
    return PanelPlan(own, width, picture, title, texts, alongside, size)


@lru_cache(4096)  # a layout is found by trying, and the same widths come up again and again
def _sentences(
    texts: tuple[str, ...], width: float, size: float, anchor: Anchor, text: Typesetter
) -> Figure:
    return stack((text.paragraph(each, width, size, anchor=anchor) for each in texts), size * 0.5)


def row_height(plans: list[PanelPlan], style: Style) -> float:
    _, top, foot = padding(style)
    title, picture, text = _bands(plans)
    gap = plans[0].size * 0.4
    if plans[0].alongside:
        return top + max(picture, title + gap + text) + foot
    return top + title + picture + text + 2 * gap + foot


def draw_row(plans: list[PanelPlan], height: float, style: Style) -> list[Figure]:
    """Headings, pictures and sentences line up from panel to panel."""
    side, top, foot = padding(style)
    title_band, picture_band, _ = _bands(plans)
    is_poster, figures = style.theme.display == "poster", []
    spare = 0 if is_poster else height - row_height(plans, style)
    for plan in plans:
        picture, gap = plan.panel.draw(plan.picture), plan.size * 0.4
        x, y = side + RIM, top + spare / 2
        if plan.alongside:
            words = stack([plan.title, plan.text], gap)
            inner = height - top - foot
            y = top + (RIM if is_poster else (inner - picture.height) / 2)
            left = x + picture.width + plan.size * 1.3
            texts = [words.at(left, top + (0 if is_poster else (inner - words.height) / 2))]
        else:
            below = y + title_band + gap
            texts = [plan.title.at(x, y), plan.text.at(x, below + picture_band + gap)]
            x, y = x if is_poster else (plan.width - picture.width) / 2, below + RIM
        mat = Box(x, y, picture.width, picture.height).inset(-RIM)
        items = (*_ground(Box(0, 0, plan.width, height), mat, style), picture.at(x, y), *texts)
        figures.append(Figure(plan.width, height, items))
    return figures


def heading(
    title: str, text: str, width: float, size: float, style: Style, turn: int = 0
) -> Figure:
    """Over a group of panels."""
    is_poster = style.theme.display == "poster"
    anchor: Anchor = "start" if is_poster else "middle"
    measure, parts = min(width - 2 * RIM, size * 42), []
    if title:
        large = min(style.sizes.heading, size * 1.6)
        parts.append(style.text.paragraph(title, measure, large, "heading", anchor, leading=1.15))
    parts.append(style.text.paragraph(text, measure, size, anchor=anchor))
    if style.theme.display == "framed":
        parts.append(divider(min(measure, 150), style, turn))
    whole = stack(parts, size * 0.35, centred=not is_poster)
    return Figure(width, whole.height, (whole.at(EDGE if is_poster else (width - measure) / 2, 0),))


def numeral(number: int | str, size: float, style: Style, widest: str = "") -> Figure:
    """In a disc, in a theme with pictures."""
    text, height = str(number), size * 1.5
    width = style.text.width(widest or text, size, "heading")
    if style.theme.display != "pictures":
        return Figure(width, height, (Text(width, size * 1.05, text, size, "heading", "end"),))
    width, ground = max(height, width + size * 0.7), style.palette.second
    disc = filled(rectangle(Box(0, 0, width, height), height / 2), ground, style)
    y = baseline(height / 2, size)
    digits = Text(width / 2, y, text, size, "heading", "middle", readable_on(ground))
    return Figure(width, height, (disc, digits))


def _bands(plans: list[PanelPlan]) -> tuple[float, float, float]:
    return (
        max(plan.title.height for plan in plans),
        max(plan.picture * plan.panel.aspect + 2 * RIM for plan in plans),
        max(plan.text.height for plan in plans),
    )


def _title(own: Panel, width: float, size: float, anchor: Anchor, style: Style) -> Figure:
    size *= 1 if style.large else TITLE_SCALE
    if not own.title:
        return Figure(width, 0, ())
    if not own.number:
        return style.text.paragraph(own.title, width, size, "heading", anchor, leading=1.15)
    mark = numeral(own.number, size, style)
    is_framed = style.theme.display == "framed"
    indent = mark.width + size * (1.1 if is_framed else 0.5)
    room = min(width - indent, style.text.width(own.title, size, "heading") + 1)
    name = style.text.paragraph(own.title, room, size, "heading", leading=1.15)
    x, y = (width - indent - room) / 2 if anchor == "middle" else 0, size * 0.07
    items = (
        mark.at(x, 0),
        name.at(x + indent, y + size * 0.05 * (style.theme.display == "pictures")),
    )
    dot = lozenge(x + indent - size * 0.55, size * 0.74, size * 0.18, style.palette.line)
    return Figure(width, max(mark.height, y + name.height), (*items, dot) if is_framed else items)


def _ground(box: Box, mat: Box, style: Style) -> list[Item]:
    if style.theme.display == "poster":
        return [Shape(rectangle(Box(EDGE, 0, box.width - 2 * EDGE, 3)), fill=style.palette.line)]
    if style.theme.display != "pictures":
        return []
    paper = Shape(rectangle(mat, 6 * (style.theme.corners == "round")), fill=WHITE)
    return [panel(box, style), paper] if style.palette.is_coloured else [panel(box, style)]
