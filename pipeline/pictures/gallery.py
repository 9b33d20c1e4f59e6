"""From a choice of pictures to their drawings."""

from dataclasses import dataclass, field
from pathlib import Path

from pipeline.errors import quoted, refuse, suggestion
from pipeline.figure import Pictogram
from pipeline.pictures.built_in import built_in, name_of, picture_names
from pipeline.pictures.files import load_pictogram
from pipeline.symbols import SETS, entries_of, is_file, is_pictures

AMERICAN = {"soccer_ball": "football", "ladybug": "ladybird", "candy": "sweet"}  # as en-US prints
ART = "art: "  # starts the keys of what figures have asked for


@dataclass(frozen=True)
class Gallery:
    """Each choice is drawn once, when it is first asked for."""

    folder: Path | None = field(default_factory=Path)  # of its files; None has only what is drawn
    colour: bool = False
    drawn: dict[str, tuple[Pictogram, ...]] = field(default_factory=dict, compare=False)
    ornaments: tuple[Pictogram, ...] = field(default=(), compare=False)  # the book's motif

    def named(self, name: str) -> Pictogram:
        if ART + name not in self.drawn:
            self.drawn[ART + name] = (self.picture(name),)
        return self.drawn[ART + name][0]

    def motif(self) -> tuple[Pictogram, ...]:
        return self.drawn.setdefault(ART, self.ornaments)

    def art(self) -> dict[str, tuple[Pictogram, ...]]:
        """All that `named` and `motif` have given, to be kept with a build."""
        return {key: self.drawn[key] for key in sorted(self.drawn) if key.startswith(ART)}

    def pictures(self, symbols: str) -> tuple[Pictogram, ...]:
        """For the values from 1 up. Digits, letters and shapes have none."""
        if is_pictures(symbols) and symbols not in self.drawn:
            self.drawn[symbols] = tuple(map(self.picture, entries_of(symbols)))
        return self.drawn.get(symbols, ())

    def picture(self, entry: str) -> Pictogram:
        if self.folder is None:
            raise refuse(f"The picture {quoted(entry)} is not in the manifest.", "Build it again.")
        if is_file(entry):
            return load_pictogram(self.folder / entry, colour=self.colour)
        name = "_".join(entry.lower().replace("-", " ").split())
        if name in picture_names():
            return built_in(name, colour=self.colour)
        if entry.isascii():
            close = suggestion(AMERICAN.get(name, name), (*picture_names(), *SETS))
            mend = "Use an emoji, a file's whole name, or a name from docs/design.md."
            if name in SETS:
                mend = "That is a set, which stands alone and not in a list."
            elif close.startswith("Did"):
                mend = close
            raise refuse(f"There is no picture called {quoted(entry)}.", mend)
        return built_in(name_of(entry), colour=self.colour)
