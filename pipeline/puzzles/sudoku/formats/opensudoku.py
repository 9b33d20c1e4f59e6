"""OpenSudoku's XML."""

import re
from collections.abc import Iterable, Iterator
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import RESAVE, bad_line
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.sudoku.formats.raw import Raw
from pipeline.puzzles.sudoku.formats.sdm import plain_digits

START = re.compile(r"\s*<(?:[?!]|(?i:opensudoku|game)|[a-zA-Z](?s:.*?)(?:</|/>))")
VERSION = re.compile(r"^\s*version:\s*\d+")
CELLS = 81


class _Games(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Raw | Problem] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name.lower().rpartition(":")[2] == "game":
            line = self._locator.getLineNumber()  # type: ignore[attr-defined]
            data = next((value for key, value in attrs.items() if key.lower() == "data"), "")
            self.found.append(_game(data, line))


def _game(data: str, line: int) -> Raw | Problem:
    """The app's own export has a value, notes and "editable" for each cell, between bars."""
    if "|" not in data:
        return Raw(line, "".join(data.split()))
    fields = "".join(VERSION.sub("", data).split()).removesuffix("|").split("|")
    each, spare = divmod(len(fields), CELLS)
    if spare or each < 3 or not set(fields[each - 1 :: each]) <= {"0", "1"}:
        return bad_line(line, f"This saved game does not have {CELLS} whole cells.", RESAVE)
    pairs = zip(fields[::each], fields[each - 1 :: each], strict=True)
    return Raw(line, [value if editable == "0" else "." for value, editable in pairs])


def read(text: str) -> Iterator[Raw | Problem]:
    from defusedxml import DefusedXmlException
    from defusedxml.sax import parseString

    games = _Games()
    # The text is decoded already, so its declaration no longer applies.
    body = re.sub(r"^(\s*)<\?xml[^>]*\?>", lambda match: "\n" * match[0].count("\n"), text)
    try:
        parseString(body.encode(), games)
    except DefusedXmlException:
        line = text.count("\n", 0, max(0, text.find("<!"))) + 1
        games.found.append(bad_line(line, "XML entities are not read.", "Remove the DOCTYPE."))
    except SAXParseException as error:
        line = error.getLineNumber() or 1
        games.found.append(bad_line(line, f"This XML is broken: {error.getMessage()}.", RESAVE))
    return iter(games.found)


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>puzzlepress</name>\n'
    for puzzle in puzzles:
        yield f'{head}  <game data="{plain_digits(puzzle.board, "OpenSudoku", (9,))}" />\n'
        head = ""
    yield head + "</opensudoku>\n"
