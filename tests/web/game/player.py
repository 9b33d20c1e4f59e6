"""One open page, on which any puzzle's record can be laid. Loading a page costs far more."""

import json

import pipeline

# Time passes only when a test says so, and a deaf tab hears nothing of the others.
HARNESS = """{
    let now = 0;
    const ticks = [];
    performance.now = () => now;
    window.setInterval = (tick, ms) => ms < 1000 && ticks.push(tick);
    window.pass = (ms, ticking) => {
        for (let left = ms; left > 0; left -= 1000) {
            now += Math.min(1000, left);
            if (ticking) ticks.forEach((tick) => tick());
        }
    };
    addEventListener("storage", (event) => window.deaf && event.stopImmediatePropagation());
    window.script = (name) =>
        import(new URL(name, document.querySelector("script[type=module]").src));
    window.cells = () => [...document.querySelectorAll("#stage [role=gridcell]")];
    window.settled = () =>
        new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
LAY = """async ([puzzle, stored]) => {
    const { play } = await script("player.js");
    play(null);
    if (stored) {
        localStorage.clear();
        for (const [key, value] of Object.entries(stored))
            localStorage.setItem(`puzzlepress.${key}`, JSON.stringify({ format: 1, ...value }));
    }
    scrollTo(0, 0);
    play(JSON.parse(puzzle));
}"""
PUT = """([entries, shiftKey]) => {
    for (const [cell, value] of entries) {
        cells()[cell].click();
        const key = document.querySelectorAll("#keys button")[value - 1];
        key.dispatchEvent(new MouseEvent("click", { shiftKey }));
    }
}"""
STRIKE = """keys => keys.forEach(([key, code, held]) => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key, code, ...held, bubbles: true })))"""
PHONE = {"width": 360, "height": 560}


def records(folder, sections):
    """Builds a site with one puzzle for each section, and gives their files by its name."""
    config = {"title": "Games", "seed": "own", "count": 1, "sections": list(sections.values())}
    site = pipeline.build_site(config, folder, jobs=1)
    files = (site.folder / "puzzles" / f"{each}.json" for each in site.ids)
    return dict(zip(sections, (json.loads(file.read_bytes()) for file in files), strict=True))


def blanks(puzzle):
    return [cell for cell, value in enumerate(puzzle["cells"]) if value == 0]


def answers(puzzle):
    return [(cell, puzzle["answer"][cell]) for cell in blanks(puzzle)]


def route(puzzle):
    turns = {turn: cell for cell, turn in enumerate(puzzle["answer"]) if turn}
    return [turns[turn] for turn in sorted(turns)]


def held(puzzle):
    return {key: puzzle[key] for key in puzzle.keys() - {"answer", "steps"}} | {"held": True}


class Player:
    def __init__(self, page):
        self.page = page
        self.run = page.evaluate
        self.puzzle = {}

    def open(self, puzzle, saved=None, **settings):
        """With nothing else in storage."""
        game = {f"game.{puzzle['id']}": saved} if saved else {}
        return self.reopen(puzzle, game | {"settings": settings})

    def reopen(self, puzzle=None, stored=None):
        self.puzzle = puzzle or self.puzzle
        self.run(LAY, [json.dumps(self.puzzle), stored])
        return self.puzzle

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.run("settled()")

    def press(self, *buttons):
        self.run("ids => ids.forEach((id) => document.getElementById(id).click())", buttons)

    def reply(self, answer):
        self.run(
            """answer => new Promise((done) => {
                if (!question.open) throw new Error("Nothing was asked.");
                question.addEventListener("close", () => setTimeout(done), { once: true });
                question.close(answer);
            })""",
            answer,
        )

    def tap(self, *cells):
        self.run("tapped => tapped.forEach((cell) => cells()[cell].click())", cells)

    def enter(self, *entries):
        self.run(PUT, [entries, False])

    def note(self, *entries):
        self.run(PUT, [entries, True])

    def wait(self, seconds, ticking=True):
        self.run("([ms, ticking]) => pass(ms, ticking)", [seconds * 1000, ticking])

    def hint_until(self, selector):
        found = """selector => {
            for (let n = 0; n < 2000 && !document.querySelector(selector); n++) hint.click();
            return Boolean(document.querySelector(selector));
        }"""
        assert self.run(found, selector)

    def text(self, name):
        return self.run("id => document.getElementById(id).textContent.trim()", name)

    def shown(self, *names):
        """Those of these that are displayed."""
        script = "ids => ids.filter((id) => document.getElementById(id).checkVisibility())"
        return self.run(script, names)

    def having(self, selector):
        script = "s => cells().flatMap((each, cell) => (each.matches(s) ? [cell] : []))"
        return self.run(script, selector)

    def label(self, cell):
        return self.run("cell => cells()[cell].ariaLabel", cell)

    def notes(self):
        """Each cell's, as drawn."""
        return self.run("cells().map((each) => each.querySelector('.marks')?.textContent ?? '')")

    def cell(self, index):
        return self.page.locator("#stage [role=gridcell]").nth(index)

    def stored(self, key=None):
        name = f"puzzlepress.{key or 'game.' + self.puzzle['id']}"
        return json.loads(self.run("name => localStorage.getItem(name)", name) or "null")

    @property
    def standing(self):
        (only,) = self.stored("record")["levels"].values()
        return only
