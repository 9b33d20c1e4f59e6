"""How to play: as pages with worked pictures, or in brief."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import beside, centred, stack
from pipeline.book.frame import Frame
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.panel_pages import Topic, panel_pages, text_size
from pipeline.book.parts.panels import heading, panel_of
from pipeline.book.parts.teaching import (
    GAP,
    MIN_COLUMN_EMS,
    check_room,
    fitted,
    padded,
    steps_of,
    titled,
    together,
)
from pipeline.book.style import Style
from pipeline.figure import Box, Figure
from pipeline.puzzles.drawing.diagram import diagram, min_diagram_width
from pipeline.puzzles.model import Board, Marks
from pipeline.puzzles.registry import family_of

EXAMPLE_WIDTH = 124.0
CHILD_SHARE = 0.85  # of the body's size, for a brief rule
WORKED_SHARE = 0.23  # of the page's width: the least that a worked picture should have


class Game(NamedTuple):
    """One family's variant in one set of symbols."""

    boards: Sequence[Board]  # one of each size
    sample: Listing  # a small puzzle to work


@dataclass(frozen=True)
class HowToPlay:
    games: Sequence[Game]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        if style.theme.instructions == "worked":
            topics, wanted = list(_topics(self.games, body, style)), body.width * WORKED_SHARE
            if pages := panel_pages(topics, wanted, style.words("book.rules"), body, style):
                return pages
        # The examples are as large as they can be while the rules still take one page.
        for width in (body.width * 0.46, body.width * 0.32, EXAMPLE_WIDTH):
            said: set[str] = set()
            blocks = [b for game in self.games for b in _rules(game, width, body, style, said)]
            if stack(blocks, GAP * 1.4).height <= body.height:
                break
        return flowed(blocks, body.height, GAP * 1.4, style.words("book.rules"))


def brief_rules(
    listings: Sequence[Listing], wanted: bool | None, width: float, style: Style
) -> Figure | None:
    """For a sheet or a column."""
    texts = dict.fromkeys(brief_rule(listing, wanted, style) for listing in listings)
    lines = [style.text.paragraph(text, width, brief_size(style)) for text in texts if text]
    return stack(lines, 3) if lines else None


def brief_rule(listing: Listing, wanted: bool | None, style: Style) -> str:
    """By default, only of a puzzle that needs a label to be known."""
    board, words = listing.puzzle.board, style.words
    wording = family_of(board).wording
    if not (wanted or (wanted is None and wording.label(board, words))):
        return ""
    rules = wording.instructions([board], words, style.drawing_with(listing.symbols))
    return words.labelled(rules.title, rules.paragraphs[0])


def brief_size(style: Style) -> float:
    size = style.sizes.small + 0.5
    return max(size, style.sizes.body * CHILD_SHARE) if style.words.voice == "child" else size


def _topics(games: Sequence[Game], body: Box, style: Style) -> Iterator[Topic]:
    """A rule is worked once, however many of a family's games have it. Each has its own example."""
    told: dict[str, set[str]] = {}
    for turn, game in enumerate(games):
        sample, options = game.sample.puzzle, style.drawing_with(game.sample.symbols)
        first, wording = steps_of(sample, style, options)[0], family_of(sample.board).wording
        title, aim, rules = wording.worked_rules(game.boards, sample, first, style.words, options)
        said = told.setdefault(sample.board.family, set())
        fresh = [
            rule._replace(marks=fitted(rule.marks, rule.board, options, body))
            for rule in rules
            if rule.text not in said or rule.board == sample.board
        ]
        said.update(rule.text for rule in rules)
        yield Topic(
            heading(title, aim, body.width, text_size(body, style), style, turn),
            [panel_of(rule, number, options, style) for number, rule in enumerate(fresh, 1)],
        )


def _rules(game: Game, width: float, body: Box, style: Style, said: set[str]) -> list[Figure]:
    """One family's rules, beside or above a small puzzle's first step and its solution."""
    sample, words = game.sample.puzzle, style.words
    family, options = family_of(sample.board), style.drawing_with(game.sample.symbols)
    step = steps_of(sample, style, options)[0]
    marks = fitted(Marks.of(step), sample.board, options, body)
    least = min_diagram_width(sample.board, marks, options)
    width = min(body.width - 4, max(least, width))
    check_room(least, body)
    figures = {
        "book.example": diagram(sample.board, marks, width, options),
        "book.example_solved": family.drawing.draw(sample.board, width, options, sample.solution),
    }
    pictures = [
        padded(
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
    rules = family.wording.instructions(game.boards, words, options)
    fresh = [text for text in rules.paragraphs if text not in said]
    said.update(fresh)
    texts = [*fresh, words.labelled(words("book.example"), step.text)]
    text = titled(rules.title, texts, column, style)
    if alongside:
        return [beside([text, pair], GAP * 1.3)]
    rows = [pair] if pair.width <= body.width else pictures
    return together([text, *(centred(row, body.width) for row in rows)], body)
