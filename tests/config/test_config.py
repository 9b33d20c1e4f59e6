import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import pipeline
from pipeline.config.load import read_source
from pipeline.config.schema import ALL_KEYS, json_schema
from pipeline.config.settings import Settings
from pipeline.figure import INCH, MM
from pipeline.products.editions.seeds import seed_notes
from tests.support import ROOT, write

SHIPPED = sorted((ROOT / "configs").glob("*.yaml"))
SCHEMA = ROOT / "docs/config.schema.json"
PLAIN = "size: 9\nlevel: very-easy\ncount: 10\nlayout:\n  per_page: 4\n"


def load(text):
    return pipeline.load_config(write("book.yaml", text))


def problems(text):
    with pytest.raises(pipeline.InputError) as caught:
        load(text)
    return caught.value.problems


@pytest.mark.parametrize(
    "data",
    [
        b"Size: 9x9\nLEVEL: Very Easy\nCount: 010\nLayout: {Per Page: 4}",
        b"size:9\nlevel: 1\ncount: '10'\nlayout:\n\tper-page: 4",
        "size:\u00a09\nlevel: very_easy\ncount: 10\nlayout: 4".encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        f"```yaml\n{PLAIN}```\n".encode(),
        b"{size:9, level:very easy, count:10, layout:4}",
        (PLAIN + "page:\n  size: A4\n\tmargin: 12mm").encode(),
    ],
)
def test_ordinary_spellings_read_like_the_clean_file(data):
    Path("other.yaml").write_bytes(data)
    assert pipeline.load_config("other.yaml").sections == load(PLAIN).sections


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("Sudoku #1", "Sudoku #1"),
        ("Sudoku #1  # the first", "Sudoku #1"),
        ("Sudoku # 2", "Sudoku # 2"),
        ("#1 Sudoku", "#1 Sudoku"),
        ("Sudoku  # a comment", "Sudoku"),
        ("no", "no"),
        ("12:30", "12:30"),
        ("007", "007"),
    ],
)
def test_a_title_stays_as_written(written, title):
    assert load(f"title: {written}\n{PLAIN}").settings.title == title


def test_mistakes_come_all_at_once_with_lines_and_suggestions():
    found = problems(
        "titel: A\ncount: 5\ncount: 6\npage: {margin: wide}\nsections:\n"
        "  - {size: 4, level: expert}\n  - {level: hrad}\n  - {size: 7}\n  - {layout: 5}\n"
    )
    assert [each.line for each in found] == [1, 3, 4, 6, 7, 8, 9]
    assert all(each.file == "book.yaml" and each.mend for each in found)
    assert "'title'" in found[0].mend and "'hard'" in found[4].mend


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("size: 4\nlevel: hard\ncount: 12289", 3, "12,288"),
        ("size: 4\nlevel: hard\ncount: 7000\nsections:\n- {}\n- {}", 3, "14,000"),
        ("count: 1\ntitle: Learn C #sharp", 2, "quotes"),
        ("count: 1\ndate: 2025-02-30", 2, "not a date"),
        ("count: 1\nisbn: 978-0-306-40615-8", 2, "check digit"),
        ("count: 1\npage: {margin: 0.5}", 2, "0.5in"),
        ("sections:\n- {title: Quick, Easy and Fun, count: 1}", 2, "comma"),
        ("sections:\n- {count: 1,000}", 2, "comma"),
        ("count: 1\nmargin: 1in", 2, "under 'page'"),
        ("sections: [{count: 1}]\ndaily: {start: 2027-01-01, week: {wed: {}}}", 2, "both"),
        ("count: -1", 1, "whole number"),
        ("size: 9", 1, "count"),
        ("count: 1\nsize: 9\nsymbols: shapes", 3, "shapes"),
        ("count: 1\nsize: 6\nminutes: 3-5", 3, "solving time"),
        ("count: 1\nsections: 4", 2, "list"),
        ("daily:\n  week: {monday: {}}", 1, "start"),
        (
            "daily:\n  start: 2027-01-01\n  timezone: London\n  week: {monday: {}}",
            3,
            "Europe/London",
        ),
        ("count: 1\nseries: ../up", 2, "name"),
        ("count: 1\nplayer: javascript:alert(1)", 2, "web address"),
        ("a: " + "[" * 1000, 1, "nest"),
        (
            "a: &a [1,1,1,1,1,1,1,1,1]\n"
            + "".join(
                f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcdefg", "bcdefgh", strict=True)
            ),
            1,
            "values",
        ),
        ("", 1, "no settings"),
    ],
)
def test_a_mistake_is_named(text, line, words):
    (problem,) = problems(text)
    assert problem.line == line and words in str(problem)


@pytest.mark.parametrize(
    ("size", "points"),
    [
        ("letter", (612, 792)),
        ("6x9in", (6 * INCH, 9 * INCH)),
        ("170 × 240 mm", (170 * MM, 240 * MM)),
    ],
)
def test_page_sizes(size, points):
    assert load(f"count: 1\npage: {size}").settings.page.size == pytest.approx(points)


def test_an_old_isbn_and_a_colour_code_survive_yaml():
    loaded = load("count: 1\nisbn: 0306406152\ncover:\n  color: #ff0000").settings
    assert (loaded.isbn, loaded.cover.colour) == ("9780306406157", (0, 1, 1, 0))


VALUES = st.recursive(
    st.sampled_from(["", "9", "easy", "4", "true", "2027-01-01", "x"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(sorted(ALL_KEYS)), inner, max_size=4)
    ),
)


@settings(max_examples=150)
@given(
    st.dictionaries(
        st.sampled_from([*sorted(ALL_KEYS), *["sections", "daily", "class", "print"] * 8]),
        VALUES,
        max_size=5,
    )
)
def test_any_settings_load_or_are_refused_with_a_place(data):
    try:
        config = load(yaml.safe_dump({"count": 1} | data))
        assert config.sections or config.week
    except pipeline.InputError as error:
        assert error.problems and all(each.line for each in error.problems)


def test_the_schema_file_is_current():
    assert json.loads(SCHEMA.read_text()) == json_schema()
    jsonschema.Draft202012Validator.check_schema(json_schema())


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_shipped_configs_fit_the_schema_and_warn_of_their_seed(path):
    data = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str))
    validator = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text()))
    assert validator.is_valid(data) and not validator.is_valid(data | {"titel": "x"})
    assert seed_notes(pipeline.load_config(path))


def test_the_manual_names_every_setting():
    manual = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert {
        key
        for key in ALL_KEYS
        if not key.endswith("day") and not re.search(rf"`{key}\b|\b{key}:", manual)
    } == set()


def test_init_writes_a_fresh_seed_and_never_overwrites(cli):
    assert cli("init", "one").code == cli("init", "two").code == 0
    one, two = pipeline.load_config("one.yaml"), pipeline.load_config("two")
    assert one.seed != two.seed and not seed_notes(one)
    assert cli("init", "one").code == 2 and pipeline.load_config("one").seed == one.seed


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_settings_that_are_validated_alone_are_as_if_validated_together(path):
    data = read_source(path).data
    alone, errors = Settings.checked(data)
    assert (alone, errors) == (Settings.model_validate(data), [])
    assert alone.front is not Settings.checked(data)[0].front
