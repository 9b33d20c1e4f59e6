"""A shop listing's square pictures, made from a book's own pages.

A shop may crop them to 4:3, so all that matters lies between TOP and BOTTOM.
"""

from pipeline.book.listing_pictures.model import BOTTOM, SIDE, TOP, Claim, Sample, Showcase
from pipeline.book.listing_pictures.scenes import fan, look_inside, what_you_get

__all__ = ["BOTTOM", "SCENES", "SIDE", "TOP", "Claim", "Sample", "Showcase"]

SCENES = (fan, look_inside, what_you_get)
