from pathlib import Path

import pytest

from pipeline.files import read_bytes
from tests.support import refusal, write


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("logo.svg", "art/logo.svg"),
        ("art/logo", "art/logo.svg"),
        ("art/logo.png", "art/Logo.JPG"),
        ("red bus.svg", "red-bus.svg"),
        ("welcome.md", "welcome.md.txt"),
    ],
)
def test_a_missing_file_names_the_one_meant(typed, saved):
    Path("art").mkdir()
    write(saved, "found")
    name = Path(typed).name
    meant = saved.removeprefix(typed.removesuffix(name))
    assert f"Did you mean '{meant}' in place of '{name}'?" in refusal(read_bytes, Path(typed), 1)
    assert read_bytes(Path(typed.replace(name, meant)), 1) == b"found"


@pytest.mark.parametrize("typed", ["logo.md", "logo2.svg", "nowhere/logo.svg", "art"])
def test_an_unlike_file_or_a_folder_is_not_offered(typed):
    write("logo.svg", "")
    Path("old/art").mkdir(parents=True)
    assert "Check its name and folder." in refusal(read_bytes, Path(typed), 1)
