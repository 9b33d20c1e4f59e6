"""Zip files that are the same bytes for the same contents, on any day and any system."""

import io
import zipfile
from collections.abc import Mapping

DATE = (1980, 1, 1, 0, 0, 0)
UNIX = 3


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name, DATE)
            member.create_system, member.external_attr = UNIX, 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return output.getvalue()
