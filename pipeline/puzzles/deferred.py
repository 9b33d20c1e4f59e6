"""A family's part that is imported when it is first used, since every command imports them all."""

from functools import cached_property
from importlib import import_module
from typing import Any


class _Deferred:
    def __init__(self, module: str, name: str) -> None:
        self._place = module, name

    @cached_property
    def _part(self) -> object:
        module, name = self._place
        return getattr(import_module(module), name)()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._part, name)


def deferred(module: str, name: str, **known: object) -> Any:
    """Stands for an instance of that class. What is `known` of it is told without the import."""
    part = _Deferred(module, name)
    vars(part).update(known)
    return part
