"""All of a site but its puzzles and themes: the page, its scripts, wording and catalogue."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple

from pipeline.puzzles.model import Record
from pipeline.web.assets import Assets, digest
from pipeline.web.catalogue import FORMAT, Book, Catalogue
from pipeline.web.data import compact_json
from pipeline.web.media import static_files
from pipeline.web.wording import offered_words, phrase_table, released_wording

STATIC = Path(__file__).with_name("static")
PAGE, GUARD, FORWARDER = "index.html", "site/guard.js", "site/forward.js"


class Shell(NamedTuple):
    files: dict[str, bytes]  # the page comes after all that it names
    catalogue: Record


@cache
def _sources() -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in static_files(STATIC).items()}


@cache
def scripts_folder() -> str:
    """Each version of the scripts has its own, so a browser never mixes two."""
    return f"player/{digest(*map(str.encode, _sources()), *_sources().values())}"


def shell_of(catalogue: Catalogue) -> Shell:
    lead, assets = catalogue.lead(), Assets()
    books = [
        book.model_dump(exclude_defaults=True) | {"words": _wording_files(book, assets)}
        for book in catalogue.books
    ]
    names = {
        language: words("player.name")
        for book in catalogue.books
        for language, words in offered_words(book.own_words()).items()
    }
    record = {
        "format": FORMAT,
        "title": lead.title,
        "language": lead.language,
        "puzzles": [
            each.model_dump(exclude_defaults=True) | {"book": each.book}
            for each in catalogue.puzzles
        ],
        "kinds": [],
        "books": books,
        "lead": lead.key,
        "languages": names,
        "scripts": scripts_folder(),
        "stamp": digest(*(book.stamp.encode() for book in catalogue.books)),
    }
    files = {
        **{
            f"{scripts_folder()}/{name}": content
            for name, content in _sources().items()
            if name not in (PAGE, GUARD, FORWARDER)
        },
        **assets,
        "words.json": compact_json(released_wording(lead.own_words())),
        "main.js": _sources()[FORWARDER],
        PAGE: _page(lead, {"languages": names, "words": _wording_files(lead, assets)}),
    }
    return Shell(files, record)


def _wording_files(book: Book, assets: Assets) -> dict[str, str]:
    """Made afresh for every book, since new scripts need new phrases."""
    offered = offered_words(book.own_words()).items()
    return {each: assets.add(compact_json(phrase_table(words)), ".json") for each, words in offered}


def _page(lead: Book, spare: Record) -> bytes:
    """It can say that the rest did not load, and find its wording if the catalogue is stale."""
    words = lead.own_words()
    guard = _sources()[GUARD].decode().replace("\r\n", "\n")
    blanks = {
        "guard": guard,
        "guard_hash": f"sha256-{b64encode(sha256(guard.encode()).digest()).decode()}",
        "scripts": scripts_folder(),
        "language": words.language,
        "title": escape(lead.title or words("player.title")),
        "spare": escape(compact_json(spare).decode()),
    }

    def filled(blank: re.Match[str]) -> str:
        return blanks[blank[1]] if blank[1] in blanks else escape(words(blank[1]))

    page = re.sub(r'(?<=href="| src=")(?=[\w/-]+\.\w+")', "{scripts}/", _sources()[PAGE].decode())
    return re.sub(r"\{([\w.]+)\}", filled, page).encode()
