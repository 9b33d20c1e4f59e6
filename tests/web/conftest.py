import re
import subprocess

import pytest

from tests.support import COMMAND, ENVIRONMENT


@pytest.fixture(scope="module")
def server():
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True, env=ENVIRONMENT
    ) as process:
        yield next(found[0] for line in process.stderr if (found := re.search(r"http\S+", line)))
        process.terminate()
