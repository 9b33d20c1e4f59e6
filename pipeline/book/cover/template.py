"""What every template is made from. Each side is drawn from its own top-left corner."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from pipeline.book.blocks import stack
from pipeline.book.cover.geometry import Wrap
from pipeline.book.cover.lettering import lettered
from pipeline.book.cover.logo import plate_for
from pipeline.book.cover.model import CoverDesign
from pipeline.book.cover.palette import PAPER, Palette, legible
from pipeline.book.cover.texts import Texts
from pipeline.book.heads import CAPITALS_TRACKING
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing
from pipeline.book.parts.title_page import artwork
from pipeline.book.style import Style
from pipeline.figure import (
    INCH,
    Anchor,
    Box,
    Figure,
    Group,
    Ink,
    Item,
    Role,
    Shape,
    Text,
    flatten,
    rectangle,
)

MARGIN = 0.4 * INCH  # the design's own, where the printer asks for less
OVERHANG = 2.0  # for letters that reach past their width
SMALLEST_TYPE = 7.0
CARD_FACE = 0.9  # the share of a card that its grid takes
NOTHING = Figure(0, 0, ())


class Template(ABC):
    def __init__(
        self, texts: Texts, design: CoverDesign, style: Style, wrap: Wrap, palette: Palette
    ) -> None:
        self.texts, self.design, self.style = texts, design, style
        self.wrap, self.palette = wrap, palette
        self.width, self.height = wrap.width, wrap.height
        self.unit = min(self.width, self.height * 0.75) / 100
        self.margin = max(MARGIN, wrap.safe + OVERHANG)
        self.least_type = max(SMALLEST_TYPE, style.drawing.min_type)
        self.small_ink = palette.ink if design.fixed_palette else legible(palette.ground)
        self.title_size = 0.0  # of its smallest line, once the front is drawn
        self.lacks_puzzle = False  # on the front, for want of room

    @abstractmethod
    def front(self) -> list[Item]: ...

    @abstractmethod
    def back(self) -> list[Item]: ...

    def spine_ornament(self) -> tuple[list[Item], float]:
        """From the head of the spine's middle line, and how far down its text may then start."""
        return [], self.margin

    def title(
        self,
        room: tuple[float, float],
        largest: float,
        inks: Sequence[Ink],
        anchor: Anchor = "middle",
        leading: float = 1,
        stretch: float = 1,
    ) -> Figure:
        """`largest` is in units."""
        size = largest * self.unit
        return self.measured(
            lettered(self.texts.title, self.style, room, size, inks, anchor, leading, stretch)
        )

    def measured(self, title: Figure) -> Figure:
        sizes = (item.size for item in flatten(title.items) if isinstance(item, Text))
        self.title_size = min(sizes, default=0)
        return title

    def label(
        self,
        text: str,
        width: float,
        size: float,
        ink: Ink,
        role: Role = "bold",
        anchor: Anchor = "middle",
        *,
        lines: int = 2,
        capitals: bool = False,
    ) -> Figure:
        """Of `size` units, or smaller to keep to about so many lines."""
        if not text:
            return NOTHING
        size = max(self.least_type, size * self.unit)
        # Tracking would part the letters of a joined script.
        tracking = CAPITALS_TRACKING if capitals and text.upper() != text.lower() else 0
        text, height = text.upper() if capitals else text, size * (0.1 + 1.3 * lines)
        return self.style.text.fitted(text, width, height, size, role, anchor, ink, tracking)

    def pill(self, text: str, room: float, size: float, ground: Ink) -> Figure:
        """A label on a shape of its own width."""
        if not text:
            return NOTHING
        pad, ink = size * self.unit * 0.8, legible(ground, least=3.2)
        words = self.label(text, room - 2 * pad, size, ink, lines=1)
        lines = [item for item in words.items if isinstance(item, Text)]
        width = max(self.style.text.width(each.text, each.size, "bold") for each in lines) + 2 * pad
        box = Box(0, 0, width, words.height + pad * 0.55)
        radius = min(box.height / 2, 1.2 * pad) * (self.style.theme.corners == "round")
        shape = Shape(rectangle(box, radius), fill=ground)
        return Figure(*box[2:], (shape, words.at((width - words.width) / 2, pad * 0.275)))

    def logo(self, width: float, height: float, ground: Ink) -> Figure:
        logo, pad = self.style.logo, height * 0.14
        if not logo or "logo" in self.design.hidden:
            return NOTHING
        scale = min((width - 2 * pad) / logo.width, (height - 2 * pad) / logo.height)
        box = Box(0, 0, logo.width * scale + 2 * pad, logo.height * scale + 2 * pad)
        if (ink := plate_for(logo, ground)) is None:
            return Figure(logo.width * scale, box.height, (Group(0, pad, logo.items, scale=scale),))
        plate = Shape(rectangle(box, pad * (self.style.theme.corners == "round")), fill=ink)
        return Figure(*box[2:], (plate, Group(pad, pad, logo.items, scale=scale)))

    def grid(self, sample: Listing, side: float) -> Figure | None:
        """Within a square. None if it is hidden, or cannot be drawn so small."""
        if "puzzles" in self.design.hidden or side <= 0:
            return None
        grid = artwork(sample, side, self.style)
        if grid and grid.height > grid.width:
            return artwork(sample, side * grid.width / grid.height, self.style)
        return grid

    def card(
        self,
        sample: Listing,
        centre: tuple[float, float],
        side: float,
        turn: float = 0,
        *,
        plain: bool = False,
    ) -> Group:
        """A puzzle on white. A plain card has square corners and no shadow."""
        if not (grid := self.grid(sample, side * CARD_FACE)):
            self.lacks_puzzle |= sample is self.design.front_sample
            return Group(0, 0, ())
        face = Box(-grid.width / 2, -grid.height / 2, grid.width, grid.height)
        card, radius = face.inset(-side * 0.05), 0 if plain else side * 0.035
        shadow = rectangle(card.moved(side * 0.018, side * 0.022), radius)
        items = (
            *(() if plain else (Shape(shadow, fill=self.palette.shadow),)),
            Shape(rectangle(card, radius), fill=PAPER),
            grid.at(face.x, face.y),
        )
        return Group(*centre, items, turn=turn)

    def column(self, figures: Iterable[Figure], gap: float, *, centred: bool = True) -> Figure:
        """Of those that show anything, `gap` units apart."""
        return stack((each for each in figures if each.items), gap * self.unit, centred=centred)

    def centred(self, figure: Figure, top: float) -> Group:
        return figure.at((self.width - figure.width) / 2, top)

    def room_between(self, top: float, bottom: float) -> float:
        """Between the words above and those below, which must not overlap."""
        if bottom < top:
            raise misfit("The front cover cannot hold this much text.").about("title")
        return bottom - top
