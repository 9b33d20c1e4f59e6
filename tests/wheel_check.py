"""Run by the wheel job alone: elsewhere a kernel that is not compiled is only slow."""

from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pipeline


def test_the_kernel_is_compiled():
    package = Path(pipeline.__file__).parent
    paths = [path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.pxd")]
    assert paths
    for path in paths:
        file = import_module(".".join(path.parts)).__file__
        assert file.endswith(tuple(EXTENSION_SUFFIXES)), f"{file} is not compiled"


def test_the_studio_has_every_file_of_its_page():
    def names(package):
        studio = package / "web" / "studio"
        found = (path for path in studio.rglob("*.*") if "__pycache__" not in path.parts)
        return {path.relative_to(studio) for path in found}

    source = names(Path(__file__).parents[1] / "pipeline")
    assert Path("static/index.html") in source
    assert names(Path(pipeline.__file__).parent) == source
