"""The choices of design, language, paper and printer."""

from contextlib import suppress
from functools import cache
from typing import Any

from pipeline.colour import hex_code
from pipeline.config.colours import COLOURS, parse_colour
from pipeline.config.measures import parse_page_size
from pipeline.config.print_settings import PROFILES
from pipeline.config.settings import Settings
from pipeline.config.theme import GROUNDS, built_in_theme
from pipeline.errors import InputError
from pipeline.locales.languages import NAMES as LANGUAGES
from pipeline.printers import Printer, PrintJob, make_printer
from pipeline.printers.checks import check_job, is_known_trim
from pipeline.puzzles.model import Record
from pipeline.symbols import SETS
from pipeline.text.sources import FAMILIES as FONTS
from pipeline.themes import NAMES as THEMES
from pipeline.themes import Theme
from pipeline.web.studio.form.fields import Field, Fields, Option, layout, options, setting, spelled
from pipeline.web.studio.form.models import read, settings_of

ANY_JOB = PrintJob("", "white", None, None, False, False, None, "")

RESTRICTED = ("paper", "binding", "crop_marks")  # a printer may forbid these


def offer_looks(fields: Fields) -> None:
    name = fields["theme"].value or fields["style"].value or THEMES[0]
    theme = built_in_theme(name) if name in THEMES else None
    _offer_themes(fields, name, theme)
    _offer_colours(fields, theme)
    for key, field in fields.items():
        if key.startswith("fonts."):
            field.files, field.unset = ("font",), "The theme's"
            regular = fields[f"{key.rpartition('.')[0]}.regular"]
            field.is_idle = field is not regular and "." not in str(regular.value)  # not a file
            field.choices = [Option(each, each.replace("-", " ").title()) for each in FONTS]
    fields["motif"].choices = [Option("none", "None"), *options(SETS, "Pictures")]
    fields["motif"].unset, fields["motif"].typed = "The theme's", "lines"
    fields["language"].choices = [Option(code, names[0]) for code, names in LANGUAGES.items()]
    for key, kinds in layout()["files"].items():
        fields[key].control, fields[key].files = "choice", tuple(kinds)
        fields[key].typed = "lines" if key == "class.names" else ""
    if fields["class.groups"].value:
        fields["class.names"].unset = "Those named in the groups"
    _offer_printing(fields)


def _offer_themes(fields: Fields, name: str, theme: Theme | None) -> None:
    chooser, cover = fields["theme"], fields["cover.template"]
    also = (setting(("style",), None),) if fields["style"].value else ()
    chooser.control, chooser.unset, chooser.usual = "themes", "", name
    chooser.choices = [Option(each, spelled(each), also=also) for each in THEMES]
    chooser.choices += [] if theme else [Option(name, str(name))]
    cover.control, cover.unset = "covers", ""
    cover.usual = theme and theme.cover_template
    for key, field in fields.items():
        usual = getattr(theme, key, None)
        if isinstance(usual, bool) and field.control == "segments":
            field.control, field.usual = "flag", usual


def _offer_colours(fields: Fields, theme: Theme | None) -> None:
    for each in settings_of(Settings):
        key = ".".join(each.path)
        if (field := fields[key]).control == "colour":
            usual = theme and (theme.colours.get(each.path[-1]) or theme.colours.get("accent"))
            colour = read(each, field.value) or usual
            field.colour, field.unset = hex_code(colour) if colour else "", "The theme's"
            field.choices = [
                Option(name, spelled(name), colour=hex_code(parse_colour(name)))
                for name in (() if each.path[-1] in GROUNDS else COLOURS)
            ]


def _printer(profile: str, trim: tuple[float, float], **job: Any) -> Printer:
    return make_printer(ANY_JOB._replace(profile=profile, **job), trim)


def _takes(profile: str, trim: tuple[float, float], **job: object) -> bool:
    if any(isinstance(value, list | dict) for value in job.values()):
        return False
    with suppress(InputError):
        check_job(_printer(profile, trim, **job))
        return True
    return False


@cache
def _trims(profile: str) -> list[tuple[Option, tuple[float, float]]]:
    every = ((Option(*each), parse_page_size(each[0])) for each in layout()["trims"].items())
    return [
        (option, trim) for option, trim in every if is_known_trim(_printer(profile, trim), trim)
    ]


def _trim_of(size: Field) -> tuple[float, float]:
    with suppress(InputError):
        return parse_page_size(str(size.value or size.usual))
    return parse_page_size(size.usual)


def _printer_option(profile: str, fields: Fields, in_colour: bool) -> Option:
    """What this printer forbids goes, and the page takes the nearest size that it prints."""
    trim, says = _trim_of(fields["page.size"]), ""
    also: list[Record] = []
    if not _takes(profile, trim):
        size, trim = min(_trims(profile), key=lambda own: abs(complex(*own[1]) - complex(*trim)))
        also.append(setting(("page", "size"), size.value))
        says = f"This printer does not print that size, so the page is now {size.label}."
    for key in RESTRICTED:
        value = fields[f"print.{key}"].value
        if value and not _takes(profile, trim, in_colour=in_colour, **{key: value}):
            also.append(setting(("print", key), None))
    if not fields["print.profile"].value and not fields["ink"].value:
        says += " The pages are now in black, which is cheaper to print. You can choose colour."
    return Option(profile, _printer(profile, trim).name, also=tuple(also), says=says.strip())


def _offer_printing(fields: Fields) -> None:
    size, chooser, ink = fields["page.size"], fields["print.profile"], fields["ink"]
    own = {key: field for key, field in fields.items() if key.startswith("print.")}
    has_printer = any(field.value is not None for field in own.values())
    profile = chooser.value if chooser.value in PROFILES else PROFILES[0]
    in_colour = ink.value == "colour"

    size.control, size.typed, size.tried, size.usual = "choice", "word", True, "A4"
    size.choices, trim = [option for option, _ in _trims(profile)], _trim_of(size)
    with suppress(InputError, StopIteration):
        typed = parse_page_size(str(size.value))
        size.value = next(each.value for each, sides in _trims(profile) if sides == typed)

    none = Option(None, "None: I print it myself", also=(setting(("print",), None),))
    chooser.choices = [none, *(_printer_option(each, fields, in_colour) for each in PROFILES)]
    chooser.usual = profile if has_printer else None
    for field in own.values():
        field.is_idle = not has_printer and field is not chooser
    trim = trim if _takes(profile, trim) else _trims(profile)[0][1]
    for key in RESTRICTED:
        field = own[f"print.{key}"]
        allowed = [
            each
            for each in field.choices or options([True])
            if each.value == field.value
            or _takes(profile, trim, in_colour=in_colour, **{key: each.value})
        ]
        field.choices = allowed if field.choices else []
        field.is_idle |= len(allowed) < (2 if field.choices else 1)
    own["print.colour"].is_idle |= not in_colour

    is_daily = fields["daily.start"].value is not None
    ink.control, ink.unset = "segments", ""
    ink.usual = "black" if has_printer or is_daily else "colour"
    paper = own["print.paper"].value
    if paper and not _takes(profile, trim, in_colour=True, paper=paper):
        says = "This printer has colour on white paper only, so the paper is now white."
        white = Option("colour", "Colour", also=(setting(("print", "paper"), None),), says=says)
        ink.choices = [white, *ink.choices[1:]]
