"""All that play needs is in view and can be read, on any phone and on paper."""

import pytest

from tests.support import page_texts
from tests.web.game.player import answers

OUT_OF_VIEW = """() => {
    const parts = document.querySelectorAll("#surface, #coach p, #play-area button, #held");
    const isCut = (part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const tall = [...document.querySelectorAll("#keys span")].filter(
        (key) => key.offsetHeight > 1.5 * parseFloat(getComputedStyle(key).fontSize));
    const spilt = [coach, tools, document.documentElement].filter((part) =>
        part.scrollWidth > part.clientWidth
        || (part === coach && part.scrollHeight > part.clientHeight));
    const cut = [...parts].filter((part) => part.checkVisibility() && isCut(part));
    return [...cut, ...tall, ...spilt].map((part) => part.id || part.textContent);
}"""
WEAK_PAIRS = """async (accents) => {
    const { TINT } = await script("game/frame.js");
    const shade = getComputedStyle(stage.querySelector(".frame")).color;
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const probe = document.body.appendChild(document.createElement("i"));
    const light = (name, tint) => {
        probe.style.color = `var(--${name})`;
        for (const [colour, alpha] of [[getComputedStyle(probe).color, 1], [shade, tint]]) {
            Object.assign(canvas, { fillStyle: colour, globalAlpha: alpha });
            canvas.fillRect(0, 0, 1, 1);
        }
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
            byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const cells = ["paper", "chosen", "related", "same", "wrong-ground", "area", "evidence"];
    const grounds = {
        ink: ["page", ...cells], soft: ["page", ...cells], pen: ["page", ...cells],
        wrong: ["page", ...cells], accent: ["page", "paper"], target: ["page", "paper"],
        "on-accent": ["accent", "pen"], "on-block": ["block"],
    };
    const weak = accents.flatMap((accent) => {
        document.documentElement.style.setProperty("--theme-accent", accent);
        return Object.entries(grounds).flatMap(([ink, list]) => list.flatMap((ground) => {
            const tint = cells.includes(ground) ? TINT : 0; // as in a diagonal's cells
            const ratio = light(ink, tint) / light(ground, tint);
            return Math.max(ratio, 1 / ratio) < 4.5 ? [`${accent}: ${ink} on ${ground}`] : [];
        }));
    });
    document.documentElement.style.removeProperty("--theme-accent");
    probe.remove();
    return weak;
}"""
TYPE_SIZE = "s => parseFloat(getComputedStyle(document.querySelector(s)).fontSize)"


@pytest.mark.parametrize("window", [(320, 568), (360, 560), (640, 340), (1280, 720)], ids=str)
def test_the_board_the_pad_a_hint_and_the_finish_need_no_scrolling(
    player, puzzles, stalled, window
):
    player.resize(*window)
    for name in ("expert", "apart", "maze"):
        puzzle = player.open(puzzles[name], stalled if name == "expert" else None)
        assert player.run(OUT_OF_VIEW) == [], name
        player.press("hint")
        assert player.shown("dismiss") and player.run(OUT_OF_VIEW) == [], name
        assert player.run("surface.offsetWidth") > 240
        player.open(puzzle, {"values": puzzle["answer"]})
        assert player.text("coach-title") == "Solved!" and player.run(OUT_OF_VIEW) == [], name


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_ink_can_be_read_on_every_ground_in_any_theme(player, puzzles, scheme):
    player.open(puzzles["small"])
    player.page.emulate_media(color_scheme=scheme)
    hues = [f"hsl({hue} 100% 35%)" for hue in range(0, 360, 30)]
    assert player.run(WEAK_PAIRS, ["", "#000", "#fff", *hues]) == []
    paper = player.run("getComputedStyle(cells()[15]).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (scheme == "light")


def test_a_mazes_step_numbers_can_be_read(player, puzzles):
    player.resize(320, 568)
    player.open(puzzles["maze"])
    player.tap(0)
    assert player.run(TYPE_SIZE, ".turn") >= 10


@pytest.mark.parametrize(
    ("name", "paper"),
    [("expert", {"format": "A4"}), ("apart", {"format": "Letter", "landscape": True})],
)
def test_the_browsers_print_gives_one_clean_page(player, puzzles, name, paper):
    puzzle = player.open(puzzles[name])
    player.page.emulate_media(color_scheme="dark")
    player.enter(answers(puzzle)[0])
    player.press("fill", "hint")
    player.page.pdf(path="page.pdf", **paper)
    (text,) = (" ".join(each.split()) for each in page_texts("page.pdf"))
    rules, own = (
        player.text("rules"),
        [player.text("name"), player.text("level"), puzzle["id"], "Games"],
    )
    for words in [rules, *own]:
        assert words in text
        text = text.replace(words, "", 1)
    printed = sorted(int(number) for number in text.replace("·", "").split())
    givens = sorted(value for value in puzzle["cells"] if value)
    assert printed == (givens if name == "expert" else list(range(1, 17)))
    assert player.text("printout") == ""


def test_the_late_end_of_one_print_does_not_empty_the_next(player, puzzles):
    puzzle = player.open(puzzles["animals"])
    for media in ("print", "screen"):
        player.page.emulate_media(media=media)
        player.run("settled()")
        assert puzzle["id"] in player.text("printout")
    player.run("dispatchEvent(new Event('afterprint'))")
    assert player.text("printout") == ""
