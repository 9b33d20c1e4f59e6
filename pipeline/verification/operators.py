"""The instructions of a page or a form that bear on its inks, lines and type.

Our own streams repeat a few plain lines, each of which is parsed once. A stream with anything
else in it goes to qpdf's parser, whole.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Any

import pikepdf

OPERATORS = (
    "q Q cm w Tf Tm BT Tj TJ S s B B* b b* g G k K rg RG cs CS sc SC scn SCN sh gs Do BI ID EI"
    " ' \" Tr"
)
SHOWS = frozenset({"Tj", "TJ", "'", '"'})
KEPT = frozenset(OPERATORS.split()) - {"BI", "ID", "EI"}
PASSED_OVER = frozenset({"m", "l", "c", "h", "re", "f", "n", "W", "J", "j", "Td", "TL", "ET"})
NUMBER = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?")
NAME = re.compile(r"/[A-Za-z0-9.]+")
HEX_SHOW = re.compile(rb"\[[-.0-9]*+(?:<[0-9a-f]*+>[-.0-9]*+)*+\](?=TJ)|<[0-9a-f]*+>(?= Tj)")
PLACE = re.compile(rb" [-.0-9]++ [-.0-9]++ Td ")
MAX_LINE = 2000  # bytes, of a line that is remembered

Instruction = tuple[str, list[Any]]


def instructions(owner: Any) -> Iterable[Instruction]:
    """Text is left out of the operators that show it."""
    stream = owner if isinstance(owner, pikepdf.Stream) else owner.get("/Contents")
    if isinstance(stream, pikepdf.Stream):
        try:
            data = PLACE.sub(b" Td ", HEX_SHOW.sub(b" ", stream.read_bytes()))
            lines = [
                _remembered(line) if len(line) < MAX_LINE else _plain(line)
                for line in data.split(b"\n")
            ]
            return chain.from_iterable(lines)
        except (ValueError, pikepdf.PdfError):
            pass
    return parsed(owner)


def parsed(owner: Any) -> Iterable[Instruction]:
    for each in pikepdf.parse_content_stream(owner, OPERATORS):
        operator = str(each.operator)
        yield operator, [] if operator in SHOWS else list(each.operands)


def _plain(line: bytes) -> list[Instruction]:
    """Raises ValueError unless it has just numbers, names and known operators, and ends in one."""
    found: list[Instruction] = []
    operands: list[Any] = []
    for word in filter(None, line.decode("ascii").split(" ")):
        if word in KEPT:
            found.append((word, [] if word in SHOWS else operands))
            operands = []
        elif word in PASSED_OVER:
            operands = []
        elif NUMBER.fullmatch(word):
            operands.append(float(word))
        elif NAME.fullmatch(word):
            operands.append(word)
        else:
            raise ValueError(word)
    if operands:
        raise ValueError(line)
    return found


_remembered = lru_cache(4096)(_plain)
