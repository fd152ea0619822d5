"""Which puzzles outlive an edit, from tables: no grid is drawn and no file is written."""

from pathlib import Path

import pytest
import yaml

import puzzlemill
from puzzlemill.edition.plan import plan_for
from puzzlemill.edition.reconcile import Wanted, reconcile
from puzzlemill.kinds.hunt.promises import HuntPromises
from puzzlemill.kinds.section import Tally
from puzzlemill.store.editions import Earlier, Edition, StoredSection

A, B = "{title: A, count: 3}", "{title: B, count: 3}"
BAND = "common_words: {min: 20}"


@pytest.fixture(autouse=True)
def no_promises(monkeypatch):
    monkeypatch.setattr(StoredSection, "promises", HuntPromises.__new__(HuntPromises))


def wanted(sections, seed=1, date=None):
    plan = plan_for(puzzlemill.load_config(yaml.safe_load(f"puzzles: [{sections}]")), print)
    return Wanted(plan.sections, seed, sections, (), date)


def edition_of(changes):
    sections = [
        {
            "title": one.plan.title,
            "origin": "drawn",
            "chapter": one.plan.chapter,
            "position": one.stream,
            "recipe": one.plan.recipe,
            "tally": Tally(count=one.plan.settings.count or 1),
            "id": one.plan.settings.id,
        }
        for one in changes.sections
    ]
    asked = changes.wanted
    return Edition(
        Path(), asked.date, {"shape": asked.fingerprint, "seed": asked.seed, "sections": sections, "vetoes": []}, {}
    )


def after(*configs, date=None):
    """What a folder holds once each config has been run in turn."""
    earlier = Earlier()
    for sections in configs:
        made = edition_of(reconcile(wanted(sections, date=date), earlier, force=bool(date)))
        earlier = Earlier(None, made, [earlier.current, *earlier.set_aside] if earlier.current else [])
    return earlier


def kept(changes):
    """For each section, the stored one's title and how many of its puzzles stay."""
    return [f"{one.stored[0].saved['title']}{one.held}" if one.stored else "new" for one in changes.sections]


@pytest.mark.parametrize(
    ("history", "now", "expected"),
    [
        ([f"{A}, {B}"], f"{B}, {A}", ["B3", "A3"]),
        ([f"{A}, {B}"], B, ["B3"]),
        ([A], f"{B}, {A}", ["new", "A3"]),
        ([A], "{title: Z, count: 3}", ["A3"]),
        ([A], "{title: Z, count: 5}", ["A3"]),
        ([A], "{title: A, count: 2}", ["A2"]),
        ([A], f"{{title: A, count: 3, {BAND}}}", ["A3"]),
        ([A], f"{{title: A, count: 5, {BAND}}}", ["A3"]),
        ([A], f"{{title: Z, count: 5, {BAND}}}", ["A3"]),
        ([A], "{title: A, count: 3, size: 5x5}", ["new"]),
        ([A], "{title: A, count: 3, difficulty: hard}", ["new"]),
        ([A], "{title: A, count: 3, kind: rebuild}", ["new"]),
        ([A], "{title: A, count: 3, pictures: cats, effort: 3}", ["A3"]),
        ([f"{A}, {B}"], "{title: More B, count: 3}, {title: More A, count: 3}", ["B3", "A3"]),
        ([f"{A}, {B}"], "{title: Y, count: 3}, {title: Z, count: 3}", ["A3", "B3"]),
        ([f"{A}, {{title: B, count: 4}}"], "{title: Y, count: 4}, {title: Z, count: 3}", ["B4", "A3"]),
        ([f"{A}, {B}"], "{title: B, count: 9}, {title: A, count: 1}", ["B3", "A1"]),
        # What is put back comes from an earlier edition.
        ([f"{A}, {B}", A], f"{A}, {B}", ["A3", "B3"]),
        ([A, "{title: A, count: 1}"], A, ["A3"]),
        ([A, "{title: A, count: 3, size: 5x5}"], "{title: Z, count: 4}", ["A3"]),
        ([f"{A}, {B}", A], B, ["A3"]),
        # Ids.
        ([f"{A}, {B}"], "{id: b, title: B, count: 3}, {id: a, title: A, count: 3}", ["B3", "A3"]),
        (["{id: a, title: A}, {id: b, title: B}"], "{id: b, title: A}, {id: a, title: B}", ["B1", "A1"]),
        (["{id: a, title: A}, {id: b, title: B}"], "{title: B}, {title: A}", ["B1", "A1"]),
        (["{id: a, title: A}"], "{title: A}, {id: a, title: Z, count: 2}", ["new", "A1"]),
        (["{id: a, title: A}"], "{id: b, title: A}", ["new"]),
        (["{id: a, title: A}"], "{id: a, title: A, size: 5x5}", ["new"]),
        (["{id: a, title: A}, {id: b, title: B}", "{id: a, title: A}"], "{id: b, title: Z}", ["B1"]),
    ],
)
def test_each_section_carries_on_from_the_right_one(history, now, expected):
    changes = reconcile(wanted(now), after(*history))
    assert kept(changes) == expected
    assert len({one.stream for one in changes.sections}) == len(expected)


@pytest.mark.parametrize(
    ("now", "options", "going", "why_drawn"),
    [
        (A, {}, [(4, 6, "its section is gone, or its settings changed")], ["its section's count was raised"]),
        (f"{A}, {{title: B}}", {}, [(5, 6, "its section's count was lowered")], ["its section's count was raised"] * 2),
        (A, {"seed": 2}, [(1, 3, "the seed changed"), (4, 6, "the seed changed")], ["the seed changed"]),
        (A, {"force": True}, [(1, 3, "--force was given"), (4, 6, "--force was given")], ["--force was given"]),
    ],
)
def test_what_goes_and_what_is_missing_have_their_reasons(now, options, going, why_drawn):
    changes = reconcile(wanted(now, options.get("seed", 1)), after(f"{A}, {B}"), options.get("force", False))
    assert [(one.first, one.last, one.why) for one in changes.going] == going
    assert [one.why for one in changes.sections] == why_drawn


def test_a_date_comes_back_only_with_the_very_same_settings():
    date, longer = "2030-01-01", "{title: A, count: 4}"
    assert kept(reconcile(wanted(longer, date=date), after(A, date=date), force=True)) == ["new"]
    assert kept(reconcile(wanted(A, date=date), after(A, longer, date=date), force=True)) == ["A3"]
    assert kept(reconcile(wanted(A, date=date), after(A, date=date), force=True)) == ["new"]
