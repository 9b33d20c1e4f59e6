"""A copy of a printer's package to damage, and a way to tell which of its pages were."""

import json
import re
import shutil
from pathlib import Path

import pikepdf

import pipeline

KERN = rb"(?:>-?[\d.]+<)?"


class Copy:
    """A copy of the package to damage. Unless told, the damage is to the first puzzle's page."""

    def __init__(self, original):
        shutil.copytree(original, "copy")
        self.manifest = json.loads(Path("copy/manifest.json").read_text())
        self.first, self.second, self.jigsaw, self.maze, self.apart = self.manifest["puzzles"]
        self.pdf, self.cover = (
            pikepdf.open(original / name) for name in ("interior.pdf", "cover.pdf")
        )

    def page(self, number=None):
        return self.pdf.pages[(number or self.first["page"]) - 1]

    def rewrite(self, change, number=None):
        contents = self.page(number).Contents
        changed = change(contents.read_bytes())
        assert changed != contents.read_bytes()
        contents.write(changed)

    def retype(self, old, new, number=None):
        kerned = re.compile(KERN.join(b"%02x" % code for code in old.encode()))
        self.rewrite(lambda data: kerned.sub(new.encode().hex().encode(), data), number)

    def add(self, operators, number=None):
        self.rewrite(lambda data: data + f"\nq {operators} Q".encode(), number)

    def cell(self, record, cell, columns=9, inset=0.15):
        x, y, width, _ = record["box"]
        side, (row, column) = width / columns, divmod(cell, columns)
        return (
            f"{x + (column + inset) * side} {648 - y - (row + 1 - inset) * side}"
            f" {side * (1 - 2 * inset)} {side * (1 - 2 * inset)} re"
        )

    def clue(self, inset=0.15):
        return self.cell(self.first, re.search(r"\d", self.first["givens"]).start(), inset=inset)

    def faults(self):
        self.pdf.save("copy/interior.pdf")
        self.cover.save("copy/cover.pdf")
        self.pdf.close()
        self.cover.close()
        Path("copy/manifest.json").write_text(json.dumps(self.manifest))
        return pipeline.verify("copy").faults


def keys_of(file, claims):
    manifest = json.dumps(json.loads((file.path.parent / "manifest.json").read_text()))
    with pikepdf.open(file.path) as pdf:
        pages = (pdf.pages[claim.number - 1] for claim in claims)
        streams = [[each.read_bytes() for each in streams_of(page)] for page in pages]
    return [(file.path.name, c.number, manifest, *s) for c, s in zip(claims, streams, strict=True)]


def streams_of(page):
    own = page.Contents if isinstance(page.Contents, pikepdf.Array) else [page.Contents]
    forms = sorted(page.Resources.get("/XObject", {}).items())
    return [*own, *(form for _, form in forms)]
