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
