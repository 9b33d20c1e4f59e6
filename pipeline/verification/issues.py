"""The claims of a daily issue's folder."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from pipeline.book.captions import puzzle_captions
from pipeline.book.labels import CODE, SOLUTION
from pipeline.book.model import Listing
from pipeline.book.qr import qr_code
from pipeline.errors import PuzzlepressError
from pipeline.figure import MM, Box, Figure, Group, placed, size_text
from pipeline.files import read_bytes
from pipeline.formats.issue import DPI, NAME, pixels_in, read_issue_record
from pipeline.formats.manifest import MAX_MEGABYTES, built_file, sha256
from pipeline.puzzles.making import prove
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import board_from, from_record, ladder_of
from pipeline.render.png import size_of
from pipeline.render.press import Press
from pipeline.render.raster import rasters, to_png
from pipeline.render.recording import replay
from pipeline.verification.cards import check_puzzle
from pipeline.verification.claims import (
    CardClaim,
    FileClaim,
    PageClaim,
    Proof,
    TextClaim,
    is_black_only,
    snapshot_of,
)
from pipeline.verification.inspector import Limits
from pipeline.verification.pixels import unlike
from pipeline.verification.report import Fault


class IssueClaims:
    def __init__(self, folder: Path, manifest: Record, issue: Record) -> None:
        self.folder, self.digests = folder, dict(manifest["files"])
        recording = replay(manifest["recording"])
        self.style = snapshot_of(manifest, recording.fonts)
        figures = [figure for pages in recording.files.values() for figure in pages]
        self.black_only = is_black_only(manifest, self.style, figures)
        self.issues = today, *earlier = [each for each in read_issue_record(issue) if each]
        solutions = [record for each in earlier for record in each.puzzles.values()]
        self.slots = dict(manifest.get("slots", {}))
        size = manifest.get("size")
        self.size = (float(size[0]), float(size[1])) if size else None  # of a slot
        self.puzzles = (  # unsolved and solved, each by its slot
            {name: _unsolved(record) for name, record in today.puzzles.items()},
            {record.get("slot", ""): from_record(record) for record in solutions},
        )
        self.proofs = [self._proof(name, figure) for name, (figure,) in recording.files.items()]

    def _proof(self, name: str, figure: Figure) -> Proof:
        options = self.style.drawing
        limits = Limits(options.min_line, options.min_type, self.black_only, for_press=True)
        file = FileClaim(
            built_file(self.folder, name), 1, self.size or figure[:2], Press(""), limits
        )
        page = PageClaim(1, figure, file.bleed_box(1))
        for item, place in placed(figure.items):
            if isinstance(item, Group) and item.label:
                self._claim(page, self.slots.get(name, ""), item.label, *place(item.x, item.y))
        page.puzzles = {card.listing.puzzle.id: card.listing.puzzle for card in page.cards}
        return Proof(file, self.style, [page])

    def _claim(
        self, page: PageClaim, slot: str, label: tuple[str | float, ...], x: float, y: float
    ) -> None:
        if label[0] == CODE:
            page.cards[-1] = page.cards[-1]._replace(code=Box(x, y, *qr_code(str(label[1]))[:2]))
            return
        solved, width, style = label[0] == SOLUTION, float(label[3]), self.style.style()
        issue, listing = self.issues[solved], Listing(self.puzzles[solved][slot], 0, str(label[2]))
        board, words, day = listing.puzzle.board, style.words, issue.date
        page.cards.append(
            CardClaim(listing, Box(x, y, width, width * board.rows / board.columns), None, solved)
        )
        number = words("daily.previous" if solved else "daily.number", number=issue.number)
        texts = {"number": number, "date": words.date(day, "full" if solved else "short")}
        if not solved:
            captions = puzzle_captions(listing, style)
            texts |= {"level": captions.level, "ID": captions.id}
        page.texts += [TextClaim(*pair) for pair in texts.items()]

    def faults(self) -> Iterator[Fault]:
        """Of all but the PDFs' pages."""
        yield from (*self.check_previous(), *self.check_complete(), *self.check_pictures())

    def check_previous(self) -> Iterator[Fault]:
        """Its givens are not printed on their own, so they are proved from the record."""
        for puzzle in self.puzzles[1].values():
            for finding in check_puzzle(puzzle.board, puzzle).findings:
                yield Fault(*finding, NAME, 0, puzzle.id)

    def check_complete(self) -> Iterator[Fault]:
        """Each puzzle and each solution is in a file of its own, and in a combined one."""
        cards = (card for proof in self.proofs for page in proof.pages for card in page.cards)
        shown = Counter(card.listing.puzzle.id for card in cards)
        for puzzle in (each for own in self.puzzles for each in own.values()):
            if shown[puzzle.id] < 2:
                yield Fault("file", "Some of this puzzle's files are missing.", NAME, 0, puzzle.id)

    def check_pictures(self) -> Iterator[Fault]:
        """An SVG must be as it was written, and a PNG must show its PDF."""
        for name, digest in self.digests.items():
            path = built_file(self.folder, name)
            if path.suffix == ".pdf":
                continue
            if not path.is_file():
                yield Fault("file", "The file is missing.", path.name)
                continue
            data = read_bytes(path, MAX_MEGABYTES)
            is_png = path.suffix == ".png"
            if self.size and (cause := (_png_misfit if is_png else _svg_misfit)(data, self.size)):
                yield Fault("boxes", cause, path.name)
            elif is_png and sha256(data) != digest and not _shows_its_pdf(path, data):
                yield Fault("visible", "It does not show what its PDF does.", path.name)
            elif path.suffix == ".svg" and sha256(data.replace(b"\r\n", b"\n")) != digest:
                yield Fault("visible", "It has been changed since it was made.", path.name)


def _unsolved(record: Record) -> Puzzle:
    """An issue does not hold its own solution."""
    puzzle = prove(board_from(record), ladder_of(record))
    return puzzle._replace(
        id=str(record["id"]),
        grade=puzzle.grade._replace(level=record["level"], minutes=record["minutes"]),
    )


def _png_misfit(png: bytes, size: tuple[float, float]) -> str:
    across, down = map(pixels_in, size)
    if size_of(png) == (across, down):
        return ""
    return f"It should be {across:,} × {down:,} pixels, which is the slot at {DPI} dpi."


def _svg_misfit(svg: bytes, size: tuple[float, float]) -> str:
    found = re.search(rb'<svg [^>]*width="(\d+\.?\d*)mm" height="(\d+\.?\d*)mm"', svg)
    if found and all(abs(float(found[at + 1]) - size[at] / MM) < 0.01 for at in (0, 1)):
        return ""
    return f"It should be {size_text(*size)}, as the slot is."


def _shows_its_pdf(path: Path, png: bytes) -> bool:
    try:
        with Image.open(io.BytesIO(png)) as image:
            shown = Image.alpha_composite(
                Image.new("RGBA", image.size, "white"), image.convert("RGBA")
            ).convert("RGB")
        pdf = read_bytes(path.with_suffix(".pdf"), MAX_MEGABYTES)
        ((wanted, _),) = rasters(pdf, shown.width, grey=False)
        if wanted.height == shown.height + 1:  # a slot's height is rounded to the nearest pixel
            wanted = Image.open(
                io.BytesIO(to_png(pdf, shown.width, grey=False, height=shown.height))
            )
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, PuzzlepressError):
        return False
    return shown.size == wanted.size and not unlike(shown, wanted.convert("RGB")).getbbox()
