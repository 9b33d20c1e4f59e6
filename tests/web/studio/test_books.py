from pathlib import Path

from pipeline.products.starter import SAMPLES
from pipeline.web.studio import walking


def make(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def listed(client):
    books = client.get("api/books").json()["books"]
    return {each["path"]: (each["title"], each["kind"]) for each in books}


def test_configs_are_listed_and_other_yaml_is_not(client):
    book = "title: A\nsize: 4\n"
    make(
        {
            "one.yaml": "Title: Sudoku: Volume #1\nsize: [",
            "configs/form.yml": '{"title": "Friday", "class": 5}',
            "paper/feed.yaml": "daily:\n  start: 2027-01-04\n",
            "compose.yaml": "services:\n  web:\n    image: x\n",
            "look.yaml": "colours: teal\ncorners: round\n",
            "env/pyvenv.cfg": "",
            **dict.fromkeys((".venv/a.yaml", "env/a.yaml", "output/a.yaml", "../a.yaml"), book),
        }
    )
    Path("link.yaml").symlink_to("../a.yaml")
    Path("up").symlink_to("..")
    assert listed(client) == {
        "one.yaml": ("Sudoku: Volume #1", "book"),
        "configs/form.yml": ("Friday", "class"),
        "paper/feed.yaml": ("feed", "daily"),
    }


def test_in_a_big_folder_the_search_stops_but_takes_in_configs(client, monkeypatch):
    monkeypatch.setattr(walking, "MAX_FOLDERS", 3)
    make({f"{name}/x.yaml": "size: 4" for name in ("a", "b", "c", "configs")})
    assert {*listed(client)} == {"configs/x.yaml", "a/x.yaml"}


def test_a_sample_starts_a_book_of_ones_own(client):
    offered = [each["name"] for each in client.get("api/books").json()["samples"]]
    assert offered == [*SAMPLES]
    seeds = set()
    for sample in (None, "kdp", "kdp", "class"):
        asked = {"sample": sample, "title": "Zoë's Book: #1", "author": "no"}
        document = client.post("api/books", json=asked).json()
        values = document["values"]
        assert (values["title"], values["author"]) == (asked["title"], "no")
        assert not document["problems"] and "publisher" not in values
        seeds.add(values["seed"])
    assert len(seeds) == len([*Path().glob("zoës-book-1*.yaml")]) == 4


def test_a_new_book_takes_no_name_that_is_or_was_in_use(client):
    make({"Cats.yml": "", "cats-2.ledger.jsonl": "", "output/cats-3/book.pdf": ""})
    names = {"Cats": "cats-4", "../..": "book", "NUL": "nul-book", "가" * 99: "가" * 20}
    for title, stem in names.items():
        assert client.post("api/books", json={"title": title}).json()["path"] == f"{stem}.yaml"
