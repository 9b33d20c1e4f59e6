"""A pack's folder, or a term's with one inside it for each week."""

from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError
from pipeline.formats import manifest
from pipeline.products.classes.pages import PrintedPack
from pipeline.products.output import Build, write_build
from pipeline.storage import settle, write_package
from pipeline.storage.changeover import Changeover
from pipeline.storage.folders import holding
from pipeline.storage.single import unwritten


def write_pack(
    config: Config, folder: Path, weeks: Mapping[int, PrintedPack], notes: list[str]
) -> Build:
    """All the weeks change together, and those of an earlier, longer term go."""
    if 0 in weeks and not manifest.week_folders(folder):
        return write_build(folder, weeks[0].files, weeks[0].record, notes)
    contents = {
        Path(manifest.week_name(week) if week else ""): {
            **each.files,
            manifest.NAME: manifest.encode_manifest(each.record),
        }
        for week, each in weeks.items()
    }
    arriving = [own / name for own, files in contents.items() for name in files]

    def stage(staging: Path) -> list[Path]:
        for own, files in contents.items():
            write_package(staging / own, files)
        return arriving

    try:
        folder.mkdir(parents=True, exist_ok=True)
        settle_pack(folder)
        with holding(folder):
            leaving = [*_earlier_files(config, folder, {folder / own for own in contents})]
            _changeover(folder).run(leaving, stage, None, lambda: None)
    except OSError as error:
        raise unwritten(error, folder, "Nothing has been changed.") from None
    whole = {
        "pages": sum(each.record["pages"] for each in weeks.values()),
        "puzzles": [record for each in weeks.values() for record in each.record["puzzles"]],
    }
    record = weeks[0].record if 0 in weeks else whole
    return Build(folder, [folder / each for each in arriving], record, notes)


def settle_pack(folder: Path) -> None:
    """Finish what a killed run began."""
    settle(folder)
    if folder.is_dir():
        with holding(folder):
            _changeover(folder).finish()


def _changeover(folder: Path) -> Changeover:
    return Changeover(folder, "term", lambda _: True)


def _earlier_files(config: Config, folder: Path, written: Container[Path]) -> Iterator[Path]:
    """Those that a pack's manifest lists: in the folders now `written`, and in this term's others.

    A teacher may have named a folder like a week's by hand, with --out.
    """
    for own in (folder, *manifest.week_folders(folder)):
        with suppress(PuzzlepressError, KeyError, TypeError):
            built = manifest.read_manifest(own)
            is_ours = built["edition"] == config.edition
            if "class" in built and (
                own in written or (is_ours and (own == folder or "week" in built["class"]))
            ):
                paths = (
                    manifest.built_file(own, name) for name in (*built["files"], manifest.NAME)
                )
                yield from (path.relative_to(folder) for path in paths if path.is_file())
