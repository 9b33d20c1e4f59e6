"""A book is a sequence of parts. Each is a value that can set its own pages."""

from typing import Protocol

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage


class Part(Protocol):
    def pages(self, frame: Frame) -> list[UnnumberedPage]: ...
