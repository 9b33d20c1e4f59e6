"""The one-page job ticket that goes to the printer."""

from collections.abc import Mapping

from pipeline.book.blocks import beside, space, stack
from pipeline.book.style import Style
from pipeline.figure import MM, Figure, Page, Shape, polyline

PAGE = (210 * MM, 279 * MM)  # prints whole on both A4 and Letter
MARGIN = 20 * MM
LABEL_WIDTH = 32 * MM


def lay_out_ticket(title: str, facts: Mapping[str, str], style: Style) -> Page:
    plain, width = Style(fonts=style.fonts), PAGE[0] - 2 * MARGIN
    rule = Figure(width, 0, (Shape(polyline((0, 0), (width, 0)), 0.5),))
    parts = [
        plain.text.paragraph("Job ticket", width, 12, "bold"),
        plain.text.fitted(title, width, 70, 24, "heading", "start"),
        space(4),
    ]
    for label, text in facts.items():
        row = [
            plain.text.paragraph(label, LABEL_WIDTH, role="bold"),
            plain.text.paragraph(text, width - LABEL_WIDTH),
        ]
        parts += [rule, beside(row, 0)]
    return Page(Figure(*PAGE, (stack([*parts, rule], 7).at(MARGIN, MARGIN),)))
