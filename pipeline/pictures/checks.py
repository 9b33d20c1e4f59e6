"""Whether a user's own list of pictures can fill a grid."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.errors import InputError, Problem, quoted
from pipeline.figure import Pictogram
from pipeline.pictures.files import pixels_of
from pipeline.pictures.gallery import Gallery
from pipeline.symbols import SETS, entries_of

LEAST_PIXELS = 64  # along a picture's longer side
WANTED_PIXELS = 600


def problems_of(symbols: str, gallery: Gallery) -> Iterator[tuple[int, Problem]]:
    """Each with the place in the list of the picture at fault."""
    if symbols in SETS:
        return
    from pipeline.pictures.likeness import are_too_alike, glances, is_too_pale

    entries, in_black = entries_of(symbols), replace(gallery, colour=False, drawn={})
    pictures: dict[int, Pictogram] = {}
    for index, entry in enumerate(entries):
        try:
            picture = in_black.picture(entry)
        except InputError as error:
            yield index, error.problems[0]
            continue
        if problem := _own_problem(entry, picture, {entries[at]: p for at, p in pictures.items()}):
            yield index, problem
        else:
            pictures[index] = picture
    if not pictures:
        return
    seen = dict(zip(pictures, glances(list(pictures.values())), strict=True))
    as_printed = glances([gallery.picture(entries[index]) for index in pictures])
    for index, printed in zip(pictures, as_printed, strict=True):
        name = quoted(entries[index])
        alike = [at for at in seen if at < index and are_too_alike(seen[index], seen[at])]
        if is_too_pale(printed):
            cause = f"{name} is too pale to tell from an empty cell."
            yield index, Problem(cause, "Give it a heavy, dark outline, or choose another.")
        elif alike:
            cause = f"{name} and {quoted(entries[alike[0]])} look too alike in black."
            yield index, Problem(cause, "Choose pictures that differ in shape.")


def _own_problem(entry: str, picture: Pictogram, earlier: dict[str, Pictogram]) -> Problem | None:
    for other, known in earlier.items():
        if known.items == picture.items:
            twice = "is listed twice" if other == entry else f"is the same as {quoted(other)}"
            return Problem(f"{quoted(entry)} {twice}.", "List each picture once.")
        if known.name.casefold() == picture.name.casefold():
            cause = (
                f"Hints would call both {quoted(other)} and {quoted(entry)} {quoted(known.name)}."
            )
            return Problem(cause, "Rename the file.")
    if 0 < (pixels := pixels_of(picture)) < LEAST_PIXELS:
        cause = f"{quoted(entry)} is only {pixels} pixels across, too coarse to print."
        return Problem(cause, f"Use an SVG, or a picture of {WANTED_PIXELS} pixels.")
    return None
