"""Every setting that a config may hold. The docstrings become the editors' help."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema, create_model

from pipeline.config.cover_settings import CoverSettings
from pipeline.config.design_settings import DesignSettings
from pipeline.config.list_settings import Lists
from pipeline.config.page_entries import Entries
from pipeline.config.part import Part
from pipeline.config.picture_choice import Symbols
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
    Minutes,
    Name,
    PageSize,
    Prose,
    Seed,
    Word,
    Zone,
    choices_schema,
    one_of,
    reading,
    whole,
)
from pipeline.figure import MM
from pipeline.locales import LANGUAGES, find_language
from pipeline.puzzles.family import Option
from pipeline.puzzles.registry import FAMILIES, KINDS, LADDERS, OPTIONS, VARIANTS, pick, plain
from pipeline.puzzles.supply import Form
from pipeline.puzzles.symmetry import SYMMETRIES
from pipeline.themes import NAMES as THEMES

MAX_PUZZLES = 50_000
REVEALS = ("at-once", "next-issue")
MAX_PUPILS = 2_000
PER_PAGE = (1, 2, 4, 6)
SOLUTIONS_PER_PAGE = (*PER_PAGE, 9, 12, 16, 20)
PROFILES = ("shop", "kdp", "ingramspark", "lulu")
ORDERS = ("rising", "shuffled", "given")
LEVEL_NAMES = tuple(dict.fromkeys(name for kind in KINDS.values() for name in kind.levels.values()))
INK_NAMES = {"color": "colour", "black-and-white": "black", "bw": "black", "mono": "black"}


def _per_page(allowed: tuple[int, ...]) -> Any:
    names = [str(count) for count in allowed]
    return reading(lambda text: int(pick(text.removesuffix(".0"), names, "a number for a page")))


def _ink(text: str) -> str:
    return pick(INK_NAMES.get(plain(text), text), ("colour", "black"), "an ink")


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _joined(value: object) -> object:
    return "-".join(map(str, value)) if isinstance(value, list) else value


class Layout(Part):
    short_for = "per_page"
    per_page: Annotated[int | None, _per_page(PER_PAGE), choices_schema(*PER_PAGE)] = None
    """Puzzles on a page. By default as many, up to 4, as leave room to write."""
    solutions_per_page: Annotated[
        int | None, _per_page(SOLUTIONS_PER_PAGE), choices_schema(*SOLUTIONS_PER_PAGE)
    ] = None
    """Solutions on a page. By default as many, up to 6, as fit."""


class PageSettings(Part):
    short_for = "size"
    size: PageSize = A4
    """A4, A5, Letter, or a size like 6x9in or 170x240mm."""
    margin: Length = 12 * MM
    """No ink goes this close to an edge."""
    gutter: Length | None = None
    """The margin at the binding. By default the margin, or what the printer needs."""


def _option_field(option: Option) -> Any:
    values = option.values
    if isinstance(values, range):
        hint: Any = Annotated[int | None, whole(values[0], values[-1]), INTEGER]
    elif option.form:
        hint = (Line if option.form is Form.TEXT else Lists) | None
    else:
        read = one_of(*values, what=f"a value of '{option.name}'")
        hint = Annotated[str | None, read, choices_schema(*values)]
    return hint, Field(None, description=option.help)


if TYPE_CHECKING:
    FamilyOptions = Part
else:
    FamilyOptions = create_model(
        "FamilyOptions",
        __base__=Part,
        **{name: _option_field(option) for name, option in OPTIONS.items()},
    )


class Choice(FamilyOptions):
    """Which puzzles."""

    puzzle: Annotated[Word, choices_schema(*FAMILIES)] | None = None
    """The family of puzzles. By default sudoku."""
    size: Word | None = None
    """The board's size, such as 9. Each family has its own."""
    variant: Annotated[Word, choices_schema(*VARIANTS)] | None = None
    """By default classic."""
    level: Annotated[Word, choices_schema(*LEVEL_NAMES)] | None = None
    """A level's name or number. By default normal."""
    symmetry: Annotated[Word, choices_schema(*SYMMETRIES)] | None = None
    """The pattern of the givens. By default a half turn."""
    requires: Word | None = None
    """A technique that the level adds, which every puzzle must need."""
    minutes: Annotated[Minutes, BeforeValidator(_joined)] | None = None
    """A range of estimated solving times, like 5-8. For 9x9 sudoku."""
    symbols: Symbols | None = None
    """digits, letters, shapes (4x4 and 6x6), a set of pictures, or a list of emoji and files."""


class Dailies(Part):
    config: FileName
    """The daily feed's config."""
    first: Date = Field(alias="from")
    """The first date."""
    through: Date
    """The last date."""


class Batch(Choice):
    """What a section shares with the top of the file."""

    count: Annotated[int | None, whole(1, MAX_PUZZLES), INTEGER] = None
    """How many puzzles."""
    source: FileName | None = Field(None, alias="from")
    """A file of your own puzzles, to prove, grade and print."""
    ladder: Annotated[str | None, one_of(*LADDERS, what="a ladder"), choices_schema(*LADDERS)] = (
        None
    )
    """How your own puzzles are graded: patterns (the default), or chains for two more levels."""
    order: Annotated[str | None, one_of(*ORDERS, what="an order"), choices_schema(*ORDERS)] = None
    """rising (by solving time; the default), shuffled or given."""
    layout: Layout = Field(default_factory=Layout.unset)
    """Puzzles on a page: 1, 2, 4 or 6."""
    lesson: Flag | None = None
    """Open the section with a page on the technique that it requires."""
    intro: Entries
    """What comes before the section's puzzles: Markdown, pictures, PDFs or built-in parts."""


class SectionSettings(Batch):
    title: Line = ""
    """The section's heading."""
    dailies: Dailies | None = None
    """Collect the issues of a daily feed."""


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
    profile: Annotated[str, one_of(*PROFILES, what="a printer"), choices_schema(*PROFILES)] = "shop"
    """shop, kdp, ingramspark or lulu."""
    paper: Annotated[
        str, one_of("white", "cream", what="a paper"), choices_schema("white", "cream")
    ] = "white"
    """white or cream."""
    colour: Annotated[
        str | None,
        one_of("premium", "standard", what="a grade of colour"),
        choices_schema("premium", "standard"),
    ] = None
    """With ink: colour, the printer's grade: premium (KDP's default here) or standard."""
    binding: Annotated[
        str | None,
        one_of("perfect", "saddle", what="a binding"),
        choices_schema("perfect", "saddle"),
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
        one_of("CGATS TR 001", "FOGRA39", what="a printing condition"),
        choices_schema("CGATS TR 001", "FOGRA39"),
    ] = "CGATS TR 001"
    """The PDF/X printing condition: CGATS TR 001, or FOGRA39 in Europe."""
    figures: Figures = Field(default_factory=Figures.unset)
    """Corrections to the printer's figures."""


class PlayerSettings(Part):
    short_for = "url"
    url: Address
    """Where the files from `puzzlepress site` are hosted."""


class ClassSettings(Part):
    short_for = "count"
    count: Annotated[int | None, whole(1, MAX_PUPILS), INTEGER] = None
    """How many sheets. With names too, the extra sheets are unnamed."""
    names: Annotated[list[Line], BeforeValidator(_listed)] = Field(default_factory=list)
    """A list of names, or the name of a text or CSV file that has them."""
    puzzles: Annotated[
        str,
        one_of("same", "different", what="a way to share puzzles"),
        choices_schema("same", "different"),
    ] = "different"
    """same for everyone, or different ones of matched difficulty."""


class Week(Part):
    monday: Choice | None = None
    tuesday: Choice | None = None
    wednesday: Choice | None = None
    thursday: Choice | None = None
    friday: Choice | None = None
    saturday: Choice | None = None
    sunday: Choice | None = None


class DailySettings(Part):
    timezone: Zone = "UTC"
    """Where it is today, like Europe/London."""
    start: Date
    """The first day that may have an issue."""
    first_number: Annotated[int, whole(0, 99_999_999), INTEGER] = 1
    """The first issue's number."""
    skip: Annotated[list[Date], BeforeValidator(_listed)] = Field(default_factory=list)
    """Days off."""
    week: Week
    """Each weekday's puzzle. A weekday left out has no issue."""
    width: Length = 80 * MM
    """The column's width."""
    reveal: Annotated[
        str, one_of(*REVEALS, what="a time to reveal a solution"), choices_schema(*REVEALS)
    ] = REVEALS[0]
    """When the site has an issue's solution: at-once, or from the day of the next-issue."""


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
    wording: Annotated[Any, WithJsonSchema({"type": "object"})] = Field(default_factory=dict)
    """Your own words for any printed phrase. `puzzlepress wording` lists them."""
    seed: Seed = ""
    """Any text. The same seed gives the same puzzles."""
    font: FileName | None = None
    """A TrueType file for characters that Lato lacks."""
    style: Annotated[
        str, one_of("classic", "friendly", what="a style"), choices_schema("classic", "friendly")
    ] = "classic"
    """Names the theme classic or friendly."""
    theme: Annotated[FileName, choices_schema(*THEMES)] | None = None
    """classic, friendly, elegant, modern, playful, or a theme file."""
    ink: Annotated[str | None, reading(_ink), choices_schema("colour", "black")] = None
    """colour, or black: the default for a printer or a daily."""
    page: PageSettings = Field(default_factory=PageSettings.unset)
    """The page's size and margins."""
    sections: list[SectionSettings] = Field(default_factory=list)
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
