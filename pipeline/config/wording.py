"""From a config's `wording`, and what it calls its levels, to phrases that replace a language's."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from pipeline.config.settings import Settings
from pipeline.config.source import MAX_DEPTH, Source, key_name
from pipeline.config.values import MAX_BLURB
from pipeline.errors import InputError, Keys, listed, quoted, refuse, suggestion
from pipeline.locales import Words, words_in
from pipeline.locales.phrases import (
    FORMS,
    INLINE,
    PLURAL_FORMS,
    VOICES,
    blanks_of,
    has_stray_brace,
    own_phrases,
)

HEADINGS = ("contents", "rules", "lessons", "hints", "solutions", "notes")  # always the book's
NORMAL, MEDIUM = "level.normal", "level.medium"  # two names of one level
FREE = re.compile(r"\.(title|rules)")  # a title or a rule need not use all its blanks
SEE_ALL = "'puzzlepress wording' lists them all."


class Override(NamedTuple):
    key: str
    text: str
    keys: Keys = ()  # where it is under `wording`


@cache
def _variants() -> Mapping[str, list[str]]:
    """Each key that may be overridden, with its English in every voice."""
    voice = re.compile(f"({'|'.join(VOICES['child'])})$")
    found: dict[str, list[str]] = {}
    for key, text in own_phrases("en").items():
        if not key.startswith(MEDIUM):
            found.setdefault(voice.sub("", key), []).append(text)
    for key, texts in [*found.items()]:
        if "count" in blanks_of(texts[0]) or f"{key}_one" in found:
            found |= {f"{key}_{form}": texts for form in PLURAL_FORMS}
    return found


def _folded(name: str) -> str:
    return ".".join(key_name(part) for part in name.split("."))


@cache
def _names() -> Mapping[str, list[str]]:
    """Every ending of a key is a name for it. A page's phrase goes before the player's."""
    names: dict[str, list[str]] = {}
    for key in _variants():
        parts = _folded(key).split(".")
        for start in range(len(parts)):
            names.setdefault(".".join(parts[start:]), []).append(key)
    for name, keys in names.items():
        names[name] = [key for key in keys if not key.startswith("player.")] or keys
    whole = {_folded(key): [key] for key in _variants()}
    return names | {name: [f"book.{name}"] for name in HEADINGS} | whole


def listing(words: Words) -> dict[str, str]:
    """The phrases as `wording` takes them."""
    return {key: text for key, text in words.phrases.items() if key in _variants()}


def find_key(name: str, language: str = "en") -> str:
    keys = _names().get(_folded(name).replace("medium" + INLINE, "normal" + INLINE), [])
    if len(keys) == 1:
        return keys[0]
    if keys:
        options = listed(f"'{key}'" for key in keys)
        raise refuse(f"{quoted(name)} could be more than one phrase.", f"Write {options}.")
    as_printed = (
        key
        for each in (language, "en")
        for key, text in listing(words_in(each)).items()
        if key_name(text) == name
    )
    meant = next(as_printed, "")
    plain_names = (each for each, keys in _names().items() if len(keys) == 1)
    mend = f"Did you mean '{meant}'?" if meant else suggestion(name, plain_names)
    raise refuse(
        f"There is no phrase {quoted(name)}.", f"{mend} {SEE_ALL}" if "?" in mend else SEE_ALL
    )


def read_overrides(settings: Settings, source: Source) -> tuple[Override, ...]:
    found: dict[str, Override] = {}
    problems = []
    if not isinstance(settings.wording, dict):
        mend = "Write them like {solutions: Answers}, or indented, one a line."
        raise InputError(source.problem(("wording",), "'wording' must hold phrases.", mend))
    for keys, value in _leaves(settings.wording, ("wording",)):
        try:
            key = find_key(".".join(map(str, keys[1:])), settings.language)
            if key in found:
                line = source.problem(found[key].keys, "").line
                where = f" on line {line}" if line else ""
                raise refuse(f"The phrase '{key}' is already set{where}.", "Keep one.")
            found[key] = Override(key, _checked(key, value, settings.language), keys)
        except InputError as error:
            problems.append(source.problem(keys, *error.problems[0][:2]))
    if problems:
        raise InputError(*problems)
    levels = [] if NORMAL in found else _level_names(settings, source)
    return (*(each for each in levels if each.key not in found), *found.values())


def _leaves(table: Mapping[str, object], keys: Keys) -> Iterator[tuple[Keys, object]]:
    for key, value in table.items():
        if isinstance(value, dict) and len(keys) < MAX_DEPTH:
            yield from _leaves(value, (*keys, key))
        else:
            yield (*keys, key), value


def _checked(key: str, value: object, language: str) -> str:
    if isinstance(value, list | dict):
        raise refuse(f"The phrase '{key}' must be a single text.", "Put it in double quotes.")
    text = re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", str(value))).strip(" ")
    if len(text) > MAX_BLURB:
        raise refuse(f"This text has {len(text):,} characters.", f"Keep it to {MAX_BLURB:,}.")
    if key == "locale":
        return _locale(text)
    text = re.sub(r"(?<!{){ ?(\w+) ?}", lambda blank: f"{{{blank[1].lower()}}}", text)
    _check_blanks(key, text, language)
    if key.startswith("date."):
        _check_date(key, text)
    return text


def _check_blanks(key: str, text: str, language: str) -> None:
    variants = [blanks_of(each) for each in _variants()[key]]
    offered = [*dict.fromkeys(name for names in variants for name in names)]
    needed = [name for name in offered if all(name in names for names in variants)]
    if key.endswith(FORMS):
        needed = [name for name in needed if name != "count"]  # as in "One puzzle"
    example = words_in(language).phrases.get(key)
    blanks = listed((f"{{{name}}}" for name in offered), "and")
    takes = f"It takes {blanks}" if offered else "It takes no blanks"
    takes += f', as in "{example}".' if offered and example else "."
    if unknown := [name for name in re.findall(r"(?<!{){(\w+)}", text) if name not in offered]:
        raise refuse(f"The phrase '{key}' has no blank {quoted(f'{{{unknown[0]}}}')}.", takes)
    if has_stray_brace(text) or {*blanks_of(text)} - {*offered}:
        cause = f"{quoted(text)} has a brace that is not part of a blank."
        raise refuse(cause, f"{takes} To print a brace, type it twice.")
    missing = [name for name in needed if name not in blanks_of(text)]
    if missing and not FREE.search(key):
        raise refuse(f"The phrase '{key}' lacks its blank {{{missing[0]}}}.", takes)


def _locale(text: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        mend = "Use a language's code, such as nl or pt-PT."
        raise refuse(f"{quoted(text)} is not a locale.", mend) from None


def _check_date(key: str, text: str) -> None:
    """Any other letter would print as a time, an era or a week."""
    bare = re.sub("'[^']*'", "", text)
    fields = [run[0] for run in re.finditer(r"([A-Za-z'])\1*", bare)]
    if not fields or not all(re.fullmatch("dd?|[MLEy]{1,4}", field) for field in fields):
        mend = "Write it like \"EEEE d MMMM y\", with any words in single quotes: d 'de' MMMM."
        raise refuse(f"{quoted(text)} is not a pattern for the date '{key}'.", mend)


def _level_names(settings: Settings, source: Source) -> list[Override]:
    """A book has one name for each level, which is Medium if the config says so anywhere."""
    days = settings.daily.week.puzzles() if settings.daily else {}
    written: dict[Keys, object] = {
        ("sections", at, "level"): each.level for at, each in enumerate(settings.sections)
    }
    written |= {(*keys, "level"): each.level for keys, each in days.items()}
    groups = settings.pupils.groups if settings.pupils else {}
    written |= {("class", "groups", name, "level"): each.level for name, each in groups.items()}
    if not written or None in written.values():
        written["level",] = settings.level
    levels = {
        (*keys, at) if isinstance(own, tuple) else keys: level
        for keys, own in written.items()
        for at, level in enumerate(own if isinstance(own, tuple) else [own])
    }
    if "medium" not in levels.values():
        return []
    words = words_in(settings.language)
    if words(MEDIUM) == words(NORMAL):
        return []
    if others := [keys for keys, level in levels.items() if level == "normal"]:
        cause = f"'normal' and 'medium' are one level, which is printed as {quoted(words(MEDIUM))}."
        source.notes.append(source.problem(others[0], cause, "Use one of the names throughout."))
    return [Override(NORMAL, words(MEDIUM)), Override(NORMAL + INLINE, words.inline(MEDIUM))]
