"""Small packs, in memory."""

from functools import cache

import pipeline
from pipeline.book.classroom.model import Handout
from pipeline.book.model import Listing
from pipeline.figure import Text, placed
from pipeline.products.classes.pages import pack_of, sheet_style
from pipeline.products.styling import style_for

SMALL, MIXED = ("4", "4"), ("6", "maze", "futoshiki", "apart")
LONG = "Maximiliana Alexandra Featherstonehaugh-Cholmondeley de la Cruz y Fernández"


@cache
def _puzzles(kind):
    choice = {"size": kind} if kind.isdigit() else {"puzzle": kind}
    return list(pipeline.generate(level="easy", count=12, seed="a", jobs=1, **choice))


def handouts(names, kinds=SMALL, **more):
    def listings(sheet):
        chosen = (_puzzles(kind)[(sheet * len(kinds) + at) % 12] for at, kind in enumerate(kinds))
        return [Listing(puzzle, number) for number, puzzle in enumerate(chosen, 1)]

    more["sections"] = range(len(kinds))
    return [Handout(name, listings(sheet), **more) for sheet, name in enumerate(names)]


def config_of(halved=False, **settings):
    return pipeline.load_config(
        {"title": "Friday", "class": {"count": 1, "sheets_per_page": 1 + halved}} | settings
    )


def packed(dealt, week=0, halved=False, **settings):
    config = config_of(halved, **settings)
    pack = pack_of(config, dealt, week)
    return pack, sheet_style(pack, style_for(config))


def texts(page):
    """Each text, with where it is."""
    items = placed(page.figure.items)
    return [(item, place(item.x, item.y)) for item, place in items if isinstance(item, Text)]


def words(page):
    return " ".join(item.text for item, _ in texts(page))


def are_apart(boxes):
    return not any(
        a.x < b.right - 0.01
        and b.x < a.right - 0.01
        and a.y < b.bottom - 0.01
        and b.y < a.bottom - 0.01
        for at, a in enumerate(boxes)
        for b in boxes[:at]
    )
