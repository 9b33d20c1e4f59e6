"""The README and the manual: their configs are built, and what they name exists."""

import json
import re
import shlex
from datetime import date, timedelta
from functools import cache
from itertools import chain
from typing import NamedTuple

import pytest
import typer
import yaml
from markdown_it import MarkdownIt
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

import pipeline
from pipeline.cli import app
from tests.support import ROOT, write
from tests.text.samples import cut, saved

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SCHEMA = json.loads((ROOT / "docs/config.schema.json").read_text("utf-8"))
COMMANDS = typer.main.get_command(app).commands
MOST_PUZZLES, MOST_WEEKS = 2, 2


class Block(NamedTuple):
    place: str
    language: str
    text: str


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def inline(page, kind):
    return [each for token in tokens_of(page) for each in token.children or () if each.type == kind]


BLOCKS = [
    Block(f"{page.name}:{token.map[0] + 1}", token.info, token.content)
    for page in PAGES
    for token in tokens_of(page)
    if token.type in ("fence", "code_block")
]


def blocks(language):
    return [block for block in BLOCKS if block.language == language]


def test_no_config_hides_in_a_block_of_another_language():
    for block in BLOCKS:
        assert block.language in ("yaml", "sh", "cron", "python", "json", "csv", "text"), (
            block.place
        )
        keys = set(re.findall(r"^\s*(\w+):(?: |$)", block.text, re.MULTILINE))
        assert block.language == "yaml" or not keys & SCHEMA["properties"].keys(), block.place
    assert not [page.name for page in PAGES if any(t.type == "html_block" for t in tokens_of(page))]


def shrunk(text):
    """The config as typed, with fewer puzzles and weeks."""
    for key, most in (("count", MOST_PUZZLES), ("weeks", MOST_WEEKS)):
        text = re.sub(rf"(?<=\b{key}: )\d+", lambda n, most=most: str(min(int(n[0]), most)), text)
    return text


def draw_moon(name):
    image = Image.new("L", (600, 600), "white")
    ImageDraw.Draw(image).pieslice((0, 0, 600, 600), 90, 270, fill="black")
    image.save(name)


def draw_advert(name):
    canvas = Canvas(name)
    canvas.rect(100, 100, 200, 200)
    canvas.save()


def run_feed(name):
    feed = "daily: {start: 2027-01-04, week: {monday: {size: 4}}}"
    pipeline.build_daily(write(name, feed), date=date(2027, 12, 27))


def publish_original(name):
    config = write(f"{name}.yaml", shrunk("title: Sudoku\nseries: sudoku\ncount: 100"))
    pipeline.publish_edition(config, pipeline.build_book(config).folder)


MASTER = "..8..9354.5.78...1.........7..9..6....5...8....6..8..9.........5...26.4.6295..1.."
SUN = '<svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9" fill="orange"/></svg>'
# What a reader is to have beside a config that names it.
SUPPLIES = {
    "class-list.csv": lambda name: write(name, blocks("csv")[0].text),
    "welcome.md": lambda name: write(name, "# Welcome\n\nHave fun."),
    "first-steps.md": lambda name: write(name, "Start with the fullest row."),
    "advert.pdf": draw_advert,
    "sun.svg": lambda name: write(name, SUN),
    "moon.png": draw_moon,
    "MyFont.ttf": lambda name: saved(cut("lilita-one"), name),
    "my-puzzles.sdm": lambda name: write(name, MASTER),
    "my-paper.yaml": run_feed,
    "volume-1": publish_original,
}


def make_first_week(config):
    start = yaml.safe_load(config.read_text("utf-8"))["daily"]["start"]
    return pipeline.build_daily(config, date=start, through=start + timedelta(days=6)).folders


def folder_from(build):
    return lambda config: [build(config).folder]


# What makes a product, and a file that it must have. The first setting that a config has decides.
BOOK = (folder_from(pipeline.build_book), "book.pdf")
PRODUCTS = {
    "daily": [(make_first_week, "*combined.pdf")],
    "class": [(folder_from(pipeline.build_book), "key.pdf")],
    "print": [(folder_from(pipeline.build_handoff), "handoff.zip")],
    "bundle": [(folder_from(pipeline.build_bundle), "bundle.zip")],
    "cover": [BOOK, (folder_from(pipeline.build_cover), "cover-proof.pdf")],
    "player": [BOOK, (folder_from(pipeline.build_site), "catalogue.json")],
}


def whole_config(block):
    """The walk to a paperback shows only the sections that it puts in its sample."""
    if not block.place.startswith("sell-a-book.md"):
        return block.text
    sample = (ROOT / "configs/kdp.yaml").read_text("utf-8")
    return sample[: sample.index("sections:")] + block.text


@pytest.mark.parametrize("block", blocks("yaml"), ids=lambda block: block.place)
def test_every_config_is_built(block):
    for name, supply in SUPPLIES.items():
        if name in block.text:
            supply(name)
    text = shrunk(whole_config(block))
    settings = yaml.safe_load(text)
    products = next((made for key, made in PRODUCTS.items() if key in settings), [BOOK])
    config = write("example.yaml", text)
    for make, pattern in products:
        folders = make(config)
        assert folders and all(any(folder.rglob(pattern)) for folder in folders)


def test_the_api_has_every_name_that_it_lists_and_its_example_runs(capsys):
    manual = (ROOT / "docs/api.md").read_text("utf-8")
    assert all(getattr(pipeline, name) and f"`{name}" in manual for name in pipeline.__all__)
    (example,) = blocks("python")
    exec(example.text)
    assert "8 puzzles on 6 pages were read back: no faults." in capsys.readouterr().out


def test_the_typed_puzzles_and_records_have_one_solution():
    typed = [block.text for block in blocks("text") if block.place.startswith("files.md")]
    for text in (*typed, *(block.text for block in blocks("json"))):
        puzzle = "wall-maze" if text.startswith("+") else None
        entries = pipeline.parse_puzzles(text.encode(), puzzle=puzzle)
        assert {pipeline.solve(entry.board).status for entry in entries} == {"unique"}


def test_every_command_line_has_a_real_command_and_options():
    lines = [line for block in blocks("sh") for line in block.text.splitlines()]
    lines += [code.content for page in PAGES for code in inline(page, "code_inline")]
    named = set()
    for line in lines:
        words = shlex.split(line, comments=True) if re.match(r"[a-z]+ [^'\"]*$", line) else [line]
        if words[0] == "puzzlepress" and words[1:2] not in ([], ["COMMAND"]):
            words = words[1:]
            assert words[0] in COMMANDS, line
        if command := COMMANDS.get(words[0]):
            named.add(words[0])
            options = {option for parameter in command.params for option in parameter.opts}
            assert {word for word in words if word.startswith("--")} <= options, line
    assert named == COMMANDS.keys()


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from keys_of(part)


def test_every_setting_is_in_the_manual():
    named = {code.content.split(":")[0] for page in PAGES for code in inline(page, "code_inline")}
    named |= {key for block in blocks("yaml") for key in re.findall(r"(\w+):", block.text)}
    assert set(keys_of(SCHEMA)) - named - set(SCHEMA["$defs"]["Week"]["properties"]) == set()


def anchors_of(page):
    """As GitHub makes them."""
    tokens = tokens_of(page)
    titles = [tokens[at + 1].content for at, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links_of(page):
    links = [link.attrs["href"] for link in inline(page, "link_open")]
    return links + [image.attrs["src"] for image in inline(page, "image")]


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_link_and_anchor_resolves():
    links = [(page, link) for page in PAGES for link in links_of(page)]
    assert [f"{page.name}: {link}" for page, link in links if not resolves(link, page)] == []


def test_the_readme_leads_to_every_page():
    readme, *pages = PAGES
    assert {str(page.relative_to(ROOT)) for page in pages} <= set(links_of(readme))


def test_the_pages_that_messages_and_samples_name_exist():
    sources = [*(ROOT / "pipeline").rglob("*.*"), *(ROOT / "configs").iterdir()]
    named = {
        link
        for path in sources
        if path.suffix in (".py", ".js", ".html", ".toml", ".yaml")
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8"))
    }
    assert named and [link for link in named if not resolves(link, PAGES[0])] == []


def test_the_source_files_that_the_manual_names_exist():
    sources = [
        f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}"
        for folder in ("pipeline", "tests", "benchmarks", "docs")
        for path in (ROOT / folder).rglob("*")
        if "__pycache__" not in path.parts
    ]
    spans = {page.name: [code.content for code in inline(page, "code_inline")] for page in PAGES}
    named = set(re.findall(r"[\w/]+\.py\b", " ".join(chain(*spans.values()))))
    named |= {span for span in spans["architecture.md"] if re.fullmatch(r"\w+/[\w/.-]*", span)}
    assert [
        name
        for name in named
        if not any(s.endswith(f"/{name}") or s.startswith(f"/{name}") for s in sources)
    ] == []


def test_the_gallery_names_every_sample():
    named = {code.content for code in inline(ROOT / "docs/gallery.md", "code_inline")}
    assert {path.stem for path in (ROOT / "configs").glob("*.yaml")} <= named
