from pathlib import Path

import pytest
from starlette.testclient import TestClient

from pipeline.web.studio.app import make_app
from pipeline.web.studio.folder import Studio


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Its folder is the working folder, and the one above that is outside."""
    (tmp_path / "books").mkdir()
    monkeypatch.chdir(tmp_path / "books")
    return Studio(Path.cwd())


@pytest.fixture
def client(studio):
    with TestClient(make_app(studio), f"http://127.0.0.1:8770/{studio.token}/") as client:
        yield client
