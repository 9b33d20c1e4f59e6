"""Apart: place 1 to N so that cells that touch differ by at least the gap."""

from pipeline.puzzles.apart.family import Apart

__all__ = ["Apart"]
