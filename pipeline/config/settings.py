"""Every setting that a config may hold. The docstrings become the editors' help."""

from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from pipeline.config.bundle_settings import BundleSettings
from pipeline.config.class_settings import ClassSettings
from pipeline.config.cover_settings import CoverSettings
from pipeline.config.daily_settings import DailySettings
from pipeline.config.design_settings import DesignSettings
from pipeline.config.page_entries import Entries
from pipeline.config.part import Part
from pipeline.config.print_settings import PrintSettings
from pipeline.config.section_settings import (
    Batch,
    SectionSettings,
)
from pipeline.config.values import (
    A4,
    INTEGER,
    Address,
    Date,
    FileName,
    Flag,
    Isbn,
    Length,
    Line,
    Name,
    PageSize,
    Prose,
    Seed,
    choices_schema,
    one_of,
    reading,
    whole,
)
from pipeline.figure import MM
from pipeline.locales import LANGUAGES, find_language
from pipeline.puzzles.registry import pick, plain
from pipeline.themes import NAMES as THEMES

INK_NAMES = {"color": "colour", "black-and-white": "black", "bw": "black", "mono": "black"}


def _ink(text: str) -> str:
    return pick(INK_NAMES.get(plain(text), text), ("colour", "black"), "an ink")


class PageSettings(Part):
    short_for = "size"
    size: PageSize = A4
    """A4, A5, Letter, or a size like 6x9in or 170x240mm."""
    margin: Length = 12 * MM
    """No ink goes this close to an edge."""
    gutter: Length | None = None
    """The margin at the binding. By default the margin, or what the printer needs."""


class PlayerSettings(Part):
    short_for = "url"
    url: Address
    """Where the files from `puzzlepress site` are hosted."""


class Settings(Batch, DesignSettings):
    """A puzzlepress config. Puzzle settings at the top are defaults for the sections."""

    title: Line = ""
    """Without a title you get plain sheets."""
    subtitle: Line = ""
    """Under the title."""
    volume: Annotated[int | None, whole(1, 999), INTEGER] = None
    """The book's number in its series, for the title page, the front and the spine."""
    author: Line = ""
    """On the title page and the cover."""
    publisher: Line = ""
    """On the copyright page."""
    year: Annotated[int | None, whole(1900, 2999), INTEGER] = None
    """Of the copyright."""
    isbn: Isbn | None = None
    """For the copyright page and the barcode."""
    date: Date | None = None
    """The date inside the PDF."""
    language: Annotated[str, reading(find_language), choices_schema(*LANGUAGES)] = "en"
    """en, en-US, de, es, fr, it, ja, ko or pt."""
    wording: Annotated[Any, WithJsonSchema({"type": "object"})] = Field(default={})
    """Your own words for any printed phrase. `puzzlepress wording` lists them."""
    seed: Seed = ""
    """Any text. The same seed gives the same puzzles."""
    font: FileName | None = None
    """A TrueType file for characters that Lato lacks."""
    style: Annotated[str, *one_of("classic", "friendly", what="a style")] = "classic"
    """Names the theme classic or friendly."""
    theme: Annotated[FileName, choices_schema(*THEMES)] | None = None
    """classic, friendly, elegant, modern, playful, or a theme file."""
    ink: Annotated[str | None, reading(_ink), choices_schema("colour", "black")] = None
    """colour, or black: the default for a printer or a daily."""
    page: PageSettings = Field(default_factory=PageSettings.unset)
    """The page's size and margins."""
    sections: list[SectionSettings] = Field(default=[])
    """The book's parts, in order."""
    front: Entries
    """What comes before the puzzles: built-in parts, Markdown files, pictures and PDFs."""
    back: Entries
    """What comes after the solutions, as for front."""
    copyright: Prose = ""
    """Your own text for the copyright page, or a Markdown file."""
    title_page: Flag | None = None
    """By default, when there is a title."""
    copyright_page: Flag | None = None
    """By default, in a printer's edition."""
    rules: Flag | None = None
    """By default, when there is a title."""
    contents: Flag | None = None
    """By default, when there is a title and more than one section."""
    running_heads: Flag | None = None
    """By default, when there is a title."""
    page_numbers: Flag | None = None
    """By default, when there is a title."""
    show_level: Flag = True
    """Print each puzzle's level."""
    show_id: Flag = True
    """Print each puzzle's ID."""
    show_minutes: Flag = False
    """Print a target time on classic 9x9 sudoku."""
    course: Flag = False
    """Teach the sections in order: each has its lesson, and uses only what has been taught."""
    hints: Flag = False
    """Add lessons on the techniques, and each puzzle's key step."""
    large_print: Flag = False
    """Keep all type at 16 pt or more."""
    print: PrintSettings | None = None
    """The printer that the book is laid out for."""
    cover: CoverSettings = Field(default_factory=CoverSettings.unset)
    """The cover that `handoff` and `cover` make."""
    bundle: BundleSettings = Field(default_factory=BundleSettings.unset)
    """The terms of use of the files that `bundle` makes for a download shop."""
    series: Name | None = None
    """Configs in this folder with the same series never repeat each other's puzzles."""
    edition: Name | None = None
    """This config's name in the ledger. By default the file's name."""
    reprint_of: Name | None = None
    """A published edition whose puzzles this one keeps: for a second edition or another size."""
    player: PlayerSettings | None = None
    """Print a QR code that opens each puzzle in the player."""
    web_fonts: Flag = False
    """Copy your own font files to the site. Their licence must allow use on the web."""
    pupils: ClassSettings | None = Field(None, alias="class")
    """Make one sheet for each pupil, and a key."""
    daily: DailySettings | None = None
    """Makes this config a daily feed."""
