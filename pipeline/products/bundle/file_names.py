"""File names that a buyer understands, and that every shop, system and unzipper takes."""

from pipeline.book.listing_pictures import PICTURES
from pipeline.config.plan import Config
from pipeline.names import ascii_stem
from pipeline.products.bundle.papers import Paper
from pipeline.products.styling import words_for

MAX_STEM, MAX_WORD = 36, 20  # characters
KINDS = ("whole", "puzzles", "solutions", "terms", "picture")


class FileNames:
    """Like Winter-Sudoku-A4-Solutions.pdf."""

    def __init__(self, config: Config) -> None:
        settings, language = config.settings, config.settings.language
        stems = (ascii_stem(text, language, MAX_STEM) for text in (settings.title, config.name))
        self._stem = next(filter(None, stems), "Puzzles")
        self._stem += f"-{settings.volume}" if settings.volume else ""
        said = {kind: words_for(config)(f"bundle.file_{kind}") for kind in KINDS}
        self._words = {kind: ascii_stem(text, language, MAX_WORD) for kind, text in said.items()}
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
