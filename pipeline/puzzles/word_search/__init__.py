"""Word searches: every word of a list is in the grid exactly once."""

from pipeline.puzzles.family import Family, Option
from pipeline.puzzles.supply import Form
from pipeline.puzzles.word_search.codec import WordSearchCodec, WordSearchNotation
from pipeline.puzzles.word_search.drawing import WordSearchDrawing
from pipeline.puzzles.word_search.generator import WordSearchMaker
from pipeline.puzzles.word_search.grader import WordSearchGrader
from pipeline.puzzles.word_search.model import NAME
from pipeline.puzzles.word_search.rules import WordSearchRules
from pipeline.puzzles.word_search.supplier import WordSupplier
from pipeline.puzzles.word_search.teaching import WordSearchPlay, WordSearchWording

FAMILY = Family(
    NAME,
    WordSearchRules(),
    WordSearchMaker(),
    (WordSearchGrader(),),
    WordSearchCodec(),
    WordSearchNotation(),
    WordSearchDrawing(),
    WordSearchWording(),
    WordSearchPlay(),
    (
        Option(
            "words", "A word search's words: a built-in list, a list or a file.", form=Form.LISTS
        ),
        Option("avoid", "Words that a word search must not spell by chance.", form=Form.LISTS),
        Option("message", "What a word search's first unused letters spell.", form=Form.TEXT),
    ),
    WordSupplier(),
)
