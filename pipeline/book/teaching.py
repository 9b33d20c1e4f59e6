"""Rules, lessons and hints."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pipeline.book.blocks import beside, space, stack
from pipeline.book.leaves import UnnumberedPage, flowed
from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.catalog.examples import examples, nearest_kind
from pipeline.errors import refuse
from pipeline.figure import Box, Figure
from pipeline.puzzles.diagram import diagram, min_diagram_width, position_before
from pipeline.puzzles.making import puzzle_from_id
from pipeline.puzzles.model import CLASSIC, Board, DrawingOptions, Puzzle, Step
from pipeline.puzzles.registry import FAMILIES, family_of, grader_of

GAP = 16.0
EXAMPLE_WIDTH = 124.0
LESSON_WIDTH = 198.0
MIN_COLUMN_EMS = 16  # text beside a diagram needs this much room
MAX_LESSON_COLUMNS = 9


def steps_of(puzzle: Puzzle, style: Style, options: DrawingOptions) -> list[Step]:
    return grader_of(puzzle).explain(puzzle.board, puzzle.solution, style.words, options)


def key_step(puzzle: Puzzle, steps: Sequence[Step]) -> Step | None:
    """The first use of the hardest technique. A puzzle beyond the techniques has none."""
    if puzzle.grade.level is None:
        return None
    return next((step for step in steps if puzzle.grade.hardest in (None, step.technique)), None)


def rules_pages(
    listings: Sequence[Listing], body: Box, style: Style, in_book: set[int]
) -> list[UnnumberedPage]:
    groups: dict[tuple[str, str, str], dict[tuple[int, int], Listing]] = {}
    for listing in listings:
        board = listing.puzzle.board
        sizes = groups.setdefault((board.family, board.variant, listing.symbols), {})
        sizes.setdefault((board.size, board.gap), listing)
    families = [[sizes[key] for key in sorted(sizes)] for sizes in groups.values()]
    # The examples are as large as they can be while the rules still take one page.
    for width in (body.width * 0.46, body.width * 0.32, EXAMPLE_WIDTH):
        said: set[str] = set()
        blocks = [b for each in families for b in _rules(each, width, body, style, in_book, said)]
        if stack(blocks, GAP * 1.4).height <= body.height:
            break
    return flowed(blocks, body.height, GAP * 1.4, style.words("book.rules"))


def brief_rules(
    listings: Sequence[Listing], wanted: bool | None, width: float, style: Style
) -> Figure | None:
    """For a sheet or a column. By default, only of the puzzles that need a label to be known."""
    texts: dict[str, None] = {}
    for listing in listings:
        board = listing.puzzle.board
        family = family_of(board)
        if wanted or (wanted is None and family.wording.label(board, style.words)):
            rules = family.wording.instructions(
                [board], style.words, style.drawing_with(listing.symbols)
            )
            texts[f"{rules.title}: {rules.paragraphs[0]}"] = None
    return (
        stack((style.text.paragraph(text, width, style.sizes.small + 0.5) for text in texts), 3)
        if texts
        else None
    )


def _rules(
    listings: list[Listing],
    width: float,
    body: Box,
    style: Style,
    in_book: set[int],
    said: set[str],
) -> list[Figure]:
    """One family's rules, beside or above a small puzzle's first step and its solution."""
    first, words = listings[0], style.words
    family, options = family_of(first.puzzle.board), style.drawing_with(first.symbols)
    kind = nearest_kind(first.puzzle.board)
    sample = next(examples(kind, 1, in_book), first.puzzle)
    step = steps_of(sample, style, options)[0]
    least = max(
        min_diagram_width(sample.board, step, options),
        family.drawing.min_width(sample.board, options, solved=False),
    )
    width = min(body.width - 4, max(least, width))
    _check_room(least, body)
    figures = {
        "book.example": diagram(sample.board, step, width, options),
        "book.example_solved": family.drawing.draw(sample.board, width, options, sample.solution),
    }
    pictures = [
        _padded(
            stack(
                [
                    figure,
                    style.text.paragraph(words(key), width, style.sizes.small, anchor="middle"),
                ],
                5,
            )
        )
        for key, figure in figures.items()
    ]
    pair = beside(pictures, GAP * 0.75)
    column = body.width - pair.width - GAP * 1.3
    alongside = column >= MIN_COLUMN_EMS * style.sizes.body
    column = column if alongside else body.width
    rules = family.wording.instructions(
        [listing.puzzle.board for listing in listings], words, options
    )
    fresh = [text for text in rules.paragraphs if text not in said]
    said.update(fresh)
    texts = [*fresh, f"{words('book.example')}: {step.text}"]
    text = _titled(rules.title, texts, column, style)
    if alongside:
        return [beside([text, pair], GAP * 1.3)]
    rows = [pair] if pair.width <= body.width else pictures
    return _together([text, *(_centred(row, body) for row in rows)], body)


def lesson_pages(
    listings: Sequence[Listing], body: Box, style: Style, in_book: set[int]
) -> list[UnnumberedPage]:
    """A lesson for each technique that these puzzles use."""
    users: dict[tuple[str, str], Listing] = {}
    for listing in listings:
        for technique in listing.puzzle.grade.techniques:
            users.setdefault((listing.puzzle.board.family, technique), listing)
    intro = f"{style.words('book.lessons_intro')} {style.words('book.legend')}"
    blocks = [style.text.paragraph(intro, body.width)]
    for family in FAMILIES.values():
        for technique in family.grader().techniques:
            if user := users.get((family.name, technique)):
                blocks += _lesson(technique, user, LESSON_WIDTH, body, style, in_book)
    return flowed(blocks, body.height, GAP, style.words("book.lessons"))


def chapter_lesson(
    technique: str, listing: Listing, heading: str, body: Box, style: Style, in_book: set[int]
) -> list[UnnumberedPage]:
    width = min(body.width * 0.8, body.height * 0.56)
    blocks = _lesson(technique, listing, width, body, style, in_book, heading)
    notes = f"{style.words('book.legend')} {style.words('book.lessons_intro')}"
    return flowed(
        [*blocks, style.text.paragraph(notes, body.width, max(style.sizes.small, 9))],
        body.height,
        GAP,
        heading,
    )


def _lesson(
    technique: str,
    user: Listing,
    width: float,
    body: Box,
    style: Style,
    in_book: set[int],
    heading: str = "",
) -> list[Figure]:
    words = style.words
    board, step, options = _position(technique, user, style, in_book)
    least = max(
        min_diagram_width(board, step, options),
        family_of(board).drawing.min_width(board, options, solved=False),
    )
    _check_room(least, body)
    width = min(body.width - 4, max(least, width * min(1, board.columns / 7)))
    picture = _padded(diagram(board, step, width, options))
    texts = [words(f"lesson.{technique}"), f"{words('book.in_diagram')}: {step.text}"]
    name = words(f"technique.{technique}")
    column = body.width - picture.width - GAP
    if column >= MIN_COLUMN_EMS * style.sizes.body and not heading:
        return [beside([picture, _titled(name, texts, column, style)], GAP)]
    intro = _titled("" if name == heading else name, texts[:1], body.width, style)
    return _together(
        [intro, _centred(picture, body), style.text.paragraph(texts[1], body.width)], body
    )


def _position(
    technique: str, user: Listing, style: Style, in_book: set[int]
) -> tuple[Board, Step, DrawingOptions]:
    """A real position with this technique. A puzzle from the book is the last resort."""
    own, family = user.puzzle, family_of(user.puzzle.board)
    kind = nearest_kind(own.board)
    if own.board.variant != CLASSIC or own.board.columns > MAX_LESSON_COLUMNS:
        kind = family.maker.kinds[0]
    level = min(max(kind.levels), max(family.grader().techniques[technique], 2))
    shown = (
        [puzzle_from_id(family.grader().showcases[technique])]
        if technique in family.grader().showcases
        else []
    )
    others = chain(shown, examples(kind, level, in_book))
    puzzle = next((each for each in others if technique in each.grade.techniques), own)
    options = style.drawing_with(
        user.symbols if user.symbols in family.drawing.symbol_sets(puzzle.board.size) else "digits"
    )
    steps = steps_of(puzzle, style, options)
    index = next(index for index, step in enumerate(steps) if step.technique == technique)
    return position_before(puzzle.board, steps, index), steps[index], options


def hint_pages(listings: Sequence[Listing], body: Box, style: Style) -> list[UnnumberedPage]:
    blocks = chain(
        [style.text.paragraph(style.words("book.hints_intro"), body.width), space(0)],
        _hints(listings, body, style),
    )
    return flowed(blocks, body.height, style.sizes.body * 0.55, style.words("book.hints"))


def _hints(listings: Sequence[Listing], body: Box, style: Style) -> Iterator[Figure]:
    words, size = style.words, style.sizes.body
    indent = style.text.width(str(listings[-1].number), size, "black") + size
    for listing in listings:
        step = key_step(
            listing.puzzle, steps_of(listing.puzzle, style, style.drawing_with(listing.symbols))
        )
        sentence = (
            f"{words(f'technique.{step.technique}')}: {step.text}"
            if step
            else words("book.no_hint")
        )
        text = style.text.paragraph(sentence, body.width - indent)
        number = style.text.paragraph(
            str(listing.number), indent - size + 0.1, size, "black", "end"
        )
        yield beside([number, text], size - 0.1)


def _titled(title: str, texts: Iterable[str], width: float, style: Style) -> Figure:
    heading = [style.text.paragraph(title, width, style.sizes.strong, "black")] if title else []
    return stack(
        [*heading, *(style.text.paragraph(text, width) for text in texts)], style.sizes.body * 0.5
    )


def _padded(figure: Figure) -> Figure:
    """Room for the half of a grid's outer line that lies outside it."""
    return Figure(figure.width + 4, figure.height + 4, (figure.at(2, 2),))


def _centred(figure: Figure, body: Box) -> Figure:
    return Figure(body.width, figure.height, (figure.at((body.width - figure.width) / 2, 0),))


def _together(blocks: list[Figure], body: Box) -> list[Figure]:
    whole = stack(blocks, GAP * 0.7)
    return [whole] if whole.height <= body.height else blocks


def _check_room(width: float, body: Box) -> None:
    if width > body.width - 4:
        mend = "Use a larger page, or switch off 'rules', 'hints' and 'lesson'."
        raise refuse("The page is too narrow for the diagrams that teach these puzzles.", mend)
