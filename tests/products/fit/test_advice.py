"""Advice is followed as a user would follow it: from the words of the message alone."""

import datetime as dt
import random
import re
from copy import deepcopy

import pytest
import yaml

import pipeline
from pipeline.book.misfit import Misfit
from pipeline.catalog.workers import Workers
from pipeline.products.design import printer_for
from pipeline.products.draft import Drafter
from pipeline.products.handoff import make_cover
from pipeline.progress import quietly
from tests.support import refusal, write

BASE = {"level": "easy", "count": 2, "seed": "advice"}
LONG = "The Really Quite Extraordinarily Long Collection of Puzzles for Rainy Days "
PLAYER = "https://example.org/play/"
START = dt.date(2027, 1, 4)
SPREAD = 12
TINY = {"page": "60x110mm", "size": 4, "count": 1, "show_id": False, "show_level": False}
STEP = re.compile(
    r"(?:set '(?P<line>[^']+)'|remove '(?P<gone>\w+)'|shorten '(?P<text>\w+)')"
    r"(?: in section (?P<section>\d+)| under '(?P<group>\w+)')?(?: to (?P<most>\d+) characters)?"
    r"|shorten the pupils' names to (?P<names>\d+) characters"
    r"|keep only the first (?:(?P<kept>\d+) sections|section)",
    re.IGNORECASE,
)


def make(settings):
    if "daily" in settings:
        config = write("feed.yaml", yaml.safe_dump(settings))
        return pipeline.build_daily(config, date=START, through=START + dt.timedelta(1))
    if "class" in settings:
        return pipeline.build_book(settings)
    config = pipeline.load_config(settings)
    printer = printer_for(config) if "print" in settings else None
    with_cover = "cover" in settings
    draft = Drafter(config, printer, Workers(1), quietly, with_cover=with_cover).drawn()
    return with_cover and make_cover(draft, printer, len(draft.book.pages))


def followed(settings, offer):
    assert re.fullmatch(r"(, | and |\.)*", STEP.sub("", offer)), offer
    settings = deepcopy(settings)
    for step in STEP.finditer(offer):
        holder = settings[step["group"]] if step["group"] else settings
        if step["section"]:
            holder = settings["sections"][int(step["section"]) - 1]
        if step["line"]:
            holder |= yaml.safe_load(step["line"])
        elif step["gone"]:
            del holder[step["gone"]]
        elif step["text"]:
            holder[step["text"]] = holder[step["text"]][: int(step["most"])]
        elif step["names"]:
            holder["class"] = [name[: int(step["names"])] for name in holder["class"]]
        else:
            del holder["sections"][int(step["kept"] or 1) :]
    return settings


def follow_all(settings):
    """The refusal, if there is one, once each of its offers has been seen to build."""
    try:
        make(settings)
    except Misfit as error:
        problem = error.problems[0]
    else:
        return ""
    for offer in problem.mend.split(". Or "):
        make(followed(settings, offer))
    return str(problem)


def test_hiding_the_id_is_offered_where_it_is_enough():
    settings = {"title": "T", "print": "kdp", "page": "A5", "layout": {"solutions_per_page": 12}}
    assert "set 'show_id: false'" in follow_all(BASE | settings)


def test_a_sections_own_layout_is_changed_where_it_is_set():
    sections = [{"count": 1}, {"count": 1, "layout": 6}]
    message = follow_all(BASE | {"page": "A6", "layout": 1, "sections": sections})
    assert re.search(r"Set 'layout: \d' in section 2", message)


@pytest.mark.parametrize(
    ("cause", "settings"),
    [
        ("do not fit", {"class": 2, "large_print": True, "count": 6, "page": "B5"}),
        ("do not fit", {"class": 2, "large_print": True, "count": 6, "layout": 6, "page": "A5"}),
        ("room for 1", {"class": 2, "layout": 1}),
        ("for one pupil", {"class": 2, "count": 30, "large_print": True}),
        ("for one pupil", {"class": 1, "size": 4, "sections": [{"count": 1} for _ in range(8)]}),
        ("too long for the sheet", {"class": ["Al", LONG * 2], "count": 1, "page": "A5"}),
        ("Not even one", {"size": 16, "count": 1, "page": "A6", "large_print": True}),
        ("no room", {"page": {"size": "A6", "margin": "50mm"}}),
        ("margins of at least", {"print": "lulu", "page": {"margin": "8mm"}}),
        ("inside margin", {"print": "kdp", "page": {"size": "6x9in", "margin": "7mm"}}),
        ("at most 30", {"print": {"figures": {"max_pages": 30}}, "count": 40, "layout": 1}),
        ("heading", {"page": "A6", "sections": [{"title": LONG * 3}]}),
        ("title page", TINY | dict.fromkeys(("title", "subtitle", "author"), "W" * 300)),
        (
            "copyright page",
            TINY
            | {
                "author": "W" * 300,
                "title": "W" * 300,
                "title_page": False,
                "copyright_page": True,
            },
        ),
        ("How to play", TINY | {"rules": True}),
        ("Techniques", TINY | {"hints": True}),
        (
            "author's name",
            {
                "title": "T",
                "author": "W" * 300,
                "print": "kdp",
                "page": "4x6in",
                "title_page": False,
                "cover": {},
            },
        ),
        ("blurb", {"title": "T", "print": "kdp", "page": "4x6in", "cover": {"blurb": LONG * 39}}),
    ],
)
def test_each_refusal_gives_advice_that_works(cause, settings):
    assert cause in follow_all(BASE | settings)


def test_diagrams_give_up_their_notes_before_a_narrow_page_is_refused():
    narrow = {"page": "100x250mm", "large_print": True, "size": 9, "level": "hard", "hints": True}
    assert follow_all(BASE | TINY | narrow) == ""


def test_a_columns_advice_suits_every_day_of_the_week():
    week = {"monday": {"size": 6}, "tuesday": {"size": 9}}
    daily = {"start": START, "width": "15mm", "week": week}
    assert "under 'daily'" in follow_all({"level": "easy", "seed": "s", "daily": daily})


def test_it_says_so_when_nothing_helps(monkeypatch):
    for arranger in ("plan_card", "plan_beside", "plan_bands"):
        monkeypatch.setattr(f"pipeline.book.grids.{arranger}", lambda *_, **__: None)
    assert "No change" in refusal(make, BASE)


def test_a_published_book_is_not_told_to_drop_puzzles():
    settings = BASE | {"size": 4, "count": 12, "layout": 1}
    config = write("book.yaml", yaml.safe_dump(settings))
    short = {"print": {"figures": {"max_pages": 12}}}
    assert "count" in refusal(pipeline.build_book, pipeline.load_config(config, **short))
    pipeline.build_book(config)
    pipeline.publish_edition(config)
    message = refusal(pipeline.build_book, pipeline.load_config(config, **short))
    assert "'layout: 2'" in message and "count" not in message


def a_config(pick):
    board = pick([{"size": 4}, {"size": 6}, {}, {}, {"puzzle": "maze"}, {"puzzle": "apart"}])
    layout = {"per_page": pick([1, 2, 4, 6]), "solutions_per_page": pick([2, 6, 9, 12])}
    settings = BASE | {
        "page": pick(["A6", "A5", "4x6in", "5x8in", "6x9in", "A4"]),
        "large_print": pick([False, False, True]),
        "title": pick(["", "Puzzles"]),
    }
    settings |= pick(
        [
            board,
            board | {"layout": layout},
            {"layout": 2, "sections": [{}, board | {"layout": layout}]},
        ]
    )
    settings |= pick([{}, {}, {"player": PLAYER}])
    if pick([False, False, True]):
        return settings | {"class": ["Ann", "Maximiliana Featherstonehaugh"]}
    printer = pick([None, "kdp", "lulu", "ingramspark", "shop"])
    return settings | ({"print": printer} if printer and settings["page"] != "A6" else {})


def test_advice_works_over_a_spread_of_configs():
    pick = random.Random(12).choice
    messages = [follow_all(a_config(pick)) for _ in range(SPREAD)]
    assert sum(map(bool, messages)) >= SPREAD / 3
