"""Notes on the publisher's own words, where they point at a page that a bundle moves."""

import re
from collections.abc import Iterator

from pipeline.book.parts import Part
from pipeline.book.parts.own import PdfPages, ProsePages
from pipeline.book.prose.model import Heading, Paragraph, Prose, Table, plain_text, walk
from pipeline.errors import Keys, Problem, quoted
from pipeline.products.bundle.printable import Printable
from pipeline.render.inserts import insert_text

POINTS_AT_A_PAGE = re.compile(
    r"(?i)\b(?:(?:pages?|seiten?|p[aá]gin(?:as?|e)) |(?:pp?|s|p[aá]g)\. ?)\d+"
    r"|\d+ ?(?:ページ|頁|쪽|페이지)"
    r"|\b(?:(?:at|in) the back|(?:back|end) of (?:the|this) book|last pages?"
    r"|hinten im (?:buch|heft)|am ende des (?:buch|heft)e?s|im anhang"
    r"|(?:al|no) final d(?:el|o) li[bv]ro|fin (?:du livre|d[’']ouvrage)"
    r"|in fondo al (?:libro|volume))\b|巻末|책 뒤"
)
MEND = "Name the part, such as the solutions, and not its place."


def mention_notes(printable: Printable) -> list[str]:
    """Its words are never changed, since only their writer knows what they mean."""
    config, own = printable.config, printable.own_pages
    texts = [(("footer",), config.theme.footer), (("subtitle",), config.settings.subtitle)]
    found = [each for keys, text in texts for each in _in_text(printable, keys, text)]
    for keys, part in own.parts.items():
        found += _in_part(printable, keys, part)
    found += _in_prose(printable, ("copyright",), own.copyright) if own.copyright else ()
    return [str(problem) for problem in found]


def _in_part(printable: Printable, keys: Keys, part: Part) -> Iterator[Problem]:
    if isinstance(part, ProsePages):
        yield from _in_prose(printable, keys, part.prose)
    elif isinstance(part, PdfPages):
        text = " ".join(insert_text(sheet.insert) for sheet in part.sheets)
        yield from _in_text(printable, keys, text)


def _in_prose(printable: Printable, keys: Keys, prose: Prose) -> Iterator[Problem]:
    for block in walk(prose.blocks):
        if isinstance(block, Paragraph):
            text = plain_text(block.runs)
        elif isinstance(block, Table):
            text = " ".join(plain_text(cell) for row in block.rows for cell in row)
        else:
            text = block.text if isinstance(block, Heading) else ""
        for problem in _in_text(printable, keys, text):
            yield Problem(*problem[:2], prose.file, block.line) if prose.file else problem


def _in_text(printable: Printable, keys: Keys, text: str) -> Iterator[Problem]:
    if match := POINTS_AT_A_PAGE.search(" ".join(text.split())):
        cause = (
            f"{quoted(match[0])} may mislead: each file of a bundle has its own page numbers,"
            " and the puzzles' files have no solutions."
        )
        yield printable.config.source.problem(keys, cause, MEND)
