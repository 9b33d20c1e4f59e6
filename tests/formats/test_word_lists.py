from pathlib import Path

import pytest

from pipeline.formats.word_lists import read_lists
from tests.support import refusal
from tests.workbooks import ods, xlsx

FRUIT, PETS = ["apple", "pear", "melón"], ["dog", "guinea pig"]
BOTH = [("Fruit", FRUIT), ("Pets", PETS)]


def read(data, name="lists.csv"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    lists, notes = read_lists(Path(name))
    return [(own.title.text, [each.text for each in own.entries]) for own in lists], notes


@pytest.mark.parametrize(
    "text",
    [
        "Fruit,Pets\napple,dog\npear,guinea pig\nmelón,\n",
        "sep=;\r\nMy book;;\r\n;;\r\n;Fruit;Pets\r\n1;apple;dog\r\n2;pear;guinea pig\r\n3;melón;",
        "Fruit\tPets\tNotes\napple\tdog\tcheck\npear\tguinea pig\nmelón",
        "| Fruit | Pets |\n|---|---|\n| apple | dog |\n| pear | guinea pig |\n| melón | |",
        "Fruit   Pets\napple   dog\npear    guinea pig\nmelón",
        "Fruit,apple,pear,melón\nPets,dog,guinea pig,\n",
        "Fruit,apple,,pear,melón\nPets,dog,guinea pig\n",
        "Title,Word 1,Word 2,Word 3\nFruit,apple,pear,melón\nPets,dog,guinea pig",
        "No.,Theme,Words\n1,Fruit,apple,pear,melón\n2,Pets,dog,guinea pig",
        'Title,Words\nFruit,"apple, pear, melón"\nPets,"dog\nguinea pig"',
        'Fruit,"apple, pear, melón"\nPets,"dog, guinea pig"',
        "Word,Category,Clue\napple,Fruit,x\ndog,Pets\npear,FRUIT\nmelón,Fruit.,\nguinea pig,Pets,",
        "Title,Word\nFruit,apple\n,pear\n,melón\nPets,dog\n,guinea pig",
        "Fruit,apple\nFruit,pear\nFruit,melón\nPets,dog\nPets,guinea pig",
        "Fruit\napple\npear\nmelón\n\nPets\ndog\nguinea pig",
        "Fruit\n\napple\npear\nmelón\n\nPets\n\ndog\nguinea pig",
        "Fruit:\n- apple\n- pear\n- melón\nPets:\n1. dog\n2. guinea pig",
        "# For the autumn book.\n## Fruit\napple, pear\nmelón\n## Pets\ndog, guinea pig",
        "Fruit\n- apple\n- pear\n- melón\nPets\n1. dog\n2. guinea pig",
        "Fruit: apple, pear, melón\nPets: dog, guinea pig",
        "Fruit\napple, pear, melón\nPets\ndog, guinea pig",
    ],
)
def test_titled_lists_are_read_however_they_are_kept(text):
    assert read(text)[0] == BOTH


@pytest.mark.parametrize(
    "data",
    [
        "apple\npear\nmelo\u0301n",
        "apple\n\npear\nmelón\n",
        "apple, pear, melón",
        "apple,\npear,\nmelón",
        "Word\napple\npear\nmelón",
        "Word,Definition\napple,a fruit\npear,another\nmelón,a third",
        "apple\r\npear\r\nmelón".encode("utf-16"),
        "apple\r\npear\r\nmelón".encode("cp1252"),
    ],
)
def test_a_plain_list_has_no_title(data):
    assert read(data)[0] == [("", FRUIT)]


def test_a_line_over_numbered_words_is_their_title():
    assert read("Week 3\n1. apple\n2. pear\n3. melón")[0] == [("Week 3", FRUIT)]
    assert read("apple\n1. pear\nmelón")[0] == [("", FRUIT)]


def test_a_stray_empty_line_makes_no_word_a_title():
    assert read("fig\nplum\nlime\n\ndate\nkiwi\npear")[0] == [
        ("", ["fig", "plum", "lime", "date", "kiwi", "pear"])
    ]


@pytest.mark.parametrize("by_rows", [True, False])
def test_many_even_lists_in_capitals_are_told_by_their_length(by_rows):
    lists = [["A" * (n + 1) + "B" * at for at in range(13)] for n in range(60)]
    rows = lists if by_rows else zip(*lists, strict=True)
    assert read("\n".join(map(",".join, rows)))[0] == [(own[0], own[1:]) for own in lists]


def test_a_colon_settles_what_is_a_title():
    assert read("a1:,b1,c1\na2:,b2,c2\na3:,b3,c3")[0][0] == ("a1", ["b1", "c1"])
    assert read("a1:,b1:,c1:\na2,b2,c2\na3,b3,c3")[0][0] == ("a1", ["a2", "a3"])


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_each_sheet_may_be_a_list(workbook):
    def column(*cells):
        return [[cell] for cell in cells]

    named = {"Fruit": column("Words", *FRUIT), "Empty": [], "Pets": column("Pets", *PETS)}
    unnamed = {"Sheet1": column("Fruit", *FRUIT), "Sheet2": column("Pets", *PETS)}
    assert read(workbook(named))[0] == read(workbook(unnamed))[0] == BOTH


def test_a_list_may_have_its_own_message():
    own = [("Fruit", [*FRUIT, "message: Eat up, now"])]
    assert read("Fruit:\napple\npear\nmelón\nmessage: Eat up, now")[0] == own
    assert read('Title,Words,Message\nFruit,"apple, pear, melón","Eat up, now"')[0] == own


def test_what_is_left_out_is_named():
    first, second = map(str, read("My book\nFruit,Pets,Notes\napple,dog,x\npear,cat,y")[1])
    assert first == "lists.csv, line 1: Left out, as no part of a list: 'My book' and 'Notes'."
    assert "2 lists, from 'Fruit' to 'Pets'" in second


@pytest.mark.parametrize(
    ("data", "told"),
    [
        ("\n\n", "no words"),
        ('Fruit,Pets\n"apple,dog\npear,cat', "line 2: A quotation mark is never closed"),
        ("apple\nmel?n", "line 2: 'mel?n' lost letters"),
        (b"%PDF-1.7", "a PDF"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, told):
    assert told in refusal(read, data)
