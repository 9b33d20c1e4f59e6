"""The key to a diagram's marks."""

from collections.abc import Sequence

from pipeline.book.blocks import beside, stack
from pipeline.book.parts.panels import highlighter
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Item, Shape, Text, baseline, circle, polyline, rectangle
from pipeline.puzzles.drawing.diagram import cross
from pipeline.puzzles.drawing.link_lines import link_line
from pipeline.puzzles.drawing.pencil_marks import RING
from pipeline.puzzles.model import Marks

LINKS = {"strong": True, "weak": False}
LINK_EMS = 2.4


def legend(
    used: Sequence[Marks], width: float, size: float, style: Style, *, centred: bool = True
) -> Figure:
    """Only the marks that are used, in as few lines as they fit."""
    (tint, pen), line = highlighter(style), max(1.2, style.drawing.min_line)
    box = Box(0, 0, size * 1.3, size * 1.3).inset(line / 2)
    x, y = box.centre
    slash = polyline((box.x + 2, box.y + 2), (box.right - 2, box.bottom - 2))
    struck = Text(x, baseline(y, size), "3", size, "answer", "middle")
    ring = Shape(circle(x, y, size * RING), max(style.drawing.min_line, size / 12), ink=pen)
    ends = [complex(1, y), complex(size * LINK_EMS - 1, y)]
    links = [link for marks in used for link in marks.links]
    swatches: dict[str, tuple[bool, tuple[Item, ...]]] = {
        "area": (any(m.area for m in used), (Shape(rectangle(box), line, tint, pen),)),
        "evidence": (any(m.framed for m in used), (Shape(rectangle(box, 3), line, ink=pen),)),
        "place": (
            any(m.ringed for m in used),
            (Shape(circle(x, y, box.width / 2), line, ink=pen),),
        ),
        "barred": (any(m.barred for m in used), (cross(box.inset(-size / 2), line / 2, pen),)),
        "pattern": (
            any(m.pencilled and m.notes for m in used),
            (ring, struck._replace(role="given")),
        ),
        **{
            name: (
                any(link.strong == is_strong for link in links),
                (link_line(ends, line * 1.3, pen, strong=is_strong),),
            )
            for name, is_strong in LINKS.items()
        },
        "removed": (
            any(m.struck for m in used),
            (struck, Shape(slash, max(0.8, style.drawing.min_line), soft=True)),
        ),
    }
    lines: list[Figure] = []
    for name, (is_used, items) in swatches.items():
        if not is_used:
            continue
        text = style.words(f"legend.{name}")
        swatch = Figure(size * (LINK_EMS if name in LINKS else 1.3), size * 1.3, items)
        room = min(width - swatch.width - size * 0.5, style.text.width(text, size) + 1)
        entry = beside([swatch, style.text.paragraph(text, room, size)], size * 0.45)
        if lines and (longer := beside([lines[-1], entry], size * 1.5)).width <= width:
            lines[-1] = longer
        else:
            lines.append(entry)
    return stack(lines, size * 0.4, centred=centred and style.theme.display != "poster")
