import random
from itertools import pairwise

import pytest

from pipeline.text.characters import drawn
from pipeline.text.families import BODY, user_faces
from pipeline.text.fonts import Fonts
from pipeline.text.typesetter import Run, Typesetter

TYPE = Typesetter(Fonts(), 10, 7)
RULE = "Fill the grid so that every row, every column and every box holds the digits 1 to 9."
JAPANESE = "すべての行、列、そして太線で囲まれたブロックに、「数字」がちょうど一つずつ入ります。"
HEBREW = "מלאו את הלוח של Sudoku Classic כך שבכל שורה יופיעו הספרות"
WORDS = [*RULE.split(), "AVATAR", "fY", "well-known", "Donaudampfschifffahrtsgesellschaft"]


def filled(text, width):
    """The lines of version 1.0, whose number decides the pages of a released config."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if sum(TYPE.width(char, 10) for char in joined) <= width:
            lines[-1] = joined
            continue
        lines += [""] * bool(lines[-1])
        for char in word:
            lines += [""] * bool(lines[-1] and TYPE.width(lines[-1] + char, 10) > width)
            lines[-1] += char
    return lines


def samples(count):
    chance = random.Random(13)
    for _ in range(count):
        yield " ".join(chance.choices(WORDS, k=chance.randint(1, 30))), chance.uniform(25, 300)


def test_lato_keeps_its_number_of_lines():
    for text, width in samples(200):
        for even in (False, True):
            assert len(TYPE.wrap(text, width, 10, even=even)) == len(filled(text, width))


@pytest.mark.parametrize(("family", "tracking"), [("lato", 0), ("literata", 0), ("archivo", 0.1)])
def test_lines_fit_as_drawn_and_lose_nothing(family, tracking):
    setter = Typesetter(Fonts(user_faces(family, BODY)), 10, 7)
    for text, width in samples(60):
        lines = setter.wrap(text, width, 10, "regular", tracking)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert (
            max(setter.fonts.line(line, "regular", tracking).width for line in lines) * 10 <= width
        )


def test_the_end_of_a_rule_stays_together():
    assert any(filled(RULE, width)[-1] == "9." for width in range(150, 380))
    assert all(TYPE.wrap(RULE, width, 10)[-1].endswith("1 to 9.") for width in range(150, 380))


def test_the_rag_is_even():
    text, width = "aaa bb cc ddddd eeeeee", TYPE.width("aaa bb cc", 10) + 0.1
    assert filled(text, width)[:2] == ["aaa bb cc", "ddddd"]
    assert TYPE.wrap(text, width, 10) == ["aaa bb", "cc ddddd", "eeeeee"]


def test_a_no_break_space_holds():
    for width in range(40, 120, 3):
        lines = TYPE.wrap("see the big\u00a0cat and a dog there", width, 10)
        assert any("big\u00a0cat" in line for line in lines)


def test_japanese_breaks_by_its_rules_and_keeps_one_font():
    for width in range(45, 200, 11):
        lines = TYPE.wrap(JAPANESE, width, 10)
        assert "".join(map(drawn, lines)) == JAPANESE
        assert not any(drawn(line)[0] in "、。」ょッ" or line[-1] == "「" for line in lines)
        faces = {
            e.cluster.face for line in lines for e in TYPE.fonts.line(line, "regular").clusters
        }
        assert len(faces) == 1


def test_a_japanese_title_breaks_between_phrases():
    figure = TYPE.fitted("毎日楽しめる数独の本", 170, 90, 24, "heading")
    assert [drawn(item.text) for item in figure.items] == ["毎日楽しめる", "数独の本"]


def test_thai_breaks_between_words():
    words = ["เติม", "ตัว", "เลข", "ลง", "ใน", "ตาราง", "เพื่อ", "ให้", "ทุก", "แถว"]
    ends = {"".join(words[:count]) for count in range(len(words))}
    for width in range(45, 130, 9):
        lines = TYPE.wrap("".join(words), width, 10)
        assert len(lines) > 1 and all("".join(lines[:n]) in ends for n in range(len(lines)))


def test_every_line_of_a_hebrew_paragraph_starts_at_the_right():
    for width in range(50, 150, 10):
        for item in TYPE.paragraph(HEBREW, width).items:
            assert (item.anchor, item.x) == ("end", width)
            assert not item.text[0].isascii()


def test_tall_scripts_get_room():
    figure = TYPE.paragraph("ปู่ที่น้ำ ญี่ปุ่น " * 4, 60, 20, "heading", leading=1)
    inks = [
        (item.y - 20 * above, item.y + 20 * below)
        for item in figure.items
        for above, below in [TYPE.fonts.reach(item.text, "heading")]
    ]
    assert inks[0][0] >= 0 and inks[-1][1] <= figure.height + 1e-9
    assert all(upper[1] < lower[0] for upper, lower in pairwise(inks))


def test_rich_text_comes_line_by_line():
    runs = [Run(" Every  row "), Run(" and every col", "bold"), Run("umn\nis full", "italic")]
    lines = TYPE.rich_lines(runs, 95)
    assert [[(item.text, item.role) for item in line.items] for line in lines] == [
        [("Every row ", "regular"), ("and", "bold")],
        [("every col", "bold"), ("umn", "italic")],
        [("is full", "italic")],
    ]
    first, second = lines[0].items
    assert second.x == pytest.approx(TYPE.fonts.line(first.text, first.role).width * 10)
    assert [line.height for line in lines] == pytest.approx([13.8] * 3)


def test_rich_hebrew_runs_from_the_right():
    (line,) = TYPE.rich_lines([Run("אב "), Run("גד", "bold"), Run(" 12")], 200)
    assert [drawn(item.text).strip() for item in line.items] == ["12", "", "גד", "אב"]
    last = line.items[-1]
    assert last.x + TYPE.width(last.text, 10) == pytest.approx(200)


@pytest.mark.parametrize("text", ["", " ", "\u200b"])
def test_nothing_is_one_empty_line(text):
    assert len(TYPE.fitted(text, 50, 50, 20).items) == len(TYPE.rich_lines([Run(text)], 50)) == 1
