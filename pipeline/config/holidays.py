"""Public holidays by country and region. The `holidays` package is loaded only if they are set."""

import datetime as dt
import re
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

from pipeline.errors import listed, quoted, refuse

if TYPE_CHECKING:
    from holidays import HolidayBase

WRITE_IT = "Write a country's ISO code, like US, or add a region's, like GB-ENG."
MAX_REGIONS_LISTED = 60


def parse_place(text: str) -> str:
    """A code such as GB-ENG, from a code or a name, however it is cased and spaced."""
    countries, words = _countries(), _words(text)
    for length in range(len(words), 0, -1):
        if country := countries.get("".join(words[:length])):
            return _with_region(country, "".join(words[length:]), text)
    names = {name: code for name, code in countries.items() if len(name) > 3}
    typed = "".join(words)
    close = [names[name] for name in get_close_matches(typed, names, cutoff=0.75)]
    close = close or _regions_named(typed) or _one_slip_from(words)
    guess = f"Did you mean {listed(map(quoted, dict.fromkeys(close)))}? " if close else ""
    raise refuse(f"No holidays are known for {quoted(text)}.", guess + WRITE_IT)


def holiday_on(day: dt.date, places: tuple[str, ...]) -> str:
    """Its name, if any of the places has one."""
    return next(filter(None, (_calendar(place).get(day) for place in places)), "")


@cache
def _calendar(place: str) -> "HolidayBase":
    from holidays import country_holidays

    country, _, region = place.partition("-")
    return country_holidays(country, subdiv=region or None, language="en_US")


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
    close = dict.fromkeys(regions[name] for name in get_close_matches(typed, regions, cutoff=0.65))
    mend = f"Use {listed([country, *codes[:MAX_REGIONS_LISTED]])}."
    raise refuse(
        f"No holidays are known for the region in {quoted(text)}.",
        f"Did you mean {listed(map(quoted, close))}?" if close else mend,
    )


def _regions_named(typed: str) -> list[str]:
    """For a region that is written without its country."""
    every = (_regions(country) for country in dict.fromkeys(_countries().values()))
    return [regions[typed] for regions in every if typed in regions and len(typed) > 2][:3]


def _one_slip_from(words: list[str]) -> list[str]:
    """Countries whose code is this one turned round, or else that have the region."""
    codes, typed = sorted(set(_countries().values())), "".join(words[:1]).upper()
    if region := "".join(words[1:]):
        close = [code for code in codes if set(code) & set(typed)]
        return [_regions(code)[region] for code in close if region in _regions(code)][:3]
    return [code for code in codes if code == typed[::-1] or code == typed[:2]]
