import pytest

from tests.web.game.player import HARNESS, PHONE, Player, records

SECTIONS = {
    "expert": {"level": "expert"},
    "small": {"size": 4},
    "shapes": {"size": 4, "symbols": "shapes"},
    "animals": {"size": 4, "symbols": "animals"},
    "large": {"size": 16, "level": 1},
    "jigsaw": {"size": 6, "variant": "jigsaw"},
    "maze": {"puzzle": "maze"},
    "apart": {"puzzle": "apart", "level": "hard"},
}


@pytest.fixture(scope="session")
def puzzles(host):
    """Their records, by the names above."""
    return records(host.folder / "games", SECTIONS)


@pytest.fixture(scope="session")
def tabs(browser, host, puzzles):
    """Gives one of the tabs of a phone's browser, which stay open from test to test."""
    context = browser.new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    context.add_init_script(HARNESS)
    opened, trouble = {}, []

    def tab(number):
        if number not in opened:
            page = context.new_page()
            page.on("pageerror", trouble.append)
            page.on("console", lambda line: line.type == "error" and trouble.append(line.text))
            page.goto(f"{host.url}games/?sudoku={puzzles['small']['id']}")
            page.wait_for_selector("#surface > *")
            opened[number] = Player(page)
        return opened[number]

    yield tab, trouble
    context.close()


@pytest.fixture
def player(tabs):
    """Fails the test on any script error."""
    tab, trouble = tabs
    player = tab(0)
    yield player
    player.page.emulate_media(media="null", color_scheme="light")
    if player.page.viewport_size != PHONE:
        player.resize(**PHONE)
    errors, trouble[:] = trouble[:], []
    assert errors == []


@pytest.fixture
def other(tabs):
    """A second tab, with the same storage."""
    player = tabs[0](1)
    yield player
    player.run("script('player.js').then(({ play }) => play(null))")
    tabs[0](0).page.bring_to_front()  # a tab behind another draws only once a second


@pytest.fixture(scope="session")
def stalled(tabs, puzzles):
    """The expert sudoku's saved game, played until the next hint strikes a note."""
    player = tabs[0](0)
    player.open(puzzles["expert"])
    player.hint_until(".loses")
    return player.stored()
