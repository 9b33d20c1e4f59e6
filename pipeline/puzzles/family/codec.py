"""The part of a family that writes its boards as records, and reads them back."""

from abc import ABC, abstractmethod

from pipeline.puzzles.model import Board, Record, Solution


class Codec(ABC):
    @abstractmethod
    def encode(self, board: Board) -> Record:
        """`givens`, and whatever else the board holds."""

    @abstractmethod
    def decode(self, record: Record) -> Board: ...

    @abstractmethod
    def encode_solution(self, board: Board, solution: Solution) -> object: ...

    @abstractmethod
    def decode_solution(self, board: Board, value: object) -> Solution: ...
