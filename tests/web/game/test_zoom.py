"""A large board is enlarged and panned by finger, mouse and keys."""

import pytest

from tests.web.game.player import blanks

IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].every((cell) => {
    const [box, port] = [cell, stage].map((each) => each.getBoundingClientRect());
    return box.left >= port.left - 1 && box.right <= port.right + 1
        && box.top >= port.top - 1 && box.bottom <= port.bottom + 1;
})"""


def centre(player, cell):
    box = player.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def side(player):
    return player.cell(0).bounding_box()["width"]


def touch(player, *moments):
    """Each moment has the places of the fingers that are down."""
    session = player.page.context.new_cdp_session(player.page)
    before = []
    for fingers in [*moments, []]:
        kind = "End" if not fingers else "Start" if len(fingers) > len(before) else "Move"
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        player.run("settled()")
        before = fingers
    session.detach()


@pytest.fixture
def large(player, puzzles):
    player.open(puzzles["large"])
    player.run("settled()")
    return player


def test_only_a_cramped_board_offers_the_button(player, puzzles):
    for name, offered in (("expert", []), ("large", ["zoom"])):
        player.open(puzzles[name])
        player.run("settled()")
        assert player.shown("zoom") == offered


def test_enlarged_notes_can_be_read_and_the_view_follows_the_selection(large):
    fitted = side(large)
    large.note((blanks(large.puzzle)[-1], 16))
    large.press("zoom")
    assert large.run("parseFloat(getComputedStyle(stage.querySelector('.marks')).fontSize)") >= 10
    assert large.run(IN_VIEW, ".selected") and "16" in large.text("rulers")
    for key in ("ArrowUp", "Home"):
        large.page.keyboard.press(key)
        assert large.run(IN_VIEW, ".selected")
    large.press("hint")
    assert large.run(IN_VIEW, ".target, .evidence, .area")
    large.page.keyboard.type("-" * 4)
    large.press("dismiss")
    assert side(large) == pytest.approx(fitted, abs=0.1)


def test_a_first_tap_on_a_tiny_cell_enlarges_the_board_around_it(large):
    fitted, place = side(large), centre(large, 119)
    large.page.touchscreen.tap(*place)
    assert side(large) > 2 * fitted and large.having(".selected") == [119]
    assert centre(large, 119) == pytest.approx(place, abs=3)
    large.press("zoom")
    large.page.touchscreen.tap(*place)
    assert side(large) == fitted


def test_a_pinch_keeps_its_cell_between_the_fingers(large):
    fitted, (x, y), selected = side(large), centre(large, 119), large.having(".selected")
    touch(large, *([(x - far, y + down), (x + far, y + down)] for far, down in ((20, 0), (50, 30))))
    assert side(large) == pytest.approx(2.5 * fitted, rel=0.02)
    assert centre(large, 119) == pytest.approx((x, y + 30), abs=3)
    assert large.having(".selected") == selected and large.run("visualViewport.scale") == 1


def test_a_mouse_drags_the_board_without_choosing_a_cell(large):
    large.tap(119)
    large.press("zoom")
    (x, y), mouse = centre(large, 120), large.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 60, y - 40, steps=2)
    mouse.up()
    assert centre(large, 120) == pytest.approx((x - 60, y - 40), abs=2)
    assert large.having(".selected") == [119]


def test_one_finger_pans_an_enlarged_board_and_not_the_page(large):
    large.tap(119)
    large.press("zoom")
    x, y = centre(large, 120)
    touch(large, *([(x - far, y - far)] for far in (0, 30, 60, 90)))
    assert all(now < was - 40 for now, was in zip(centre(large, 120), (x, y), strict=True))
    assert large.having(".selected") == [119] and large.run("scrollY") == 0
