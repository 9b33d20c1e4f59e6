"""Earlier builds, which may be all that is left of a published book whose ledger is lost."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError
from pipeline.files import read_bytes
from pipeline.formats import manifest
from pipeline.ledger.origins import Ledgers
from pipeline.products.manifest import choice_digest, config_digest
from pipeline.products.messages import command, numbers_text
from pipeline.products.output import OUTPUT
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Record
from pipeline.puzzles.records import DAMAGE, board_from
from pipeline.storage import settle, write_package

KEPT = "earlier-"
HEAD_BYTES = 8192  # of a manifest, which has its names and digests first
MAX_FOLDERS = 500
UNREADABLE = (PuzzlepressError, OSError, RecursionError, *DAMAGE)


class OtherBuild(NamedTuple):
    """A build of the same config with other puzzles, and where it can be found afterwards."""

    folder: Path
    kept_in: Path
    note: str

    def keep(self) -> None:
        """Copy it out of the way of the new build, as it may be all that is left of a book."""
        if self.kept_in != self.folder:
            names = [*manifest.read_manifest(self.folder)["files"], manifest.NAME]
            paths = (manifest.built_file(self.folder, name) for name in names)
            files = {p.name: read_bytes(p, manifest.MAX_MEGABYTES) for p in paths if p.is_file()}
            write_package(self.kept_in, files)


def manifest_head(folder: Path) -> Record:
    """A manifest's first keys, which have a line each, without the cost of its puzzles."""
    head: Record = {}
    with suppress(OSError), (folder / manifest.NAME).open("rb") as file:
        for row in file.read(HEAD_BYTES).splitlines():
            with suppress(ValueError, RecursionError):
                head = json.loads(b"{" + row.rstrip(b", ") + b"}") | head
    return head


def asks_for_same(config: Config, built: Record) -> bool:
    """Whether a build was asked for the config's puzzles. Older manifests tell less."""
    if "choice_digest" in built:
        return bool(built["choice_digest"] == choice_digest(config))
    return built.get("config_digest") == config_digest(config)


def keys_in(records: Sequence[Record]) -> set[int]:
    return {repeat_key(board_from(record)) for record in records}


def find_other_build(
    config: Config, ledgers: Ledgers, listings: Sequence[Listing], target: Path
) -> OtherBuild | None:
    """The same request gives other puzzles only if the ledger has gained them, or lost some."""
    if config.path is None:
        return None
    settle(target)
    ids, is_new = {each.puzzle.id for each in listings}, not ledgers.ledger.of(config.edition)
    for folder in _candidates(config, target, is_new=is_new and not config.reprint_of):
        with suppress(*UNREADABLE):
            if not asks_for_same(config, manifest_head(folder)):
                continue
            built = manifest.read_manifest(folder, lambda each: each not in ids)
            # Beside a published edition, only a build that knows of a replacement is news.
            if not (is_new or built.get("withdrawn")):
                continue
            gone = [record for record in built["puzzles"] if record["id"] not in ids]
            known = (line.key for ledger in ledgers.opened.values() for line in ledger.lines)
            if gone and keys_in(gone).isdisjoint(known):
                back = [e.number for e in listings if e.puzzle.id in built.get("withdrawn", ())]
                kept_in = _place_to_keep(folder, target, built)
                change = f"{len(gone):,} of its {len(built['puzzles']):,} puzzles"
                return OtherBuild(
                    folder, kept_in, _warning(config, ledgers, folder, kept_in, change, back)
                )
    return None


def _candidates(config: Config, target: Path, *, is_new: bool) -> Iterator[Path]:
    """This config's folders, then those that it may have had under another name."""
    home, title = OUTPUT / config.name, config.settings.title if is_new else ""
    own = list(dict.fromkeys([target, home / "handoff", home]))
    for folder in (*own, *(kept for each in own for kept in sorted(each.glob(f"{KEPT}*")))):
        head = manifest_head(folder)
        is_at_home = is_new and folder.is_relative_to(home)
        if (
            head.get("edition") == config.edition
            or (head and is_at_home)
            or (title and head.get("title") == title)
        ):
            yield folder
    for other in islice(OUTPUT.glob("*"), MAX_FOLDERS) if title else ():
        has_config = any((config.folder / f"{other.name}{e}").exists() for e in (".yaml", ".yml"))
        for folder in (other / "handoff", *([] if has_config else [other])):
            if other != home and manifest_head(folder).get("title") == title:
                yield folder


def _place_to_keep(folder: Path, target: Path, built: Record) -> Path:
    if folder.resolve() != target.resolve():
        return folder
    ids = " ".join(record["id"] for record in built["puzzles"])
    return folder / f"{KEPT}{manifest.sha256(ids.encode())[:6]}"


def _warning(
    config: Config, ledgers: Ledgers, folder: Path, kept_in: Path, change: str, back: list[int]
) -> str:
    sentences = [
        f"Warning: The build in {folder} had the same settings, but this one lacks {change},"
        f" and {ledgers.ledger.path} does not know them."
    ]
    if back:
        sentences.append(f"What was withdrawn from it comes back as {numbers_text(back)}.")
    if kept_in != folder:
        sentences.append(f"A copy of it is kept in {kept_in}.")
    rebuild = f", or if that is lost, run `{command('adopt', config.path, kept_in)}`"
    sentences.append(
        "If it was published, this is not a reprint: put its latest ledger beside the config"
        f"{'' if ledgers.ledger.of(config.edition) else rebuild}."
        f" If it was only a draft, delete {kept_in / manifest.NAME}."
    )
    return " ".join(sentences)
