"""A config that is dumped and loaded again means what it did."""

import json

import pytest
import yaml

import puzzlemill
from conftest import ROOT
from puzzlemill.keys.group import Settings

CONFIGS = [
    "",
    "book: false\nnightly: null\nghost: no",
    "book:\narchive:\nghost:",
    "nightly:\nreplace: [2027-01-05/1, 3, '0123456789012345']",
    "nightly: {slot: 123.4567x100mm, first_date: 2027-1-5, first_number: 7, timezone: europe/london}",
    "nightly:\npuzzles: [{dates: [2027-02, 2027, 2027-01-31, 12-31, 12-20..01-31], instead: true}, {weekdays: Monday}]",
    "puzzles: [{kind: trails, theme: birds}, {kind: rebuild}, {kind: hunt, shape: heart}, {shape: xxx/x.x/xxx}]",
    "puzzles: [{common_words: 40-60, common_score: {min: 5}, effort: 2.5, rules: {rare_letters: none, q: qu}}]",
    "puzzles: [{hide: [owl - It hoots, 'no', ice cream, {'well, well': ''}, {'a - b': ''}], versions: 2}]",
    "puzzles: [{hide: lists/words.txt, groups: false}, {theme: lists/words.txt, featured: theme, theme_words: 2}]",
    "puzzles: [{grids: lists/grids.txt}, {grids: [ABC/DEF/GHI]}, {from: lists, pick: [2, 1], id: old}]",
    "words: {list: lists/words.txt, common: kids, keep_letters: ñ, encoding: Windows-1250, add: [], block: [x]}",
    "book:\n  title: 'Sunday #1'\n  subtitle: 'no'\n  author: null\n  series: '~'\n  introduction: \"One\\nTwo\"",
    "book: {style: worksheet, title: Word Hunt, bonus_words: all, trim: a5, other_volumes: 'One, two'}",
    "book: {printer: kdp, trim: a4, cover: {colour: teal, image: lists/a.png}, pictures: [birds, lists/a.png]}",
    "book: {labels: {easy: '', weekdays: [a, b, c, d, e, f, g], trails: Wege}, back_pages: {title: A}, cover: true}",
    "ghost: {also_check: en-GB, trim: letter}\narchive: {file: lists/all.sqlite, name: mine}\nexport: csv, site",
]


def meaning(value):
    """Every value, and which of the keys were written whose being written matters."""
    if isinstance(value, Settings):
        return {name: meaning(item) for name, item in value}, value.model_fields_set & {"size", "title", "colour"}
    return list(map(meaning, value)) if type(value) is tuple else value


def assert_survives(path, elsewhere):
    config = puzzlemill.load_config(path)
    (elsewhere / "dumped.yaml").write_text(yaml.safe_dump(config.model_dump()), encoding="utf-8")
    for dumped in (config.model_dump(), json.loads(config.model_dump_json()), elsewhere / "dumped.yaml"):
        again = puzzlemill.load_config(dumped)
        assert meaning(again) == meaning(config)
        assert again.stored() == config.stored()


@pytest.mark.parametrize("path", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_starter_survives(path, tmp_path):
    assert_survives(path, tmp_path)


@pytest.mark.parametrize("text", CONFIGS)
def test_every_sort_of_value_survives(text, tmp_path):
    (tmp_path / "own/lists").mkdir(parents=True)
    for name in ("words.txt", "grids.txt", "a.png"):
        (tmp_path / "own/lists" / name).touch()
    (tmp_path / "own/my.yaml").write_text(text, encoding="utf-8")
    assert_survives(tmp_path / "own/my.yaml", tmp_path)


def test_a_dump_has_only_what_was_written():
    assert puzzlemill.load_config({"seed": 3, "book": True}).model_dump() == {"seed": 3, "book": {}}


def test_what_is_stored_names_no_folder(tmp_path):
    (tmp_path / "words.txt").touch()
    stored = puzzlemill.load_config({"puzzles": {"hide": str(tmp_path / "words.txt")}, "archive": True}).stored()
    assert (stored["puzzles"][0]["hide"], stored["archive"]) == ("words.txt", {"name": ""})
