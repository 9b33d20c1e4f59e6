"""What every group of settings shares."""

from functools import cache
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, model_validator


class Part(BaseModel):
    """A group of settings. Where `short_for` is set, a single value stands for that key."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    short_for: ClassVar[str] = ""

    @classmethod
    @cache
    def unset(cls) -> Self:
        """All defaults, without the time that it takes to build a validator."""
        return cls.model_construct()

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: object) -> object:
        return cls.written_out(value)

    @classmethod
    def written_out(cls, value: object) -> object:
        if not cls.short_for or isinstance(value, dict):
            return value
        is_names = isinstance(value, list) and "names" in cls.model_fields
        return {"names" if is_names else cls.short_for: value}
