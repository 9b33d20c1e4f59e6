"""Advice as it must be followed under make, which takes no options and puts nothing on PATH."""

import os
import re
import sys
from collections.abc import Iterable

import typer

PROGRAM = "PUZZLEPRESS_PROGRAM"  # the Makefile sets it to the path that it runs
OPTION = r"(?<![\w'-])--[a-z][a-z-]*"
VALUES = {"--from": "FOLDER", "--out": "FOLDER", "--redo-from": "DATE", "--through": "DATE"}


def for_make(lines: Iterable[object], app: typer.Typer) -> list[str]:
    """Commands get the program's path, and the first option that is advised gets an example."""
    texts = [str(line) for line in lines]
    program = os.environ.get(PROGRAM)
    if not (program and any("--" in text or "puzzlepress " in text for text in texts)):
        return texts
    commands = getattr(typer.main.get_command(app), "commands", {})
    command = rf"(?<![\w/])puzzlepress(?= (?:{'|'.join(commands)})\b)"
    examples = {
        name: name if each.is_flag else f"{name} {VALUES.get(name, name[2:].upper())}"
        for own in commands.values()
        for each in own.params
        for name in each.opts
        if name.startswith("--")
    }
    given = {word.partition("=")[0] for word in sys.argv}
    prose = re.sub(rf"{command}[^`\n]*", "", "\n".join(texts))
    advised = [name for name in re.findall(OPTION, prose) if name in examples.keys() - given]
    hint = [f'With make, options go in ARGS, like ARGS="{examples[name]}".' for name in advised[:1]]
    return [re.sub(command, lambda _: program, text) for text in texts] + hint
