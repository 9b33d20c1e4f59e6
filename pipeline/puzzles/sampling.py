"""Random choices among values, from the project's own stream. Frozen: IDs depend on them."""

from collections.abc import Sequence
from typing import TypeVar

from pipeline.puzzles.stream import Stream

T = TypeVar("T")


def one_of(values: Sequence[T], stream: Stream) -> T:
    return values[stream.below(len(values))]


def shuffled(values: Sequence[T], stream: Stream) -> list[T]:
    return [values[index] for index in stream.shuffled(len(values))]
