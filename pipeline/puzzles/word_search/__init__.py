"""Word searches: every word of a list is in the grid exactly once."""

from pipeline.puzzles.deferred import deferred_family, deferred_part
from pipeline.puzzles.family import Option
from pipeline.puzzles.family.supplier import Form
from pipeline.puzzles.word_search.kinds import KINDS
from pipeline.puzzles.word_search.model import NAME
from pipeline.puzzles.word_search.play import WordSearchPlay

OPTIONS = (
    Option("words", "A word search's words: a built-in list, a list or a file.", form=Form.LISTS),
    Option("avoid", "Words that a word search must not spell by chance.", form=Form.LISTS),
    Option("message", "What a word search's first unused letters spell.", form=Form.TEXT),
)
SUPPLIER = deferred_part(NAME, "supplier", "Supplier")

FAMILY = deferred_family(KINDS, WordSearchPlay(), options=OPTIONS, supplier=SUPPLIER)
