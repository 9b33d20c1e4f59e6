"""What the studio may read beside its folder: the program itself, and fonts."""

import mimetypes
import os
import site
import sysconfig
import zoneinfo
from functools import cache
from pathlib import Path

import pipeline
from pipeline.confinement import Bounds
from pipeline.products.starter import SAMPLE_FOLDERS, SAMPLES
from pipeline.text.sources import FONT_FOLDERS


def bounds_of(folder: Path) -> Bounds:
    return Bounds(os.path.realpath(folder), _readable())


@cache
def _readable() -> tuple[str, ...]:
    libraries = (sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
    fonts = (os.path.expandvars(os.path.expanduser(each)) for each in FONT_FOLDERS)  # noqa: PTH111
    readable: list[str | os.PathLike[str]] = [
        *pipeline.__path__,
        *(each / f"{name}.yaml" for each in SAMPLE_FOLDERS for name in SAMPLES),
        *libraries,
        *site.getsitepackages(),
        site.getusersitepackages(),
        *zoneinfo.TZPATH,
        *mimetypes.knownfiles,
        *fonts,
    ]
    real = (os.path.realpath(each) for each in readable if os.path.exists(each))  # noqa: PTH110 (never raises)
    return tuple(dict.fromkeys(real))
