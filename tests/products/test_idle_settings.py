from tests.support import build, write
from tests.text.samples import cut, saved

IDLE_FONT = "'font' has no effect"


def test_a_fallback_font_that_supplies_nothing_points_to_fonts():
    file = str(saved(cut("lato", "Łódź")))
    (note,) = [each for each in build(size=4, font=file).notes if IDLE_FONT in each]
    assert f"'fonts: {{body: {file}}}'" in note
    needed = build(size=4, font=file, title="Łódź", fonts={"heading": "lilita-one"})
    assert not any(IDLE_FONT in each for each in needed.notes)


def test_cover_art_under_a_like_name_is_pointed_out(cli):
    write("Front.JPG", "")
    write("a.yaml", "title: A\nsize: 4\ncount: 1\nprint: kdp\ncover: {image: front.png}")
    assert "guide was made. Did you mean 'Front.JPG'" in cli("cover", "a.yaml").err


def test_a_grade_of_colour_without_colour_ink_gets_a_note_before_the_handoff(cli):
    write("a.yaml", "title: A\nsize: 4\ncount: 1\npage: 6x9\nprint: {profile: kdp, color: premium}")
    for command in ("book", "cover"):
        assert cli(command, "a.yaml").err.count("line 5: 'colour' has no effect") == 1, command


def test_a_daily_in_black_says_that_its_colours_are_not_used(cli):
    feed = "theme: modern\ncolours: teal\ndaily: {start: 2027-01-04, week: {monday: {size: 4}}}"
    for ink, has_note in (("", True), ("\nink: colour", False)):
        result = cli("daily", write("a.yaml", feed + ink), "--date", "2027-01-04")
        assert result.code == 0 and ("'colours' has no effect" in result.err) == has_note


def test_a_default_that_no_section_can_use_gets_a_note():
    defaults = {"count": 1, "show_minutes": True, "symbols": "letters"}
    maze = {"puzzle": "wall-maze", "size": 5}
    notes = build(sections=[maze], **defaults).notes
    assert {note.split("'")[1] for note in notes} == {"show_minutes", "symbols"}
    assert not build(sections=[maze, {"size": 9}], **defaults).notes
