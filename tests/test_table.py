"""The table that reading gives: what shows it, what refuses it, and the files that it comes from."""

import csv
import io
import json

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import spelt_table
from pdfs import pages_of
from puzzlemill import limits
from puzzlemill.editor.word_lists import csv_of
from puzzlemill.errors import InputError


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_read_shows_every_line(mill):
    mill.write("w.txt", "Week 1\nel niño - boy\n# not yet\n\nWeek 2\nla casa\n")
    assert [line.split() for line in mill("read", "w.txt").out.splitlines()] == [
        ["line", "group", "typed", "tiles", "clue"],
        ["1", "Week", "1", "-", "(skipped:", "a", "heading)"],
        ["2", "Week", "1", "el", "niño", "NIÑO", "boy"],
        ["3", "#", "not", "yet", "-", "(skipped:", "a", "comment)"],
        ["5", "Week", "2", "-", "(skipped:", "a", "heading)"],
        ["6", "Week", "2", "la", "casa", "CASA"],
    ]
    shown = json.loads(mill("read", "w.txt", "--json").out)
    assert shown["entries"][0] == {"line": 2, "group": "Week 1", "typed": "el niño", "tiles": "NIÑO", "clue": "boy"}
    assert shown["skipped"][0] == {"line": 1, "text": "Week 1", "why": "a heading"}
    assert "LACASA" in mill("read", "w.txt", "--language", "en").out
    assert "choose from en, de, es, fr" in mill("read", "w.txt", "--language", "xx", status=2).err


def test_read_shows_a_table_that_a_run_would_refuse(mill):
    mill.write("w.txt", "snow\nr2d2\ngrow\nChallenge: window, yellow")
    result = mill("read", "w.txt", "--json", status=2)
    shown = json.loads(result.out)
    assert ([entry["tiles"] for entry in shown["entries"]], shown["faults"][0]["line"]) == (["SNOW", "GROW"], 2)
    readings = [(way["group"], [one["tiles"] for one in way["entries"]]) for way in shown["doubts"][0]["readings"]]
    assert readings == [("", []), ("", ["CHALLENGE"]), ("Challenge", ["WINDOW", "YELLOW"])]
    assert "w.txt, line 4: 'Challenge: window, yellow' is unclear" in result.err


def test_a_row_wider_than_its_header_is_a_fault():
    table = spelt_table(b"word,forms,week\nbleu,bleue, bleus,1\nmer,mers,2", "w.csv")
    assert (table.texts, [fault.line for fault in table.faults]) == (["mer"], [2])
    assert [fault.line for fault in spelt_table(b"Word,Clue\nowl,hoots,3\nhen,clucks", "w.csv").faults] == [2]


AWKWARD = ["=1+1", "-5", "@home", "#N/A", "a # b", "'tis", "'=", "Week 1", "3", 'say "hi", twice; thrice', "a - b: c"]
TEXT = (st.sampled_from(AWKWARD) | st.text("ab ,;\"'#=-|.", max_size=8)).map(lambda text: " ".join(text.split()))
TYPED = ["otter", "Word", "Challenge words", "-ing", "'tis", "der Hund, -e", "rojo/a", "Note: this", "a. lot", "Total"]


@given(st.lists(st.tuples(TEXT, st.sampled_from(TYPED), TEXT), max_size=6))
def test_a_table_saved_as_csv_reads_back_the_same(rows):
    data = csv_of(rows)
    table = spelt_table(data, "any.txt")
    assert ([(one.group, one.typed, one.clue) for one in table.entries], table.problems()) == (rows, [])
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_word_document_has_lines_and_tables():
    document = docx.Document()
    for week, words in {"Long a": ["cake", "lake"], "Long o": ["boat - It floats", "coat"]}.items():
        document.add_heading(week)
        for word in words:
            document.add_paragraph(word, style="List Number")
    entries = [entry[1:] for entry in spelt_table(saved(document), "w.docx").entries]
    assert entries[1:3] == [("Long a", "lake", "LAKE", ""), ("Long o", "boat", "BOAT", "It floats")]
    document = docx.Document()
    document.add_paragraph("Castles, for Class 5")
    table = document.add_table(0, 2)
    for row in [("Word", "Meaning"), ("moat", "A ditch,\nfull of water"), ("keep", "A tower"), ("gate", "A door")]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.add_paragraph("Please learn these by Friday.")
    read = spelt_table(saved(document), "w.docx")
    assert (read.clues, read.doubts) == ({"moat": "A ditch, full of water", "keep": "A tower", "gate": "A door"}, [])
    assert [skipped.line for skipped in read.skipped] == [1, 2, 6]


@pytest.mark.slow
def test_a_document_has_the_limits_of_a_workbook(monkeypatch):
    document = docx.Document()
    document.add_paragraph("a" * (limits.WORD_FILE_BYTES // 8))
    for _ in range(8):
        document.add_paragraph(document.paragraphs[0].text)
    with pytest.raises(InputError, match="unpacked: larger than the limit of 64 MB"):
        spelt_table(saved(document), "w.docx")
    with pytest.raises(InputError, match="damaged"):
        spelt_table(saved(docx.Document())[:-30], "w.docx")


def test_hidden_rows_and_unsaved_formulas_are_reported():
    book = openpyxl.Workbook()
    for row in [["Word"], ["otter"], ["maple"], ["=LOWER(A2)"]]:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    table = spelt_table(saved(book), "w.xlsx")
    assert table.texts == ["otter", "maple"]
    assert "hidden rows 3 " in table.warnings[0]
    assert "formulas in A4 have no saved value" in table.warnings[1]


@pytest.mark.slow
def test_a_worksheet_keeps_n_with_a_tilde_and_counts_only_tiles(mill):
    mill.write("w.txt", "el sueño - dream\nla cama - bed\nalto/a - tall\n¿Qué tal? - hi")
    result = mill("worksheet", "w.txt", "--out", "out")
    assert "Hid 4 words: SUEÑO, CAMA, ALTO, QUETAL." in result.out
    assert "Ñ" not in result.err
    sheet, key = pages_of("out/book.pdf")
    assert all(clue in sheet for clue in ("dream (5)", "bed (4)", "tall (4)", "hi (3,3)"))
    assert all(typed in key for typed in ("el sueño", "la cama", "alto/a"))
    assert "N for the Ñ in el sueño" in mill.run("puzzles: [{hide: w.txt}]", "--dry-run", out="folded").err


@pytest.mark.slow
def test_a_configs_own_list_keeps_its_first_words(mill):
    (record,) = mill.puzzles("puzzles: [{hide: [la paz, el paso], size: 5x5}]")
    assert record["hidden"] == ["ELPASO", "LAPAZ"]


@pytest.mark.slow
def test_all_of_a_runs_bad_words_come_together(mill):
    mill.write("w.txt", "otter\nb4\nox")
    config = "words: {add: [c3po]}\npuzzles: [{hide: w.txt}, {hide: [r2d2, internationalisation]}, {theme: [4x4]}]"
    lines = mill.run(config, status=2).err.splitlines()
    assert [(line.split(":")[0].split(" ")[0], word in line) for line, word in zip(lines, BAD, strict=True)] == [
        (key, True) for key in BAD.values()
    ]


BAD = {"c3po": "words.add", "line 2": "puzzles[0].hide", "r2d2": "puzzles[1].hide", "4x4": "puzzles[2].theme"}
BAD |= {"OX": "puzzles[0].hide", "INTERNATIONALISATION": "puzzles[1].hide"}


def test_names_in_a_list_of_small_letters_are_pointed_out_or_left_out(mill):
    mill.write("w.txt", "Bill\nbill\nmole\nNATO\nOslo\ntoad\nwren")

    def listed(keys):
        mill.write("c.yaml", f"words: {{list: w.txt, {keys}}}")
        result = mill("words", "c.yaml")
        return [line.split("\t")[0] for line in result.out.splitlines()], result.err

    words, said = listed("")
    assert ("OSLO" in words, "it has 2: NATO, Oslo" in said) == (True, True)
    assert "abbreviations" not in listed("names: true")[1]
    words, said = listed("names: false, add: [nato]")
    assert (words, "1 written with a capital" in said) == (["BILL", "MOLE", "NATO", "TOAD", "WREN"], True)


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ("puzzles: [{theme: [garden, flowers, trees]}]", "line 1: puzzles[0].theme: this list has the names of themes"),
        ("book:\n  cover:\n    colour: #c00000\n", "line 3: book.cover.colour: without quotes, #c00000"),
        ("book: {labels: {puzzle: 'No. {num}'}}", "book.labels.puzzle: {num} is not filled in"),
        ("puzzles: [{theme: [garden, spade, rake]}]\nbook:\n  colour: # later\n  labels: {puzzle: '{number}'}", ""),
    ],
)
def test_a_slip_in_a_config_is_named(mill, config, told):
    mill.write("c.yaml", config)
    warnings = [line for line in mill("words", "c.yaml", "--why", "cat").err.splitlines() if "Warning" in line]
    assert [told in line for line in warnings] == ([True] if told else [])
