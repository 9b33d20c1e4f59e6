"""A config's values as the tabs of a form, which offers only what is valid beside them."""

from pipeline.config.section_settings import Batch
from pipeline.config.settings import Settings
from pipeline.puzzles.model import Record
from pipeline.web.studio.form.cards import fill_lists, kind_of_config, lone_section, mark_idle
from pipeline.web.studio.form.fields import Field, Fields, layout, take
from pipeline.web.studio.form.looks import offer_looks
from pipeline.web.studio.form.models import fields_of, settings_of
from pipeline.web.studio.form.puzzles import Chosen, offer_puzzles

DEFAULTS_HELP = "For every section that does not choose its own."


def form_for(values: Record | None) -> Record:
    """It takes mistaken values too, since they are mended in it."""
    fields = fields_of(Settings, (), values or {})
    kind = kind_of_config(fields)
    offer_looks(fields)
    fill_lists(Settings, fields, fields)
    _share_defaults(fields, is_one_section=kind != "daily" and not fields["sections"].fields)
    plan = layout()["kinds"][kind]
    mark_idle(fields, kind)
    for key in layout()["yaml_only"]:
        del fields[key]
    # The common settings are taken first, since a group's name takes all that is left of it.
    common = {name: take(fields, layout()["tabs"][name]["fields"]) for name in plan["tabs"]}
    tabs = [
        _tab(name, own, take(fields, layout()["tabs"][name].get("more", ())))
        for name, own in common.items()
    ]
    return {"kind": kind, "tabs": [*tabs, _tab("more", take(fields, list(fields)), [])]}


def _tab(name: str, fields: list[Field], more: list[Field]) -> Record:
    return {
        "name": name.partition("-")[0],
        "label": layout()["tabs"][name]["label"],
        "fields": [each.record for each in fields],
        "more": [each.record for each in more],
    }


def _share_defaults(top: Fields, *, is_one_section: bool) -> None:
    """The puzzle settings at the top of a file. Beside sections, only those in use are shown."""
    names = [".".join(each.path) for each in settings_of(Batch)]
    if is_one_section:
        lone_section(top, names)
        return
    offer_puzzles(Chosen(top, top))
    for name in names:
        field = top[f"defaults.{name}"] = top.pop(name)
        field.is_idle, field.help, field.unset = True, DEFAULTS_HELP, "Not set"
        field.choices = [each._replace(also=(), says="") for each in field.choices]
