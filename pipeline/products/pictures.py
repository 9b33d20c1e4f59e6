"""A config's motif and logo, found and opened."""

from pipeline.config.plan import Config
from pipeline.figure import Figure, Pictogram
from pipeline.pictures import load_picture
from pipeline.pictures.built_in import ornament
from pipeline.pictures.gallery import Gallery
from pipeline.symbols import ORNAMENTS, entries_of
from pipeline.themes.palette import palette_of


def motif_for(config: Config, colour: bool) -> tuple[Pictogram, ...]:
    if not (motif := config.theme.motif):
        return ()
    if motif.text in ORNAMENTS:
        ink = palette_of(config.theme, colour=colour).line
        return tuple(ornament(name, ink) for name in entries_of(motif.text))
    with motif.blaming():
        return tuple(map(Gallery(motif.folder, colour).picture, entries_of(motif.text)))


def logo_for(config: Config, colour: bool) -> Figure | None:
    if not (logo := config.theme.logo):
        return None
    with logo.blaming():
        return load_picture(logo.path, colour=colour)
