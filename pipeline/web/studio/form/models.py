"""A field for each setting of the config's own models, so that a new one appears by itself."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import ValidationError, WithJsonSchema
from pydantic.fields import FieldInfo

from pipeline.config import colours, values
from pipeline.config.comments import TextKind
from pipeline.config.part import Part, validator_of
from pipeline.config.schema import help_texts, hints_in, part_at, part_in
from pipeline.errors import Keys
from pipeline.figure import MM
from pipeline.web.studio.form.fields import Field, Fields, Option, layout, options, spelled

CONTROLS: tuple[tuple[Any, str], ...] = (
    (values.Flag, "flag"),
    (values.Prose, "prose"),
    (values.Line, "text"),
    (colours.Colour, "colour"),
    (colours.ScreenColour, "colour"),
    (values.Date, "date"),
)
MOST_SEGMENTS = 3


class Setting(NamedTuple):
    path: tuple[str, ...]  # from its group
    info: FieldInfo
    field: Field  # with no place and no value yet
    cards: type[Part] | None = None  # what it is a list of


@cache
def settings_of(part: type[Part], path: tuple[str, ...] = ()) -> tuple[Setting, ...]:
    """Groups within it are opened out. Lists of groups are not."""
    found: list[Setting] = []
    helps = help_texts(part)
    for key, name in part.field_names().items():
        info = part.model_fields[name]
        marks = [*hints_in(info.annotation), *info.metadata]
        holders = {get_origin(each) for each in marks} & {list, tuple, dict}
        inner = part_in(info.annotation)
        if inner and not holders:
            found += settings_of(inner, (*path, key))
            continue
        field = Field((), "cards", "", named=dict in holders) if inner else _blank(info, marks)
        field.label, field.help = _words((*path, key), helps.get(name) or info.description or "")
        found.append(Setting((*path, key), info, field, inner))
    return tuple(found)


def _words(path: tuple[str, ...], help_text: str) -> tuple[str, str]:
    """A label and a line of help: the studio's own, or else the model's."""
    labels = layout()["labels"]
    label = ": ".join([spelled(path[0]), *(spelled(key).lower() for key in path[1:])])
    if len(path) == 2 and path[0] in layout()["own_tabs"]:
        label = spelled(path[1])
    own = labels.get(".".join(path), label)
    return (own, help_text) if isinstance(own, str) else (own[0], "".join(own[1:]))


def _blank(info: FieldInfo, marks: list[Any]) -> Field:
    def has(alias: Any) -> bool:
        return any(each is get_args(alias)[1] for each in marks)

    schemas = [each.json_schema or {} for each in marks if isinstance(each, WithJsonSchema)]
    forms = [form for schema in schemas for form in schema.get("anyOf", [schema])]
    choices: list[Any] = next((form["enum"] for form in forms if "enum" in form), [])
    control = next((control for alias, control in CONTROLS if has(alias)), "word")
    has_none = info.is_required() or info.default_factory or info.default in ([], {})
    usual = None if has_none else info.default
    if any(get_origin(each) is list for each in marks) or TextKind.LIST in marks:
        return Field((), "lines", "")
    if control == "flag" and usual is None:
        yes_or_no = [Option(True, "Yes"), Option(False, "No")]
        return Field((), "segments", "", unset="Automatic", choices=yes_or_no)
    if choices and control != "colour":
        is_few = usual is not None and len(choices) <= MOST_SEGMENTS
        unset = "Automatic" if usual is None else ""
        control = "segments" if is_few else "choice"
        return Field((), control, "", usual=usual, unset=unset, choices=options(choices))
    if TextKind.FILE in marks:
        return Field((), "choice", "", files=("picture", "font", "pdf", "list"), typed="word")
    if has(values.Length) and usual:
        usual = f"{usual / MM:g}mm"
    is_plain = isinstance(usual, str | int)
    control = "number" if values.INTEGER in marks else control
    return Field((), control, "", usual=usual if is_plain else None)


def read(setting: Setting, value: object) -> Any:
    """As the product understands a value, however it is spelled. None if it does not."""
    with suppress(ValidationError):
        return None if value is None else validator_of(setting.info).validate_python(value)
    return None


def opened(part: type[Part], raw: object) -> dict[str, Any]:
    """With a short form, such as `layout: 4`, written out."""
    written = None if raw is None else part.written_out(raw)
    return written if isinstance(written, dict) else {}


def _value_at(part: type[Part], raw: object, path: tuple[str, ...]) -> Any:
    value = opened(part, raw).get(path[0])
    inner = part_at(path[:1], part) if path[1:] else None
    return _value_at(inner, value, path[1:]) if inner else value


def fields_of(part: type[Part], keys: Keys, raw: object) -> Fields:
    fields = {}
    for setting in settings_of(part):
        field, value = setting.field, _value_at(part, raw, setting.path)
        known = read(setting, value) if field.choices or field.control == "flag" else None
        if isinstance(known, bool) or any(each.value == known for each in field.choices):
            value = known
        own = {"keys": (*keys, *setting.path), "value": value}
        fields[".".join(setting.path)] = Field(**vars(field) | own)
    return fields
