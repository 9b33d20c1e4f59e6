"""Follows the command that a message advises."""

import re
import shlex


def advice_in(notes):
    """The arguments of the one command that the notes give."""
    (found,) = re.findall(r"(?:`|run: )puzzlepress ([^`\n]+)", "\n".join(notes))
    return shlex.split(found)


def obey(cli, advice):
    """The first command, if there are several."""
    result = cli(*shlex.split(re.search(r"puzzlepress ([^`]+)", advice)[1]))
    assert result.code == 0, result.err
