"""Splits a typed or pasted line into its cells."""

import re

COMMENT = re.compile(r"(?:^\s*|\s+)(?:#|//).*")
WRAPPING = re.compile(r"[{}\[\]()\"']")
SEPARATOR_HINT = re.compile(r"\"?sep=.\"?[,;\t]*", re.IGNORECASE)
WORDS = re.compile(r"[^\W\d_xX]{2,}")


def separator_of(line: str) -> str:
    """The character that parts a spreadsheet's fields, if the line has one."""
    return next((mark for mark in "\t;," if mark in line), "")


def split_fields(line: str) -> list[str]:
    """Empty fields are kept, except the one after the comma that ends a row of source code."""
    if re.search(r"[{\[(]", line):
        line = line.strip().rstrip(",;")
    line = WRAPPING.sub("", line)
    if separator := separator_of(line):
        fields = [field.strip() for field in line.split(separator)]
        if "" in fields[:-1] or all(len(field.split()) < 2 for field in fields):
            return fields
        line = line.replace(separator, " ")
    return line.replace("|", " ").replace("!", " ").split()


def is_rule(line: str) -> bool:
    """A line drawn between or around rows."""
    return "--" in line.replace("=", "-") and not line.strip("-=+|*.:' \t,;\"")
