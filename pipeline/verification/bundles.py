"""The claims of a download shop's bundle: a book in several files, its pictures and their zip."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pipeline.book.model import Margins
from pipeline.formats.manifest import built_file
from pipeline.puzzles.model import Record
from pipeline.verification.books import BookClaims, add_references, card_claim, page_at
from pipeline.verification.checksums import check_archive, check_digests
from pipeline.verification.claims import Proof
from pipeline.verification.report import Fault

ARCHIVE = "bundle.zip"
CHECK = "Each file of the bundle has the same puzzles, and its zip holds just these files"
SIDES = {"whole": (True, True), "puzzles": (True, False), "solutions": (False, True)}


class BundleClaims(BookClaims):
    """The manifest is that of the first file. Every other is held to the same puzzles."""

    def __init__(self, folder: Path, manifest: Record) -> None:
        super().__init__(folder, manifest)
        self.proofs = [self.proofs[0], *map(self._file, manifest["bundle"][1:])]

    def _file(self, record: Record) -> Proof:
        width, height = map(float, record["trim"])
        file = self.interior._replace(
            path=built_file(self.folder, record["pdf"]),
            pages=int(record["pages"]),
            trim=(width, height),
            has_front=bool(record["front_cover"]),
        )
        proof = Proof(file, self.style, self._pages(file, Margins(**record["margins"])))
        add_references(proof, record, self._inserted(file))
        has_puzzles, has_solutions = SIDES.get(record["holds"], (False, False))
        puzzles, solutions = record["puzzle_cards"], record["solution_cards"]
        if has_puzzles:
            self._add_cards(proof, puzzles, solutions, solved=False)
        if has_solutions:
            self._add_cards(proof, solutions, puzzles, solved=True)
        return proof

    def _add_cards(
        self, proof: Proof, cards: Sequence[Record], others: Sequence[Record], *, solved: bool
    ) -> None:
        label = self.manifest["solution_label"] if solved else ""
        for index, (listing, card) in enumerate(zip(self.listings, cards, strict=True)):
            other = int(others[index]["page"]) if others else 0
            claim = card_claim(listing, card, other)._replace(solved=solved, label=label)
            page_at(proof, card["page"]).cards.append(claim)


def check_bundle(folder: Path, digests: dict[str, str]) -> Iterator[Fault]:
    packed = {name: digest for name, digest in digests.items() if name != ARCHIVE}
    yield from check_digests(folder, packed)
    yield from check_archive(folder, ARCHIVE, packed, is_all=True)
