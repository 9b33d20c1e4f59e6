"""The init command: a commented config to start from."""

import datetime as dt
import json
import os
import re
from pathlib import Path

from pipeline.catalog.draw import fresh_seed
from pipeline.errors import quoted, refuse
from pipeline.puzzles.registry import pick
from pipeline.storage import write_files

TEMPLATE = Path(__file__).with_name("starter.yaml")
PACKAGE = Path(__file__).parents[1]
SAMPLE_FOLDERS = (PACKAGE / "samples", PACKAGE.parent / "configs")  # in a wheel; in a clone
SAMPLES = (
    "kids", "christmas", "shapes", "kdp", "six-levels", "variety", "big-boards", "large-print",
    "word-search", "workbook", "german", "korean", "shop", "class", "term", "contest", "daily",
    "newspaper",
)  # fmt: skip
SEED_NOTE = "yours alone: keep it, and the puzzles stay the same"


def samples() -> dict[str, str]:
    """Each sample config's name, and its first line of comment."""
    texts = {name: path.read_text(encoding="utf-8") for name, path in sample_files().items()}
    return {name: text.partition("\n")[0].removeprefix("# ") for name, text in texts.items()}


def sample_files() -> dict[str, Path]:
    paths = ((name, folder / f"{name}.yaml") for folder in SAMPLE_FOLDERS[::-1] for name in SAMPLES)
    return {name: path for name, path in paths if path.is_file()}


def _from_sample(sample: str, today: dt.date) -> str:
    """With what must not be shared or stale made anew."""
    files = sample_files()
    sample = Path(sample).stem if sample.lower().endswith((".yaml", ".yml")) else sample
    text = files[pick(sample, list(files), "a sample")].read_text(encoding="utf-8")
    fresh = {
        "seed": f"{fresh_seed()}  # {SEED_NOTE}",
        "year": today.year,
        "  start": today.isoformat(),
    }
    for key, value in fresh.items():
        text = re.sub(rf"^{key}:.*", f"{key}: {value}", text, flags=re.MULTILINE)
    return text


def init_config(name: str | os.PathLike[str], sample: str | None = None) -> Path:
    """Write NAME.yaml with a random seed, plain or from a sample. It never replaces a file."""
    path = Path(name)
    if not path.stem.strip(". ") or not path.name.isprintable() or len(path.name.encode()) > 120:
        raise refuse(f"{quoted(name)} cannot be a config's name.", "Use a name like kids.")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if os.path.lexists(path):
        raise refuse("This file exists already.", "Choose another name, or edit that file.", path)
    title = path.stem.replace("-", " ").replace("_", " ").title()
    write_files({path: starter_text(title, sample).encode()})
    return path


def starter_text(title: str, sample: str | None = None) -> str:
    """With a seed of its own. A sample keeps its own title."""
    today = dt.datetime.now(dt.UTC).date()
    if sample is not None:
        return _from_sample(sample, today)
    written = json.dumps(title, ensure_ascii=False)
    return TEMPLATE.read_text(encoding="utf-8").format(
        title=written, seed=fresh_seed(), year=today.year
    )
