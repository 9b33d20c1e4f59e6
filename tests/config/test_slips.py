"""What a publisher types by mistake, and whether the advice works."""

import re
import tomllib
from pathlib import Path

import pytest

import pipeline
from pipeline.config.load import load_config
from pipeline.config.mistakes import EXAMPLES
from pipeline.pictures.gallery import Gallery
from pipeline.products.fonts import fonts_for
from tests.support import refusal, write


def load(text):
    return load_config(write("a.yaml", f"size: 4\ncount: 1\n{text}"))


def fonts(text):
    return fonts_for(load(text))


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("theme: mine", "Did you mean 'mine.yaml' in place of 'mine'?"),
        ("theme: Mine.yml", "Did you mean 'mine.yaml'"),
        ("color: navy", "Did you mean 'colours'? 'colour' goes under 'print' or under 'cover'."),
        ("pictures: animals", "Did you mean 'symbols'?"),
        ("cover: front.png", "{image: front.png}"),
        ("fonts: {body: Georgia}", "copy its .ttf or .otf file"),
        ("fonts: {body: My Serif}", "Did you mean 'MySerif.ttf'"),
        ("font: Georgia", "copy its .ttf or .otf file"),
        ("font: myserif.ttf", "Did you mean 'MySerif.ttf'"),
        ("font: literata", "write 'fonts: {body: literata}'"),
    ],
)
def test_a_slip_gets_its_line_and_its_mend(typed, advice):
    write("mine.yaml", "corners: round")
    write("MySerif.ttf", "")
    message = refusal(fonts, typed)
    assert message.startswith("a.yaml, line 3: ") and advice in message


HOLDERS = {
    "fonts": "fonts: %s",
    "daily": "daily: %s",
    "week": "daily: {start: 2027-01-04, week: %s}",
    "dailies": "sections: [{dailies: %s}]",
    "figures": "print: {figures: %s}",
    "groups": "class: {count: 2, groups: %s}",
}


@pytest.mark.parametrize("group", EXAMPLES)
def test_the_example_for_a_group_suits_that_group(group):
    write("daily.yaml", "daily: {start: 2027-01-01, week: {monday: {size: 9}}}")
    start = "count: 1\n" if group in ("fonts", "figures") else ""
    message = refusal(load_config, write("a.yaml", start + HOLDERS[group] % "one"))
    example = re.search(r"like (\{.*\})", message)[1]
    load_config(write("a.yaml", start + HOLDERS[group] % example))


def test_a_pictures_american_name_leads_to_that_picture():
    american = Path(pipeline.__file__).with_name("locales") / "en-US.toml"
    for name, printed in tomllib.loads(american.read_text("utf-8"))["picture"].items():
        if name != printed:
            assert f"Did you mean '{name}'?" in refusal(Gallery().picture, printed)


@pytest.mark.parametrize("sample", ["kids.yaml", "configs/kids.yaml"])
def test_a_sample_may_be_named_by_its_file(cli, sample):
    assert cli("init", "mine", "--from", sample).code == 0
    assert "title: Sudoku for Kids" in Path("mine.yaml").read_text("utf-8")


def test_a_config_is_not_offered_as_its_own_theme():
    message = refusal(pipeline.load_config, write("garden.yaml", "theme: garden\ncount: 1\n"))
    assert "'motif: garden'" in message and "Did you mean" not in message
