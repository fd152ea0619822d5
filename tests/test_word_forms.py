"""Forms of word file that are easily taken for another, and what is said about each."""

import datetime
import io
import json

import openpyxl
import pytest

import puzzlemill
from conftest import fingerprint_of, read_dictionary, spelt_table
from puzzlemill.config.recipes import list_recipe
from puzzlemill.edition.plan import plan_for
from puzzlemill.errors import InputError

CLUED = {"mole": "It digs, all day", "wren": "A small bird"}
POLISH = "łąka\nśnieg\nwoda\n".encode("cp1250")
TURKISH = "kir\nkır\nbir\nILIK\n"


def read(text, name="words.txt"):
    file, table = read_dictionary(text.encode(), name), spelt_table(text.encode(), name)
    assert (table.texts, table.clues, table.problems()) == (file.texts, file.clues, [])
    return file


def listed(mill, words):
    mill.write("c.yaml", f"words: {words}")
    result = mill("words", "c.yaml")
    return [line.split("\t")[0] for line in result.out.splitlines()], result.err


@pytest.mark.parametrize(
    "text",
    [
        "mole It digs, all day\nwren A small bird",
        json.dumps([{"Word": word, "hint": clue, "level": 1} for word, clue in CLUED.items()], indent=1),
        json.dumps(CLUED),
        "#separator:tab\n#html:true\n#deck column:1\nZoo\tmole\tIt <i>digs</i>,<br>all&nbsp;day\n"
        "Zoo\twren[sound:wren.mp3]\tA small bird",
        'Animal,Clue\nmole,"It digs, all day"\nwren,A small bird',
        "Word;Clue;Word;Clue\nmole;It digs, all day;wren;A small bird",
    ],
)
def test_words_with_clues(text):
    file = read(text)
    assert (file.texts, file.clues, file.warnings) == (["mole", "wren"], CLUED, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("unit 90\nmole 80\nweek 70\nlist 1,060", "unit|mole|week|list"),
        ("DIG to turn soil [v DUG, DIGGING, DIGS]\nMOLE a digger [n -S]\nWREN a bird [n -S]", "DIG|MOLE|WREN"),
        ("Unnamed: 0,Unnamed: 1,Unnamed: 2\nWord,,\nmole,wren,toad\nnewt,vole,hare", "mole|wren|toad|newt|vole|hare"),
        ("pie, hot dog, soup\ntea, jam, rice", "pie|hot dog|soup|tea|jam|rice"),
        ("mole - It digs, all day\nwren\ntoad", "mole|wren|toad"),
        ("Animals - Year 3\nwren\ntoad", "wren|toad"),
        ("cat dog Monday hen\nsun moon Friday star", "cat|dog|Monday|hen|sun|moon|Friday|star"),
        ("mole\nwren\nLearn these by next Friday.\ntoad", "mole|wren|toad"),
    ],
)
def test_forms_that_look_like_another(text, words):
    assert read(text).texts == words.split("|")


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("3\nmole/SM\nsoon\nwren/SM", "hunspell"),
        ("mole digs in fields\nwren is a bird", "`mole - digs in fields`"),
        ("mole,noun,It digs all day\nwren,noun,A small bird", "`mole - noun, It digs all day`"),
        ('[{"name": "mole"}]', "not a list of words"),
        ('{"word": "mole"}\n{"word": "wren"}', "line 2: this is not valid JSON"),
        pytest.param("[" * 100_000, "not a list of words", id="deep"),
    ],
)
def test_an_unclear_form_is_refused_with_the_mend(text, mend):
    with pytest.raises(InputError, match=mend):
        read(text)


def test_what_was_understood_is_a_note_even_from_the_cache(mill):
    mill.write("w.csv", "Word,Clue\nmole,It digs\nwren,A bird")
    for _ in range(2):
        said = listed(mill, "{list: w.csv, add: w.csv}")[1]
        assert said.count("w.csv: 2 words with clues, from columns A and B; skipped the header 'Word Clue'.") == 1
        assert "Warning" not in said


def test_a_list_that_loses_a_large_share_is_not_used_quietly(mill):
    mill.write("w.txt", "mole\nwren/S\ntoad/S\nnewt")
    lost, told = "2 of its 4 entries (50%)", []
    assert f"Warning: w.txt: {lost}" in listed(mill, "{list: w.txt}")[1]
    assert lost in mill("ghost", "judge", "mo", "--words", "w.txt").err
    puzzlemill.solve("MOL/XXE/XXX", words="w.txt", on_message=told.append)
    assert lost in told[1]


def test_a_workbook_reads_as_it_shows():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["secret"])
    book.active.sheet_state = "hidden"
    sheet = book.create_sheet()
    book.active = sheet
    sheet.append(["Word", "Clue"])
    day = datetime.date(1969, 7, 20)
    cells = {"half": (0.5, "0%"), "eighth": (0.125, "0.0%"), "moon": (day, "d mmm yyyy"), "july": (day, "dd/mm/yy")}
    cells |= {"tea": (datetime.time(16, 5), "h:mm AM/PM"), "price": (1234.5, '"£"#,##0.00')}
    for word, (value, pattern) in cells.items():
        sheet.append([word, value])
        sheet.cell(sheet.max_row, 2).number_format = pattern
    sheet.append(["mole_x000D_", "It digs_x000D_\nall day"])
    sheet.append(["#N/A", "Lost"])
    book.save(saved)
    file = read_dictionary(saved.getvalue(), "w.xlsx")
    assert file.texts == [*cells, "mole"]
    shown = ["50%", "12.5%", "20 Jul 1969", "20/07/69", "4:05 PM", "£1,234.50", "It digs all day"]
    assert [entry.clue for entry in file.entries] == shown
    assert "#N/A on line 9" in file.warnings[0]
    assert "hidden sheet 'Sheet'" in file.understood


def test_an_encoding_is_guessed_aloud_or_named(mill):
    mill.write("old.txt", POLISH)
    mill.write("new.txt", "żaba\n")
    (warning,) = read_dictionary(POLISH, "old.txt").warnings
    assert all(part in str(warning) for part in ("³¹ka", "œnieg", "words.encoding"))
    words, said = listed(mill, "{list: old.txt, add: new.txt, encoding: Windows-1250}")
    assert words == ["LAKA", "SNIEG", "WODA", "ZABA"]
    assert "Windows-1252" not in said
    assert listed(mill, "{list: [woda], add: old.txt, encoding: cp1250}")[0] == ["LAKA", "SNIEG", "WODA"]
    assert puzzlemill.Ghost("old.txt", encoding="cp1250").judge("śnieg").is_word
    solved = mill("solve", "ŁĄK/XXA/XXX", "--words", "old.txt", "--encoding", "cp1250", "--keep-letters", "ł", "--json")
    assert json.loads(solved.out)["words"] == ["ŁAKA"]


@pytest.mark.parametrize(
    ("words", "told"),
    [("{encoding: polish}", "such as cp1250"), ("{encoding: hex}", "not an encoding"), ("{keep_letters: ß}", "SS")],
)
def test_bad_values_name_the_mend(mill, words, told):
    assert told in mill.run(f"words: {words}", status=2).err


@pytest.mark.slow
def test_one_letter_is_kept_while_the_rest_fold(mill):
    assert listed(mill, "{list: [año, ano, ñandú], keep_letters: ñ}")[0] == ["ANO", "AÑO", "ÑANDU"]
    assert not puzzlemill.Ghost(["ñandú"], keep_letters="Ñ").judge("nandu").is_word
    (puzzle,) = puzzlemill.generate({"words": {"keep_letters": "Ñ"}, "puzzles": [{"hide": ["ñandú"]}]})
    assert puzzle.hidden == ["ÑANDU"]
    assert puzzle.check("ñandú").word == "ÑANDU"


def test_turkish_keeps_its_two_letters_i_apart(mill):
    mill.write("tr.txt", TURKISH)
    assert listed(mill, "{list: tr.txt, accents: keep, add: [iki]}")[0] == ["BİR", "ILIK", "KIR", "KİR", "İKİ"]
    assert listed(mill, "{list: [kir, kır, çit], keep_letters: ı}")[0] == ["CİT", "KIR", "KİR"]
    assert puzzlemill.solve("kir/xxx/xxx", words="tr.txt", accents="keep").words == ["KİR"]
    english = [f"{letter}it" for letter in "bfhklnpswz"]
    assert "BIT" in listed(mill, f"{{list: [{', '.join(english)}, rakı], accents: keep}}")[0]


def test_the_keys_count_only_where_they_are_used():
    def identity(**words):
        config = puzzlemill.load_config({"words": {"list": ["mole", "wren"], **words}})
        plan = plan_for(config, print)
        return fingerprint_of(plan), list_recipe(config.words.model_dump(mode="json"), "")

    fingerprint, recipe = identity()
    assert set(recipe) == {"min_length", "family_safe", "accents", "list", "common", "files"}
    for other in (identity(encoding="cp1250"), identity(keep_letters="Ñ")):
        assert other[0] != fingerprint
        assert other[1] != recipe
    assert identity(encoding="Windows-1250", keep_letters=["ö", "ä"]) == identity(encoding="cp1250", keep_letters="ÄÖ")
