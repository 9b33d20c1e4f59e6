"""Checks a word search's record by brute force. It shares no code with the product."""

import unicodedata

WAYS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def folded(word):
    """For Latin, Cyrillic and Hangul."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", word).upper()))


def runs(rows, length, initials):
    """Every straight run of so many cells, in all eight directions."""
    for top in range(len(rows)):
        for left in range(len(rows[0])):
            for down, across in WAYS if rows[top][left] in initials else ():
                bottom, right = top + down * (length - 1), left + across * (length - 1)
                if 0 <= bottom < len(rows) and 0 <= right < len(rows[0]):
                    yield [(top + down * at, left + across * at) for at in range(length)]


def find(rows, words):
    """Each word's places, as lists of cells."""
    found = {word: [] for word in words}
    for length in {len(word) for word in words}:
        for cells in runs(rows, length, {word[0] for word in words if len(word) == length}):
            own = found.get("".join(rows[row][column] for row, column in cells))
            if own is not None and cells[::-1] not in own:
                own.append(cells)
    return found


def placed(record, fold=folded):
    """The cells of each word, which is there once and where the solution says."""
    rows, words = record["givens"], [fold(word) for word in record["words"]]
    assert [len(row) for row in rows] == [record["size"]] * record["size"]
    found = find(rows, words)
    assert [each["word"] for each in record["solution"]] == record["words"]
    for word, told in zip(words, record["solution"], strict=True):
        (cells,) = found[word]
        assert {cells[0], cells[-1]} == {tuple(told["start"]), tuple(told["end"])}
        assert rows[told["start"][0]][told["start"][1]] == word[0]
    return [found[word][0] for word in words]


def leftover(record):
    used = {cell for cells in placed(record) for cell in cells}
    cells = ((r, c) for r in range(record["size"]) for c in range(record["size"]))
    return "".join(record["givens"][r][c] for r, c in cells if (r, c) not in used)


def accidents(record, unwanted):
    """Those of these words that the grid spells, other than inside one listed word."""
    own = [set(cells) for cells in placed(record)]
    found = find(record["givens"], unwanted)
    return [w for w in found for cells in found[w] if not any(o >= set(cells) for o in own)]
