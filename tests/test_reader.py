import gzip
import io
import itertools
import unicodedata

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import SHARED, read_dictionary, spelt_table
from puzzlemill import limits
from puzzlemill.errors import InputError
from puzzlemill.words.files import decode
from puzzlemill.words.spelling import spell

WORDS = ["OTTER", "MAPLE", "CLOUD", "BRICK"]
LINES = "otter\nmaple\ncloud\nbrick\n"


def spelt(data, name="words.txt"):
    data = data if isinstance(data, bytes) else data.encode()
    words, table = [spell(text, "fold") for text in read_dictionary(data, name).texts], spelt_table(data, name)
    assert ([entry.tiles for entry in table.entries], table.problems()) == (words, [])
    return words


def label(value):
    """Packed files hold the time, and a test's name must not."""
    return "bytes" if isinstance(value, bytes) else None


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(LINES.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        gzip.compress(LINES.encode("utf-16")),
        LINES.replace("\n", "\r"),
        LINES.replace("\n", " \r\n\r\n"),
        "# my words\notter  # a mammal\n// more\nMaple\nCLOUD\nbrick",
        "• otter\n- maple\n*\tcloud\n\uf0b7\tbrick",
        "1) otter\n2.\tmaple\n(3) cloud\nd. brick",
        "Spelling list\notter\nmaple\ncloud\nbrick",
        "Nature\n\n" + LINES,
        "Mrs Reed, Year 4\n1. otter\n2. maple\n3. cloud\n4. brick",
        "Easy:\notter\nmaple\nHard:\ncloud\nbrick",
        "Word\n" + LINES,
        "otter, maple,cloud,  brick,",
        "otter;maple;cloud;brick",
        "otter\tmaple\tcloud\tbrick",
        "otter maple cloud brick",
        "otter, maple, cloud,\nbrick",
        "1. otter, 2. maple, 3. cloud, 4. brick",
        "otter\t120\nmaple\t1,300\ncloud\t7\nbrick\t2",
        "otter 120\nmaple 13\ncloud 7\nbrick 2",
        "otter,1\nmaple,2\ncloud,3\nbrick,4\nTotal,10",
        "- **otter**\n- *maple*\n- cloud\n- brick",
        "This week's words are: otter, maple, cloud and brick.",
        "1. otter 2. maple\n3. cloud\t4. brick",
        "otter maple cloud\nbrick",
        "otter\nmaple\n\nChallenge words\ncloud\nbrick",
        "Week 1,Week 2\notter,maple\ncloud,brick",
        "1,otter\n2,maple\n3,cloud\n4,brick",
        "rank,word,count\n1,otter,9\n2,maple,8\n3,cloud,7\n4,brick,6",
        "Word,Word\notter,maple\ncloud,brick",
        "OTTER\tcommon\nMAPLE\tbonus\nCLOUD\tcommon\nBRICK\tbonus",
        '"otter"\n“maple”\ncloud\u00a0\nbrick\u200b',
        workbook([["Week 3"], [], [None, "Word"], *([None, word] for word in WORDS)]),
    ],
    ids=label,
)
def test_every_form_gives_what_the_clean_file_gives(data):
    assert spelt(data) == WORDS


@pytest.mark.parametrize(
    "data",
    [
        'otter,"Swims, and dives"\nmaple,A tree',
        "otter;Swims, and dives\nmaple;A tree\n;\n",
        "Clue\tWord\nSwims, and dives\totter\nA tree\tmaple",
        "Animals and trees,\nword,clue\notter,Swims, and dives\nmaple,A tree",
        "sep=;\notter;Swims, and dives\nmaple;A tree",
        "1. otter - Swims, and dives\n2. maple: A tree",
        workbook([["Word", "Clue"], ["otter", "Swims,\nand dives"], ["maple", "A tree"]]),
    ],
    ids=label,
)
def test_clues(data):
    read = read_dictionary(data if isinstance(data, bytes) else data.encode(), "words.csv")
    assert (read.texts, read.clues) == (["otter", "maple"], {"otter": "Swims, and dives", "maple": "A tree"})


def test_words_that_look_like_something_else_are_kept():
    assert spelt("word,clue\n", "words.csv") == []
    assert spelt("sum,90\npart,70\ntotal,50") == ["SUM", "PART", "TOTAL"]
    assert spelt(LINES * 500) == WORDS * 500
    assert spelt("word\nclue\nlist") == ["WORD", "CLUE", "LIST"]
    assert spelt("ice cream\nhot dog\npie") == ["ICECREAM", "HOTDOG", "PIE"]
    assert spelt(workbook([[True], ["null"]])) == ["TRUE", "NULL"]


def test_what_is_skipped_is_reported():
    read = read_dictionary(
        workbook([["Week 3 words"], ["Word", "Level"], ["otter", "easy"], [None, "hard"]], [["x"]]), "w.xlsx"
    )
    for told in (
        "first sheet only",
        "heading 'Week 3 words'",
        "header 'Word Level'",
        "columns Level",
        "no word on line 4",
    ):
        assert told in " ".join([read.understood, *map(str, read.warnings)])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "decomposed"])
def test_accents(encoding):
    text = "crème\r\nniño\r\ncan’t\r\nStraße\r\nœuf"
    data = unicodedata.normalize("NFD", text).encode() if encoding == "decomposed" else text.encode(encoding)
    texts = read_dictionary(data, "words.txt").texts
    assert texts == text.split()
    assert [spell(word, "fold") for word in texts] == ["CREME", "NINO", "CANT", "STRASSE", "OEUF"]
    assert [spell(word, "keep") for word in texts] == ["CRÈME", "NIÑO", "CANT", "STRASSE", "ŒUF"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *itertools.product(["", "café", "Zoë\n", "??", "où", "çà"], ["utf-8", "cp1252", "utf-16-le", "utf-16-be"]),
        *itertools.product(["\uf0b7\tbrick", "→", "ёж\nмир", "éééé"], ["utf-8", "utf-8-sig", "utf-16"]),
        ("молоко\n", "utf-16-le"),
    ],
)
def test_short_files_are_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), "words.txt") == text


def test_folding_keeps_russian_short_i():
    assert spell("ёжик", "fold") + spell("йод", "fold") == "ЕЖИКЙОД"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (
            b"otter,maple\ncloud,brick",
            "line 1: 'otter,maple' is unclear. .* its clue .*, write `otter - maple`",
        ),
        (b'otter,"Swims\nmaple,A tree\n', "line 1: a quote mark"),
        ("привет\nмолоко".encode("cp1251"), "encoding"),
        ("crème\n".encode() + "niño\n".encode("cp1252"), "mixed"),
        ("can’t\n".encode() + "niño\n".encode("cp1252"), "mixed"),
        ("niño\n".encode("utf-8-sig") + b"caf\xc3", "cut short"),
        (b"otter\nma\0ple\n", "line 2: has the control code"),
        (b"%PDF-1.4", "a PDF"),
        (b"PK\x03\x04 not a zip", "not an .xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (gzip.compress(b"otter" * 99)[:-9], "cut short"),
        (b"\xff\xfea\0b", "cut short"),
    ],
    ids=label,
)
def test_ambiguous_or_unreadable_files_say_why(data, cause):
    with pytest.raises(InputError, match=cause):
        read_dictionary(data, "words.txt")


def test_limits():
    with pytest.raises(InputError, match="limit of 64 MB"):
        read_dictionary(gzip.compress(b"a" * (limits.WORD_FILE_BYTES + 1), 1), "words.gz")
    with pytest.raises(InputError, match="limit of 3,000,000"):
        read_dictionary(b"a\n" * (limits.WORDS_IN_FILE + 2), "words.txt")


@pytest.mark.parametrize("line", ["ab ", "ab cd ef gh ij kl mn op qr st\n"])
def test_too_many_words_between_spaces_are_refused_before_they_are_split(line, monkeypatch):
    monkeypatch.setattr(limits, "WORDS_IN_FILE", 1000)
    monkeypatch.setattr("puzzlemill.words.reader.text.rows_of", None)
    with pytest.raises(InputError, match="limit of 1,000"):
        read_dictionary(line.encode() * 1001, "words.txt")


def test_numbering_counts_and_padding_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "WORDS_IN_FILE", 1000)
    assert spelt("".join(f"{number}. otter        {number}\n" for number in range(1000))) == ["OTTER"] * 1000


@given(
    st.lists(st.text("abcdeéñ", min_size=3, max_size=9), min_size=3, max_size=12),
    st.sampled_from(["{word}", "{number}. {word}", "• {word}", "{word}\t{number}", "{word};a clue, of sorts"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["", "Words for week 9:\n", "# note\n"]),
)
def test_dressing_a_list_up_changes_nothing(words, form, end, encoding, title):
    text = title + end.join(form.format(word=word, number=number) for number, word in enumerate(words, 1))
    assert read_dictionary(text.encode(encoding), "words.txt").texts == words


@given(st.binary(max_size=60) | st.text('ab ,;\t\n"#1.:-', max_size=60).map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    try:
        read = read_dictionary(data, "words.csv")
    except InputError as error:
        assert str(error).startswith("words.csv")
    else:
        assert set(read.clues) <= set(read.texts)


@pytest.mark.parametrize("name", ["clean.txt", "notepad-utf16.txt", "numbered.txt", "one-line.txt", "spreadsheet.csv"])
def test_sample_files_hide_their_five_words(mill, name):
    if not (SHARED / "inputs").exists():
        pytest.skip("the sample files are not at ../shared/inputs/")
    result = mill.run(f"puzzles: [{{size: 5x5, hide: '{SHARED / 'inputs' / name}'}}]")
    assert {word for record in mill.records() for word in record["hidden"]} == {
        "GARDEN",
        "WINDOW",
        "PENCIL",
        "RABBIT",
        "QUIET",
    }
    assert ("skipped" in result.err) == (name in ("numbered.txt", "spreadsheet.csv"))
