"""The pattern that names an issue's files. It is read here, and never given to `str.format`."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.errors import listed, quoted, refuse, suggestion
from pipeline.storage.single import as_compared

USUAL = "{name}-{part}"
EXAMPLE = "sudoku_{date:%Y%m%d}_{name}_{part}"
SUFFIXES = ("pdf", "svg", "png")
MAX_PATTERN = 200
MAX_BYTES = 200  # drives allow 255, and a file has a longer name while it is written
FORBIDDEN = '<>:"|?*'
DATE_CODES = "YymdjaAbBGVu"  # those that mean the same on every system
RESERVED = r"con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)\d"  # Windows' devices
FIELD = r"\{([^{}]*)\}"
EMPTY = "\0"  # stands for an empty field, and no pattern has it
AROUND_EMPTY = r"^(?:\0+[-_. ]?)+|[-_. ]\0+(?=[-_. ]|$)|\0"


class Values(NamedTuple):
    """What a pattern's fields stand for."""

    date: dt.date
    number: int
    name: str
    part: str
    level: str = ""
    kind: str = ""


def parse_pattern(text: str) -> str:
    if len(text) > MAX_PATTERN:
        raise refuse(f"This pattern has {len(text):,} characters.", f"Keep it to {MAX_PATTERN}.")
    if (suffix := text.rpartition(".")[2]).lower() in (*SUFFIXES, "{ext}") and "." in text:
        cause = f"Each file's extension is added, so the pattern cannot end in '.{suffix}'."
        raise refuse(cause, "Remove that ending.")
    for field, form in _fields(text):
        _check_field(field, form)
    plain = re.sub(FIELD, "", text)
    _check_characters(plain)
    if "%" in plain:
        raise refuse("A date's codes go inside its field.", "Write it like {date:%Y%m%d}.")
    if not has_field(text, "part"):
        cause = "Without {part}, the puzzle and the solution would have the same file."
        raise refuse(cause, f'Add it, as in "{EXAMPLE}".')
    for name in ("", "a"):
        check_stem(stem_of(text, Values(dt.date(2027, 9, 22), 1, name, "puzzle", "easy", "maze")))
    return text


def has_field(pattern: str, name: str) -> bool:
    return any(field == name for field, _ in _fields(pattern))


def stem_of(pattern: str, values: Values) -> str:
    """A file's name less its extension. An empty field takes one separator with it."""

    def filled(match: re.Match[str]) -> str:
        field, form = _field(match[1])
        return _written(values._asdict()[field], form) or EMPTY

    return re.sub(AROUND_EMPTY, "", re.sub(FIELD, filled, pattern))


def check_stem(stem: str) -> None:
    """Refuse a name that some system would hide, or could not hold."""
    if stem.startswith("."):
        raise refuse(f"{quoted(stem)} would be a hidden file.", "Remove the first dot.")
    if re.fullmatch(RESERVED, device := as_compared(stem).partition(".")[0].strip()):
        cause = f"Windows cannot hold a file named {quoted(stem)}, since '{device}' is a device."
        raise refuse(cause, "Put a hyphen in place of the first dot.")
    if (length := len(stem.encode())) > MAX_BYTES:
        cause = f"The name {quoted(stem)} takes {length} bytes, and a file's may take {MAX_BYTES}."
        raise refuse(cause, "Shorten the pattern, or the puzzle's name.")


def _fields(pattern: str) -> Iterator[tuple[str, str]]:
    return map(_field, re.findall(FIELD, pattern))


def _field(inside: str) -> tuple[str, str]:
    field, _, form = inside.partition(":")
    return field.strip().lower(), form.strip()


def _written(value: dt.date | int | str, form: str) -> str:
    if isinstance(value, dt.date):
        return re.sub("%.", lambda code: value.strftime(code[0]), form) or str(value)
    if isinstance(value, int):
        return str(value).zfill(int(form.removesuffix("d") or 0))
    return value.upper() if form else value


def _check_field(field: str, form: str) -> None:
    if field not in Values._fields:
        raise refuse(f"There is no field {quoted(field)}.", suggestion(field, Values._fields))
    if not form:
        return
    if field == "date":
        _check_characters(form)
        if "%" not in form or "%" in re.sub(f"%[{DATE_CODES}]", "", form):
            codes = listed((f"%{code}" for code in DATE_CODES), "and")
            mend = f"Write it like {{date:%Y%m%d}}. The codes are {codes}."
            raise refuse(f"{quoted(form)} is not a form for a date.", mend)
    elif field == "number":
        if not re.fullmatch("0?[1-9]d?|d", form):
            mend = "Write {number}, or {number:05} for five digits."
            raise refuse(f"{quoted(form)} is not a form for a number.", mend)
    elif form != "upper":
        mend = f"Write {{{field}}}, or {{{field}:upper}} for capitals."
        raise refuse(f"{quoted(form)} is not a form for a word.", mend)


def _check_characters(text: str) -> None:
    if "/" in text or "\\" in text:
        cause = "An issue's files stay in its own folder, so their names cannot have a slash."
        raise refuse(cause, "Use a hyphen. To choose the folder, use --out.")
    if "{" in text or "}" in text:
        raise refuse("A brace has no partner.", f'Write it like "{EXAMPLE}".')
    for character in text:
        if character in FORBIDDEN or not character.isprintable():
            shown = f"'{character}'" if character in FORBIDDEN else f"U+{ord(character):04X}"
            raise refuse(f"A file's name cannot have {shown} on every system.", "Remove it.")
