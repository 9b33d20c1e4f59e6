"""The publisher's own text: Markdown is read into blocks, set in strips, and shared among pages."""

from pipeline.book.prose.markdown import parse_markdown
from pipeline.book.prose.model import Prose
from pipeline.book.prose.strips import joined
from pipeline.book.style import Style
from pipeline.figure import BLACK, Anchor, Figure, Ink

__all__ = ["Prose", "parse_markdown", "set_markdown"]


def set_markdown(
    text: str | Prose,
    width: float,
    style: Style,
    size: float = 0,
    ink: Ink = BLACK,
    anchor: Anchor = "start",
) -> Figure:
    """As one figure, however tall. A picture that is not at hand is shown by its description."""
    from pipeline.book.prose.galley import Galley  # most books have no use for it

    prose = parse_markdown(text) if isinstance(text, str) else text
    galley = Galley(prose, style, width, size or style.sizes.body, ink, anchor)
    return joined(galley.strips(), width).figure
