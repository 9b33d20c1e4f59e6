"""From a config's `theme`, and its own changes to it, to a Theme."""

from functools import cache
from pathlib import Path
from typing import Any

from pipeline.colour import contrast, hex_code, mixed
from pipeline.config.design_settings import DesignSettings, ThemeSettings
from pipeline.config.mistakes import problem_of
from pipeline.config.schema import ALL_KEYS, TEXT_KINDS, keys_of
from pipeline.config.settings import Settings
from pipeline.config.source import MAX_MEGABYTES, Source, parse_yaml
from pipeline.errors import InputError, Keys, quoted, suggestion
from pipeline.figure import BLACK, WHITE, Rgb
from pipeline.files import read_text
from pipeline.near_files import CHECK, mend_for_missing
from pipeline.puzzles.registry import plain
from pipeline.symbols import SETS
from pipeline.themes import NAMES, Named, Theme, theme_file

GROUNDS = {"shade": "digits", "panel": "text"}  # and what is printed on each, in black
SUFFIXES = (".yaml", ".yml")
LEAST_CONTRAST = 12  # a pencil must show on it too
TINTS_OF = {"accent": "shade", "highlight": "panel"}


def resolve_theme(settings: Settings, source: Source, folder: Path) -> Theme:
    name = settings.theme or settings.style
    if settings.theme and "style" in settings.model_fields_set and plain(name) != settings.style:
        source.notes.append(
            source.problem(("style",), "'style' has no effect beside 'theme'.", "Remove it.")
        )
    if plain(name) in NAMES:
        theme = built_in_theme(plain(name))
    elif (folder / name).is_file():
        theme = read_theme(folder / name)
    else:
        mend = CHECK if Path(name).suffix.lower() in SUFFIXES else suggestion(name, NAMES)
        if plain(name) in SETS:
            mend = f"For those pictures, write 'motif: {plain(name)}'. {mend}"
        if plain(Path(name).stem) != plain(Path(source.file).stem):  # a config is not its theme
            mend = mend_for_missing(folder / name, mend, SUFFIXES)
        raise InputError(source.problem(("theme",), f"There is no theme {quoted(name)}.", mend))
    return _changed(theme, settings, source, folder)


@cache
def built_in_theme(name: str) -> Theme:
    return Theme() if name == NAMES[0] else read_theme(theme_file(name))


def read_theme(path: Path) -> Theme:
    known = ALL_KEYS | {*keys_of(ThemeSettings)}
    source = parse_yaml(read_text(path, MAX_MEGABYTES), str(path), known, TEXT_KINDS)
    settings, errors = ThemeSettings.checked(source.data)
    source.problems += [problem_of(each, source, ThemeSettings) for each in errors]
    if source.problems:
        raise InputError(*sorted(source.problems, key=lambda problem: problem.line))
    return _changed(Theme(path.stem), settings, source, path.parent)


def _changed(theme: Theme, settings: DesignSettings, source: Source, folder: Path) -> Theme:
    def named(text: str, *keys: str) -> Named:
        return Named(text, folder, source.file, source.problem(keys, "").line)

    own = ThemeSettings if isinstance(settings, ThemeSettings) else DesignSettings
    changes: dict[str, Any] = {
        key: value for key, value in settings if key in own.model_fields and value is not None
    }
    for key in changes.keys() & {"motif", "logo"}:
        changes[key] = None if plain(changes[key]) == "none" else named(changes[key], key)
    changes["fonts"] = dict(theme.fonts) | {
        use: {weight: named(text, "fonts", use, weight) for weight, text in family if text}
        for use, family in settings.fonts
        if family
    }
    colours = {key: value for key, value in settings.colours if value}
    for key in colours.keys() & GROUNDS.keys():
        _check_ground(colours[key], ("colours", key), source)
    stale = {TINTS_OF.get(key) for key in colours}  # a tint follows its colour
    changes["colours"] = {
        key: each for key, each in theme.colours.items() if key not in stale
    } | colours
    return theme._replace(**changes)


def _check_ground(colour: Rgb, keys: Keys, source: Source) -> None:
    if contrast(colour, BLACK) < LEAST_CONTRAST:
        paler = (mixed(colour, WHITE, percent / 100) for percent in range(5, 101, 5))
        enough = next(each for each in paler if contrast(each, BLACK) >= LEAST_CONTRAST + 1)
        cause = f"{hex_code(colour)} is too dark for the {GROUNDS[str(keys[-1])]} on it to be read."
        raise InputError(
            source.problem(keys, cause, f'Use a paler one, such as "{hex_code(enough)}".')
        )
