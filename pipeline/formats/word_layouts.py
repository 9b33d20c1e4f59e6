"""Tells how the lists in a table are laid out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from pipeline.puzzles.family.supplier import TitledList, Typed

Row = list[Typed]
Grid = list[Row]

NOTHING = Typed("")
TITLES = (
    "title|theme|topic|category|list|puzzle|name|week|titel|thema|titre|thème|t[ií]tulo|titolo"
    "|tema|제목|주제|タイトル|テーマ"
)
WORDS = (
    "words?|word ?list|answers?|terms?|vocabulary|spellings?|wort|wörter|mots?|palabras?"
    "|parol[ae]|palavras?|단어|낱말|単語"
)
TITLE_HEADING = re.compile(rf"(?i)(?:puzzle |list )?(?:{TITLES})s?:?")
WORD_HEADING = re.compile(rf"(?i)(?:{WORDS})[ _#]*\d*:?")
ASIDE_HEADING = re.compile(r"(?i)(?:clue|definition|meaning|hint|note|comment|remark)s?")
MESSAGE_HEADING = re.compile(r"(?i)(?:hidden |secret )?message")
MARKED_TITLE = re.compile(r"(?i)#+ *(.*?)[ #]*|title *: *(.*)|\[(.*)\]|\*\*(.*?):?\*\*:?|(.*):")
TITLED_ENTRY = re.compile(r"(?is)(?!(?:hidden |secret )?message *:|title *:|#)([^:]+): *(\S.*)")
SENTENCE = re.compile(r"//.*|# .*\.|# .{80,}")  # a comment, where a shorter one is a title
BULLET = re.compile(r"^(?:\d{1,4}[.)] ?|[-*•·–] )(?=[^\W\d])")
NUMBER = re.compile(r"#|(?i:no|nr|id)\.?|\d+[.)]?")
RULE = re.compile(r"[\s=_+|:*-]*")
MESSAGE = "message: "  # starts an entry that is no word
USUAL_LENGTHS = range(4, 46)  # of a list, with its title


def lists_in(grid: Grid, name: str, *, is_one_of_many: bool) -> tuple[list[TitledList], Row]:
    """The lists, and what is left out. `name` is that of a sheet, if it has a real one."""
    grid = [[NOTHING if RULE.fullmatch(cell.text) else cell for cell in row] for row in grid]
    left_out: Row = []
    lists = [each for each in _lists(_trimmed(grid), left_out) if each.entries]
    if len(lists) == 1 and not lists[0].title.text:
        title, (first, *rest), _ = lists[0]
        is_title = _key(first.text) == _key(name) if name else _stand_out([[first, *rest]])
        if rest and is_title and (name or is_one_of_many):
            return [TitledList(first, tuple(rest))], left_out
        return [TitledList(title._replace(text=name), (first, *rest))], left_out
    return lists, left_out


def _key(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", title).casefold()))


def _filled(cells: Sequence[Typed]) -> Row:
    return [cell for cell in cells if cell.text]


def _text(row: Row) -> str:
    return ", ".join(cell.text for cell in _filled(row))


def _turned(grid: Grid) -> Grid:
    return [list(column) for column in zip_longest(*grid, fillvalue=NOTHING)]


def _trimmed(grid: Grid) -> Grid:
    """Without columns that are empty or only number the rows."""

    def is_numbering(column: Row) -> bool:
        cells = _filled(column)
        return all(NUMBER.fullmatch(cell.text) for cell in cells[len(cells) > 2 :])

    columns = [column for column in _turned(grid) if _filled(column)]
    return _turned([each for each in columns if len(columns) == 1 or not is_numbering(each)])


def _lists(grid: Grid, left_out: Row) -> Iterator[TitledList]:
    left_out += (_filled(row)[0] for row in grid if SENTENCE.fullmatch(_text(row)))
    grid = [row for row in grid if not SENTENCE.fullmatch(_text(row))]
    blocks = [list(rows) for has_any, rows in groupby(grid, lambda r: bool(_filled(r))) if has_any]
    rows = [row for block in blocks for row in block]
    wide = next((at for at, row in enumerate(rows) if _is_wide(row)), None)
    if wide is None or (not _is_heading(rows[wide]) and _is_typed(rows, wide)):
        yield from _from_lines([[_filled(row) for row in block] for block in blocks], left_out)
        return
    body = [row for row in rows[wide:] if not _text(row).startswith("# ") or row is rows[wide]]
    kept = {*map(id, body)}
    left_out += (_filled(row)[0] for row in rows if id(row) not in kept)
    if _is_heading(body[0]):
        yield from _from_table(body[0], body[1:], left_out)
    elif _is_by_pairs(body):
        yield from _from_table([Typed("title"), Typed("word")], body, left_out)
    else:
        left_out += (cell for cell in body[0][1:] if ASIDE_HEADING.fullmatch(cell.text))
        columns = [c for c in _turned(body) if _filled(c) and c[0] not in left_out]
        lists = _turned(columns) if _is_by_rows(_turned(columns), columns) else columns
        yield from (_titled(_filled(each)) for each in lists if _filled(each))


def _is_wide(row: Row) -> bool:
    return len(_filled(row)) > 1 and not re.match("#+ [^,]|(?i:title|message) *:", _text(row))


def _is_typed(rows: Grid, wide: int) -> bool:
    """Lines of words with commas between, under or after titles, and so no table."""
    widths = [_is_wide(row) for row in rows]
    takes_turns = wide == 1 and not any(widths[::2]) and all(widths[1::2])
    marked = [row for row in rows[max(0, wide - 1) :] if _title_in(_filled(row))]
    is_marked = len(marked) > 1 or any(not _text(row).startswith("#") for row in marked)
    return takes_turns or is_marked or sum(widths) == 1


def _is_heading(row: Row) -> bool:
    """A row such as `Title, Word 1, Word 2` or `Word, Clue`, and not `Week 1, Week 2`."""
    first, second, *_ = texts = [cell.text for cell in _filled(row)]
    if TITLE_HEADING.fullmatch(first) and NUMBER.fullmatch(second):
        return True
    patterns = (TITLE_HEADING, WORD_HEADING, ASIDE_HEADING, MESSAGE_HEADING)
    known = sum(any(pattern.fullmatch(text) for pattern in patterns) for text in texts)
    return any(map(WORD_HEADING.fullmatch, texts)) and (known > 1 or len(texts) < 4)


def _is_by_pairs(rows: Grid) -> bool:
    """Two columns, of which the first says again and again which list the second is in."""
    firsts = [_key(row[0].text) for row in rows]
    return len(rows[0]) == 2 and all(firsts) and len({*firsts}) <= len(firsts) / 2


def _is_by_rows(rows: Grid, columns: Grid) -> bool:
    """Titles are written unlike words. Or else lists end raggedly, or have a usual length."""

    def merit(lists: Grid) -> tuple[bool, ...]:
        own = [_filled(each) for each in lists]
        has_no_gaps = all(all(c.text for c in a[: len(b)]) for a, b in zip(lists, own, strict=True))
        length = len(lists[0])
        return _stand_out(own[1:]), has_no_gaps, length in USUAL_LENGTHS, length > 2 * len(lists)

    if len(columns) == 2 and all(len(_entries([cell])) > 1 for cell in columns[1][1:]):
        return True  # a cell holds a whole list
    return merit(rows) > merit(columns)


def _stand_out(lists: Grid) -> bool:
    """Is the first cell of most of these written unlike the usual word?"""

    def style(cell: Typed) -> tuple[bool, ...]:
        text = cell.text
        return text[0].isupper(), text.isupper(), text[-1].isdigit(), text.endswith(":")

    usual = Counter(style(cell) for cells in lists for cell in cells[1:]).most_common(1)
    unlike = sum(style(cells[0]) != usual[0][0] for cells in lists if cells and usual)
    return unlike > len(lists) / 2


def _unmarked(title: Typed) -> Typed:
    marked = MARKED_TITLE.fullmatch(text := " ".join(title.text.split()))
    return title._replace(text=next(filter(None, marked.groups()), "") if marked else text)


def _titled(cells: Row) -> TitledList:
    return TitledList(_unmarked(cells[0]), _entries(cells[1:]))


def _entries(cells: Sequence[Typed]) -> tuple[Typed, ...]:
    return tuple(
        cell._replace(text=BULLET.sub("", text.strip()).strip("*"))
        for cell in cells
        for text in ([cell.text] if ":" in cell.text else re.split("[,;\n、]", cell.text))
        if text.strip("* ")
    )


def _from_table(heading: Row, rows: Grid, left_out: Row) -> Iterator[TitledList]:
    """Under headings, a row holds a whole list or one word of it. An empty title is as above."""

    def columns(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, cell in enumerate(heading) if pattern.fullmatch(cell.text)]

    titles, words, messages = map(columns, (TITLE_HEADING, WORD_HEADING, MESSAGE_HEADING))
    words = sorted(words + [at for at in columns(re.compile(r"\d*")) if at > min(words or titles)])
    titles = sorted(titles, key=lambda at: heading[at].text.lower() != "title")[:1]
    if not titles and words[0] == 1 and not ASIDE_HEADING.fullmatch(heading[0].text):
        titles = [0]
    left_out += _filled(
        [c for at, c in enumerate(heading) if at not in (*titles, *messages, *words)]
    )
    lists: dict[str, tuple[Typed, Row]] = {}
    title = heading[words[0]]._replace(text="")
    for row in (row for row in rows if _text(row) != _text(heading)):
        title = next((_unmarked(row[at]) for at in titles if row[at].text), title)
        entries = lists.setdefault(_key(title.text), (title, []))[1]
        entries += _entries([row[at] for at in words])
        entries += (
            row[at]._replace(text=MESSAGE + row[at].text) for at in messages if row[at].text
        )
    return (TitledList(title, tuple(entries)) for title, entries in lists.values())


def _from_lines(blocks: list[Grid], left_out: Row) -> Iterator[TitledList]:
    rows = [row for block in blocks for row in block]
    if len(rows) > 1 and WORD_HEADING.fullmatch(_text(rows[0])):
        left_out += rows.pop(0)
        blocks = list(filter(None, [blocks[0][1:], *blocks[1:]]))
    heads = set() if any(map(_title_in, rows)) else _unmarked_titles(blocks, rows)
    lists: list[tuple[Typed, Row]] = []
    for row in rows:
        if own := _title_in(row) or (row[0] in heads and (row[0], [])):
            lists.append(own)
            continue
        lists = lists or [(row[0]._replace(text=""), [])]
        is_message = MESSAGE_HEADING.match(row[0].text) and ":" in row[0].text
        lists[-1][1].extend([row[0]._replace(text=_text(row))] if is_message else row)
    left_out += (title for title, cells in lists if title.text and not cells)
    return (TitledList(title, _entries(cells)) for title, cells in lists)


def _unmarked_titles(blocks: list[Grid], rows: Grid) -> set[Typed]:
    """Each stands over a line of words, or alone, or starts a block. A stray empty line is none."""
    if titles := _over_bullets(rows):
        return titles
    if len(rows) > 1 and all((len(row) > 1) == at % 2 for at, row in enumerate(rows)):
        return {row[0] for row in rows[::2]}
    own = [[cell for row in block for cell in row] for block in blocks]
    if len(own) % 2 == 0 and all((len(cells) > 1) == at % 2 for at, cells in enumerate(own)):
        return {cells[0] for cells in own[::2] if own[2:] or _stand_out([own[0] + own[1]])}
    is_regular = len(own) > 2 and min(map(len, own)) >= USUAL_LENGTHS[0]
    if len(own) > 1 and min(map(len, own)) > 1 and (is_regular or _stand_out(own)):
        return {cells[0] for cells in own}
    return set()


def _over_bullets(rows: Grid) -> set[Typed]:
    """The lines with no number or bullet, if each has several under it that have one."""
    cells = [row[0] for row in rows if not MESSAGE_HEADING.match(row[0].text)]
    marks = "".join("-" if BULLET.match(cell.text) else "T" for cell in cells)
    is_outline = re.fullmatch("(?:T--+)+", marks) and all(len(row) == 1 for row in rows)
    return {cell for cell in cells if is_outline and not BULLET.match(cell.text)}


def _title_in(row: Row) -> tuple[Typed, Row] | None:
    """The title that a line starts with, and the words after it."""
    if not _is_wide(row) and MARKED_TITLE.fullmatch(_text(row)):
        return _unmarked(row[0]._replace(text=_text(row))), []
    if both := TITLED_ENTRY.fullmatch(row[0].text):
        title = row[0]._replace(text=both[1].strip("* "))
        return title, [row[0]._replace(text=both[2]), *row[1:]]
    return None
