import io
import re
import shutil
import zipfile
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.book.listing_pictures import BOTTOM, PICTURES, SIDE, TOP
from pipeline.catalog.workers import Workers
from pipeline.figure import MM, Figure, Insert, Page, Text, flatten, placed
from pipeline.locales import LANGUAGES, words_in
from pipeline.locales.phrases import own_phrases
from pipeline.products.bundle import showcase as pictures
from pipeline.products.bundle.file_names import FileNames
from pipeline.products.bundle.mentions import POINTS_AT_A_PAGE, mention_notes
from pipeline.products.bundle.papers import A4, LETTER, PAPERS, home_notes
from pipeline.products.bundle.printable import Printable
from pipeline.products.editions.ledger_lookup import open_ledger
from pipeline.products.selection import select
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import default_fonts
from pipeline.themes import NAMES
from tests.book.reading import text_in
from tests.support import ids_of, page_texts, refusal, write

SMALL = {"size": 4, "level": "easy", "count": 2, "seed": "tests"}
TITLED = SMALL | {"title": "Tiny", "title_page": False, "rules": False}


@pytest.fixture
def thumbnails(monkeypatch):
    monkeypatch.setattr(pictures, "PIXELS", 40)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    config = SMALL | {"print": "kdp", "page": "6x9in"}
    return pipeline.build_bundle(config, tmp_path_factory.mktemp("bundle"), jobs=1)


def laid_out(settings, paper=A4):
    config = pipeline.load_config(settings)
    return Printable(config, paper).lay_out(select(config, open_ledger(config), Workers(1)))


def text_of(*pages):
    return text_in(*(page.figure for page in pages))


def test_a_shop_gets_both_papers_three_pictures_and_a_zip_of_them(built):
    names = [path.name for path in built.files]
    assert {path.name for path in built.folder.iterdir()} == {*names}
    with zipfile.ZipFile(built.folder / "bundle.zip") as archive:
        assert [*archive.namelist(), "bundle.zip", "manifest.json"] == names
    for paper in PAPERS:
        for kind, pages in (("Complete", 3), ("Puzzles", 1), ("Solutions", 1)):
            with pikepdf.open(built.folder / f"book-{paper.name}-{kind}.pdf") as pdf:
                sizes = [[*map(float, page.mediabox)][2:] for page in pdf.pages]
            assert sizes == [pytest.approx(paper.size, abs=0.01)] * pages
    shown = [Image.open(io.BytesIO(p.read_bytes())) for p in built.files if p.suffix == ".png"]
    assert [each.size for each in shown] == [(2000, 2000)] * 3
    assert "You may not" in page_texts(built.folder / "book-Terms-of-Use.pdf")[0]
    assert ids_of(built) == ids_of(pipeline.build_book(SMALL, jobs=1))


def test_verify_reads_every_file_and_finds_what_is_wrong_in_each(built):
    folder = Path(shutil.copytree(built.folder, "copy"))
    shutil.copy(folder / "book-Letter-Solutions.pdf", folder / "book-Letter-Puzzles.pdf")
    (folder / "book-Preview-2.png").write_bytes(b"")
    with zipfile.ZipFile(folder / "bundle.zip", "a") as archive:
        archive.writestr("stray.txt", "")
    report = pipeline.verify(folder, jobs=1)
    faulty = {fault.file for fault in report.faults}
    assert faulty == {"book-Letter-Puzzles.pdf", "book-Preview-2.png", "bundle.zip"}
    assert report.pages == 11 and {fault.puzzle for fault in report.faults} >= {*ids_of(built)}


def test_a_published_book_gives_the_same_bytes_and_a_new_title_leaves_no_old_file(thumbnails):
    text = "size: 4\nlevel: easy\ncount: 1\nseed: tests\nrules: false\ntitle_page: false\ntitle: "
    path = write("tiny.yaml", text + "Old")
    published = ids_of(pipeline.build_book(path, jobs=1))
    pipeline.publish_edition(path)
    first = pipeline.build_bundle(path, jobs=1)
    before = (first.folder / "bundle.zip").read_bytes()
    assert ids_of(first) == published and "published edition" in first.notes[-1]
    assert (pipeline.build_bundle(path, "again", jobs=1).files[-2]).read_bytes() == before
    mine = write(first.folder / "mine.png", "")
    second = pipeline.build_bundle(write(path, text + "New"), jobs=1)
    assert {*second.folder.iterdir()} == {*second.files, mine}


@pytest.mark.parametrize("theme", ["classic", "elegant"])
def test_no_file_points_at_a_page_that_it_lacks(theme):
    card = Page(Figure(100 * MM, 50 * MM, (Text(20, 40, "Turn to page 9", 12),)))
    Path("card.pdf").write_bytes(to_pdf([card], default_fonts(), Info("")))
    write("hello.md", "# Hello\n\nWelcome.\n\nThe answers are at the back.")
    book = laid_out(
        TITLED
        | {
            "theme": theme,
            "print": "kdp",
            "page": {"size": "6x9in", "gutter": "20mm"},
            "right_hand_starts": True,
            "front": ["contents", "hello.md", "hints", "rules", "progress"],
            "back": ["lessons", "solutions", {"file": "card.pdf", "fit": False}, "certificate"],
            "sections": [{"title": "One", "intro": "card.pdf"}, {"title": "Two"}],
        },
        LETTER,
    )
    for kind, (pagination, own) in book.volumes.items():
        assert all(page.figure[:2] == LETTER.size and page.figure.items for page in own.pages)
        assert own.margins.gutter == own.margins.outer
        openings = {(page.bookmark, n) for n, page in enumerate(own.pages, 1) if page.bookmark}
        pointers = {each[:2] for page in own.places for each in page.pointers}
        assert pointers <= openings and bool(pointers) == (kind != "solutions")
        places = {each.page for each in (*own.puzzles, *own.solutions)}
        printed = {*map(int, re.findall(r"page (\d+)", text_of(*own.pages)))}
        assert printed == (places if kind == "whole" else set())
        targets = {link.target for page in own.pages for link in page.links}
        assert targets == printed | {page for _, page in pointers}
        assert len(own.puzzles) == 4 * (kind != "solutions")
        assert len(own.solutions) == 4 * (kind != "puzzles")
        headings = {page.heading for page in pagination.pages}
        assert ("Hints" in headings) == ("Solutions" in headings) == (kind != "puzzles")
        assert ("Techniques" in headings) == ("Hello" in headings) == (kind != "solutions")
    items = (item for page in book.puzzles.book.pages for item in flatten(page.figure.items))
    assert sum(isinstance(item, Insert) for item in items) == 2
    assert "Solutions" in text_of(book.solutions.book.pages[0])
    notes = [note.partition(" may mislead")[0] for note in mention_notes(book.printable)]
    assert notes == ["hello.md, line 5: 'at the back'", "'page 9'", "'page 9'"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_back_cover_says_where_the_solutions_are(language):
    phrases = own_phrases(language).items()
    found = {key.removesuffix("_child") for key, text in phrases if POINTS_AT_A_PAGE.search(text)}
    assert {key for key in found if not key.startswith("player.")} <= {"cover.blurb"}
    assert POINTS_AT_A_PAGE.search(words_in(language)("card.solution_on", page=7))
    assert FileNames(pipeline.load_config(SMALL | {"language": language})).terms.isascii()


def test_terms_are_the_usual_ones_or_the_sellers():
    def terms(**settings):
        printable = Printable(pipeline.load_config(SMALL | settings), A4)
        return text_of(*printable.terms_pages.pages)

    usual = terms(title="*Stars* <b>", author="Ann", year=2030)
    assert "teacher" in usual and "*Stars* <b>" in usual and "© 2030 Ann." in usual
    assert "teacher" not in terms(bundle={"use": "personal"})
    assert "Lehrkraft" in terms(language="de")
    assert terms(bundle={"terms": "Do **not** sell."}).split() == [
        "Terms",
        "of",
        "use",
        "Do",
        "not",
        "sell.",
    ]
    write("terms.md", "# Licence\n\nShare freely.")
    assert terms(bundle={"terms": "terms.md"}) == "Licence Share freely."
    write("empty.md", "")
    assert "or remove 'terms'" in refusal(terms, bundle={"terms": "empty.md"})
    assert "lost.md" in refusal(terms, bundle={"terms": "lost.md"})


def test_settings_that_a_bundle_overrules_get_notes():
    own = {"print": "kdp", "isbn": "9780306406157", "page": {"margin": "3mm"}}
    config = pipeline.load_config(SMALL | own | {"bundle": {"use": "personal", "terms": "Mine."}})
    notes = " ".join(home_notes(config))
    assert all(word in notes for word in ("loose A4", "6.35 mm", "ISBN", "'use' has no effect"))
    settings = Printable(config, A4).config.settings
    assert (settings.isbn, settings.page.margin) == (None, 18)
    assert [*home_notes(pipeline.load_config(SMALL))] == []


@pytest.mark.parametrize(
    ("title", "language", "name"),
    [
        ("Mum’s Big: Sudoku/Mazes?", "en", "Mums-Big-Sudoku-Mazes-A4-Solutions.pdf"),
        ("Große Rätsel", "de", "Grosse-Raetsel-A4-Loesungen.pdf"),
        ("../Été à Nîmes", "fr", "Ete-a-Nimes-A4-Solutions.pdf"),
        ("스도쿠 100", "ko", "book-A4-Solutions.pdf"),
        ("Winter evening " * 9, "en", "Winter-evening-Winter-evening-Winter-A4-Solutions.pdf"),
        ("x" * 200, "en", "x" * 36 + "-A4-Solutions.pdf"),
    ],
    ids=range(6),
)
def test_file_names_are_plain(title, language, name):
    config = pipeline.load_config(SMALL | {"title": title, "language": language})
    assert FileNames(config).volume(A4, "solutions") == name


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (SMALL | {"class": ["Ann", "Bo"]}, "remove 'class'"),
        (
            {"daily": {"start": "2030-01-01", "week": {"monday": {"level": "easy"}}}},
            "with 'dailies'",
        ),
        (SMALL | {"wording": {"bundle.file_whole": "puzzles"}}, "must differ"),
        ({"puzzle": "samurai", "count": 1, "layout": 4, "page": "600x800mm"}, "Set 'layout: "),
    ],
    ids=["class", "daily", "names", "misfit"],
)
def test_what_cannot_be_bundled_is_refused_with_advice(settings, advice):
    assert advice in refusal(pipeline.build_bundle, settings, jobs=1)
    assert not Path("output").exists()


def test_the_pictures_claim_what_the_book_has():
    sections = [{"count": 5}, {"puzzle": "futoshiki", "size": 5, "level": "normal"}]
    book = laid_out(TITLED | {"sections": sections})
    case = pictures.showcase(book, [book])
    assert case.claims[:2] == [("7 puzzles", "Sudoku · Futoshiki"), ("2 levels", "Easy to normal")]
    assert ("A4", f"PDF, {len(book.whole.book.pages)} pages") in case.claims
    assert [each.label for each in case.puzzles] == ["Sudoku · Easy", "Futoshiki · Normal"]
    real = [page.figure for page in book.whole.book.pages]
    assert all(each.page in real for each in (*case.puzzles, case.solutions))
    hidden = laid_out(TITLED | {"show_level": False, "large_print": True})
    case = pictures.showcase(hidden, [hidden])
    assert "Easy" not in repr((case.claims, case.badges)) and "Large print" in case.badges


@pytest.mark.parametrize("theme", NAMES)
def test_a_crop_cuts_through_no_page_and_no_words(theme):
    title = "Puzzles for a long evening " * (4, 0, 1, 4, 0)[NAMES.index(theme)]
    book = laid_out(TITLED | {"theme": theme, "title": title, "count": 4, "layout": 1})
    case = pictures.showcase(book, [book])
    for layer in (layer for arrange in PICTURES for layer in arrange(case)):
        for _, (x, y) in layer.cut[:-1]:
            assert 0 < x < SIDE and TOP < y < BOTTOM
        for text, place in () if layer.cut else placed(layer.items):
            if isinstance(text, Text):
                (x, y), size = place(text.x, text.y), text.size
                width = case.style.text.width(text.text, size, text.role)
                left = x - width / 2 * (text.anchor == "middle")
                assert size >= 16 and left > 0 and left + width < SIDE
                assert not any(y - size * 0.8 < edge < y + size * 0.25 for edge in (TOP, BOTTOM))


def test_a_book_that_is_only_bundled_can_be_published(thumbnails):
    path = write("only.yaml", "size: 4\ncount: 1\n")
    with pytest.raises(pipeline.InputError, match="not been built yet"):
        pipeline.publish_edition(path)
    records = pipeline.build_bundle(path, jobs=1).manifest["puzzles"]
    assert pipeline.publish_edition(path).ids == [each["id"] for each in records]
