"""What every group of settings shares."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails


class Part(BaseModel):
    """A group of settings. Where `short_for` is set, a single value stands for that key.

    Empty lists are defaults, which pydantic copies: it is slow to inspect `list` as a factory.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    short_for: ClassVar[str] = ""

    @classmethod
    @cache
    def unset(cls) -> Self:
        """All defaults, without the time that it takes to build a validator."""
        return cls.model_construct()

    @classmethod
    @cache
    def field_names(cls) -> Mapping[str, str]:
        """By the key that a config has for each."""
        return {field.alias or name: name for name, field in cls.model_fields.items()}

    @classmethod
    def checked(cls, data: Mapping[str, Any]) -> tuple[Self, list[ErrorDetails]]:
        """The sound settings, and the errors in the others, of a part that requires none.

        Each is validated alone, since a validator for them all takes longer to build than most
        books take to choose their puzzles.
        """
        names, values, errors = cls.field_names(), {}, list[ErrorDetails]()
        for key in (key for key in names if key in data):
            try:
                values[names[key]] = validator_of(cls.model_fields[names[key]]).validate_python(
                    data[key]
                )
            except ValidationError as error:
                errors += ({**each, "loc": (key, *each["loc"])} for each in error.errors())
        errors += (
            ErrorDetails(type="extra_forbidden", loc=(key,), msg="", input=value)
            for key, value in data.items()
            if key not in names
        )
        return cls.model_construct(**values), errors

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: object) -> object:
        return cls.written_out(value)

    @classmethod
    def written_out(cls, value: object) -> object:
        key = cls.short_key(value)
        return {key: value} if key else value

    @classmethod
    def short_key(cls, value: object) -> str:
        """The key that this value stands for, if it is written in place of the whole group."""
        if not cls.short_for or isinstance(value, dict):
            return ""
        return "names" if isinstance(value, list) and "names" in cls.model_fields else cls.short_for


@cache
def validator_of(field: FieldInfo) -> TypeAdapter[Any]:
    return TypeAdapter(field.rebuild_annotation())
