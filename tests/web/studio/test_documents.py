import datetime as dt
from pathlib import Path

import pytest

import pipeline
from pipeline.web.studio import documents

BOOK = "# mine\ntitle: Old  # keep\nsections:\n  - {size: 4, level: easy, count: 1}\n"
AT = {"path": "a.yaml"}


def opened(client, text=BOOK):
    Path("a.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return client.get("api/book", params=AT).json()


def edit(client, document, *edits):
    body = {"revision": document["revision"], "edits": edits}
    return client.post("api/book/edit", params=AT, json=body)


def setting(*keys, to):
    return {"op": "set", "keys": keys, "value": to}


def test_values_are_as_the_product_reads_them(client):
    text = "Title: 1984\nShow-ID: no\nsize: &s 9\ncolor: 1\nsections: [{size: *s}]\nseed: 1.10\n"
    assert opened(client, text)["values"] == {
        "title": "1984",
        "show_id": False,
        "size": 9,
        "colour": "1",
        "sections": [{"size": 9}],
        "seed": "1.10",
    }


def test_an_edit_is_saved_at_once_with_the_files_mode(client):
    document = opened(client)
    Path("a.yaml").chmod(0o640)
    after = edit(client, document, setting("title", to="New")).json()
    assert Path("a.yaml").read_text() == after["text"] == BOOK.replace("Old", "New")
    assert Path("a.yaml").stat().st_mode & 0o777 == 0o640
    assert [*Path().iterdir()] == [Path("a.yaml")]
    assert client.get("api/book/revision", params=AT).json()["revision"] == after["revision"]


def test_edits_are_all_or_none(client):
    answer = edit(client, opened(client), setting("title", to="New"), setting("sections", 7, to=1))
    assert (answer.status_code, answer.json()["problems"][0]["keys"]) == (422, ["sections", 7])
    assert Path("a.yaml").read_text() == BOOK


def test_a_second_tab_gets_the_first_ones_work(client):
    document = opened(client)
    edit(client, document, setting("title", to="First"))
    body = {"revision": document["revision"], "text": "title: Second\n"}
    late = edit(client, document, setting("title", to="Second"))
    for answer in (late, client.put("api/book", params=AT, json=body)):
        assert answer.status_code == 409
        assert answer.json()["document"]["values"]["title"] == "First"


def test_a_change_made_while_an_edit_is_worked_out_is_not_overwritten(client, monkeypatch):
    def meanwhile(*_):
        Path("a.yaml").write_text("title: Theirs\n")
        return b"title: Ours\n"

    monkeypatch.setattr(documents, "edited_file", meanwhile)
    assert edit(client, opened(client), setting("title", to="Ours")).status_code == 409
    assert Path("a.yaml").read_text() == "title: Theirs\n"


def test_undo_gives_back_the_very_bytes(client):
    data = BOOK.replace("\n", "\r\n").encode("utf-16")
    document = opened(client, data)
    after = edit(client, document, {"op": "remove", "keys": ["title"]}).json()
    client.put("api/book", params=AT, json={"revision": after["revision"], "text": BOOK})
    assert (document["text"], Path("a.yaml").read_bytes()) == (BOOK, data)


def test_a_text_that_does_not_parse_is_saved_and_can_be_mended(client):
    document = opened(client)
    for text, values in (("odd: [", None), ("", None), ("count: 4", {"count": 4})):
        body = {"revision": document["revision"], "text": text}
        document = client.put("api/book", params=AT, json=body).json()
        assert (document["values"], bool(document["problems"])) == (values, not values)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("sections: [{size: 4}, {size: 4, level: odd, count: 2}]", ["sections", 1, "level"]),
        ("Page: {Margin: wide, size: A4}", ["page", "margin"]),
        ("size: 4\ntitle: A\ntitle: B", ["title"]),
        ("size: 4\ntitle: Tips #and more", ["title"]),
        ("size: 4\ntheme: bad.yaml", ["theme"]),
        ("sections: [{puzzle: word-search, words: bad.txt}]", ["sections", 0, "words"]),
    ],
)
def test_a_problem_names_its_setting(client, text, keys):
    Path("bad.yaml").write_text("corners: wavy\n")
    Path("bad.txt").write_text("cat\nd?g\n")
    assert [each["keys"] for each in opened(client, f"count: 1\n{text}")["problems"]] == [keys]


def test_inputs_change_with_what_the_config_leads_to(client):
    opened(client, "front: [hello.md]\ntheme: own.yaml\nseries: set\n")
    marks = [client.get("api/book/revision", params=AT).json()["inputs"]]
    files = {"hello.md": "![](<my cat.png>)", "own.yaml": "fonts: {body: b.ttf 500}"}
    for name in (*files, "my cat.png", "b.ttf", "set.ledger.jsonl", "other.md"):
        Path(name).write_text(files.get(name, "x"))
        marks.append(client.get("api/book/revision", params=AT).json()["inputs"])
    assert len({*marks}) == 6 and marks[-1] == marks[-2]
    Path("a.yaml").unlink()
    assert client.get("api/book/revision", params=AT).status_code == 404


def test_a_published_edition_and_its_reprint_say_that_they_are_frozen(client):
    assert opened(client, "size: 4\ncount: 1\n")["frozen"] is None
    pipeline.build_book("a.yaml")
    pipeline.publish_edition("a.yaml")
    assert "is published" in opened(client, "size: odd\n")["frozen"]["text"]
    reprint = opened(client, "edition: b\nreprint_of: a\n")["frozen"]
    assert reprint["kind"] == "edition" and "reprint of 'a'" in reprint["text"]
    assert opened(client, "edition: c\nseries: a\n")["frozen"] is None


def test_a_feed_is_frozen_once_it_has_an_issue(client):
    text = "daily: {start: 2027-01-04, week: {monday: {size: 4}}}\n"
    assert opened(client, text)["frozen"] is None
    pipeline.build_daily("a.yaml", date=dt.date(2027, 1, 4))
    frozen = opened(client, text)["frozen"]
    assert frozen["kind"] == "feed" and "1 issue," in frozen["text"]


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b'{"revision": "", "edits": [{"op": "set", "keys": [1.5]}]}', b"[" * 5000],
    ids=range(4),
)
def test_a_malformed_request_is_refused_in_words(client, body):
    opened(client)
    answer = client.post("api/book/edit", params=AT, content=body)
    assert answer.status_code == 400 and answer.json()["problems"][0]["cause"]


def test_half_a_character_in_a_config_does_not_keep_it_from_opening(client):
    assert opened(client, 'size: "\\ud83e"\n')["values"] == {"size": "\ud83e"}
