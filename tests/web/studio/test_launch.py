import re
import signal
import socket
from pathlib import Path

import pytest

from pipeline.web.studio import launch


@pytest.fixture
def served(monkeypatch):
    """Where it would serve, until Ctrl-C comes at once."""
    seen = {}

    def serve(app, listener):
        seen.update(address=listener.getsockname(), folder=Path.cwd(), opens=app.studio.opens)
        signal.default_int_handler(signal.SIGINT, None)

    monkeypatch.setattr(launch, "serve", serve)
    return seen


def test_it_prints_its_address_and_passes_over_a_port_in_use(cli, served, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(launch, "PORTS", [busy := taken.getsockname()[1], 0])
        code, out, _ = cli("studio", "--no-browser")
        refused = cli("studio", "--no-browser", "--port", busy)
    host, port = served["address"]
    assert (code, host) == (0, "127.0.0.1") and port != busy
    assert re.fullmatch(rf"http://127\.0\.0\.1:{port}/[\w-]{{24}}/\n", out)
    assert refused.code == 2 and "--port" in refused.err


def test_its_folder_is_this_one_unless_the_config_lies_outside(cli, served, studio):
    for name, folder, opens in (("configs", ".", "configs/a.yaml"), ("../far", "../far", "a.yaml")):
        Path(name).mkdir()
        Path(name, "a.yaml").write_text("count: 1\n")
        cli("studio", f"{name}/a.yaml", "--no-browser", "--port", 0)
        assert (served["folder"], served["opens"]) == (Path(folder).resolve(), opens)


@pytest.mark.parametrize(("name", "words"), [("b.yaml", "no such file"), ("a.txt", ".yaml")])
def test_a_config_that_cannot_be_opened_is_refused_in_the_terminal(cli, served, name, words):
    Path("a.txt").write_text("count: 1\n")
    code, _, err = cli("studio", name, "--no-browser", "--port", 0)
    assert code == 2 and words in err and not served
