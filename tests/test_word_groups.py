import pytest

from puzzlemill.edition.own_words import WordReader
from puzzlemill.errors import InputError
from puzzlemill.words.choice import WordChoice
from test_reader import label, workbook


def read(tmp_path, data, warn=print):
    path = tmp_path / "words.txt"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    reader = WordReader(WordChoice(), warn, print)
    own = reader.read(path, "hide", to_hide=True, every_sheet=True)
    if reader.problems:
        raise InputError(*reader.problems)
    return own


def grouped(own):
    return [(title, list(group.typed.values())) for title, group in own.groups]


def test_a_word_may_be_in_two_groups_and_keeps_its_case(tmp_path):
    own = read(tmp_path, "Week 1\notter\nMonday\nWeek 2\ndon't\notter\n")
    assert own.words == ("DONT", "MONDAY", "OTTER")
    assert list(own.typed.items()) == [("OTTER", "otter"), ("MONDAY", "Monday"), ("DONT", "don't")]
    assert grouped(own) == [("Week 1", ["otter", "Monday"]), ("Week 2", ["don't", "otter"])]


@pytest.mark.parametrize(
    "data", ["Week 1\notter\nmaple", "otter\n# maple\ncloud\n# brick\nstone", "Word,Word\nox,hen\ncat,dog"]
)
def test_one_title_or_a_word_struck_out_makes_no_group(tmp_path, data):
    assert read(tmp_path, data).groups == ()


WEEKS, SOUNDS = ("Week 1", "Week 2"), ("Long a", "Long o")


@pytest.mark.parametrize(
    ("data", "titles"),
    [
        ("Week 1\ncake\nlake\nWeek 2: long o\nboat\ncoat", ("Week 1", "Week 2: long o")),
        ("# Term\n## Week 1\nSay each one aloud\n1. cake\n2. lake\n## Week 2\n1. boat\n2. coat", WEEKS),
        ("Week 1\nEasy:\ncake\nHard:\nlake\nWeek 2\nEasy:\nboat\nHard:\ncoat", WEEKS),
        ("Week 1: cake, lake\nWeek 2: boat, coat", WEEKS),
        ("Week 1,cake\nWeek 1,lake\nWeek 2,boat\nWeek 2,coat", WEEKS),
        ("Week 1,Week 2\ncake,boat\nlake,coat", WEEKS),
        ("Week,Word\n1,cake\n,lake\n2,boat\n2,coat", WEEKS),
        ("Word,Clue\nWeek 1,\ncake,To eat\nlake,To swim in\nWeek 2,\nboat,To row\ncoat,To wear", WEEKS),
        ("# Long a\ncake\nlake\n# Long o\nboat\ncoat", SOUNDS),
        ("Long a\ncake\nlake\n\nLong o\nboat\ncoat", SOUNDS),
        ("Long a,Long o\ncake,boat\nlake,coat", SOUNDS),
        ("word;group\ncake;Long a\nboat;Long o\nlake;Long a\ncoat;Long o", SOUNDS),
        ('{"Long a": ["cake", "lake"], "Long o": ["boat", "coat"]}', SOUNDS),
        ("cake\nlake\n\nChallenge words\nboat\ncoat", ("", "Challenge words")),
        (workbook([["cake"], ["lake"]], [["Word"], ["boat"], ["coat"]]), ("Sheet1", "Sheet2")),
    ],
    ids=label,
)
def test_groups(tmp_path, data, titles):
    own = read(tmp_path, data)
    assert grouped(own) == [(titles[0], ["cake", "lake"]), (titles[1], ["boat", "coat"])]
    assert own.words == ("BOAT", "CAKE", "COAT", "LAKE")


def test_a_sheet_of_notes_is_no_group(tmp_path):
    warnings = []
    own = read(tmp_path, workbook([["cake"], ["lake"]], [["Test these on Friday"]]), warnings.append)
    assert (own.words, own.groups) == (("CAKE", "LAKE"), ())
    assert "no list of words on the sheets Sheet2" in warnings[0]


def test_a_schools_short_forms_are_written_out(tmp_path):
    warnings = []
    own = read(tmp_path, "quick(ly) - Not slow\nbusy/business\nforward(s)\na\nI", warnings.append)
    assert list(own.typed) == ["QUICK", "QUICKLY", "BUSY", "BUSINESS", "FORWARD", "FORWARDS"]
    assert own.clues == {"QUICK": "Not slow"}
    assert warnings == ["words.txt: left out A, I, as one letter is too short to hide."]
    with pytest.raises(InputError, match="cannot spell 'child/ren'"):
        read(tmp_path, "child/ren\notter")


def test_later_sheets_are_read_only_for_groups(mill):
    mill.write("term.xlsx", workbook([["cake"], ["lake"]], [["boat"], ["coat"]]))
    assert "`groups: true` reads them all" in mill.run("puzzles: [{hide: term.xlsx}]").err
    assert [record["hidden"] for record in mill.records()] == [["CAKE", "LAKE"]]
    records = mill.puzzles("puzzles: [{hide: term.xlsx, groups: true}]", out="term")
    assert [(record["section"], record["hidden"]) for record in records] == [
        ("Sheet1", ["CAKE", "LAKE"]),
        ("Sheet2", ["BOAT", "COAT"]),
    ]
