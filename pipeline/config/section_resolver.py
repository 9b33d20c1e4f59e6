"""Turns one section's words, and the defaults above it, into a definite request for puzzles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pipeline.config.class_settings import GroupSettings
from pipeline.config.context import Context
from pipeline.config.picture_choice import check_offered
from pipeline.config.section_settings import Batch, Choice, SectionSettings
from pipeline.config.sections import Annual, Import, Section
from pipeline.confinement import is_outside, outside
from pipeline.errors import InputError, Keys, quoted, refuse
from pipeline.files import from_folder
from pipeline.names import folded
from pipeline.puzzles import registry
from pipeline.puzzles.family import Family, Option
from pipeline.puzzles.family.supplier import Demand, Form
from pipeline.puzzles.model import Kind, PuzzleRequest, Recipe

Found = TypeVar("Found")
ONLY_GENERATED = ("size", "level", "symmetry", "requires", "minutes")


class Unresolved(Exception):
    """A section cannot be checked further; its problem is already listed."""


class Variation(NamedTuple):
    """How one round of a class pack differs from the sections as they are written."""

    group: GroupSettings | None = None
    keys: Keys = ()  # the group's
    week: int = 0
    weeks: int = 0


PLAIN = Variation()


class SectionResolver:
    """One section, or one weekday, over the defaults at the top of the file."""

    def __init__(self, context: Context, keys: Keys, own: Choice, variation: Variation) -> None:
        self.context, self.keys, self.own, self.top = context, keys, own, context.settings
        self.variation, self.of_group = variation, self._from_group(variation.group)
        if variation.group and not keys:
            self.keys, self.own = variation.keys, SectionSettings.unset()
        if self.of_group:
            self.own = self.own.model_copy(update=self.of_group)

    def _from_group(self, group: GroupSettings | None) -> dict[str, Any]:
        """A group's settings win. Another family takes only its level, and its own options."""
        if not group:
            return {}
        usual = group.puzzle or self.top.puzzle
        family, names = _family_name(self.own.puzzle or usual), group.model_fields_set - {"names"}
        owners = {name: registry.OWNERS[name] for name in names & registry.OWNERS.keys()}
        if self.keys and family != _family_name(usual):
            names &= {"level", *(name for name in owners if owners[name] == family)}
        else:
            others = {_family_name(each.puzzle or usual) for each in self.top.sections} - {family}
            names -= {name for name in owners if owners[name] in others}
        return {name: getattr(group, name) for name in names}

    def _holder(self, name: str) -> Keys:
        """Of a setting that is the section's own, or its group's."""
        return self.variation.keys if name in self.of_group else self.keys

    def _level(self, kind: Kind, level: str | tuple[str, ...] | None) -> int:
        """Of several, each has an equal run of weeks."""
        drill, (_, _, week, weeks) = self.get("requires"), self.variation
        if not isinstance(level, tuple):
            return registry.find_level(kind, level, drill)
        levels = [registry.find_level(kind, each, drill) for each in level]
        if len(levels) > max(weeks, 1):
            cause = (
                f"A list of levels rises over the weeks of a term, and {len(levels)} need as many."
            )
            raise refuse(cause, f"Keep one level, or set 'weeks: {len(levels)}' under 'class'.")
        return levels[(week - 1) * len(levels) // weeks if weeks else 0]

    def get(self, name: str) -> Any:
        own = getattr(self.own, name, None)
        return getattr(self.top, name) if own is None else own

    def attempt(self, name: str, find: Callable[[Any], Found]) -> Found:
        """Look up one setting. An error is listed on the line that set it."""
        try:
            return find(self.get(name))
        except InputError as error:
            inherited = getattr(self.own, name, None) is None and self.get(name) is not None
            key = "from" if name == "source" else name
            cause, mend = error.problems[0][:2]
            if inherited and self.keys:
                line = self.context.source.problem(self.keys, "").line
                cause += f" The section on line {line} takes its {key} from here." if line else ""
            where = (key,) if inherited else (*self._holder(name), key)
            self.context.report(where, cause, mend)
            raise Unresolved from None

    def section(self) -> Section:
        dailies = getattr(self.own, "dailies", None)
        generated = self.own is not self.top and any(getattr(self.own, k) for k in ONLY_GENERATED)
        if {(*self.keys, "dailies"), (*self.keys, "from")} & self.context.faulty:
            raise Unresolved
        supply: PuzzleRequest | Import | Annual
        count, order = getattr(self.own, "count", None), "given" if dailies else "rising"
        if dailies:
            self._refuse_own(*ONLY_GENERATED, "source", "puzzle", "variant")
            supply = Annual(
                self.attempt("dailies", lambda _: self._path(dailies.config)),
                dailies.first,
                dailies.through,
                folded(dailies.name),
                dailies.keep_numbers,
            )
        elif getattr(self.own, "source", None) or (self.top.source and not generated):
            supply = self._import()
        else:
            supply, count = self._with_materials(self._request())
            count = count or (self._count(supply) if isinstance(self.own, Batch) else 1)
            order = "given" if len(supply.materials) > 1 else order
        wants_lesson = self.top.course if self.get("lesson") is None else self.get("lesson")
        lesson = bool(wants_lesson) and isinstance(supply, PuzzleRequest) and bool(supply.requires)
        if getattr(self.own, "lesson", None) and self.own is not self.top and not lesson:
            self.attempt("lesson", _no_lesson)
        layout = getattr(self.own, "layout", self.top.layout)
        return Section(
            supply,
            count,
            self.keys,
            "" if self.own is self.top else getattr(self.own, "title", ""),
            self.get("order") or order,
            _own_or_top(layout.per_page, self.top.layout.per_page),
            _own_or_top(layout.solutions_per_page, self.top.layout.solutions_per_page),
            self.get("symbols"),
            lesson,
            getattr(self.own, "name", ""),
        )

    def _refuse_own(self, *names: str) -> None:
        for name in names:
            if getattr(self.own, name):
                self.attempt(name, _not_for_files)

    def _path(self, name: str) -> Path:
        """Checked now, since a published edition later asks only whether the file is there."""
        if is_outside(path := from_folder(self.context.folder, name)):
            raise outside(path)
        return path

    def _import(self) -> Import:
        family = self.attempt("puzzle", registry.find_family)
        variant = self.attempt("variant", lambda name: registry.find_variant(family, name))
        self._refuse_own(*ONLY_GENERATED[1:])
        size = self.attempt("size", registry.parse_size) if self.own.size else None
        path = self.attempt("source", self._path)
        supplied = [name for name, each in registry.OPTIONS.items() if each.form]
        self._refuse_own(*supplied)
        options = {name: self.get(name) for name in registry.OPTIONS if name not in supplied}
        told = {"variant": self.get("variant") and variant, **options}
        return Import(path, family.name, told, size, self.get("ladder"))

    def _request(self) -> PuzzleRequest:
        family = self.attempt("puzzle", registry.find_family)
        variant = self.attempt("variant", lambda name: registry.find_variant(family, name))
        kind = self.attempt("size", lambda size: registry.find_kind(family, size, variant))
        level = self.attempt("level", partial(self._level, kind))
        symmetric = len(kind.symmetries) > 1 or self.own.symmetry  # a default passes over a maze
        symmetry = self.attempt(
            "symmetry", lambda name: registry.find_symmetry(kind, name if symmetric else None)
        )
        recipe = Recipe(kind, level, symmetry)
        in_course = self.top.course and isinstance(self.own, Batch)
        requires = self.attempt(
            "requires",
            lambda name: name and registry.find_technique(recipe, name, in_course=in_course),
        )
        self.attempt("symmetry", lambda _: registry.check_supply(recipe, 1))
        if self.get("minutes"):
            self.attempt("minutes", lambda _: registry.check_timed(kind))
        offered = family.drawing.symbol_sets(kind.size)
        if self.get("symbols") and (self.own.symbols or len(offered) > 1):
            self.attempt(
                "symbols",
                lambda name: check_offered(name, offered, kind.size, registry.a_kind(kind)),
            )
        return PuzzleRequest(recipe, requires or None, self.get("minutes"), self._options(family))

    def _options(self, family: Family) -> tuple[tuple[str, int | str], ...]:
        """A default passes over the families that cannot use it."""
        usable = [option.name for option in family.options if not option.only_for_files]
        for name, option in registry.OPTIONS.items():
            is_own = self.own is not self.top or option.form  # a list is never passed over alone
            if name not in usable and is_own and getattr(self.own, name) is not None:
                self.attempt(name, partial(_not_an_option, family, option))
        filters = (name for name in usable if not registry.OPTIONS[name].form)
        return tuple((name, self.get(name)) for name in filters if self.get(name) is not None)

    def _with_materials(self, request: PuzzleRequest) -> tuple[PuzzleRequest, int | None]:
        """Also the count, if they tell it."""
        family = registry.FAMILIES[request.recipe.kind.family]
        if not family.supplier:
            return request, None
        names = [option.name for option in family.options if option.form]
        if any({(*self._holder(name), name), (name,)} & self.context.faulty for name in names):
            raise Unresolved
        options = {
            name: (
                value,
                (name,) if getattr(self.own, name) is None else (*self._holder(name), name),
            )
            for name in names
            if (value := self.get(name))
            or (value == "" and registry.OPTIONS[name].form is not Form.TEXT)
        }
        is_book = isinstance(self.own, Batch)
        count = self.get("count") or ((self.top.layout.per_page or 1) if self.top.pupils else None)
        demand = Demand(request.recipe, {}, count if is_book else None, is_endless=not is_book)
        try:
            stock, count = self.context.materials.stock(
                family.supplier, demand, options, self.keys, names[0]
            )
        except InputError as error:
            self.context.problems += error.problems
            raise Unresolved from None
        return request._replace(materials=stock.materials), count if is_book else 1

    def _count(self, request: PuzzleRequest) -> int:
        def check(count: int | None) -> int:
            if count is None:
                raise refuse("The number of puzzles is not set.", "Add a line like 'count: 24'.")
            self.context.wanted[request.recipe] += count
            registry.check_supply(request.recipe, self.context.wanted[request.recipe])
            return count

        if self.get("count") is None:
            if any(keys[:-1] in ((), self.keys) for keys in self.context.faulty):
                raise Unresolved  # it is most likely there, mistyped
            if self.top.pupils:
                return self.top.layout.per_page or 1
        return self.attempt("count", check)


def _family_name(written: str | None) -> str:
    """A mistaken one is reported where it is used."""
    try:
        return registry.find_family(written).name
    except InputError:
        return registry.plain(written)


def _own_or_top(own: int | None, top: int | None) -> int | None:
    return (top if own is None else own) or None


def _no_lesson(_: object) -> None:
    raise refuse("A lesson is on the technique that a section requires.", "Add 'requires'.")


def _not_for_files(value: object) -> None:
    raise refuse(
        f"{quoted(value)} cannot be chosen for puzzles from a file or a daily feed.",
        "Remove this setting.",
    )


def _not_an_option(family: Family, option: Option, _: object) -> None:
    if option in family.options:
        raise refuse(option.only_for_files, f"Remove '{option.name}'.")
    cause = f"'{option.name}' is not a setting of {family.name} puzzles."
    owner = "" if option.only_for_files else f", or set 'puzzle: {registry.OWNERS[option.name]}'"
    raise refuse(cause, f"Remove '{option.name}'{owner}.")
