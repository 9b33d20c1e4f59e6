"""One browser, one static host and one server for all of the player's tests."""

import re
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import COMMAND, ENVIRONMENT, need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# An emulated graphics card, a process for each service, and the address bar's own pages for every
# new window would cost more than the player does.
LEAN = [
    "--disable-gpu",
    "--disable-gpu-compositing",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]
expect.set_options(timeout=30_000)


class Host(NamedTuple):
    """What is put in the folder is served under the address."""

    url: str
    folder: Path


class Silent(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """Requests are not logged."""


class Roomy(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its scripts at once


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with Roomy(("127.0.0.1", 0), partial(Silent, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield Host(f"http://127.0.0.1:{server.server_port}/", folder)
        server.shutdown()


@pytest.fixture(scope="session")
def server():
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True, env=ENVIRONMENT
    ) as process:
        yield next(found[0] for line in process.stderr if (found := re.search(r"http\S+", line)))
        process.terminate()


@pytest.fixture(scope="session")
def browser():
    """The shell is Chromium without its own windows, and takes a fifth less time."""
    path = shutil.which("chromium-headless-shell") or need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test on any script error or outside request."""
    trouble, contexts = [], []

    def open_page(url, record=None, script="", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.add_init_script(script)
        page.on("pageerror", trouble.append)
        page.on(
            "request",
            lambda request: (
                re.match(r"(blob:)?http://127\.0\.0\.1", request.url) or trouble.append(request)
            ),
        )
        page.goto(f"{url}?sudoku={record['id']}" if record else url)
        page.wait_for_selector("#library")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
