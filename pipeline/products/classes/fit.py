"""Whether a class pack fits its sheets, and the changes that might make it."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from pipeline.book.classroom.key import Key
from pipeline.book.classroom.model import Handout
from pipeline.book.classroom.paper import plan_sheets
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import ClassSettings
from pipeline.config.edits import Edit
from pipeline.config.plan import Config
from pipeline.config.section_settings import PER_PAGE
from pipeline.config.sections import Round, Section
from pipeline.errors import Keys, concerning
from pipeline.products.classes.pages import handout_for, pack_of, sheet_style
from pipeline.products.classes.roll import Pupil
from pipeline.products.fit.remedies import Remedy, page_remedies
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.parts import chapter_of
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
    if first.per_page and first.per_page < count:
        cause = f"Each pupil has {count} puzzles, but the sheet has room for {first.per_page}."
        with concerning(*chapter_of(config, first).layout_keys):
            raise misfit(cause)


def _holder(section: Section) -> Keys:
    """Where its count is best set: a group's is that of all the groups."""
    return () if section.keys[:1] == ("class",) else section.keys


class PackTrial:
    """Tries changed configs on the pupils' own puzzles, or on stand-ins until they are dealt."""

    def __init__(self, config: Config, pupils: Sequence[Pupil], workers: Workers) -> None:
        self.config, self.pupils = config, pupils
        self.stand_ins = {each: StandIns(config.of_round(each), workers) for each in config.rounds}
        self.dealt: Mapping[int, Sequence[Handout]] = {}

    def __call__(self, config: Config) -> None:
        pupils = self._pupils_of(config)
        for week in config.class_weeks:
            handouts = [
                handout_for(config, pupil, week, self._sections(config, at, week))
                for at, pupil in enumerate(pupils)
            ]
            check_slots(config, max(len(each.listings) for each in handouts))
            pack = pack_of(config, handouts, week)
            style = sheet_style(pack, style_for(config))
            plan_sheets(pack, style)
            Key(pack, style)

    def _pupils_of(self, config: Config) -> Sequence[Pupil]:
        """A change may have shortened their names."""
        new, old = config.settings.pupils, self.config.settings.pupils
        if not (new and old) or new.names == old.names:
            return self.pupils
        return [each._replace(name=name) for each, name in zip(self.pupils, new.names, strict=True)]

    def _sections(self, config: Config, at: int, week: int) -> list[list[Listing]]:
        own = Round(self.pupils[at].group, week)
        stand_ins, changed = self.stand_ins[own], config.of_round(own)
        counts = stand_ins.counts(changed)
        check_count(config, sum(counts))
        if week in self.dealt:
            dealt = self.dealt[week][at]
            runs = groupby(zip(dealt.sections, dealt.listings, strict=True), itemgetter(0))
            kept = [
                [each for _, each in run][:count]
                for (_, run), count in zip(runs, counts, strict=False)
            ]
            if list(map(len, kept)) == counts:
                return kept
        return stand_ins.for_config(changed, MOST_ON_A_SHEET).sections

    def remedies(self) -> list[Remedy]:
        config, settings = self.config, self.config.settings.pupils
        is_halved = settings and settings.sheets_per_page == 2
        whole_pages: Remedy = [(Edit(("class", "sheets_per_page"), None),)] if is_halved else []
        return [
            *page_remedies(config, None),
            self._shorter_names(),
            self._fewer(),
            whole_pages,
        ]

    def _shorter_names(self) -> Remedy:
        def cut(most: int) -> Edit:
            written = ClassSettings.written_out(self.config.source.data["class"])
            names = {"names": [each.name[:most] or " " for each in self.pupils]}
            pupils = (written if isinstance(written, dict) else {}) | names
            return Edit(("class",), pupils, f"shorten the pupils' names to {most} characters")

        longest = max(len(each.name) for each in self.pupils)
        return [(cut(most),) for most in NAME_LENGTHS if most < longest]

    def _fewer(self) -> Remedy:
        """Fewer puzzles need a layout to match, or the grids stay as small as they were."""
        config = self.config
        before = next(iter(self.stand_ins.values())).counts(config)
        counts, remedy = [min(count, MOST_ON_A_SHEET) for count in before], []
        layout = chapter_of(config, config.sections[0]).layout_keys
        for total in range(min(sum(before) - 1, MOST_ON_A_SHEET), 0, -1):
            while sum(counts) > max(total, len(counts)):
                counts[counts.index(max(counts))] -= 1
            change = [
                Edit((*_holder(section), "count"), new)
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
