"""A config's cover."""

from collections.abc import Sequence

from pipeline.book.captions import kind_title
from pipeline.book.cover import CoverDesign
from pipeline.book.model import Listing
from pipeline.config.plan import Config
from pipeline.products.samples import Samples
from pipeline.products.styling import words_for

MOST_ON_THE_BACK = 3


def cover_design(config: Config, listings: Sequence[Listing]) -> CoverDesign:
    """The front shows the kind that the book has most of, and the back its first few kinds."""
    settings, samples = config.settings, Samples(listings)
    cover, seed, words = settings.cover, settings.seed + settings.title, words_for(config)
    kinds = [(each.puzzle.board.family, each.puzzle.board.size) for each in listings]
    commonest = listings[kinds.index(max(dict.fromkeys(kinds), key=kinds.count))]
    each_kind = list({kind_title(each.puzzle.board, words): each for each in listings}.values())
    return CoverDesign(
        cover.colour,
        cover.blurb,
        config.folder / cover.image if cover.image else None,
        cover.barcode,
        settings.large_print,
        samples.like(commonest, seed),
        [samples.like(each, f"{seed}back") for each in each_kind[:MOST_ON_THE_BACK]],
    )
