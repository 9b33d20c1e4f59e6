"""The settings of a theme file, some of which a config may override."""

from typing import Annotated

from pydantic import Field

from pipeline.config.colours import ScreenColour
from pipeline.config.cover_settings import TEMPLATES
from pipeline.config.part import Part
from pipeline.config.picture_choice import Motif
from pipeline.config.values import FileName, Flag, Line, decimal, one_of


class Colours(Part):
    short_for = "accent"
    accent: ScreenColour | None = None
    """Bands, rules and the cover. A code such as "#0e7c86", or a name."""
    second: ScreenColour | None = None
    """Behind a puzzle's number."""
    highlight: ScreenColour | None = None
    """Stars and other small things."""
    shade: ScreenColour | None = None
    """Shaded boxes. By default a tint of the accent."""
    panel: ScreenColour | None = None
    """Behind keys and rules. By default a tint of the highlight."""


class FontFamily(Part):
    short_for = "regular"
    regular: FileName | None = None
    """A font file, or a built-in family with a weight if you like, such as literata 500."""
    bold: FileName | None = None
    """For digits, the givens."""
    italic: FileName | None = None
    """By default the family's own, or a slanted regular."""
    bold_italic: FileName | None = None
    """As italic."""


class FontSettings(Part):
    heading: FontFamily | None = None
    """Titles and headings."""
    body: FontFamily | None = None
    """All other text."""
    digits: FontFamily | None = None
    """What stands in the grids."""


class DesignSettings(Part):
    """What a config shares with a theme file."""

    colours: Colours = Field(default_factory=Colours.unset)
    """Colours in place of the theme's."""
    fonts: FontSettings = Field(default_factory=FontSettings.unset)
    """Fonts in place of the theme's."""
    motif: Motif | None = None
    """The pictures on the cover and in ornaments: a set, a list of emoji and files, or none."""
    logo: FileName | None = None
    """An SVG, PNG or JPEG for the title page and the cover."""
    openers: Flag | None = None
    """Give each section a page of its own to open it."""
    shaded_boxes: Flag | None = None
    """Tint every other box of a sudoku."""
    time_line: Flag | None = None
    """Print a line beside each puzzle to write the time on."""
    footer: Line | None = None
    """A line at the foot of every numbered page."""
    page_references: Flag | None = None
    """Print the solution's page beside each puzzle, and the puzzle's beside each solution."""
    right_hand_starts: Flag | None = None
    """Start sections on a right-hand page. By default, for a printer."""
    notes_pages: Flag | None = None
    """Rule the pages that make up a printer's count. With false they are blank."""


class ThemeSettings(DesignSettings):
    """A theme file. What it leaves out is as in the classic theme."""

    greys: Annotated[str | None, *one_of("solid", "light", what="a kind of grey")] = None
    corners: Annotated[str | None, *one_of("square", "round", what="a kind of corner")] = None
    line_weight: Annotated[float | None, decimal(0.5, 2)] = None
    text_size: Annotated[float | None, decimal(8, 16)] = None
    heads: Annotated[str | None, *one_of("ruled", "centred", "bar", "band", what="a head")] = None
    captions: Annotated[
        str | None, *one_of("plain", "quiet", "bold", "badge", what="a kind of caption")
    ] = None
    levels: Annotated[str | None, *one_of("dots", "stars", "bars", what="a mark for levels")] = None
    display: Annotated[
        str | None, *one_of("plain", "framed", "poster", "pictures", what="a kind of display")
    ] = None
    instructions: Annotated[str | None, *one_of("compact", "worked", what="a way to teach")] = None
    answers: Annotated[str | None, *one_of("even", "compact", what="a kind of answer")] = None
    voice: Annotated[str | None, *one_of("terse", "plain", "child", what="a voice")] = None
    cover_template: Annotated[str | None, *one_of(*TEMPLATES, what="a cover template")] = None
