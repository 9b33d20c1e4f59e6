"""Public holidays by country and region. The `holidays` package is loaded only if they are set."""

import datetime as dt
import re
from collections import Counter
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from pipeline.errors import Problem, listed, quoted, refuse

if TYPE_CHECKING:
    from holidays import HolidayBase

WRITE_IT = "Write a country's ISO code, like US, or add a region's, like GB-ENG."
MAX_REGIONS_LISTED = 60
MAX_GUESSES = 3


def parse_place(text: str) -> str:
    """A code such as GB-ENG, from a code or a name, however it is cased and spaced."""
    countries, words = _countries(), _words(text)
    for length in range(len(words), 0, -1):
        if country := countries.get("".join(words[:length])):
            return _with_region(country, "".join(words[length:]), text)
    close = dict.fromkeys(_regions_named(words[-1:], words) or _countries_like("".join(words)))
    guess = f"Did you mean {listed(map(_with_country, close))}? " if close else ""
    raise refuse(f"No holidays are known for {quoted(text)}.", guess + WRITE_IT)


def holiday_on(day: dt.date, places: tuple[str, ...]) -> str:
    """Its name, if any of the places has one."""
    return next(filter(None, (_calendar(place).get(day) for place in places)), "")


def doubt_about(place: str, year: int) -> Problem | None:
    """A country's own holidays may be fewer than most of its regions keep."""
    regions = [] if "-" in place else sorted(set(_regions(place).values()))
    if not regions:
        return None
    own = set(_calendar(place, year))
    kept = {region: _calendar(region, year) for region in regions}
    counts = Counter(day for days in kept.values() for day in days if day not in own)
    common = sorted(day for day, count in counts.items() if count > len(regions) / 2)
    if not common:
        return None
    region = next(each for each in regions if common[0] in kept[each])
    cause = (
        f"{place} has only the holidays of the whole country, and not {kept[region][common[0]]}."
    )
    return Problem(cause, f"Name your region, like {region}.")


@cache
def _calendar(place: str, year: int | None = None) -> "HolidayBase":
    """It lists the days of this year, and of any other that it is asked about."""
    from holidays import country_holidays

    country, _, region = place.partition("-")
    return country_holidays(country, subdiv=region or None, years=year, language="en_US")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _countries() -> dict[str, str]:
    from holidays.registry import COUNTRIES

    return {name.casefold(): names[1] for names in COUNTRIES.values() for name in names}


def _regions(country: str) -> dict[str, str]:
    calendar = _calendar(country)
    names = {**calendar.subdivisions_aliases, **{code: code for code in calendar.subdivisions}}
    return {"".join(_words(name)): f"{country}-{code}" for name, code in names.items()}


def _with_region(country: str, typed: str, text: str) -> str:
    regions = _regions(country)
    if not typed or typed in regions:
        return regions.get(typed, country)
    codes = sorted(set(regions.values()))
    close = [regions[name] for name in get_close_matches(typed, regions, cutoff=0.65)]
    close = close or _regions_named([typed])
    mend = f"Use {listed([country, *codes[:MAX_REGIONS_LISTED]])}."
    raise refuse(
        f"No holidays are known for the region in {quoted(text)}.",
        f"Did you mean {listed(map(_with_country, dict.fromkeys(close)))}?" if close else mend,
    )


def _regions_named(*spellings: list[str]) -> list[str]:
    """For a region that is written without its country, or with a wrong one."""
    names = [name for name in map("".join, spellings) if len(name) > 2]
    every = map(_regions, dict.fromkeys(_countries().values()) if names else ())
    return [regions[name] for regions in every for name in names if name in regions][:MAX_GUESSES]


def _countries_like(typed: str) -> list[str]:
    countries = _countries()
    close = get_close_matches(typed, countries, MAX_GUESSES, cutoff=0.8 if typed[3:] else 0.65)
    return [countries[name] for name in (typed[::-1], *close) if name in countries][:MAX_GUESSES]


def _with_country(code: str) -> str:
    """A wrong guess would pass unnoticed as a bare code."""
    from holidays.registry import COUNTRIES

    name = next(name for name, own in COUNTRIES.items() if own[1] == code[:2])
    return f"{quoted(code)} ({name.replace('_', ' ').title()})"
