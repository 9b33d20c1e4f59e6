"""The list of a site's books and puzzles, and how one book joins it."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidationError

from pipeline.errors import InputError, refuse
from pipeline.files import read_json
from pipeline.locales import Words, words_in
from pipeline.products.player.playlist import Playlist
from pipeline.web.assets import digest
from pipeline.web.theme import SiteTheme

NAME = "catalogue.json"
FORMAT = 1  # fields may be added; it rises only when one changes its meaning
MAX_MEGABYTES = 200
EARLIER = "earlier"  # the key of a list from before catalogues named their books

Slug = Annotated[str, Field(pattern=r"^[a-z0-9-]+$")]  # these become parts of paths


class Listed(BaseModel):
    id: Slug
    number: int
    group: str
    date: str
    book: Slug = EARLIER
    name: str = ""  # tells apart a day's puzzles
    held: bool = False
    copied: bool = False  # another book has this puzzle, so its files are under this book's key


class Book(BaseModel):
    """A book, a feed or a class pack."""

    key: Slug
    title: str
    language: str
    edition: str = ""
    source: str = ""  # a digest, since the catalogue is public
    daily: bool = False
    voice: str = "terse"
    wording: list[tuple[str, str]] = []
    theme: str = ""
    logo: str = ""
    motif: list[str] = []
    files: list[str] = []  # the assets that its theme needs
    stamp: str = ""  # changes with its puzzles' files

    def own_words(self) -> Words:
        return words_in(self.language, self.voice, tuple(self.wording))


class Catalogue(BaseModel):
    books: list[Book] = []
    puzzles: list[Listed] = []

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / NAME
        if not path.exists():
            return cls()
        mend = "Delete it, then run the site command again for each book of this folder."
        try:
            stored = read_json(path, MAX_MEGABYTES)
            is_newer = stored["format"] > FORMAT
            catalogue = cls() if is_newer else cls.model_validate(stored)
            if catalogue.puzzles and not catalogue.books:
                title, language = stored["title"], stored["language"]
                daily = bool(catalogue.puzzles[0].date)
                catalogue.books = [Book(key=EARLIER, title=title, language=language, daily=daily)]
            for book in catalogue.books:
                book.own_words()
        except (InputError, ValidationError, ValueError, KeyError, TypeError):
            raise refuse("This is no list of puzzles, or it is damaged.", mend, path) from None
        if is_newer:
            raise refuse("A newer release made this site.", "Upgrade puzzlepress.", path)
        return catalogue

    def of(self, key: str) -> list[Listed]:
        return [each for each in self.puzzles if each.book == key]

    def lead(self) -> Book:
        """Where the root leads: the feed with the newest issue, or else the first book."""
        newest = {each.book: each.date for each in reversed(self.puzzles)}
        return max(self.books, key=lambda book: (book.key in newest, newest.get(book.key, "")))

    def key_for(self, playlist: Playlist) -> str:
        """The key that this book has here already, or a new one."""
        source = (playlist.edition, digest(playlist.source.encode(errors="replace")))
        known = [book for book in self.books if (book.edition, book.source) == source]
        known += [book for book in self.books if self._was(book, playlist)]
        if known:
            return known[0].key
        stem = re.sub("[^a-z0-9]+", "-", playlist.edition)[:40].strip("-") or "book"
        keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(key for key in keys if all(book.key != key for book in self.books))

    def _was(self, book: Book, playlist: Playlist) -> bool:
        """Is it this book, built from another place or before books were named?"""
        if book.edition not in ("", playlist.edition):
            return False
        if book.title != playlist.title and not (
            playlist.is_daily or _lacks_volume(book, playlist)
        ):
            return False
        listed = {(each.id, each.number, each.date) for each in self.of(book.key)}
        return any((each.puzzle.id, each.number, each.date) in listed for each in playlist.entries)

    def enter(self, book: Book, puzzles: Sequence[Listed]) -> None:
        """A book that is here keeps its place."""
        self.books = [*({each.key: each for each in self.books} | {book.key: book}).values()]
        lists = {each.key: self.of(each.key) for each in self.books} | {book.key: puzzles}
        self.puzzles = [each for listed in lists.values() for each in listed]


def _lacks_volume(book: Book, playlist: Playlist) -> bool:
    """Before books were named, a title was listed without its volume."""
    start = playlist.style.words.facts(book.title, "\0").removesuffix("\0")
    return not book.edition and bool(book.title) and playlist.title.startswith(start)


def book_of(playlist: Playlist, key: str, theme: SiteTheme) -> Book:
    words = playlist.style.words
    return Book(
        key=key,
        title=playlist.title,
        language=words.language,
        edition=playlist.edition,
        source=digest(playlist.source.encode(errors="replace")),
        daily=playlist.is_daily,
        voice=words.voice,
        wording=list(words.overrides),
        theme=theme.theme,
        logo=theme.logo,
        motif=theme.motif,
        files=list(theme.assets),
    )


def listed_of(playlist: Playlist, key: str) -> list[Listed]:
    return [
        Listed(
            id=each.puzzle.id,
            number=each.number,
            group=each.group,
            date=each.date,
            book=key,
            name=each.name,
            held=each.held,
        )
        for each in playlist.entries
        if each.number is not None
    ]
