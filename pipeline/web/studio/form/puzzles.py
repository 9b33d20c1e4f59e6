"""The puzzles that can be chosen beside the choices so far, and what else each choice changes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from pipeline.config.section_resolver import ONLY_GENERATED
from pipeline.config.section_settings import AUTO
from pipeline.errors import InputError
from pipeline.locales import words_in
from pipeline.puzzles import registry
from pipeline.puzzles.family import Family
from pipeline.puzzles.model import CLASSIC, Kind, Recipe
from pipeline.symbols import PICTURES, SETS, as_symbols, can_take
from pipeline.web.studio.form.fields import Fields, Option, options, setting, spelled

Found = TypeVar("Found")
LAYOUTS = ("layout.per_page", "layout.solutions_per_page")


class Chosen(NamedTuple):
    """A card's own settings over those at the top of the file."""

    fields: Fields
    top: Fields

    def get(self, name: str) -> Any:
        return self.inherited(name) if self.own(name) is None else self.own(name)

    def own(self, name: str) -> Any:
        return self.fields[name].value if name in self.fields else None

    def inherited(self, name: str) -> Any:
        return None if self.fields is self.top or name not in self.top else self.top[name].value

    def is_left_to_groups(self, name: str) -> bool:
        """Every group of a class sets it, and this is not a group."""
        groups = self.top["class.groups"].value
        takes_it = name == "level" or self.own("puzzle") is None or self.fields is self.top
        return (
            "names" not in self.fields
            and takes_it
            and isinstance(groups, dict)
            and bool(groups)
            and all(isinstance(each, dict) and name in each for each in groups.values())
        )

    @property
    def levels(self) -> list[Any]:
        """Several, where they rise over a term."""
        level = self.get("level")
        return level if level and isinstance(level, list) else [level]

    @property
    def recipe(self) -> Recipe:
        """What cannot be read stands at its default."""
        family = _or_default(registry.find_family, self.get("puzzle"))
        variant = _or_default(partial(registry.find_variant, family), self.get("variant"))
        kind = _or_default(lambda size: registry.find_kind(family, size, variant), self.get("size"))
        find_level = partial(registry.find_level, kind, requires=self.get("requires"))
        symmetry = _or_default(partial(registry.find_symmetry, kind), self.get("symmetry"))
        return Recipe(kind, _or_default(find_level, self.levels[0]), symmetry)


def _or_default(find: Callable[[Any], Found], value: object) -> Found:
    with suppress(InputError):
        return find(value)
    return find(None)


def _family(kind: Kind) -> Family:
    return registry.FAMILIES[kind.family]


@cache
def _family_name(name: str) -> str:
    words, key = words_in("en"), f"{name}.name"
    return words(key) if key in words.phrases else spelled(name)


@cache
def _size_pattern(smallest: Kind) -> str:
    board = registry.blank_board(smallest)
    if smallest.variant == CLASSIC and smallest.size not in (board.columns, board.rows):
        return "{0} cells"
    return "{0} × {0}" if board.columns == board.rows == smallest.size else "{0}"


@cache
def _title(kind: Kind) -> str:
    return _family(kind).wording.title(registry.blank_board(kind), words_in("en"))


def summary(chosen: Chosen) -> tuple[str, str]:
    """What it is, and how much of it."""
    count = chosen.get("count")
    amount = f"{count} puzzle{'s' * (str(count) != '1')}" if count else ""
    if source := chosen.get("from") or chosen.own("dailies.config"):
        return f"From {source}", amount
    kind, level = chosen.recipe[:2]
    levels = chosen.levels if chosen.levels[1:] else [kind.levels[level]]
    names = " to ".join(dict.fromkeys(spelled(str(each)) for each in (levels[0], levels[-1])))
    names = "Level by group" if chosen.is_left_to_groups("level") else names
    title = _family_name(kind.family) if chosen.is_left_to_groups("size") else _title(kind)
    return title, " · ".join(filter(None, (names, amount)))


@cache
def _drills(recipe: Recipe, in_course: bool) -> list[str]:
    found = []
    for name in _family(recipe.kind).techniques:
        with suppress(InputError):
            found.append(registry.find_technique(recipe, name, in_course=in_course))
    return found


@cache
def _symmetries(recipe: Recipe) -> list[str]:
    every = recipe.kind.symmetries
    return [name for name in every if registry.population(recipe._replace(symmetry=name)) != 0]


def _takes_symbols(kind: Kind, symbols: Any) -> bool:
    name = as_symbols(map(str, symbols)) if isinstance(symbols, list) else str(symbols)
    return can_take(name, _family(kind).drawing.symbol_sets(kind.size), kind.size)


def _nearest_level(recipe: Recipe, kind: Kind) -> int:
    """Of the same name, or else as far up its own ladder."""
    name, old, new = recipe.kind.levels[recipe.level], [*recipe.kind.levels], [*kind.levels]
    share = old.index(recipe.level) / max(len(old) - 1, 1)
    same = (level for level, each in kind.levels.items() if each == name)
    return next(same, new[round(share * (len(new) - 1))])


def _repairs(chosen: Chosen, old: Recipe, new: Recipe) -> Iterator[tuple[str, Any]]:
    """The settings that must change with a choice. None removes one."""
    kind, family = new.kind, _family(new.kind)
    if kind.variant != old.kind.variant:
        is_needed = kind.variant != CLASSIC or chosen.inherited("variant")
        yield "variant", kind.variant if is_needed else None
    if kind.size != old.kind.size or (kind != old.kind and chosen.get("size") is None):
        yield "size", kind.size
    if kind.levels != old.kind.levels and (chosen.get("level") or new.level != old.level):
        yield "level", kind.levels[new.level]
    if chosen.get("symmetry") and old.symmetry not in _symmetries(new):
        yield "symmetry", kind.symmetries[0] if chosen.inherited("symmetry") else None
    if chosen.own("requires") and registry.plain(chosen.own("requires")) not in _drills(new, False):
        yield from (("requires", None), ("lesson", None))
    if chosen.own("minutes") and (new != old or not family.grader().has_minutes(kind)):
        yield "minutes", None
    if chosen.get("symbols") and not _takes_symbols(kind, chosen.get("symbols")):
        offered = family.drawing.symbol_sets(kind.size)
        yield "symbols", offered[0] if chosen.inherited("symbols") and offered[1:] else None
    own_options = {option.name for option in family.options}
    yield from ((name, None) for name in registry.OPTIONS if name not in own_options)
    if kind.family != old.kind.family:  # so many of one family may not fit a page of another
        yield from ((name, AUTO if chosen.inherited(name) else None) for name in LAYOUTS)


def _option(chosen: Chosen, old: Recipe, name: str, value: Any, label: str, new: Recipe) -> Option:
    changes = {
        key: each
        for key, each in (_repairs(chosen, old, new) if new != old else ())
        if key != name and key in chosen.fields and each != chosen.own(key)
    }
    was, now = old.kind.levels[old.level], new.kind.levels[new.level]
    says = ""
    if chosen.fields is not chosen.top and registry.plain(chosen.own("title")) == was != now:
        changes["title"] = spelled(now)  # or a section headed Easy would hold hard puzzles
    if name != "level" and was != now:
        says = f"These puzzles have no level “{spelled(was)}”, so it is now “{spelled(now)}”."
    also = tuple(setting(chosen.fields[key].keys, each) for key, each in changes.items())
    return Option(value, label, also=also, says=says)


def _nearest(kinds: Iterable[Kind], size: int) -> Kind:
    return min(kinds, key=lambda kind: abs(kind.size - size))


def _offer_kinds(chosen: Chosen, recipe: Recipe) -> None:
    kind, fields, family = recipe.kind, chosen.fields, _family(recipe.kind)

    def offer(name: str, now: Any, kinds: Iterable[tuple[Any, str, Kind]]) -> None:
        field = fields[name]
        field.choices = []
        for value, label, other in kinds:
            new = Recipe(other, _nearest_level(recipe, other), other.symmetries[0])
            new = recipe if other == kind else new
            field.choices.append(_option(chosen, recipe, name, value, label, new))
        field.control, field.unset, field.usual = "choice", "", now
        field.is_idle = len(field.choices) == 1

    def of_variant(variant: str) -> list[Kind]:
        return [each for each in family.maker.kinds if each.variant == variant]

    firsts = ((each, each.maker.kinds[0]) for each in registry.FAMILIES.values())
    families = (
        (f.name, _family_name(f.name), kind if f is family else first) for f, first in firsts
    )
    offer("puzzle", kind.family, families)
    variants = dict.fromkeys(each.variant for each in family.maker.kinds)
    nearest = ((name, spelled(name), _nearest(of_variant(name), kind.size)) for name in variants)
    offer("variant", kind.variant, nearest)
    sizes = sorted(of_variant(kind.variant), key=lambda each: each.size)
    pattern = _size_pattern(sizes[0])
    offer("size", kind.size, ((each.size, pattern.format(each.size), each) for each in sizes))
    with suppress(InputError):
        if fields["size"].value is not None:
            fields["size"].value = registry.parse_size(fields["size"].value)


def _offer_levels(chosen: Chosen, recipe: Recipe) -> None:
    field, levels = chosen.fields["level"], recipe.kind.levels
    field.control, field.unset, field.usual = "choice", "", levels[recipe.level]
    field.choices = [
        _option(chosen, recipe, "level", name, spelled(name), recipe._replace(level=level))
        for level, name in levels.items()
    ]
    if chosen.levels[1:] and field.value is None:
        field.usual = chosen.levels
    if chosen.top.get("class.weeks") and chosen.top["class.weeks"].value:
        names = [*levels.values()]
        field.choices += [
            Option(names[low : high + 1], f"{spelled(names[low])} to {spelled(last)}", "Rising")
            for low in range(len(names))
            for high, last in list(enumerate(names))[low + 1 : low + 3]
        ]
    with suppress(InputError):
        if field.value is not None and not isinstance(field.value, list):
            field.value = levels[registry.find_level(recipe.kind, field.value)]


def _offer_details(chosen: Chosen, recipe: Recipe) -> None:
    kind, fields, family = recipe.kind, chosen.fields, _family(recipe.kind)
    symmetry, symbols, requires = fields["symmetry"], fields["symbols"], fields["requires"]
    symmetry.choices, symmetry.usual = options(_symmetries(recipe)), recipe.symmetry
    symmetry.unset, symmetry.is_idle = "", len(kind.symmetries) == 1

    offered = family.drawing.symbol_sets(kind.size)
    symbols.choices = options(name for name in offered if name != PICTURES)
    symbols.unset, symbols.is_idle = "", len(offered) == 1
    symbols.usual = chosen.inherited("symbols") or offered[0]
    if PICTURES in offered:
        symbols.choices += options(SETS, "Pictures")
        symbols.typed = "lines"

    words, drills = words_in("en"), _drills(recipe, bool(chosen.top["course"].value))
    requires.control, requires.is_idle = "choice", not drills
    requires.choices = [Option(name, family.technique_name(name, words)) for name in drills]
    requires.unset = spelled(str(chosen.inherited("requires") or "any"))
    fields["minutes"].is_idle = not family.grader().has_minutes(kind)

    for name, option in registry.OPTIONS.items():
        is_usable = option in family.options and (chosen.get("from") or not option.only_for_files)
        fields[name].is_idle = not is_usable
    if family.supplier:
        lists = fields[family.options[0].name]
        lists.control, lists.files, lists.typed = "choice", ("list",), "words"
        inherited = chosen.inherited(family.options[0].name)
        lists.unset = "As for all sections" if inherited else "Built in, in turn"
        if isinstance(lists.value, list) and str(chosen.get("count")) != "1":
            lists.help = "All of this section's puzzles take their words from this one list."
        titles = family.supplier.built_in_titles().items()
        lists.choices = [Option(name, title, "Built in") for name, title in titles]


def offer_puzzles(chosen: Chosen) -> None:
    """Narrows the card's fields."""
    fields, recipe = chosen.fields, chosen.recipe
    for name, field in fields.items():
        if name != "title" and (inherited := chosen.inherited(name)) is not None:
            field.usual, field.unset = inherited, ""
    _offer_kinds(chosen, recipe)
    _offer_levels(chosen, recipe)
    _offer_details(chosen, recipe)
    is_brought = bool(chosen.get("from") or chosen.own("dailies.config"))
    idle = {name: True for name in ONLY_GENERATED if is_brought}
    idle |= {"ladder": not chosen.get("from"), "lesson": not chosen.get("requires")}
    idle |= {name: True for name in fields if chosen.is_left_to_groups(name)}
    for name in idle.keys() & fields.keys():
        fields[name].is_idle = idle[name]
    for name in fields.keys() & LAYOUTS:
        fields[name].tried = True
        if not fields[name].unset or fields[name].value == AUTO:
            fields[name].choices = [Option(AUTO, "Automatic"), *fields[name].choices]
            fields[name].unset = ""
