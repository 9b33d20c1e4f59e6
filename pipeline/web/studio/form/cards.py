"""Lists of groups of settings, as cards: sections, pages, a day's puzzles and a class's groups."""

import json
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from pipeline.config.page_entries import BUILT_IN, SUFFIXES, PageEntry, kind_of
from pipeline.config.page_lists import ONCE, usual_front
from pipeline.config.part import Part
from pipeline.config.section_settings import Choice
from pipeline.config.settings import Settings
from pipeline.errors import Keys
from pipeline.web.studio.form.fields import Field, Fields, Option, layout, setting, spelled, take
from pipeline.web.studio.form.models import fields_of, opened, read, settings_of
from pipeline.web.studio.form.puzzles import Chosen, offer_puzzles, summary

COPIED = ("puzzle", "variant", "size", "level")  # from the last card to a new one
OF_LOOKS_ALONE = ("text", "prose", "colour", "themes", "covers")
NEW_COUNT = 12
MOST_CARDS = 200  # of one list; the rest are in the YAML tab


def fill_lists(part: type[Part], fields: Fields, top: Fields) -> None:
    """Gives each list among the fields its cards."""
    for each in settings_of(part):
        field = fields[".".join(each.path)]
        if each.cards is PageEntry:
            _fill_pages(field, top)
        elif each.cards:
            _fill(field, each.cards, top)


def _items(field: Field) -> dict[Any, tuple[Keys, Any]]:
    """Each card's keys and value. One that stands for a list of one has the list's own keys."""
    if field.named:
        named = field.value if isinstance(field.value, dict) else {}
        return {name: ((*field.keys, name), raw) for name, raw in named.items()}
    if field.value is None:
        field.basis = (setting(field.keys, []),)
        return {}
    if not isinstance(field.value, list):
        field.basis = (setting(field.keys, [field.value]),)
        return {0: (field.keys, field.value)}
    if len(field.value) > MOST_CARDS:
        field.help = f"Only the first {MOST_CARDS} are shown. The YAML tab has them all."
    return {at: ((*field.keys, at), raw) for at, raw in enumerate(field.value[:MOST_CARDS])}


def _fill(field: Field, part: type[Part], top: Fields) -> None:
    items = _items(field)
    context = _Context(top)
    field.fields = [
        _kept_card(part, keys, json.dumps(raw), context, name if field.named else "")
        for name, (keys, raw) in items.items()
    ]
    last = opened(part, [*items.values()][-1][1]) if items else {}
    new = {key: value for key, value in last.items() if key in COPIED}
    field.adds = layout()["adds"].get(field.keys[-1], "Add a puzzle")
    if field.keys == ("sections",):
        new |= {"count": last.get("count") or top["count"].value or NEW_COUNT}
    else:
        field.emptied = (setting(field.keys, None),)
    if "name" in part.model_fields and items:
        new |= {"name": _unused_name(field, items)}
    field.choices = [Option(new or {"level": "normal"}, field.adds)]


class _Context:
    """The top of the file, equal to another that gives the same cards."""

    def __init__(self, top: Fields) -> None:
        self.top = top
        own = (each for key, each in top.items() if key != "sections")
        self.key = repr([each.value for each in own if each.control not in OF_LOOKS_ALONE])

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Context) and self.key == other.key


@lru_cache(2 * MOST_CARDS)
def _kept_card(part: type[Part], keys: Keys, raw: str, context: _Context, name: str) -> Field:
    """Most edits change one card or none, and making the rest again would delay the pages."""
    return _card(part, keys, fields_of(part, keys, json.loads(raw)), context.top, name)


def _unused_name(field: Field, items: dict[Any, tuple[Keys, Any]]) -> str:
    """Several puzzles of a day need names, so the first gets one too."""
    names = {str(raw.get("name", "")).lower() for _, raw in items.values() if isinstance(raw, dict)}
    if len(items) == 1 and names == {""}:
        field.basis = (*field.basis, setting((*field.keys, 0, "name"), "first"))
    numbered = (f"puzzle-{number}" for number in range(len(items) + 1, 2 * len(items) + 2))
    return next(name for name in numbered if name not in names)


def _card(part: type[Part], keys: Keys, fields: Fields, top: Fields, name: str = "") -> Field:
    title, detail = spelled(part.__name__), ""
    if issubclass(part, Choice):
        offer_puzzles(Chosen(fields, top))
        title, detail = summary(Chosen(fields, top))
    if keys:
        fill_lists(part, fields, top)
        own = (fields[key].value for key in ("title", "name") if key in fields)
        name = name or str(next(filter(None, own), ""))
    if "title" in fields and keys:
        fields["title"].label, fields["title"].help = "Heading", ""
    mark_idle(fields, kind_of_config(top))
    name = spelled(name) if keys[-2:-1] == ("groups",) else name
    label, detail = (name, f"{title} · {detail}") if name else (title, detail)
    card = Field(keys, "card", label, detail, fields=take(fields, layout()["card"]))
    card.more = take(fields, list(fields))
    return card


def mark_idle(fields: Fields, kind: str) -> None:
    """What has no effect in this kind of config."""
    idle = set(layout()["kinds"][kind]["idle"])
    for key, field in fields.items():
        field.is_idle |= key in idle or key.partition(".")[0] in idle


def kind_of_config(top: Fields) -> str:
    groups = {key.partition(".")[0] for key, field in top.items() if field.value is not None}
    return next((kind for kind in ("daily", "class") if kind in groups), "book")


def lone_section(top: Fields, names: list[str]) -> None:
    """With no `sections`, the top of the file is the one section, and it takes these fields."""
    sections = top["sections"]
    offer_puzzles(Chosen(top, top))
    title, detail = summary(Chosen(top, top))
    own = {name: top.pop(name) for name in names}
    mark_idle(own, kind_of_config(top))
    moved = {key: own[key].value for key in ("count", "intro") if own[key].value is not None}
    card = Field((), "card", title, detail, fields=take(own, layout()["card"]))
    card.more = take(own, list(own))
    sections.fields = [card]
    written = setting(sections.keys, [moved or {"order": "rising"}])
    sections.basis = (written, *(setting((key,), None) for key in moved))


def _usual_front(top: Fields, named: set[str]) -> list[str]:
    known = {each.path[0]: each for each in settings_of(Settings) if len(each.path) == 1}
    switches = ("title", "title_page", "copyright", "copyright_page", "contents", "rules")
    settings = Settings.model_construct(
        sections=top["sections"].value if isinstance(top["sections"].value, list) else [],
        **{key: read(known[key], top[key].value) for key in switches},
    )
    usual = usual_front(settings, for_printer=top["print.profile"].usual is not None)
    return [name for name in usual if name not in named]


def _entry_names(field: Field) -> list[str]:
    raws = field.value if isinstance(field.value, list) else [field.value]
    return [str(opened(PageEntry, raw).get("file")) for raw in raws if raw]


def _fill_pages(field: Field, top: Fields) -> None:
    items, holder = _items(field), field.keys[-1]
    field.emptied = (setting(field.keys, [] if holder == "front" else None),)
    if holder == "front" and field.value is None:
        usual = _usual_front(top, set(_entry_names(top["back"])))
        field.basis = (setting(field.keys, usual),)
        items = {at: ((*field.keys, at), name) for at, name in enumerate(usual)}
    field.fields = [_page_card(keys, raw) for keys, raw in items.values()]
    listed = {*_entry_names(top["front"]), *_entry_names(top["back"])}
    listed |= {card.usual for card in field.fields}
    barred = {name for name in ONCE if name in listed or holder == "intro"}
    barred |= {"solutions"} if holder != "back" else set()
    barred |= set() if top["title"].value else {"title"}
    names = layout()["pages"]
    field.choices = [
        Option(name, names.get(name) or spelled(name), "Ready made")
        for name in BUILT_IN
        if name not in barred
    ]
    field.files, field.adds = ("markdown", "picture", "pdf"), "Add a page"


def _page_card(keys: Keys, raw: object) -> Field:
    fields = fields_of(PageEntry, keys, raw)
    name = str(fields.pop("file").value)
    kind = kind_of(name)
    label = layout()["pages"].get(name) or PurePosixPath(name).name
    usable = [*fields] if kind == "pdf" else ["title"] if kind in SUFFIXES else []
    for key, field in fields.items():
        field.is_idle = key not in usable
    fields["title"].label, fields["title"].help = "Its name in the contents", ""
    return Field(keys, "card", label, usual=name, fields=take(fields, list(fields)))
