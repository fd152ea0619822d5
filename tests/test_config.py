import json

import generate
import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conftest import ROOT, fingerprint_of
from puzzlemill import limits
from puzzlemill.config.load import parse_config
from puzzlemill.edition.plan import plan_for
from puzzlemill.errors import InputError

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


def load(text, *overrides):
    return parse_config(text.encode(), ROOT / "my.yaml", overrides)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("puzzles:\n  - count: 5\n    dificulty: easy", ["line 3", "did you mean 'difficulty'"]),
        ("puzzles:\n  - count: 5\n    count: 50", ["line 3", "puzzles[0].count: repeated key, first on line 2"]),
        ("count: 5", ["line 1", "belongs under puzzles"]),
        ("seed: soon", ["seed: should be a whole number, not 'soon'"]),
        ("book:\n  large_print: maybe", ["line 2", "true or false"]),
        ("book: {printer: kpd}", ["home, kdp, lulu"]),
        ("book:\n  printer: lulu\n  trim: 5x8", ["line 3", "lulu has no trim 5x8", "6x9"]),
        ("book: {per_page: 3}", ["1, 2 or 4"]),
        ("book: {title: [a]}", ["book.title: should be text"]),
        ("puzzles: [{size: 9x9}]", ["3x3 to 8x8"]),
        ("puzzles: [{count: 0}]", ["at least 1"]),
        ("puzzles: [{effort: nan}]", ["effort"]),
        ("puzzles: [{common_words: {min: 9, max: 3}}]", ["min 9 is more than max 3"]),
        ("puzzles: [{size: 3x3, featured_length: 12}]", ["cannot fit on 3x3"]),
        ("puzzles: [{weekdays: [mon]}]", ["only to nightly"]),
        ("puzzles: [{theme: bird}]", ["did you mean 'birds'"]),
        ("puzzles: [{hide: nowhere.txt}]", ["no file 'nowhere.txt'"]),
        ("words: {add: [cat], block: [Cat]}", ["CAT is in words.add too"]),
        ("puzzles: [{count: 3}]\nreplace: [4]", ["line 2", "no puzzle 4"]),
        ("nightly: {timezone: Europe/Londn}", ["Europe/London"]),
        ("puzzles:\n- id: a\n- count: 2\n  id: a", ["line 4", "puzzles[1].id: 'a' is the id of puzzles[0] too"]),
        (f"puzzles: [{{id: {'x' * 61}}}]", ["puzzles[0].id", "limit of 60 characters"]),
        ("format: 2", ["later version"]),
        ("book:\n\ttitle: x", ["line 2", "not tabs"]),
        ("book:\n  title: Q: A", ["line 2", "quotes"]),
        ("seed: 1\n---\nseed: 2", ["second document"]),
        ("seed: !!python/object/apply:os.getcwd []", ["tags"]),
        ("just some words", ["keys and values"]),
        ("puzzles: [{count: 5001}]\nbook:", ["limit of 5,000"]),
        ("puzzles: [{count: 5000001}]", ["limit of 5,000,000"]),
        ("puzzles: [{count: 3000000}, {count: 3000000}]", ["6,000,000 puzzles is over the limit of 5,000,000"]),
        ("puzzles: [{count: 100001}]\nexport: svg", ["export: 100,001 puzzles is over the limit of 100,000"]),
        pytest.param("seed: " + "[" * 5000, ["limit is 20 levels"], id="deep"),
        ("puzzles: [{level: easy}]", ["did you mean 'difficulty'"]),
        pytest.param("a: &a x\nb: [" + "*a, " * (limits.YAML_ALIASES + 1) + "]", ["more aliases than"], id="many"),
        pytest.param(BOMB, ["aliases expanded"], id="aliases"),
    ],
)
def test_a_bad_config_names_the_line_and_the_mend(mill, text, told):
    said = mill.run(text, status=2).err
    assert all(part in said for part in told), said
    assert not (mill.folder / "out").exists()


def test_all_problems_come_at_once_in_order(mill):
    said = mill.run(
        "sede: 1\npuzzles:\n  - size: 2x2\n    size: 1x1\n    weekdays: mon\nbook: {trim: huge}", status=2
    ).err
    assert [line.split(":")[0] for line in said.splitlines()] == [f"config.yaml, line {n}" for n in (1, 4, 4, 5, 6)]


@pytest.mark.parametrize(("count", "rest"), [(30, []), (31, ["There are more."])])
def test_thirty_problems_are_shown(mill, count, rest):
    said = mill.run("".join(f"key{n}: 1\n" for n in range(count)), status=2).err.splitlines()
    assert said[29].startswith("config.yaml, line 30:")
    assert said[30:] == rest


def test_ordinary_spellings():
    sizes = load("puzzles: [{size: 4X5}, {size: 4 x 5}, {size: 4×5, difficulty: Easy, count: '1,000'}]").puzzles
    assert {section.size for section in sizes} == {(4, 5)}
    assert (sizes[2].difficulty, sizes[2].count) == ("easy", 1000)
    config = load("book: {trim: 6x9in, large_print: yes, printer: KDP}\nexport: CSV\npuzzles: {common_words: 40-60}")
    assert (config.book.trim, config.book.large_print, config.export) == ((6, 9), True, ("csv",))
    assert config.puzzles[0].common_words.band == (40, 60)


def test_a_config_pasted_from_a_web_page():
    assert load("```yaml\nbook:\xa0\n\xa0\xa0title:\xa0A\xa0B\n```").book.title == "A\xa0B"


def test_text_stays_text():
    config = load(
        "puzzles:\n- hide: [yes, off, null]\n  title: 010\nbook: {title: 2026-02-30, author: null, subtitle: 22:30}"
    )
    assert [entry.text for entry in config.puzzles[0].hide] == ["yes", "off", "null"]
    assert (config.puzzles[0].title, config.book.title) == ("010", "2026-02-30")
    assert (config.book.author, config.book.subtitle) == ("null", "22:30")


def test_what_yaml_would_misread():
    config = load("book:\n  title: Puzzle Book #2 # a comment\npuzzles:\n- hide:\n  - owl - It hoots\n  - cat, dog")
    assert config.book.title == "Puzzle Book #2"
    assert config.puzzles[0].hide == (("owl", "It hoots"), ("cat", ""), ("dog", ""))


def test_a_comment_may_start_with_a_number():
    config = load(
        "seed: 7 #1 was dull\npuzzles:\n- size: 5x5 #2 is larger\n  difficulty: easy #1\n  title: Round #3\n"
        "  hide:\n  - otter #1 choice\n  - pencil - Often a #2\nbook: true #1\nexport: csv #2"
    )
    (section,) = config.puzzles
    assert (config.seed, section.size, section.difficulty, section.title) == (7, (5, 5), "easy", "Round #3")
    assert section.hide == (("otter", ""), ("pencil", "Often a #2"))
    assert config.book and config.export == ("csv",)
    with pytest.raises(InputError, match="not 'x'"):
        load("seed: x #1 was dull")


def test_an_anchor_that_no_alias_uses_is_text():
    config = load("seed: &s 7\nbook:\n  title: &More Fun\n  subtitle: &More\n  author: &a Jo\npuzzles:\n- title: *a")
    assert (config.book.title, config.book.subtitle) == ("&More Fun", "&More")
    assert (config.seed, config.book.author, config.puzzles[0].title) == (7, "Jo", "Jo")
    with pytest.raises(InputError, match="starts with & in quotes"):
        load("book:\n  title: & More")


def test_a_soft_hyphen_is_not_printed_however_it_comes():
    config = load('book: {title: "Puz\\xadzles", author: Jo\xadan}', "book.subtitle=Vol\xadume")
    assert (config.book.title, config.book.author, config.book.subtitle) == ("Puzzles", "Joan", "Volume")


def test_a_key_alone_asks_for_its_stage():
    assert load("book:\nghost: true").book.title == "Word Hunt"
    assert load("book: false\nghost:").sections == ()
    assert len(load("").sections) == 1


@pytest.mark.parametrize("keys", ["count: 2", "kind: rebuild", "kind: trails, theme: birds", "grids: ABC/DEF/GHI"])
def test_an_id_changes_no_fingerprint_or_recipe(keys):
    def hashes(more):
        plan = plan_for(load(f"words: {{list: [cat, dog]}}\npuzzles: [{{{keys}{more}}}]"), print)
        return fingerprint_of(plan), plan.sections[0].recipe

    assert hashes(", id: roses") == hashes("")


def test_anchors_and_merges():
    first, second = load("puzzles:\n- &one {size: 5x5, count: 2}\n- {<<: *one, count: 3}").puzzles
    assert (first.count, second.count, second.size) == (2, 3, (5, 5))


def test_set_overrides_one_key():
    config = load(
        "puzzles: [{count: 1}, {count: 2}]", "puzzles[1].count=9", "puzzles.size=5x5", "book.title=A: B", "export=[csv]"
    )
    assert [(section.count, section.size) for section in config.puzzles] == [(1, (5, 5)), (9, (5, 5))]
    assert (config.book.title, config.export) == ("A: B", ("csv",))
    with pytest.raises(InputError, match=r"--set book\.titel: .*did you mean 'title'"):
        load("book:", "book.titel=x")


def test_set_refuses_a_section_past_the_last():
    with pytest.raises(InputError, match="the list has 2 entries"):
        load("puzzles: [{count: 1}, {count: 2}]", "puzzles[2].count=9")


def test_only_an_unquoted_blank_means_the_default():
    assert load("seed:").seed == load("").seed
    with pytest.raises(InputError, match="seed: should be a whole number"):
        load("seed: ''")


_KEYS = st.sampled_from(
    ["puzzles", "words", "book", "cover", "size", "count", "hide", "list", "min", "common_words", "trim", "nightly"]
)
_VALUES = st.recursive(
    st.text("4x1-ab ", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
)


@given(st.dictionaries(_KEYS, _VALUES).map(json.dumps) | st.text("ab:-[]{}&*!|>'\"\n 1", max_size=30))
def test_any_text_is_a_config_or_a_clear_error(text):
    try:
        assert load(text).format == 1
    except InputError as error:
        assert str(error).startswith("my.yaml")


def test_the_reference_and_the_schema_are_current():
    for path, text in generate.generated().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"


def test_the_schema_takes_the_starters_and_refuses_a_typo(mill):
    validator = jsonschema.Draft202012Validator(json.loads(mill("schema", "config").out))
    for path in (ROOT / "configs").glob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid({"puzzles": [{"dificulty": "easy"}]})
