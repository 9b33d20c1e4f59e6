"""Tells how the lists in a table are laid out."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from pipeline.puzzles.supply import TitledList, Typed

Row = list[Typed]
Grid = list[Row]

NOTHING = Typed("")
TITLES = "title|theme|topic|category|list|puzzle|name|week|titel|thema|titre|thème|t[ií]tulo|titolo|tema|제목|주제|タイトル|テーマ"  # noqa: E501
WORDS = "words?|word ?list|answers?|terms?|vocabulary|spellings?|wort|wörter|mots?|palabras?|parol[ae]|palavras?|단어|낱말|単語"  # noqa: E501
TITLE_HEADING = re.compile(rf"(?i)(?:puzzle |list )?(?:{TITLES})s?:?")
WORD_HEADING = re.compile(rf"(?i)(?:{WORDS})[ _#]*\d*:?")
ASIDE_HEADING = re.compile(r"(?i)(?:clue|definition|meaning|hint|note|comment|translation)s?")
MESSAGE_HEADING = re.compile(r"(?i)(?:hidden |secret )?message")
MARKED_TITLE = re.compile(r"(?i)#+ *(.*?)[ #]*|title *: *(.*)|\[(.*)\]|\*\*(.*?):?\*\*:?|(.*):")
TITLED_ENTRY = re.compile(r"(?is)(?!(?:hidden |secret )?message *:|title *:)([^:]+): *(\S.*)")
BULLET = re.compile(r"^(?:\d{1,4}[.)] ?|[-*•·–] )(?=[^\W\d])")
NUMBER = re.compile(r"#|(?i:no|nr|id)\.?|\d+[.)]?")
RULE = re.compile(r"[\s=_+|:*-]*")
MESSAGE = "message: "  # starts an entry that is no word


def lists_in(grid: Grid, name: str) -> tuple[list[TitledList], list[Typed]]:
    """The lists, and what is left out. `name` is the title of a sheet."""
    grid = [[NOTHING if RULE.fullmatch(cell.text) else cell for cell in row] for row in grid]
    left_out: list[Typed] = []
    lists = [each for each in _lists(_trimmed(grid), bool(name), left_out) if each.entries]
    if name and len(lists) == 1 and not lists[0].title.text:
        title, entries, _ = lists[0]
        is_headed = entries[0].text.casefold() == name.casefold() and len(entries) > 1
        lists = [TitledList(title._replace(text=name), entries[is_headed:])]
    return lists, left_out


def _filled(cells: Sequence[Typed]) -> Row:
    return [cell for cell in cells if cell.text]


def _turned(grid: Grid) -> Grid:
    return [list(column) for column in zip_longest(*grid, fillvalue=NOTHING)]


def _trimmed(grid: Grid) -> Grid:
    """Without columns that are empty or only number the rows."""

    def is_numbering(column: Row) -> bool:
        cells = _filled(column)
        return all(NUMBER.fullmatch(cell.text) for cell in cells[len(cells) > 2 :])

    columns = [column for column in _turned(grid) if _filled(column)]
    return _turned([each for each in columns if len(columns) == 1 or not is_numbering(each)])


def _lists(grid: Grid, is_named: bool, left_out: list[Typed]) -> Iterator[TitledList]:
    blocks = [list(rows) for has_any, rows in groupby(grid, lambda r: bool(_filled(r))) if has_any]
    rows = [row for block in blocks for row in block]
    wide = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), None)
    if wide is None:
        yield from _from_lines(blocks, left_out)
    elif any(map(_is_heading, rows[wide : wide + 1])):
        left_out += (cell for row in rows[:wide] for cell in _filled(row))
        yield from _from_table(rows[wide], rows[wide + 1 :], left_out)
    elif _is_typed(rows, wide):
        yield from _from_lines(blocks, left_out)
    else:
        left_out += (cell for row in rows[:wide] for cell in _filled(row))
        rows = [row for row in rows[wide:] if not _is_comment(row, left_out)]
        if _is_by_rows(rows):
            yield from (_titled(_filled(row)) for row in rows)
        elif _is_by_pairs(rows):
            yield from _from_table([Typed("title"), Typed("word")], rows, left_out)
        else:
            yield from (_titled(_filled(column)) for column in _turned(rows) if _filled(column))


def _is_comment(row: Row, left_out: list[Typed]) -> bool:
    is_comment = _filled(row)[0].text.startswith(("# ", "//"))
    left_out += _filled(row)[:is_comment]
    return is_comment


def _is_typed(rows: Grid, wide: int) -> bool:
    """Lines of words with commas between, under or after titles, and no table."""
    counts = [len(_filled(row)) for row in rows]
    firsts = [_filled(row)[0].text for row in rows]
    takes_turns = wide == 1 and {*counts[::2]} == {1} and min(counts[1::2]) > 1
    is_marked = any(
        (TITLED_ENTRY.fullmatch(text) and count > 1)
        or (MARKED_TITLE.fullmatch(text) and count == 1)
        for text, count in list(zip(firsts, counts, strict=True))[max(0, wide - 1) :]
        if not text.startswith("#") or counts[wide:].count(1) > 1
    )
    return takes_turns or is_marked or sum(count > 1 for count in counts) == 1


def _is_heading(row: Row) -> bool:
    """A row such as `Title, Word 1, Word 2` or `Word, Clue`, and not `Week 1, Week 2`."""
    texts = [cell.text for cell in _filled(row)]
    has_words = any(map(WORD_HEADING.fullmatch, texts))
    return has_words or bool(TITLE_HEADING.fullmatch(texts[0]) and NUMBER.fullmatch(texts[1]))


def _is_by_pairs(rows: Grid) -> bool:
    """Two columns, of which the first says again and again which list the second is in."""
    firsts = [row[0].text for row in rows]
    return len(rows[0]) == 2 and all(firsts) and len({*firsts}) <= len(firsts) / 2


def _is_by_rows(rows: Grid) -> bool:
    """Lists end raggedly. Failing that, titles are written unlike words, or lists are long."""
    if any("\n" in cell.text or "," in cell.text for row in rows for cell in row[1:2]):
        return all(len(_filled(row)) == 2 for row in rows)  # a cell holds the whole list
    as_rows, as_columns = _merit(rows), _merit(_turned(rows))
    return as_rows > as_columns


def _merit(lists: Grid) -> tuple[bool, int, bool]:
    def style(cell: Typed) -> tuple[bool, bool, bool]:
        return cell.text[0].isupper(), cell.text.isupper(), cell.text[-1].isdigit()

    own = [_filled(each) for each in lists]
    has_no_gaps = all(each[: len(cells)] == cells for each, cells in zip(lists, own, strict=True))
    usual = [style(cell) for cells in own[1:] for cell in cells[1:]]
    common = max({*usual} or {(False,) * 3}, key=lambda each: (usual.count(each), each))
    stands_out = sum(style(cells[0]) != common for cells in own[1:] if cells) > len(own[1:]) / 2
    return has_no_gaps, stands_out, len(lists[0]) > len(lists) + 1


def _titled(cells: Row) -> TitledList:
    title, *rest = cells
    marked = MARKED_TITLE.fullmatch(title.text)
    text = next(filter(None, marked.groups()), "") if marked else title.text
    return TitledList(title._replace(text=" ".join(text.split())), _entries(rest))


def _entries(cells: Sequence[Typed]) -> tuple[Typed, ...]:
    return tuple(
        cell._replace(text=BULLET.sub("", text.strip()))
        for cell in cells
        for text in ([cell.text] if ":" in cell.text else re.split("[,;\n、]", cell.text))
        if text.strip()
    )


def _from_table(heading: Row, rows: Grid, left_out: list[Typed]) -> Iterator[TitledList]:
    """Under headings, a row holds a whole list or one word of it. An empty title is as above."""

    def columns(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, cell in enumerate(heading) if pattern.fullmatch(cell.text)]

    titles, messages, words = (
        columns(TITLE_HEADING),
        columns(MESSAGE_HEADING),
        columns(WORD_HEADING),
    )
    words += [
        at
        for at, cell in enumerate(heading)
        if at > min(words or titles) and (not cell.text or cell.text.isdigit())
    ]
    titles = sorted(titles, key=lambda at: heading[at].text.lower() != "title")[:1]
    if not titles and words[0] == 1 and not ASIDE_HEADING.fullmatch(heading[0].text):
        titles = [0]
    used = {*titles, *messages, *words}
    left_out += _filled([cell for at, cell in enumerate(heading) if at not in used])
    lists: dict[str, tuple[Typed, dict[Typed, None]]] = {}
    title = heading[words[0]]._replace(text="")
    for row in rows:
        if [c.text for c in row] == [c.text for c in heading] or _is_comment(row, left_out):
            continue
        title = next((row[at] for at in titles if row[at].text), title)
        entries = lists.setdefault(title.text, (title, {}))[1]
        entries |= dict.fromkeys(_entries([row[at] for at in words]))
        for cell in _filled([row[at] for at in messages]):
            entries[title._replace(text=MESSAGE + cell.text, line=lists[title.text][0].line)] = None
    return (TitledList(title, tuple(entries)) for title, entries in lists.values())


def _from_lines(blocks: list[Grid], left_out: list[Typed]) -> Iterator[TitledList]:
    """Titles are marked, or else each heads a block that an empty line ends."""
    rows = [_filled(row) for block in blocks for row in block]
    if len(rows) > 1 and len(rows[0]) == 1 and WORD_HEADING.fullmatch(rows[0][0].text):
        left_out += rows.pop(0)
        blocks = [blocks[0][1:], *blocks[1:]]
    is_marked = any(_title_in(row) for row in rows)
    starts = {_filled(block[0])[0] for block in blocks if block}
    has_titles = (
        not is_marked
        and len(blocks) > 1
        and all(
            len(_filled(block[0])) == 1 and sum(len(_filled(row)) for row in block) > 2
            for block in blocks
            if block
        )
    )
    title, cells = (rows[0][0]._replace(text="") if rows else NOTHING), list[Typed]()
    for row, after in zip_longest(rows, rows[1:]):
        heads_a_row = not is_marked and len(row) == 1 and after is not None and len(after) > 1
        if own := _title_in(row) or (
            (heads_a_row or (has_titles and row[0] in starts)) and (row[0].text, [])
        ):
            left_out += [title] * bool(title.text and not cells)
            yield TitledList(title, _entries(cells))
            title, cells = row[0]._replace(text=own[0]), own[1]
        else:
            cells += row
    left_out += [title] * bool(title.text and not cells)
    yield TitledList(title, _entries(cells))


def _title_in(row: Row) -> tuple[str, Row] | None:
    """The title that a line starts with, and the words after it."""
    is_whole = row[0].text.startswith("#") or len(row) == 1
    if is_whole and (marked := MARKED_TITLE.fullmatch(", ".join(cell.text for cell in row))):
        return next(filter(None, marked.groups()), ""), []
    if both := TITLED_ENTRY.fullmatch(row[0].text):
        return both[1].strip("* "), [row[0]._replace(text=both[2]), *row[1:]]
    return None
