"""OpenSudoku's XML."""

import re
from collections.abc import Iterable, Iterator
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from pipeline.errors import Problem
from pipeline.puzzles.fields import RESAVE, bad_line
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.sudoku.formats.raw import Raw
from pipeline.puzzles.sudoku.formats.sdm import plain_digits

START = re.compile(r"\s*<[?!a-zA-Z]")


class _Games(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Raw | Problem] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name.lower().rpartition(":")[2] == "game":
            line = self._locator.getLineNumber()  # type: ignore[attr-defined]
            data = next((value for key, value in attrs.items() if key.lower() == "data"), "")
            self.found.append(Raw(line, "".join(data.split())))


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
