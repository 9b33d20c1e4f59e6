"""The init command: a commented config to start from."""

import datetime as dt
import json
import os
from pathlib import Path

from pipeline.catalog.draw import fresh_seed
from pipeline.errors import quoted, refuse
from pipeline.storage import write_files

TEMPLATE = Path(__file__).with_name("starter.yaml")


def init_config(name: str | os.PathLike[str]) -> Path:
    """Write NAME.yaml with a random seed. An existing file is never replaced."""
    path = Path(name)
    if not path.stem.strip(". ") or not path.name.isprintable() or len(path.name.encode()) > 120:
        raise refuse(f"{quoted(name)} cannot be a config's name.", "Use a name like kids.")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if os.path.lexists(path):
        raise refuse("This file exists already.", "Choose another name, or edit that file.", path)
    title = json.dumps(path.stem.replace("-", " ").replace("_", " ").title(), ensure_ascii=False)
    blanks = {"title": title, "seed": fresh_seed(), "year": dt.datetime.now(dt.UTC).year}
    write_files({path: TEMPLATE.read_text(encoding="utf-8").format(**blanks).encode()})
    return path
