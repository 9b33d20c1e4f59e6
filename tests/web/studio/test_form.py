"""The form is drawn from the config's models, and whatever it offers can be chosen."""

import random
from copy import deepcopy
from pathlib import Path
from typing import Annotated

import pytest

from pipeline import load_config
from pipeline.config.part import Part
from pipeline.config.schema import keys_of, part_at
from pipeline.config.settings import Settings
from pipeline.config.values import Flag, Line, one_of
from pipeline.products.design import printer_for
from pipeline.products.fit.trials import misfits
from pipeline.puzzles.registry import FAMILIES
from pipeline.web.studio.form import form_for
from pipeline.web.studio.form.fields import layout
from pipeline.web.studio.form.models import fields_of, settings_of

BOOK = {"title": "T", "count": 2, "sections": [{"level": "expert"}]}
CLASS = {"class": {"count": 2}, "size": 6, "count": 1}
DAILY = {"daily": {"start": "2027-01-04", "week": {"monday": {"level": "easy"}}}}


def walk(holder):
    for field in [*holder.get("fields", ()), *holder.get("more", ())]:
        yield field
        yield from walk(field)


def shown(values):
    return [field for tab in form_for(values)["tabs"] for field in walk(tab)]


def field_at(values, *keys):
    return next((f for f in shown(values) if f["keys"] == keys and f["control"] != "card"), None)


def offered(values, *keys):
    return [choice["value"] for choice in field_at(values, *keys)["choices"]]


def applied(values, edits):
    values = deepcopy(values)
    for edit in deepcopy(edits):
        (*path, last), holder = edit["keys"], values
        for depth, key in enumerate(path, 1):
            if isinstance(key, str) and not isinstance(holder.setdefault(key, {}), dict | list):
                holder[key] = part_at(tuple(path[:depth])).written_out(holder[key])
            holder = holder[key]
        if edit["op"] == "insert":
            holder.insert(last, edit["value"])
        elif edit.get("value") is None:
            holder.pop(last, None)
        else:
            holder[last] = edit["value"]
    return values


def choosing(values, keys, value):
    choice = next(c for c in field_at(values, *keys)["choices"] if c["value"] == value)
    edits = [{"op": "set", "keys": keys, "value": value}, *choice.get("also", ())]
    return applied(values, edits), choice.get("says", "")


def test_every_setting_is_in_the_form_of_some_kind_of_config():
    everything = {".".join(each.path) for each in settings_of(Settings)}
    assert {key.partition(".")[0] for key in everything} == set(keys_of(Settings))
    # These show only once another setting gives them an effect.
    printed = {
        "count": 1,
        "ink": "colour",
        "print": "shop",
        "requires": "x-wing",
        "style": "classic",
    }
    printed["fonts"] = dict.fromkeys(("heading", "body", "digits"), "own.ttf")
    starts = (printed, CLASS, DAILY, {"puzzle": "word-search"}, {"puzzle": "apart", "from": "a"})
    seen = {".".join(map(str, field["keys"])) for values in starts for field in shown(values)}
    assert everything - seen == set(layout()["yaml_only"])


def test_the_layout_names_only_settings_that_exist():
    parts = (
        Settings,
        part_at(("sections",)),
        part_at(("class", "groups")),
        part_at(("daily", "week", "monday")),
    )
    keys = {".".join(each.path) for part in parts for each in settings_of(part)}
    keys |= {key.rsplit(".", cut)[0] for key in keys for cut in (1, 2)} | {"defaults"}
    plan = layout()
    named = [*plan["labels"], *plan["files"], *plan["card"], *plan["own_tabs"]]
    named += [key for kind in plan["kinds"].values() for key in kind["idle"]]
    named += [
        key for tab in plan["tabs"].values() for key in tab.get("fields", []) + tab.get("more", [])
    ]
    assert set(named) - keys == set()


class Trimmings(Part):
    gold_edges: Flag = False
    """Gild the edges."""
    motto: Line = ""
    ribbon: Annotated[str | None, *one_of("red", "blue", what="a ribbon")] = None


def test_a_new_setting_brings_its_own_label_help_and_control():
    edges, motto, ribbon = fields_of(
        Trimmings, ("x",), {"gold_edges": "Yes", "ribbon": "BLUE"}
    ).values()
    assert (edges.label, edges.help, edges.control) == ("Gold edges", "Gild the edges.", "flag")
    assert (edges.keys, edges.value, motto.control) == (("x", "gold_edges"), True, "text")
    assert ([each.value for each in ribbon.choices], ribbon.value) == (["red", "blue"], "blue")


def test_choices_follow_the_family():
    section = ("sections", 0)
    assert offered(BOOK, *section, "puzzle") == list(FAMILIES)
    assert offered(BOOK, *section, "size") == [4, 6, 9, 12, 16]
    assert field_at(BOOK, *section, "words") is None
    words, says = choosing(BOOK, (*section, "puzzle"), "word-search")
    assert offered(words, *section, "level") == ["easy", "normal", "hard"]
    assert "animals" in offered(words, *section, "words")
    assert field_at(words, *section, "symbols") is None
    assert says == "These puzzles have no level “Expert”, so it is now “Normal”."


def test_a_heading_that_names_the_level_follows_it():
    values = BOOK | {"sections": [{"title": "Easy", "level": 2}, {"title": "Mine", "level": 2}]}
    for at in (0, 1):
        values, _ = choosing(values, ("sections", at, "level"), "very-hard")
    assert [each["title"] for each in values["sections"]] == ["Very hard", "Mine"]


def test_a_new_family_is_not_held_to_the_books_number_to_a_page():
    values = BOOK | {"layout": 6, "sections": [{}, {}]}
    values, _ = choosing(values, ("sections", 0, "puzzle"), "samurai")
    assert [each.per_page for each in load_config(values).sections] == [None, 6]


def test_a_printer_offers_only_what_it_prints():
    values = BOOK | {"page": "A3", "print": {"crop_marks": True, "binding": "saddle"}}
    values, says = choosing(values, ("print", "profile"), "kdp")
    assert (values["print"], values["page"]) == ({"profile": "kdp"}, {"size": "A4"})
    assert "the page is now A4" in says
    assert "A4 landscape" not in offered(values, "page", "size")
    assert field_at(values, "print", "crop_marks") is None


@pytest.mark.parametrize("start", [BOOK, CLASS, DAILY], ids=["book", "class", "daily"])
def test_any_run_of_choices_leaves_a_valid_config(start):
    chance, values = random.Random(7), start
    puzzles = {"puzzle", "variant", "size", "level", "symmetry", "requires", "symbols", "words"}
    for turn in range(20):
        menus = [
            f for f in shown(values) if f.get("choices") and f["control"] not in ("cards", "flag")
        ]
        field = chance.choice([f for f in menus if turn % 3 == 0 or f["keys"][-1] in puzzles])
        values, _ = choosing(values, field["keys"], chance.choice(field["choices"])["value"])
        printer_for(load_config(values))


@pytest.mark.parametrize("start", [{"count": 3, "intro": "rules"}, BOOK, CLASS, DAILY])
def test_every_list_takes_what_it_offers(start):
    lists = [field for field in shown(start) if field["control"] == "cards"]
    assert lists
    for field in lists:
        place = "red" if field.get("named") else len(field.get("fields", ()))
        for choice in field["choices"]:
            op = "set" if field.get("named") else "insert"
            added = {"op": op, "keys": (*field["keys"], place), "value": choice["value"]}
            values = applied(start, [*field.get("basis", ()), added])
            assert (
                len(field_at(values, *field["keys"])["fields"]) == len(field.get("fields", ())) + 1
            )
            if not field.get("named"):  # a group also needs pupils
                load_config(values)


def test_the_usual_front_is_shown_as_the_book_has_it():
    values = BOOK | {"print": "kdp", "back": ["rules"]}
    assert [card["label"] for card in field_at(values, "front")["fields"]] == [
        "Title page",
        "Copyright page",
    ]
    assert {"title", "solutions"}.isdisjoint(offered(values, "front"))


def test_any_value_in_any_place_can_be_shown():
    chance = random.Random(3)
    odd = ["nonsense", 0, True, [], {}, [[1]], [None], {"a": [{}]}, [{"size": {}}]]
    paths = [each.path for each in settings_of(Settings)]
    for value in odd:
        for start in (BOOK, DAILY, {}):
            values = dict(start)
            for *path, last in sorted(chance.sample(paths, 60), key=len, reverse=True):
                values = applied(
                    values, [{"op": "set", "keys": (*path, last), "value": deepcopy(value)}]
                )
            group = chance.choice(["page", "print", "class", "daily", "layout", "sections"])
            assert field_at(values | {group: value}, "title")


def test_a_layout_that_cannot_fit_is_named():
    values = {"size": 16, "count": 6, "page": "A5", "large_print": False, "print": "kdp"}
    assert [*misfits(values, ("layout", "per_page"), [1, 6])] == ["6"]
    assert misfits(values | {"layout": 6}, ("layout", "solutions_per_page"), [1, 2]) == {}


def test_the_page_is_told_which_choices_cannot_fit(client):
    Path("big.yaml").write_text("size: 16\ncount: 6\npage: A5\nprint: kdp\n")
    asked = {"keys": ["layout", "per_page"], "values": [1, 6]}
    answer = client.post("api/book/trials?path=big.yaml", json=asked)
    assert [*answer.json()["refused"]] == ["6"]
