"""A form can be built from the JSON Schema alone, and what the schema says is what loading a config does."""

from typing import get_args

import jsonschema
import pytest

from puzzlemill import bundled
from puzzlemill.config.load import config_from
from puzzlemill.config.schema import schema
from puzzlemill.errors import InputError
from puzzlemill.grids.outlines import BUNDLED
from puzzlemill.keys.form import Control
from puzzlemill.kinds.registry import KINDS
from puzzlemill.printing.printers import PRINTERS

SCHEMA = schema()


def keys_under(group, path=""):
    for name, key in group["properties"].items():
        yield path + name, key
        if "x-group" in key:
            yield from keys_under(SCHEMA["$defs"][key["x-group"]], f"{path}{name}.")


KEYS = dict(keys_under(SCHEMA))
# A value for each key of a section.
SECTION = {
    "id": "a",
    "kind": "hunt",
    "title": "A",
    "introduction": "Hello",
    "count": 2,
    "size": "5x5",
    "shape": "heart",
    "difficulty": "easy",
    "common_words": "4-60",
    "common_score": "4-60",
    "featured_length": 6,
    "featured": ["planet"],
    "effort": 2,
    "weekdays": "mon",
    "hide": ["owl"],
    "groups": True,
    "versions": 2,
    "levels": 2,
    "hints": "bank",
    "topics": "birds",
    "theme": "birds",
    "theme_name": "birds",
    "theme_words": 2,
    "pictures": "birds",
    "rules": {"q": "tile"},
    "grids": ["ABC/DEF/GHI"],
    "from": ".",
    "dates": "12-25",
    "instead": True,
    "pick": [1],
    "directions": ["right"],
    "message": "Well done",
    "tougher": True,
}


def values_of(name):
    return [choice["value"] for choice in KEYS[name]["x-choices"]]


def loads(config):
    try:
        config_from(config)
    except InputError:
        return False
    return True


def nested(name, value):
    for step in reversed(name.split(".")):
        value = {step: value}
    return value


def test_it_is_a_json_schema():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


def test_every_key_and_label_has_plain_words_and_a_control():
    assert {"puzzles.rules.q", "book.cover.image", "book.labels.trails_rules", "book.back_pages.text"} <= set(KEYS)
    for name, key in KEYS.items():
        assert key["title"], name
        assert key["description"].endswith("."), name
        assert not set("`_[") & set(key["title"] + key["description"]), name
        assert key["x-input"] in get_args(Control), name


def test_no_two_keys_of_a_group_share_a_title():
    for group in (SCHEMA, *SCHEMA["$defs"].values()):
        titles = [key["title"] for key in group["properties"].values()]
        assert sorted(titles) == sorted(set(titles))


def test_every_value_of_a_fixed_list_has_a_name():
    for name, key in KEYS.items():
        inner = key.get("anyOf", [key])[0] | key
        if allowed := inner.get("items", inner).get("enum"):
            assert (values_of(name), key["x-input"]) == (allowed, "choice"), name
        if key["x-input"] == "choice" or key.get("x-pictured"):
            assert key["x-choices"], name


def test_it_lists_what_is_bundled():
    assert values_of("puzzles.theme") == list(bundled.themes())
    assert values_of("puzzles.shape") == [*BUNDLED, "pumpkin"]
    assert values_of("words.list") == list(bundled.LISTS)
    assert values_of("words.common") == list(bundled.TIER_NAMES)
    for name, printer in PRINTERS.items():
        offered = [one["value"] for one in KEYS["book.trim"]["x-choices"] if name in one["x-when"][0]["printer"]]
        trims = [config_from({"book": {"printer": name, "trim": trim}}).book.trim for trim in offered]
        assert all(any(trim.matches(other) for other in trims) for trim in printer.trims)


def test_every_choice_loads_and_fits_the_schema():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    needs = {
        "puzzles.featured": ["puzzles.theme=birds"],
        "puzzles.hints": ["puzzles.theme=birds"],
        "puzzles.weekdays": ["nightly=true"],
        "export": ["book=true"],
    }
    for name, key in KEYS.items():
        for choice in key.get("x-choices", ()):
            validator.validate(nested(name, choice["value"]))
            kinds = choice.get("x-kinds", key.get("x-kinds", ())) if name.startswith("puzzles.") else ()
            of_kind = [f"puzzles.kind={kind}" for kind in kinds[:1]]
            config_from(nested(name, choice["value"]), [*needs.get(name, ()), *of_kind])


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_has_the_sizes_and_shapes_that_name_it(kind):
    for name in ("size", "shape"):
        for choice in KEYS[f"puzzles.{name}"]["x-choices"]:
            assert loads({"puzzles": {"kind": kind, name: choice["value"]}}) == (kind in choice["x-kinds"]), choice


def applies(name, section, config):
    """As a form would work it out."""
    key = KEYS[f"puzzles.{name}"]

    def holds(other, wanted):
        if isinstance(wanted, list):
            return section.get(other) in wanted
        return (other[1:] in config if other.startswith("/") else other in section) == (wanted == "present")

    is_for_kind = section.get("kind", "hunt") in key.get("x-kinds", KINDS)
    return is_for_kind and any(all(holds(*pair) for pair in one.items()) for one in key.get("x-when", [{}]))


@pytest.mark.parametrize("top", [{}, {"nightly": True}])
@pytest.mark.parametrize("kind", [{}, *({"kind": kind} for kind in KINDS if kind != "hunt")])
def test_any_two_keys_of_a_section_load_just_when_the_schema_says_that_they_apply(kind, top):
    assert list(SECTION) == list(SCHEMA["$defs"]["SectionSettings"]["properties"])
    for one in SECTION:
        for other in SECTION:
            section = {one: SECTION[one], other: SECTION[other]} | kind
            if "kind" in section and not kind:
                continue  # which the cases with a kind cover
            assert loads(top | {"puzzles": section}) == all(applies(name, section, top) for name in section), section


def test_a_condition_names_a_key_and_its_values():
    for name, key in KEYS.items():
        for holder in (key, *key.get("x-choices", ())):
            for other, wanted in (pair for condition in holder.get("x-when", ()) for pair in condition.items()):
                path = other[1:] if other.startswith("/") else f"{name.rpartition('.')[0]}.{other}"
                assert path in KEYS, name
                assert wanted in ("present", "absent") or set(wanted) <= set(values_of(path)), name


def test_a_label_names_the_kind_that_prints_it():
    assert KEYS["book.labels.step_pair"]["x-kinds"] == ["rebuild"]
    assert "x-kinds" not in KEYS["book.labels.answers"]
