"""Built-in pictures, emoji and users' picture files, as figures."""

from pipeline.pictures.files import dpi_at, load_picture, picture_notes
from pipeline.pictures.inks import in_one_ink

__all__ = ["dpi_at", "in_one_ink", "load_picture", "picture_notes"]
