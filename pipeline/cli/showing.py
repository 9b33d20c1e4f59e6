"""Which puzzles `show` is asked for, and what it says beside each."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pipeline
from pipeline.cli.answers import step_lines, step_records
from pipeline.cli.app import say
from pipeline.errors import InputError, listed, refuse
from pipeline.puzzles.model import Puzzle

if TYPE_CHECKING:
    from pipeline.products.editions.lookup import Appearance


class Shown(NamedTuple):
    puzzle: Puzzle
    appearances: list["Appearance"]
    symbols: str = "digits"


def puzzles_to_show(
    asked: str, where: Path | None, name: str | None, *, as_picture: bool
) -> list[Shown]:
    """An ID means one. A number or a date means all that were printed under it, as printed."""
    if not where:
        if name:
            raise refuse("--name picks one of a day's puzzles.", "Add --in with the feed's config.")
        return [Shown(_from_id(asked), [])]
    from pipeline.products.editions.lookup import is_id, lookup_notes

    found: dict[str, list[Appearance]] = {}
    for each in pipeline.find_puzzle(asked, where, name=name):
        found.setdefault(each.puzzle.id, []).append(each)
    say(*(f"Note: {note}" for note in lookup_notes(where)))
    if as_picture and len(found) > 1:
        names = [own[0].place.get("name") for own in found.values()]
        are_apart = all(names) and len(set(names)) == len(names)
        mend = f"Add {listed(f'--name {each}' for each in names)}." if are_apart else ""
        cause = f"A picture holds one puzzle, and this means {len(found)}."
        raise refuse(cause, mend or f"Give its ID: {listed(found)}.")
    return [
        Shown(own[0].puzzle, own, "digits" if is_id(asked) else own[0].symbols)
        for own in found.values()
    ]


def _from_id(asked: str) -> Puzzle:
    try:
        return pipeline.puzzle_from_id(asked)
    except InputError as error:
        from pipeline.products.editions.lookup import is_id

        if is_id(asked):
            raise
        cause, mend = error.problems[0][:2]
        raise refuse(cause, f"{mend} For a number or a date, add --in with the config.") from None


def with_details(drawn: bytes, shown: Shown, format: str, steps: bool, language: str) -> bytes:
    """With where it appeared, and its steps if they are wanted."""
    puzzle, found = shown.puzzle, shown.appearances
    places = [f"It is {each.description}." for each in found]
    if format == "json":
        record = json.loads(drawn) | ({"steps": step_records(puzzle, language)} if steps else {})
        record |= {"appearances": [each.place for each in found]} if found else {}
        return f"{json.dumps(record)}\n".encode()
    if format == "text":
        lines = places + (step_lines(puzzle, language) if steps else [])
        return drawn + "".join(f"{line}\n" for line in lines).encode()
    say(*places)
    return drawn
