"""File names that a buyer understands, and that every shop, system and unzipper takes."""

import re
import unicodedata

from pipeline.book.listing_pictures import PICTURES
from pipeline.config.plan import Config
from pipeline.products.bundle.papers import Paper
from pipeline.products.styling import words_for

MAX_STEM, MAX_WORD = 36, 20  # characters
KINDS = ("whole", "puzzles", "solutions", "terms", "picture")
SPELT = str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L"}
    | dict.fromkeys("'’", "")
)
GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


class FileNames:
    """Like Winter-Sudoku-A4-Solutions.pdf."""

    def __init__(self, config: Config) -> None:
        settings, language = config.settings, config.settings.language
        stems = (plain_name(text, language, MAX_STEM) for text in (settings.title, config.name))
        self._stem = next(filter(None, stems), "Puzzles")
        self._stem += f"-{settings.volume}" if settings.volume else ""
        said = {kind: words_for(config)(f"bundle.file_{kind}") for kind in KINDS}
        self._words = {kind: plain_name(text, language, MAX_WORD) for kind, text in said.items()}
        if len({word.lower() for word in self._words.values() if word}) < len(KINDS):
            cause = "Each 'bundle.file_' phrase needs Latin letters, and must differ from the rest."
            raise config.refuse(("wording",), cause, "Change them, or remove them.")

    def volume(self, paper: Paper, kind: str) -> str:
        return f"{self._stem}-{paper.name}-{self._words[kind]}.pdf"

    @property
    def terms(self) -> str:
        return f"{self._stem}-{self._words['terms']}.pdf"

    @property
    def pictures(self) -> list[str]:
        return [f"{self._stem}-{self._words['picture']}-{n + 1}.png" for n in range(len(PICTURES))]


def plain_name(text: str, language: str, most: int) -> str:
    """Whole words in ASCII, with hyphens. Empty for a text that is mostly in another script."""
    text = unicodedata.normalize("NFC", text).translate(SPELT)
    parts = unicodedata.normalize("NFKD", text.translate(GERMAN) if language == "de" else text)
    bare = "".join(each for each in parts if not unicodedata.combining(each))
    if 2 * len(re.findall("[A-Za-z]", bare)) < sum(map(str.isalpha, bare)):
        return ""
    name = "-".join(re.findall("[A-Za-z0-9]+", bare))
    return name if len(name) <= most else name[: most + 1].rpartition("-")[0] or name[:most]
