"""From a config file to checked settings, with every mistake reported at once."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.config.context import Context
from pipeline.config.mistakes import problem_of
from pipeline.config.page_lists import page_list_notes, page_list_problems
from pipeline.config.parsing import parse_config
from pipeline.config.plan import Config
from pipeline.config.resolve import rounds_of, sections_of, week_of
from pipeline.config.settings import Settings
from pipeline.config.source import MAX_DEPTH, MAX_MEGABYTES, Source, key_name
from pipeline.config.theme import resolve_theme
from pipeline.config.wording import read_overrides
from pipeline.decoding import decode_roughly, decode_text, is_garbled
from pipeline.errors import InputError, Keys, Problem, quoted
from pipeline.files import read_bytes, to_json
from pipeline.locales.languages import language_named
from pipeline.storage.resaving import SavedText, saved_text
from pipeline.themes import Theme

ConfigLike = Config | Mapping[str, Any] | str | os.PathLike[str]
LANGUAGE = re.compile(rb"""(?i)(?:^|[\r\n{,]) {0,9}language *: *["']?([a-z{\x80-\xff]+)""")


def load_config(config: ConfigLike, **overrides: object) -> Config:
    """Read a config file, or a mapping with the same keys. Overrides replace its top settings."""
    overrides = _normalised(overrides)
    if isinstance(config, Config):
        if not overrides:
            return config
        path, source = config.path, replace(config.source, data=deepcopy(config.source.data))
    elif isinstance(config, Mapping):
        path, source = None, Source("", _normalised(config))
    else:
        path = find_config(Path(config))
        source = read_source(path)
    source.data |= overrides
    source.lines = {
        keys: line for keys, line in source.lines.items() if not {*keys[:1]} & {*overrides}
    }
    checked = check_source(source, path)
    sections = source.data.get("sections", ())
    for key in overrides:
        if sections and key != "title" and all(key in section for section in sections):
            cause = f"Every section sets its own {key}, so --{key} would do nothing."
            raise checked.refuse(("sections",), cause, "Edit the sections instead.")
    return checked


def read_config(path: Path, data: bytes) -> Config:
    """The file at this path, as if it held these bytes."""
    return check_source(read_source(path, data), path)


def reloaded(config: Config, data: dict[str, Any]) -> Config:
    """The same file, as if it held these raw values."""
    return check_source(replace(config.source, data=data), config.path)


def find_config(path: Path) -> Path:
    """`kids` and `kids.yaml` are also looked for in configs/."""
    spots = (
        Path(f"{folder / path}{end}")
        for folder in (Path(), Path("configs"))
        for end in ("", ".yaml")
    )
    return next((spot for spot in spots if os.path.isfile(spot)), path)  # noqa: PTH113 (never raises)


def read_source(path: Path, data: bytes | None = None) -> Source:
    """`data` is the file's content, if that has been read already."""
    if data is None:
        data = read_bytes(path, MAX_MEGABYTES)
    try:
        decoded = decode_text(data, path, _language_in(data))
    except InputError:
        with suppress(InputError):  # what cannot be read may be in comments alone
            source = parse_config(decode_roughly(data, path), str(path))
            if to_json(source.data).isascii():
                return source
        raise
    source = parse_config(decoded.text, str(path))
    source.notes[:0] = decoded.notes(path)
    for line, text in enumerate(decoded.text.split("\n"), 1):
        if is_garbled(text):
            cause = f"{quoted(text.strip())} looks garbled by a change of encoding."
            source.notes.append(Problem(cause, "Type it again.", str(path), line))
            break
    return source


def saved_config(data: bytes, name: object) -> SavedText:
    return saved_text(data, name, _language_in(data))


def _language_in(data: bytes) -> str:
    """The setting is wanted before the file can be decoded."""
    if not (match := LANGUAGE.search(data)):
        return ""
    names = (match[1].decode(codec, "replace") for codec in ("cp949", "cp932", "cp1252"))
    return next(filter(None, map(language_named, names)), "")[:2]


def _normalised(value: Any, depth: int = 0) -> Any:
    if isinstance(value, Mapping) and depth < MAX_DEPTH:
        pairs = ((key_name(key), item) for key, item in value.items() if item is not None)
        return {key: _normalised(item, depth + 1) for key, item in pairs}
    if isinstance(value, list | tuple) and depth < MAX_DEPTH:
        return [_normalised(item, depth + 1) for item in value]
    return value


def check_source(source: Source, path: Path | None) -> Config:
    settings, problems, faulty = _sound_settings(source)
    context = Context(settings, source, path.parent if path else Path(), faulty)
    try:
        theme = resolve_theme(settings, source, context.folder)
    except InputError as error:
        theme, problems = Theme(), [*problems, *error.problems]
    try:
        overrides = read_overrides(settings, source)
    except InputError as error:
        overrides, problems = (), [*problems, *error.problems]
    problems += page_list_problems(settings, source)
    rounds = rounds_of(context, settings.pupils) if settings.pupils else {}
    sections = next(iter(rounds.values()), ()) if settings.pupils else sections_of(context)
    week = week_of(context, settings.daily) if settings.daily else {}
    noted = [*source.notes, *page_list_notes(settings, source), *context.materials.notes()]
    noted += settings.daily.notes(source) if settings.daily else ()
    notes = tuple(dict.fromkeys(map(str, noted)))
    config = Config(settings, source, path, sections, week, notes, theme, overrides, rounds)
    problems += context.problems
    if problems:
        raise InputError(*sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
    return config


def _sound_settings(source: Source) -> tuple[Settings, list[Problem], set[Keys]]:
    """Faulty settings are set aside, so that what is left can still be checked as a whole."""
    data, faulty = deepcopy(source.data), set[Keys]()
    settings, errors = Settings.checked(data)
    problems = [*source.problems, *(problem_of(each, source) for each in errors)]
    for _ in range(MAX_DEPTH):
        if not errors:
            return settings, problems, faulty
        faulty |= {_set_aside(data, each["loc"]) for each in errors}
        settings, errors = Settings.checked(data)
    raise InputError(*problems)


def _set_aside(data: Any, keys: Keys) -> Keys:
    """Remove the value at these keys, or the nearest thing that holds it."""
    for length in range(len(keys), 0, -1):
        with suppress(KeyError, IndexError, TypeError):
            holder = data
            for key in keys[: length - 1]:
                holder = holder[key]
            if isinstance(holder, list) and keys[0] == "sections" and length == 2:
                holder[int(keys[1])] = {}  # later sections keep their places
            elif isinstance(holder, dict):
                del holder[keys[length - 1]]
            else:
                continue
            return keys[:length]
    return keys
