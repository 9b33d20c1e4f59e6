from pathlib import Path

import pytest


def test_the_address_with_its_token_is_let_in(client):
    answer = client.get("fonts/body.ttf", headers={"Origin": "http://127.0.0.1:8770"})
    assert answer.content.startswith(b"\0\1\0\0")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "books.example:8770"},
        {"Host": "127.0.0.1.books.example"},
        {"Origin": "http://books.example"},
        {"Origin": "http://127.0.0.1:8000"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("fonts/body.ttf", headers=headers).status_code == 403


def test_without_the_token_a_plain_page_says_where_to_find_it(client, studio):
    for start in ("", "wrong/", "é/", f"{studio.token[:-1]}/", f"{studio.token}x/"):
        answer = client.get(f"http://127.0.0.1:8770/{start}fonts/body.ttf")
        assert answer.status_code == 403
        assert "terminal" in answer.text
        assert studio.token not in answer.text + str(answer.headers)


def test_the_page_may_run_only_its_own_scripts_and_anything_else_none(client):
    page, icon = client.get("").headers, client.get("static/icon.svg").headers
    assert "script-src 'self';" in page["content-security-policy"]
    assert "unsafe" not in page["content-security-policy"]
    assert icon["content-security-policy"].startswith("sandbox")
    for headers in (page, icon):
        assert "frame-ancestors 'none'" in headers["content-security-policy"]
        assert headers["referrer-policy"] == "no-referrer"
        assert headers["x-content-type-options"] == "nosniff"
    assert client.get("static/%2e%2e/app.py").status_code == 404


def test_a_path_must_be_a_config_in_the_folder(client):
    Path(".ci").mkdir()
    for name in ("../a.yaml", ".ci/a.yaml", "a.txt"):
        Path(name).write_text("title: private\n")
    Path("compose.yaml").write_text("services: private\n")
    Path("out.yaml").symlink_to("../a.yaml")
    Path("text.yaml").symlink_to("a.txt")
    names = ("../a.yaml", ".ci/a.yaml", "a.txt", "compose.yaml", "out.yaml", "text.yaml")
    for name in (*names, str(Path("../a.yaml").resolve())):
        answer = client.get("api/book", params={"path": name})
        assert answer.is_client_error and "private" not in answer.text


def test_a_request_runs_within_the_folder(client):
    Path("../look.yaml").write_text("corners: round\n")
    Path("a.yaml").write_text("count: 1\ntheme: ../look.yaml\n")
    (problem,) = client.get("api/book", params={"path": "a.yaml"}).json()["problems"]
    assert problem["keys"] == ["theme"] and "outside" in problem["cause"]
