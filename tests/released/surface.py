"""The names that users' scripts and configs rely on.

At a release: python -m tests.released.surface > tests/data/released/NUMBER/surface.txt
"""

import inspect
import json
import re
from collections import defaultdict
from typing import get_args

import typer
import yaml
from typer.testing import CliRunner

import pipeline
from pipeline.cli import app
from pipeline.formats.writing import WRITERS
from pipeline.locales.phrases import blanks_of, own_phrases
from pipeline.products.starter import SAMPLES
from pipeline.puzzles.registry import FAMILIES
from pipeline.web.server import Player, make_app
from tests.support import ROOT

NEEDS = " needs"  # ends the name of a list that may shrink, but not grow
BOARDS = ".....1..1.43.31.\n................\n"  # with one solution, and with many


def printed(*arguments):
    return CliRunner().invoke(app, arguments, input=BOARDS).stdout


def api():
    """An argument that may be given by position has its place."""
    yield "api", pipeline.__all__
    yield "Board()", [f"{at}={name}" for at, name in enumerate(pipeline.Board._fields)]
    for name in pipeline.__all__:
        if isinstance(value := getattr(pipeline, name), type):
            yield f"fields of {name}", fields(value)
            continue
        signature = inspect.signature(value)
        named = [p for p in signature.parameters.values() if p.kind != p.VAR_KEYWORD]
        places = [f"{at}={p.name}" for at, p in enumerate(named) if p.kind != p.KEYWORD_ONLY]
        yield f"{name}()", [*(each.name for each in named), *places]
        yield f"{name}(){NEEDS}", [each.name for each in named if each.default is each.empty]
        yield f"fields of {name}()", fields(signature.return_annotation)


def fields(kind):
    """Of a class, or of those in a list or a union. A config's are internal."""
    if parts := get_args(kind):
        return [name for part in parts for name in fields(part)]
    if kind is pipeline.Config or not getattr(kind, "__module__", "").startswith("pipeline"):
        return []
    return [*inspect.get_annotations(kind), *vars(kind)]


def commands():
    root = typer.main.get_command(app)
    yield "commands", root.commands
    for name, command in {"": root, **root.commands}.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        spelt = {each: [*each.opts, *each.secondary_opts] for each in command.params}
        spelt |= {each: [f"argument-{at}"] for at, each in enumerate(arguments, 1)}
        title = f"puzzlepress {name}".strip()
        yield title, [word for words in spelt.values() for word in words]
        yield title + NEEDS, [words[0] for each, words in spelt.items() if each.required]
    yield "generate --format", WRITERS
    for name in ("solve", "grade"):
        for row in printed(name, "-", "--format", "jsonl").splitlines():
            yield f"records of {name}", json.loads(row)


def settings(node, definitions, path="config"):
    """The keys under each key of a JSON Schema, and the words that each takes."""
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    yield path, [*node.get("properties", ()), *(f"={each}" for each in node.get("enum", ()))]
    for key, inner in node.get("properties", {}).items():
        yield from settings(inner, definitions, f"{path}.{key}")
    for inner in (*node.get("anyOf", ()), node.get("items"), node.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from settings(inner, definitions, path)


def configs():
    schema = json.loads(printed("schema"))
    yield from settings(schema, schema["$defs"])
    yield "samples", SAMPLES
    yield "theme file", yaml.safe_load(printed("themes", "playful"))
    for name, family in FAMILIES.items():
        for grader in family.graders:
            levels = grader.techniques.items()
            yield f"{name} ladder {grader.ladder}", [f"{each}={level}" for each, level in levels]
    for key, text in own_phrases("en").items():
        group, _, rest = key.rpartition(".")
        blanks = [f"{rest}{{{each}}}" for each in blanks_of(text)]
        yield f"wording {group}".strip(), blanks or [rest]


def surface():
    """Lists of words, by name. The studio's routes are left out: only its own page uses them."""
    player = Player.__new__(Player)  # with no book and no workers
    routes = [re.sub("{.*}", "*", each.path) for each in make_app(player).routes]
    found = defaultdict(set)
    for name, words in (*api(), *commands(), *configs(), ("routes", routes)):
        found[name].update(str(word).replace(" ", "_") for word in words)
    return found


def released(path):
    rows = (row.partition(":") for row in path.read_text(encoding="utf-8").splitlines())
    return {name: {*words.split()} for name, _, words in rows}


if __name__ == "__main__":
    documented = {*re.findall(r"`(\w+)`", (ROOT / "docs/api.md").read_text(encoding="utf-8"))}
    for name, words in surface().items():
        promised = words & documented if name.startswith("fields of") else words
        if promised or name.endswith(NEEDS):
            print(f"{name}:", *sorted(promised))
