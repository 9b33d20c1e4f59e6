import random
from difflib import ndiff
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from pipeline.config.editing import Change, as_json, edited_file, edited_text
from pipeline.config.load import read_source
from pipeline.errors import InputError
from pipeline.products.starter import sample_files, starter_text


def put(path, value):
    return Change("set", keys_in(path), value)


def drop(path):
    return Change("remove", keys_in(path))


def add(path, value):
    return Change("insert", keys_in(path), value)


def move(path, to):
    return Change("move", keys_in(path), to=to)


def keys_in(path):
    return tuple(int(key) if key.isdigit() else key for key in path.split("."))


def read(data):
    return read_source(Path("a.yaml"), data if isinstance(data, bytes) else data.encode())


HEAD = "sections:\n"
FIRST = "  # the warm-up\n  - title: A  # short\n    size: 4\n    # level: hard\n"
SECOND = "  # the real thing\n  - title: B\n"
TAIL = "  # - {size: 6}\nhints: yes\n"
SECTIONS = f"{HEAD}{FIRST}\n{SECOND}{TAIL}"
BRACKETS = "sections: [\n  {size: 4},  # a\n  {size: 6}  # b\n]\n"
SHARED = "sections:\n- &a {size: 4}\n- *a\n- <<: *a\n  count: 2\n"
CASES = {
    "comment": ("title:   A   # c\n", put("title", "B"), "title:   B   # c\n"),
    "single quotes": ("title: 'A'\n", put("title", "It's"), "title: 'It''s'\n"),
    "double quotes": ('title: "A"\n', put("title", "B"), 'title: "B"\n'),
    "same value": ("Hints: YES\n", put("hints", True), "Hints: YES\n"),
    "spelling": ("Show-ID: yes\n", put("show_id", False), "Show-ID: false\n"),
    "kind colon": (
        "title: Sudoku: Volume 1\n",
        put("year", 2027),
        "title: Sudoku: Volume 1\nyear: 2027\n",
    ),
    "kind hash": ("title: Sudoku #1\n", put("title", "B"), "title: B\n"),
    "no space": ("size:4\ncount:2\n", put("count", 3), "size:4\ncount: 3\n"),
    "no space in brackets": ("page: {size:A4}\n", put("page.size", "A5"), "page: {size: A5}\n"),
    "tabs": (
        "page:\n\tsize: A4\n",
        put("page.margin", "9mm"),
        "page:\n\tsize: A4\n\tmargin: 9mm\n",
    ),
    "no last newline": ("size: 4", put("count", 2), "size: 4\ncount: 2"),
    "no value": ("author:  # who\n", put("author", "Al"), "author: Al  # who\n"),
    "long text": ("title: A\n  and B\nsize: 4\n", put("title", "C"), "title: C\nsize: 4\n"),
    "lines": (
        "copyright: A  # c\n",
        put("copyright", "A\n\nB"),
        "copyright: |-  # c\n  A\n\n  B\n",
    ),
    "block": (
        "copyright: |\n  A\n\nsize: 4\n",
        put("copyright", "B\n"),
        "copyright: |\n  B\n\nsize: 4\n",
    ),
    "block above a comment": (
        "copyright: A\n  # c\n",
        put("copyright", "A\nB"),
        'copyright: "A\\nB"\n  # c\n',
    ),
    "under the heading": ("# mine\nsize: 4\n", put("title", "A"), "# mine\ntitle: A\nsize: 4\n"),
    "before sections": (
        "title: A\nsections: []\n",
        put("print.paper", "cream"),
        "title: A\nprint:\n  paper: cream\nsections: []\n",
    ),
    "switched off": (
        "size: 4\n# ink: black\nyear: 2027\n",
        put("ink", "colour"),
        "size: 4\n# ink: black\nink: colour\nyear: 2027\n",
    ),
    "indentation": (
        "page:\n    size: A4\n",
        put("cover.barcode", False),
        "page:\n    size: A4\ncover:\n    barcode: false\n",
    ),
    "short form": (
        "layout: 4  # c\n",
        put("layout.solutions_per_page", 6),
        "layout:  # c\n  per_page: 4\n  solutions_per_page: 6\n",
    ),
    "short form stays": ("layout: 4\n", put("layout.per_page", 2), "layout: 2\n"),
    "short form goes": ("size: 4\nlayout: 4\n", drop("layout.per_page"), "size: 4\n"),
    "short list": ("class: [Al]\n", put("class.count", 2), "class:\n  names: [Al]\n  count: 2\n"),
    "short entry": (
        "front: [a.pdf, rules]\n",
        put("front.0.fit", True),
        "front: [{file: a.pdf, fit: true}, rules]\n",
    ),
    "one for a list": ("front: title\n", add("front.1", "rules"), "front: [title, rules]\n"),
    "empty parent": ("size: 4\npage:\n  # c\n  size: A4\n", drop("page.size"), "size: 4\n  # c\n"),
    "empty item": ("sections:\n- size: 4\n", drop("sections.0.size"), "sections:\n- {}\n"),
    "last setting": ("# c\nsize: 4\n", drop("size"), "# c\n{}\n"),
    "first setting": ("# c\n{}\n", put("size", 4), "# c\nsize: 4\n"),
    "after a dash": (
        "sections:\n- size: 4\n",
        put("sections.0.title", "A"),
        "sections:\n- title: A\n  size: 4\n",
    ),
    "up to a dash": (
        "sections:\n- title: A\n  size: 4\n",
        drop("sections.0.title"),
        "sections:\n- size: 4\n",
    ),
    "move": (SECTIONS, move("sections.0", 1), f"{HEAD}{SECOND}\n{FIRST}{TAIL}"),
    "remove first": (SECTIONS, drop("sections.0"), f"{HEAD}{SECOND}{TAIL}"),
    "remove last": (SECTIONS, drop("sections.1"), f"{HEAD}{FIRST}{TAIL}"),
    "insert": (
        SECTIONS,
        add("sections.1", {"count": 2, "size": 9}),
        f"{HEAD}{FIRST}\n  - size: 9\n    count: 2\n\n{SECOND}{TAIL}",
    ),
    "insert like the rest": (
        "sections:\n- {size: 4}\n",
        add("sections.0", {"size": 6}),
        "sections:\n- {size: 6}\n- {size: 4}\n",
    ),
    "twins": ("front:\n- notes  # a\n- notes  # b\n", drop("front.0"), "front:\n- notes  # b\n"),
    "whole list": (
        "front:\n- title  # a\n- rules  # b\n",
        put("front", ["rules", "title"]),
        "front:\n- rules  # b\n- title  # a\n",
    ),
    "move in brackets": (
        BRACKETS,
        move("sections.1", 0),
        "sections: [\n  {size: 6},  # b\n  {size: 4},  # a\n]\n",
    ),
    "add in brackets": (
        BRACKETS,
        add("sections.2", {}),
        BRACKETS.replace("}  # b", "},  # b\n  {}"),
    ),
    "alias": ("title: &t A\nfooter: *t\n", put("footer", "B"), "title: A\nfooter: B\n"),
    "anchor": (
        SHARED,
        put("sections.0.size", 6),
        "sections:\n- {size: 6}\n- {size: 4}\n- <<: {size: 4}\n  count: 2\n",
    ),
    "through an alias": (SHARED, put("sections.1.size", 6), SHARED.replace("- *a", "- {size: 6}")),
    "over a merge": (SHARED, put("sections.2.size", 6), SHARED.replace("- <<", "- size: 6\n  <<")),
    "out of a merge": (
        SHARED,
        drop("sections.2.size"),
        SHARED.replace("- <<", "- size: null\n  <<"),
    ),
    "alias first": (
        "sections:\n- &a {size: 4}\n- {}\n- *a\n",
        move("sections.0", 2),
        "sections:\n- {}\n- {size: 4}\n- {size: 4}\n",
    ),
}


@pytest.mark.parametrize(("before", "change", "after"), CASES.values(), ids=CASES)
def test_a_change_is_written_as_a_person_would(before, change, after):
    assert edited_text(before, [change]) == after


@pytest.mark.parametrize(
    "change",
    [
        drop("title"),
        move("front.0", 2),
        put("front.3", "x"),
        put("front.file", "x"),
        put("x." * 20 + "x", 1),
    ],
    ids=range(5),
)
def test_what_cannot_be_done_exactly_is_refused(change):
    with pytest.raises(InputError):
        edited_text("title: A\ntitle: B\nfront: [title, rules]\n", [change])


PIECES = [
    "no",
    "1.10",
    "#1",
    " # c",
    "a: b",
    "size:4",
    "\n",
    "\t",
    " ",
    "🦊",
    "\u00a0",
    "\u2028",
    "~",
]
PIECES += ["null", "é", ".txt", "---", "- ", "&a", "*a", "```", "\r", "\0", *"\"'\\,[]{}|>!%?"]
PLACES = (
    "title: A  # c\nclass: {names: [A, B]}\ncover:\n  blurb: |\n    A\nsections:\n- {title: 'A'}\n"
)


@pytest.mark.parametrize("seed", range(15))
def test_any_text_reads_back_as_itself_in_other_programs_too(seed):
    own = PIECES[seed::15]
    text = "".join(random.Random(seed).sample(own, len(own)))
    paths = ("title", "class.names.1", "cover.blurb", "sections.0.title")
    after = edited_text(PLACES, [put(path, text) for path in paths])
    meant = {
        "title": text,
        "class": {"names": ["A", text]},
        "cover": {"blurb": text},
        "sections": [{"title": text}],
    }
    assert read(after).data == meant == YAML(typ="safe", pure=True).load(after)
    assert not read(after).problems


def test_each_awkward_piece_reads_back_by_itself():
    after = edited_text("size: 4\n", [put("class.names", PIECES)])
    assert read(after).data["class"]["names"] == PIECES


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_encoding_and_each_lines_ending_stay(codec):
    end = "\r" if codec == "utf-8" else "\r\n"
    before = f"title: Rätsel für Größere\nauthor: A{end}size: 4{end}"
    after = edited_file(before.encode(codec), [put("author", "Zoë 🦊"), put("count", 2)], "a.yaml")
    author = '"Zo\\xEB \\U0001F98A"' if codec == "cp1252" else "Zoë 🦊"
    assert after == f"{before.replace(': A', f': {author}')}count: 2{end}".encode(codec)
    assert read(after).data["author"] == "Zoë 🦊"


def leaves(value, keys=()):
    if not isinstance(value, dict | list):
        return [keys]
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return [leaf for key, item in pairs for leaf in leaves(item, (*keys, key))]


@pytest.mark.parametrize("sample", [None, *sample_files()])
def test_in_every_sample_an_edit_touches_its_own_lines_alone(sample):
    text, chance = starter_text("A", sample), random.Random(sample or "")
    keys = chance.choice(leaves(read(text).data))
    values = holder = as_json(read(text).data)
    for key in keys[:-1]:
        holder = holder[key]
    old, holder[keys[-1]] = holder[keys[-1]], "a: #1"
    after = edited_text(text, [Change("set", keys, "a: #1")])
    assert as_json(read(after).data) == values
    marks = [line[0] for line in ndiff(text.split("\n"), after.split("\n"))]
    assert max(marks.count("+"), marks.count("-")) <= 1 + str(old).count("\n")
    if count := len(values.get("sections", ())):
        at, to = chance.randrange(count), chance.randrange(count)
        moved = edited_text(text, [move(f"sections.{at}", to)])
        assert sorted(moved.split("\n")) == sorted(text.split("\n"))
        there_and_back = [add(f"sections.{at}", {"size": 4}), drop(f"sections.{at}")]
        assert edited_text(moved, [*there_and_back, move(f"sections.{to}", at)]) == text
