import io
from pathlib import Path

import pytest
from PIL import Image

from pipeline.text.sources import packaged_path
from pipeline.web.studio import requests

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'


@pytest.fixture(autouse=True)
def book(studio):
    Path("a.yaml").write_text("count: 1\n")


def at(name):
    return {"path": "a.yaml", "name": name}


def upload(client, name, data):
    return client.post("api/upload", params=at(name), content=data)


def write(client, name, text, revision=None):
    return client.put("api/file", params=at(name), json={"text": text, "revision": revision})


def picture(format):
    Image.new("RGB", (40, 40), "teal").save(file := io.BytesIO(), format)
    return file.getvalue()


def test_each_kind_is_uploaded_and_listed(client):
    files = {
        "Cat.PNG": (picture("PNG"), "picture"),
        "art/sun.svg": (SVG, "picture"),
        "own.ttf": (packaged_path("lilita-one").read_bytes(), "font"),
        "page.pdf": (picture("PDF"), "pdf"),
        "hello.md": (b"# Hello", "markdown"),
        "words.csv": (b"cat,dog", "list"),
        "look.yaml": (b"corners: round", "theme"),
    }
    for name, (data, kind) in files.items():
        assert upload(client, name, data).json() == {"name": name, "kind": kind}
        assert Path(name).read_bytes() == data
    listed = client.get("api/files", params=at("")).json()["files"]
    assert {each["name"]: each["kind"] for each in listed} == {n: k for n, (_, k) in files.items()}


def test_an_upload_overwrites_nothing(client):
    names = [upload(client, "a.md", data).json()["name"] for data in (b"1", b"2", b"1", b"2")]
    assert names == ["a.md", "a-2.md"] * 2


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.ttf", "a.pdf", "a.md", "a.xlsx", "b.yaml"])
def test_an_upload_is_checked_by_its_content(client, name):
    answer = upload(client, name, b"<html><p>Not found</p></html>\0")
    assert (answer.status_code, answer.json()["problems"][0]["file"]) == (422, name)
    assert "puzzlepress-" not in answer.text and [*Path().iterdir()] == [Path("a.yaml")]


def test_a_body_is_limited_whether_or_not_it_says_its_length(client, monkeypatch):
    monkeypatch.setattr(requests, "MEGABYTE", 10)
    for body in (b"x" * 21, iter([b"x" * 11] * 2)):
        answer = upload(client, "a.md", body)
        assert answer.status_code == 413 and "2 MB" in answer.text


def test_only_a_books_kinds_of_file_are_written_and_only_inside(client):
    Path("env").mkdir()
    for name in ("env/pyvenv.cfg", "run.py", "../x.md"):
        Path(name).write_text("theirs")
    for name, target in {"code.md": "run.py", "out.md": "../x.md", "up": ".."}.items():
        Path(name).symlink_to(target)
    before = sorted(Path("..").rglob("*"))
    names = "b.py Makefile .b.md .git/b.md a.ledger.jsonl b.html requirements.txt env/b.md code.md"
    for name in (*names.split(), "../b.md", "..\\b.md", "out.md", "up/b.md", "b\0.md", ""):
        for answer in (upload(client, name, b"mine"), write(client, name, "mine")):
            assert answer.status_code in (400, 403, 415), name
        assert "theirs" not in client.get("api/file", params=at(name)).text
    assert sorted(Path("..").rglob("*")) == before
    assert Path("run.py").read_text() == Path("../x.md").read_text() == "theirs"


def test_a_text_keeps_its_line_ends_and_nobodys_change_is_overwritten(client):
    Path("w.txt").write_bytes(b"\xef\xbb\xbfcat\r\n")
    first = client.get("api/file", params=at("w.txt")).json()
    second = write(client, "w.txt", first["text"] + "dog\n", first["revision"]).json()
    for stale in (first["revision"], None):
        answer = write(client, "w.txt", "fox\n", stale)
        assert (answer.status_code, answer.json()) == (409, second)
    assert Path("w.txt").read_bytes() == b"\xef\xbb\xbfcat\r\ndog\r\n"
    assert write(client, "new.md", "é").json()["text"] == Path("new.md").read_text("utf-8") == "é"
