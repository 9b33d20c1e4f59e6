"""A printer's package must hold what its checksums say, loose and in its zip file."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from pipeline.decoding import decode_roughly
from pipeline.files import MEGABYTE, read_bytes
from pipeline.formats.manifest import MAX_MEGABYTES, built_file, sha256
from pipeline.verification.report import Fault

SUMS, ARCHIVE = "SHA256SUMS", "handoff.zip"
READ_BACK = (".pdf", ".json")  # checked by what they hold, so they may be rewritten


def check_package(folder: Path, built: dict[str, str]) -> Iterator[Fault]:
    """`built` has the manifest's checksums. A package has its sums only once it has passed."""
    sums = dict(built)
    if (folder / SUMS).is_file():
        lines = decode_roughly(read_bytes(folder / SUMS, 1), SUMS).splitlines()
        listed = {
            name.strip(" *"): digest
            for digest, _, name in (line.partition(" ") for line in lines)
            if name
        }
        sums = listed | sums
        yield from check_digests(folder, listed)
    if (folder / ARCHIVE).is_file():
        yield from check_archive(folder, ARCHIVE, sums)


def check_digests(folder: Path, sums: dict[str, str]) -> Iterator[Fault]:
    for name, digest in sums.items():
        path = built_file(folder, name)
        if not path.is_file():
            yield Fault("package", "The file is missing.", path.name)
        elif path.suffix not in READ_BACK and _digest(path) != digest:
            yield Fault("package", "It has been changed since it was made.", path.name)


def check_archive(
    folder: Path, file: str, sums: dict[str, str], *, is_all: bool = False
) -> Iterator[Fault]:
    """With `is_all`, it may hold no other files."""
    try:
        with zipfile.ZipFile(folder / file) as archive:
            for name in sorted({*archive.namelist()} - sums.keys()) if is_all else ():
                yield Fault("package", f"Its {name} is not this package's.", file)
            for name, digest in sums.items():
                with archive.open(name) as member:
                    packed = sha256(member.read(MAX_MEGABYTES * MEGABYTE))
                loose = built_file(folder, name)
                if packed != digest and not (loose.is_file() and packed == _digest(loose)):
                    yield Fault("package", f"Its {name} is not this package's.", file)
    except (zipfile.BadZipFile, zlib.error, KeyError, OSError, RuntimeError, EOFError):
        yield Fault("package", "It is damaged, or lacks one of the files.", file)


def _digest(path: Path) -> str:
    return sha256(read_bytes(path, MAX_MEGABYTES))
