"""Zip files that are the same bytes for the same contents, on any day and any system."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

DATE = (1980, 1, 1, 0, 0, 0)
UNIX = 3
MODE = 0o644 << 16


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name, DATE)
            member.create_system, member.external_attr = UNIX, MODE
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def is_as_zipped(path: Path) -> bool:
    """Whether a file has the marks that `zipped` leaves. Office programs save with their own."""
    try:
        with zipfile.ZipFile(path) as archive:
            marks = {(x.date_time, x.create_system, x.external_attr) for x in archive.infolist()}
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False
    return marks == {(DATE, UNIX, MODE)}
