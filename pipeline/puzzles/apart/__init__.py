"""Apart: place 1 to N so that cells that touch differ by at least the gap."""

from pipeline.puzzles.apart.kinds import GAP, KINDS
from pipeline.puzzles.apart.play import ApartPlay
from pipeline.puzzles.deferred import deferred_family

FAMILY = deferred_family(KINDS, ApartPlay(), options=(GAP,))
