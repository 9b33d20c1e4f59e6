"""Dates, in the ways that people write them. One that could be two days is refused."""

import datetime as dt
import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from functools import cache

from pipeline.errors import InputError, listed, quoted, refuse

YEARS = range(1970, 3000)
MAX_LENGTH = 60
LANGUAGES = "en de fr es it pt nl sv da nb pl cs"
MIDNIGHT = r"[t ,]+(?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?am) ?(?:z|\+00:?00)?$"
FILLER = r"(?<=\d)(?:st|nd|rd|th|er|o|[년월일年月日])(?![a-z])|\b(?:the|of|del?|den|le)\b"
WRITE_IT = "Write year, month and day, like 2027-01-04."


def parse_date(text: str) -> dt.date:
    plain = unicodedata.normalize("NFKC", text).strip("“”‘’' ").lower()
    plain = re.sub(FILLER, " ", re.sub(MIDNIGHT, "", plain)) if len(plain) <= MAX_LENGTH else ""
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    numbers, words = re.findall(r"\d+", plain), re.findall(r"[^\W\d_]+", plain)
    if re.search(r"[^\w\s.,/()\u2010-\u2015-]", plain):
        raise _not_a_date(text)
    months, weekdays = _named(words, len(numbers) == 2, text)
    days = sorted({day for parts in _orders(numbers, months) if (day := _existing(*parts))})
    if not days:
        if len(numbers) + bool(months) == 3 and max(map(len, numbers)) == 2:
            raise refuse(f"{quoted(text)} does not give its year in full.", WRITE_IT)
        raise _not_a_date(text)
    fitting = [day for day in days if not weekdays or day.weekday() in weekdays]
    if not fitting:
        cause = f"{quoted(text)} has the wrong weekday: {days[0]} is a {days[0]:%A}."
        raise refuse(cause, "Correct one or the other.")
    if len(fitting) > 1:
        meanings = listed(f"{day.day} {day:%B}" for day in fitting)
        raise refuse(f"{quoted(text)} is ambiguous: {meanings}?", f"Write {listed(fitting)}.")
    return fitting[0]


def _not_a_date(text: str) -> InputError:
    return refuse(f"{quoted(text)} is not a date.", WRITE_IT)


def _named(words: list[str], needs_month: bool, text: str) -> tuple[set[int], set[int]]:
    """The months and the weekdays that the words could mean. A weekday comes first."""
    if not words:
        return set(), set()
    orders = (words, words[::-1]) if needs_month else (words,)
    for languages in ("en", f"{LANGUAGES} ko"):
        months, weekdays = _names("months", languages), _names("days", languages)
        for order in orders:
            month, rest = (order[-1], order[:-1]) if needs_month else ("", order)
            weekday = "".join(rest)
            if (not month or month in months) and (not weekday or weekday in weekdays):
                return months.get(month, set()), weekdays.get(weekday, set())
    raise _not_a_date(text)


@cache
def _names(table: str, languages: str) -> dict[str, set[int]]:
    from babel import Locale

    found = defaultdict(set)
    for language in languages.split():
        for widths in getattr(Locale(language), table).values():
            for number, name in (*widths["wide"].items(), *widths["abbreviated"].items()):
                letters = re.sub(r"\W", "", name.lower())
                for length in (3, 4, 5, len(letters)) if language == "en" else (len(letters),):
                    found[letters[:length]].add(number)
    return dict(found)


def _orders(numbers: list[str], months: set[int]) -> list[tuple[int, int, int]]:
    """Each year, month and day that the numbers could be."""
    if len(numbers) != (2 if months else 3) or sorted(map(len, numbers))[-2:] not in (
        [1, 4],
        [2, 4],
    ):
        return []
    year, *rest = map(int, sorted(numbers, key=lambda number: len(number) != 4))
    if months:
        return [(year, month, rest[0]) for month in months]
    if len(numbers[0]) == 4:
        return [(year, rest[0], rest[1])]
    return [(year, rest[0], rest[1]), (year, rest[1], rest[0])] if len(numbers[2]) == 4 else []


def _existing(year: int, month: int, day: int) -> dt.date | None:
    with suppress(ValueError):
        return dt.date(year, month, day) if year in YEARS else None
    return None
