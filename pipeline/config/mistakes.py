"""Puts what pydantic finds into words, each with its line and its mend."""

from pydantic_core import ErrorDetails

from pipeline.config.part import Part
from pipeline.config.schema import homes_of, keys_of, part_at
from pipeline.config.settings import Settings
from pipeline.config.source import Source
from pipeline.config.values import Mistake
from pipeline.errors import Problem, listed, quoted, suggestion

MEANT = {
    "difficulty": "level",
    "name": "title",
    "puzzles": "count",
    "number": "count",
    "puzzles_per_page": "layout",
    "colour": "colours",
    "pictures": "symbols",
    "images": "symbols",
    "emoji": "symbols",
    "shape": "variant",
    "operations": "variant",
    "directions": "level",
    "type": "puzzle",
    "family": "puzzle",
}
EXAMPLES = {
    "fonts": "{heading: playfair-display, body: literata}",
    "daily": "{start: 2027-01-04, week: {monday: {size: 9}}}",
    "week": "{monday: {size: 9}}",
    "dailies": "{config: daily.yaml, from: 2027-01-01, through: 2027-12-31}",
    "groups": "{red: {size: 4}, blue: {size: 6}}",
    "figures": "{min_pages: 24}",
}


def problem_of(details: ErrorDetails, source: Source, top: type[Part] = Settings) -> Problem:
    keys = details["loc"]
    name = next((key for key in reversed(keys) if isinstance(key, str)), "")
    if keys[-1:] == ("file",) and keys not in source.lines and details["type"] != "missing":
        name = str(keys[-3])  # an entry of a list, written as a name alone
    error = details.get("ctx", {}).get("error")
    if isinstance(error, Mistake):
        return source.problem(keys, f"{name}: {error.cause}", error.mend)
    if details["type"] == "extra_forbidden":
        known = keys_of(part_at(keys[:-1], top) or top)
        mend = suggestion(MEANT.get(name, name), known)
        if keys[:2] == ("class", "groups") and name == "title":
            mend = "Remove it: a title of its own would show the group on its sheets."
        elif top is Settings and (homes := homes_of(name)) and MEANT.get(name) not in known:
            mend = f"It goes {listed(homes)}: check the indentation."
        elif top is Settings and homes:  # it is also a setting of another group
            mend += f" {quoted(name)} goes {listed(homes)}."
        return source.problem(keys, f"There is no setting {quoted(name)} here.", mend)
    if details["type"] == "missing" and name == "file":
        return source.problem(keys, "This entry names no file.", "Write it like {file: a.pdf}.")
    if details["type"] == "missing":
        return source.problem(keys, f"'{name}' is missing from '{keys[-2]}'.", "Add it.")
    if details["type"] == "list_type":
        return source.problem(keys, f"'{name}' must be a list.", "Start each entry with '- '.")
    example = EXAMPLES.get(name, "{size: 9, level: easy}")
    mend = f"Write them like {example}, or indented, one a line."
    return source.problem(keys, f"'{name}' must hold settings.", mend)
