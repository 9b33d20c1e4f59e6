"""Reads figures, with no PDF made."""

from pipeline.figure import Text, flatten


def texts_in(*holders):
    """Of figures, of groups, or of pages that have no number yet."""
    return [item for each in holders for item in flatten(each.items) if isinstance(item, Text)]


def text_in(*holders):
    return " ".join(item.text for item in texts_in(*holders))
