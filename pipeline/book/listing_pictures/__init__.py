"""A shop listing's square pictures, made from a book's own pages.

A shop may crop them to 4:3, so all that matters lies between TOP and BOTTOM.
"""

from pipeline.book.listing_pictures.layouts import fan, look_inside, what_you_get
from pipeline.book.listing_pictures.model import BOTTOM, SIDE, TOP, Claim, Sample, Showcase

__all__ = ["BOTTOM", "PICTURES", "SIDE", "TOP", "Claim", "Sample", "Showcase"]

PICTURES = (fan, look_inside, what_you_get)
