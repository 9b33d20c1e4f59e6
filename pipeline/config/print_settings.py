"""The settings of a printer's edition."""

from typing import Annotated

from pydantic import Field

from pipeline.config.part import Part
from pipeline.config.values import (
    INTEGER,
    Flag,
    Length,
    one_of,
    whole,
)

PROFILES = ("shop", "kdp", "ingramspark", "lulu")


class Figures(Part):
    """Corrections to the printer's figures."""

    margin: Length | None = None
    """The least outer margin."""
    gutter: Length | None = None
    """The least inside margin."""
    min_line: Length | None = None
    """The thinnest line."""
    min_type: Length | None = None
    """The smallest type."""
    min_pages: Annotated[int | None, whole(1, 9999), INTEGER] = None
    """The fewest pages."""
    max_pages: Annotated[int | None, whole(1, 99_999), INTEGER] = None
    """The most pages."""
    bleed: Length | None = None
    """The width of the bleed."""
    cover_margin: Length | None = None
    """From the cover's text to the trim and the folds."""
    max_ink: Annotated[int | None, whole(150, 400), INTEGER] = None
    """The most ink on any spot: the four percentages added up."""


class PrintSettings(Part):
    short_for = "profile"
    profile: Annotated[str, *one_of(*PROFILES, what="a printer")] = "shop"
    """shop, kdp, ingramspark or lulu."""
    paper: Annotated[str, *one_of("white", "cream", what="a paper")] = "white"
    """white or cream."""
    colour: Annotated[
        str | None,
        *one_of("premium", "standard", what="a grade of colour"),
    ] = None
    """With ink: colour, the printer's grade: premium (KDP's default here) or standard."""
    binding: Annotated[
        str | None,
        *one_of("perfect", "saddle", what="a binding"),
    ] = None
    """perfect (glued) or saddle (stapled). A shop staples up to 64 pages by default."""
    spine: Length | None = None
    """The spine's width, from the printer's template. By default it is worked out."""
    bleed: Flag = False
    """Add bleed to the interior pages."""
    crop_marks: Flag = False
    """Add crop marks, for a shop that asks for them."""
    copies: Annotated[int | None, whole(1, 10_000_000), INTEGER] = None
    """For the job ticket."""
    condition: Annotated[
        str,
        *one_of("CGATS TR 001", "FOGRA39", what="a printing condition"),
    ] = "CGATS TR 001"
    """The PDF/X printing condition: CGATS TR 001, or FOGRA39 in Europe."""
    figures: Figures = Field(default_factory=Figures.unset)
    """Corrections to the printer's figures."""
