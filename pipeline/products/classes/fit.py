"""Whether a class pack fits its sheets, and the changes that might make it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pipeline.book.classroom.key import Key
from pipeline.book.classroom.model import Handout
from pipeline.book.classroom.paper import plan_sheets
from pipeline.book.misfit import misfit
from pipeline.config.class_settings import ClassSettings
from pipeline.config.edits import Edit
from pipeline.config.plan import Config
from pipeline.config.section_settings import PER_PAGE
from pipeline.errors import concerning
from pipeline.products.classes.pages import pack_of, section_titles, sheet_style
from pipeline.products.parts import chapter_of
from pipeline.products.remedies import Remedy, page_remedies
from pipeline.products.stand_ins import StandIns
from pipeline.products.styling import style_for

MOST_ON_A_SHEET = max(PER_PAGE)
NAME_LENGTHS = (60, 40, 30, 25, 20, 15, 12, 10, 8, 5)


def check_count(config: Config, count: int) -> None:
    if count > MOST_ON_A_SHEET:
        cause = (
            f"In a class pack 'count' is for one pupil: each would get {count} puzzles,"
            f" and a sheet holds {MOST_ON_A_SHEET}."
        )
        with config.blaming("count"):
            raise misfit(cause, "Lower it.")


def check_slots(config: Config, count: int) -> None:
    check_count(config, count)
    first = config.sections[0]
    wanted = first.per_page or min(n for n in PER_PAGE if n >= count)
    if wanted < count:
        cause = f"Each pupil has {count} puzzles, but the sheet has room for {wanted}."
        with concerning(*chapter_of(config, first).layout_keys):
            raise misfit(cause)


class PackTrial:
    """Tries changed configs on the pupils' own puzzles, or on stand-ins until they are dealt."""

    def __init__(self, stand_ins: StandIns, pupils: ClassSettings, names: Sequence[str]) -> None:
        self.stand_ins, self.pupils, self.names = stand_ins, pupils, names
        self.dealt: Sequence[Handout] = ()

    def __call__(self, config: Config) -> None:
        counts = self.stand_ins.counts(config)
        check_slots(config, sum(counts))
        pack = pack_of(config, self._handouts(config, counts))
        style = sheet_style(pack, style_for(config))
        plan_sheets(pack, style)
        Key(pack, style)

    def _handouts(self, config: Config, counts: Sequence[int]) -> list[Handout]:
        changed = config.settings.pupils
        names = changed.names if changed and changed != self.pupils else self.names
        before, titles = (
            self.stand_ins.counts(self.stand_ins.config),
            section_titles(config, counts),
        )
        if not self.dealt or any(new > old for new, old in zip(counts, before, strict=False)):
            listings = self.stand_ins.for_config(config, MOST_ON_A_SHEET).listings
            return [Handout(name, listings, titles=titles) for name in names]
        spans = zip(pairwise(accumulate(before, initial=0)), counts, strict=False)
        kept = [start + at for (start, _), count in spans for at in range(count)]
        return [
            each._replace(pupil=name, listings=[each.listings[at] for at in kept], titles=titles)
            for name, each in zip(names, self.dealt, strict=True)
        ]

    def remedies(self) -> list[Remedy]:
        config = self.stand_ins.config
        return [*page_remedies(config, None), self._shorter_names(), self._fewer(config)]

    def _shorter_names(self) -> Remedy:
        def cut(most: int) -> Edit:
            names = [name[:most] or " " for name in self.names]
            pupils = {"names": names, "puzzles": self.pupils.puzzles}
            return Edit(("class",), pupils, f"shorten the pupils' names to {most} characters")

        return [(cut(most),) for most in NAME_LENGTHS if most < max(map(len, self.names))]

    def _fewer(self, config: Config) -> Remedy:
        """Fewer puzzles need a layout to match, or the grids stay as small as they were."""
        before = self.stand_ins.counts(config)
        counts, remedy = [min(count, MOST_ON_A_SHEET) for count in before], []
        layout = chapter_of(config, config.sections[0]).layout_keys
        for total in range(min(sum(before) - 1, MOST_ON_A_SHEET), 0, -1):
            while sum(counts) > max(total, len(counts)):
                counts[counts.index(max(counts))] -= 1
            change = [
                Edit((*section.keys, "count"), new)
                for section, old, new in zip(config.sections, before, counts[:total], strict=False)
                if new != old
            ]
            slots = min(n for n in PER_PAGE if n >= total)
            if config.sections[0].per_page not in (None, slots):
                change.append(Edit((*layout, "per_page"), slots))
            if total < len(counts):
                kept = "section" if total == 1 else f"{total} sections"
                change.append(Edit(("sections",), slice(total), f"keep only the first {kept}"))
            remedy.append(tuple(change))
        return remedy
