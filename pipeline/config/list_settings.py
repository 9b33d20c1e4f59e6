"""The type of a setting that is a list of texts, a list's name, or a file of lists."""

import unicodedata
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from pipeline.config.comments import TextKind
from pipeline.config.values import Mistake
from pipeline.errors import refuse


def _texts(value: object) -> str | tuple[str, ...]:
    parts = value if isinstance(value, list) else [value]
    if any(isinstance(each, list | dict) for each in parts):
        mend = "Write it like [apple, pear, plum]. For lists with titles, use a file."
        raise Mistake(refuse("This must be a name, a file or a plain list.", mend))
    if None in parts or not parts:
        mend = "Fill it in or remove it. To have the word null, put it in quotes."
        raise Mistake(refuse("This list is empty, or has an empty entry.", mend))
    texts = tuple(unicodedata.normalize("NFC", str(each)).strip() for each in parts)
    return texts if isinstance(value, list) else texts[0]


Lists = Annotated[
    str | tuple[str, ...],
    PlainValidator(_texts),
    WithJsonSchema({"type": ["array", "string"]}),
    TextKind.LIST,
]
