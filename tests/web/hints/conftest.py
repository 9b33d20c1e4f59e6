import shutil
import subprocess
from pathlib import Path

import pytest

from pipeline.web.page import STATIC
from tests.support import need
from tests.web.hints.asking import Engine


@pytest.fixture(scope="session")
def engine(tmp_path_factory):
    """The hint engine under node, which takes its files for modules only beside a package.json."""
    node, folder = need("node"), tmp_path_factory.mktemp("engine")
    shutil.copytree(STATIC, folder, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("ask.js"), folder)
    (folder / "package.json").write_text('{"type": "module"}')
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([node, folder / "ask.js"], **pipes) as process:
        yield Engine(process)
