"""The type of a setting that is a list of texts, a list's name, or a file of lists."""

from typing import Annotated

from pydantic import WithJsonSchema

from pipeline.config.comments import TextKind
from pipeline.config.values import as_list, typed, validating
from pipeline.errors import refuse


def _texts(value: object) -> str | tuple[str, ...]:
    parts = as_list(value)
    if any(isinstance(each, list | dict) for each in parts):
        mend = "Write it like [apple, pear, plum]. For lists with titles, use a file."
        raise refuse("This must be a name, a file or a plain list.", mend)
    if None in parts or not parts:
        mend = "Fill it in or remove it. To have the word null, put it in quotes."
        raise refuse("This list is empty, or has an empty entry.", mend)
    texts = tuple(map(typed, parts))
    return texts if isinstance(value, list) else texts[0]


Lists = Annotated[
    str | tuple[str, ...],
    validating(_texts),
    WithJsonSchema({"type": ["array", "string"]}),
    TextKind.LIST,
]
