import datetime as dt
from pathlib import Path
from shutil import copyfile

import pytest
import yaml
from PIL import Image

import pipeline
from pipeline.book.parts.hints import Hints
from pipeline.catalog import draw
from pipeline.catalog.remembering import RememberingWorkers
from pipeline.catalog.workers import Workers
from pipeline.products import preview
from pipeline.products.dailies import figures as issue_figures
from pipeline.products.preview import Previewer
from pipeline.products.preview.thumbnails import front_in_template, front_in_theme, in_theme
from pipeline.progress import quietly
from pipeline.render import pdf
from pipeline.text.sources import packaged_path
from tests.support import write

BOOK = {"title": "Tiny", "seed": "tests", "size": 4, "level": "easy", "count": 2, "rules": False}
WEEK = {day: {"level": "easy"} for day in ("mon", "tue", "wed", "thu", "fri", "sat", "sun")}
TWO = {"count": None, "sections": [{"count": 2, "title": "One"}, {"count": 9, "size": 6}]}


@pytest.fixture
def show():
    previewer = Previewer(RememberingWorkers(1))

    def show(meanwhile=None, **settings):
        values = {key: each for key, each in (BOOK | settings).items() if each is not None}
        path = write("tiny.yaml", yaml.safe_dump(values))
        return previewer.preview(path, path.read_bytes(), meanwhile=meanwhile)

    return show


@pytest.fixture
def printed(monkeypatch):
    """The figures of each document that a build goes on to write."""
    documents, real = [], pdf.paint_run

    def paint_run(pages, *rest):
        documents.append([each.figure for each in pages])
        return real(pages, *rest)

    monkeypatch.setattr(pdf, "paint_run", paint_run)
    monkeypatch.setattr("pipeline.products.printing.paint_run", paint_run)
    return documents


def figures(shown):
    return [each.draw() for each in shown.sheets]


def pictures(shown):
    pages = map(shown.page, range(1, len(shown.sheets) + 1))
    return [view.svg("") for view in (*pages, shown.cover and shown.cover.view) if view]


def ids(shown):
    return [each.puzzle.id for each in shown.selection.listings]


def test_it_is_the_book_and_the_cover_commands_cover(show, printed):
    shown = show(cover={"in_book": True}, **TWO)
    assert list(Path().iterdir()) == [Path("tiny.yaml")]
    built = pipeline.build_book("tiny.yaml")
    assert figures(shown) == printed[0]
    assert {*built.notes} <= {*shown.notes, *shown.late_notes(quietly)}
    starts = [each["page"] for each in built.manifest["puzzles"] if each["number"] in (1, 3)]
    assert [each.page for each in shown.outline if each.section is not None] == starts
    pipeline.build_cover("tiny.yaml")
    assert [shown.cover.view.figure] == printed[-1]


def test_with_a_printer_it_is_the_package(show, printed, monkeypatch):
    class Enough(Exception):
        pass

    def stop(*_):
        raise Enough

    monkeypatch.setattr("pipeline.products.handoff._verified", stop)
    shown = show(print={"profile": "kdp", "bleed": True}, page={"size": "6x9in"})
    with pytest.raises(Enough):
        pipeline.build_handoff("tiny.yaml")
    assert [figures(shown), [shown.cover.view.figure]] == printed[:2]
    assert [each.bleed for each in shown.sheets[:2]] == [(9, 9, 9, 0), (9, 0, 9, 9)]
    assert 'viewBox="0 0 441 666"' in shown.page(1).svg("")
    spine = 24 * 0.002252 * 72
    assert shown.cover.folds == pytest.approx([441, 441 + spine], abs=0.01)


@pytest.mark.parametrize("pack", [{"puzzles": "same"}, {"weeks": 2}], ids=str)
def test_a_class_pack_is_each_weeks_sheets_and_then_its_key(show, printed, pack):
    shown = show(count=1, **{"class": {"names": ["Ana", "Ben"], **pack}})
    pipeline.build_book("tiny.yaml")
    assert figures(shown) == [figure for document in printed for figure in document]


def test_a_daily_is_the_coming_weeks_issues_and_enters_none(show, monkeypatch):
    today, drawn, real = dt.datetime.now(dt.UTC).date(), [], issue_figures.lay_out_issue
    shown = show(count=None, daily={"start": today - dt.timedelta(2), "week": WEEK})
    assert list(Path().iterdir()) == [Path("tiny.yaml")]
    assert len(shown.sheets) == 7
    assert shown.outline[0].title.endswith(f"{today}, No. 3")

    def lay_out_issue(*arguments):
        drawn.append(real(*arguments))
        return drawn[-1]

    monkeypatch.setattr(issue_figures, "lay_out_issue", lay_out_issue)
    pipeline.build_daily("tiny.yaml", date=today)
    assert figures(shown)[0] == drawn[-1]["combined"]


def test_a_cover_that_fails_leaves_the_pages(show):
    shown = show(cover={"image": "absent.png"})
    assert shown.cover is None
    assert "absent.png" in str(shown.cover_problems[0])
    assert figures(shown) == figures(show())


def test_plain_sheets_have_no_cover_and_no_complaint(show):
    shown = show(title=None)
    assert (shown.cover, shown.cover_problems) == (None, [])


def test_only_the_puzzles_of_a_changed_section_are_made(show, monkeypatch):
    sizes, real = set(), draw.make_proved

    def make_proved(recipe, puzzle_id):
        sizes.add(recipe.kind.size)
        return real(recipe, puzzle_id)

    before = ids(show(**TWO))
    monkeypatch.setattr(draw, "make_proved", make_proved)
    assert (ids(show(title="Other", theme="modern", **TWO)), sizes) == (before, set())
    show(count=None, sections=[TWO["sections"][0], {"count": 2, "size": 9}])
    assert sizes == {9}


def paint(name, colour):
    Image.new("RGB", (40, 60), colour).save(name)


CHANGES = {
    "words": (
        {"puzzle": "word-search", "size": 8, "count": 1, "words": "a.txt"},
        lambda second: write("a.txt", "cat\ndog\nhen\ncow\n" + ("pig" if second else "fox")),
    ),
    "prose": ({"front": ["a.md"]}, lambda second: write("a.md", f"Version {second}")),
    "picture": ({"front": ["a.png"]}, lambda second: paint("a.png", (255 * second, 0, 0))),
    "art": ({"cover": {"image": "a.png"}}, lambda second: paint("a.png", (255 * second, 0, 0))),
    "symbols": (
        {"symbols": ["a.png", "cat", "star", "fish"]},
        lambda second: (
            Image.linear_gradient("L").rotate(90 * second).resize((64, 64)).save("a.png")
        ),
    ),
    "font": (
        {"fonts": {"body": "a.ttf"}},
        lambda second: copyfile(packaged_path("lato-bold" if second else "lato"), "a.ttf"),
    ),
    "theme": ({"theme": "t.yaml"}, lambda second: write("t.yaml", f"footer: Foot {second:d}")),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_changed_file_shows(show, name):
    settings, change = CHANGES[name]
    settings = {"title": "Tiny" if "cover" in settings else None, **settings}
    change(False)
    before = show(**settings)
    change(True)
    after, path = show(**settings), Path("tiny.yaml")
    fresh = Previewer(Workers(1)).preview(path, path.read_bytes())
    assert pictures(before) != pictures(after) == pictures(fresh)


def test_hints_are_blank_meanwhile_and_a_new_title_does_not_wait_for_them(show, monkeypatch):
    monkeypatch.setattr(preview, "QUICK_HINTS", 0)
    early = []
    first = show(early.append, hints=True)
    assert [each.is_provisional for each in early] == [True]
    assert figures(early[0])[:2] == figures(first)[:2]
    assert figures(early[0]) != figures(first)
    with monkeypatch.context() as patch:
        patch.delattr(Hints, "pages")
        retitled = show(early.append, hints=True, title="Other")
    assert len(early) == 1
    fresh = Previewer(Workers(1)).preview(Path("tiny.yaml"), Path("tiny.yaml").read_bytes())
    assert figures(first) != figures(retitled) == figures(fresh)


def test_what_another_volume_has_published_since_is_left_out(show):
    before = ids(show(series="set"))
    other = write("other.yaml", Path("tiny.yaml").read_text().replace("Tiny", "Other"))
    pipeline.build_book(other)
    pipeline.publish_edition(other)
    assert not {*before} & {*ids(show(series="set"))}


def test_a_slow_book_is_first_shown_with_a_few_of_its_own_puzzles(show, monkeypatch):
    monkeypatch.setattr(preview, "SLOW_SECONDS", 0)
    early = []
    final = show(early.append, **TWO)
    assert [each.is_provisional for each in (*early, final)] == [True, False]
    assert (early[0].outline, len(early[0].sheets)) == (final.outline, len(final.sheets))
    assert len(ids(early[0])) == 11
    assert {*ids(early[0])} < {*ids(final)}
    assert ids(final) == ids(show(**TWO))


def test_thumbnails_are_the_book_as_that_choice_would_make_it(show):
    shown, modern = show(), show(theme="modern")
    view = in_theme(shown, "modern", RememberingWorkers(1), quietly)
    assert view.figure == modern.page(modern.first_puzzles()).figure
    framed = show(cover={"template": "frame", "in_book": True})
    assert front_in_template(shown, "frame").figure == framed.page(1).figure
    themed = show(theme="modern", cover={"in_book": True})
    assert front_in_theme(shown, "modern").figure == themed.page(1).figure
