import itertools
import re
import shutil
import subprocess

import pypdf
import pypdfium2
import pytest

import reference
from conftest import ROOT
from pdfs import inches_of, pages_of, pieces_of
from puzzlemill.config.book import BookSettings
from puzzlemill.config.labels import Labels
from puzzlemill.kinds.hunt.record import targets
from puzzlemill.kinds.hunt.view import rules
from puzzlemill.kinds.prompts import jumbled
from puzzlemill.render.fonts import _FALLBACK
from puzzlemill.words.family import family_words

PDF = "out/book.pdf"


def parts_of(path):
    """The pieces of each puzzle and of each answer, with the page on which each starts."""
    parts, current = {}, []
    for page, pieces in enumerate(pieces_of(path), 1):
        lowest = min(piece.y for piece in pieces)
        for piece in (piece for piece in pieces if piece.y > lowest):
            if (named := re.fullmatch(r"Puzzle (\d+)|(\d+)\. .+", piece.text)) and "Bold" in piece.font:
                current = []
                parts.setdefault(int(named[1] or named[2]), []).append((page, current))
            current.append(piece)
    return parts


def assert_reads_back(mill, bonus=True):
    parts = parts_of(PDF)
    for record in mill.records():
        (puzzle_page, puzzle), (answer_page, answer) = parts[record["number"]]
        tiles = [tile.capitalize() for row in record["grid"] for tile in row]
        initials = sorted(word[0] for word in record["hidden"]) if "topic" in record else []  # above the grid
        for pieces, before in ((puzzle, initials), (answer, [])):
            letters = [piece for piece in pieces if re.fullmatch("[A-Z]|Qu", piece.text)]
            assert sorted(piece.text for piece in letters[: len(before)]) == before
            shown = letters[len(before) :][: len(tiles)]
            assert [piece.text for piece in shown] == tiles
            assert len({round(piece.y) for piece in shown if piece.text != "Qu"}) == len(record["grid"])
        asked, key = (" ".join(piece.text for piece in pieces) for pieces in (puzzle, answer))
        assert f"Answer on page {answer_page} " in asked + " "
        assert f"page {puzzle_page} " in key
        assert all(str(target) in asked.split() for target in targets(record["common_score"]))
        assert (record["featured"][0] + "_" * (len(record["featured"]) - 1)) in asked.replace(" ", "")
        assert not record["theme"] or f"Find {len(record['hidden'])} " in asked
        if topic := record.get("topic"):
            assert all(f"{record['number']}. {topic['title']}" in text for text in (asked, key))
            assert f"find {len(record['hidden'])} " in asked
        common, _, rest = key.partition("Bonus words")
        if min(piece.size for piece in answer) >= 16:  # large print lists them in small letters
            labels = r"^.*?Star word|\d+ words?, \d+ points?|Puzzle \d+, continued"
            common, rest = (re.sub(labels, "", text).upper() for text in (common, rest))
        assert sorted(re.findall("[A-Z]{3,}", common)) == sorted([*record["common"], record["featured"]])
        assert sorted(re.findall("[A-Z]{3,}", rest)) == (record["bonus"] if bonus else [])
        bold = " ".join(piece.text for piece in answer if "Bold" in piece.font)
        assert set(re.findall("[A-Z]{3,}", bold)) == {record["featured"], *record["hidden"]}


@pytest.mark.parametrize(
    ("name", "trim", "thickness"), [("large-print", (8.5, 11), 0.002252), ("themed", (6, 9), 0.0025)]
)
@pytest.mark.slow
def test_the_examples_are_fit_to_upload(mill, name, trim, thickness):
    summary = mill("run", ROOT / f"configs/{name}.yaml", "--out", "out").out
    mill("preflight", PDF, "--printer", "kdp", *["--large-print"] * (name == "large-print"))
    assert_reads_back(mill, bonus=name == "themed")
    pages = pages_of(PDF)
    assert f"{len(pages)} pages, spine {len(pages) * thickness:.3f} in" in summary
    assert inches_of("out/cover.pdf") == pytest.approx(
        (2 * trim[0] + len(pages) * thickness + 0.25, trim[1] + 0.25), abs=1e-3
    )
    assert "boggle" not in " ".join(pages).lower()
    contents = next(page for page in pages if page.startswith("Contents"))
    for title in dict.fromkeys(record["section"] for record in mill.records()):
        page = int(re.search(rf"{title} Puzzles \d+ to \d+ (\d+)", contents)[1])
        assert page % 2 == 1
        assert title in pages[page - 1]


@pytest.mark.parametrize(("trim", "per_page"), list(itertools.product(["5x8", "8.25x6", "a4"], [1, 2, 4])))
@pytest.mark.slow
def test_every_shape_fits_every_layout(mill, trim, per_page):
    sections = ", ".join(f"{{size: {size}, count: 2}}" for size in ("3x3", "4x4", "3x8", "8x3", "8x8"))
    mill.run(f"puzzles: [{sections}]\nbook: {{trim: {trim}, per_page: {per_page}}}")
    assert_reads_back(mill)


@pytest.mark.slow
def test_no_text_overlaps(mill):
    config = "puzzles: [{count: 4, size: 6x6}, {theme: birds, count: 3}, "
    config += "{hide: [otter: A long clue that goes on and on and on, maple]}]\n"
    mill.run(
        config
        + "book: {trim: 5x8, per_page: 2, title: "
        + "A very long title " * 9
        + "}\nghost: {appendix: true, depth: 1}"
    )
    for path in (PDF, "out/ghost.pdf"):
        with pypdfium2.PdfDocument(path) as document:
            for number, page in enumerate(document, 1):
                boxes = [text.get_bounds() for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
                for one, other in itertools.combinations(boxes, 2):
                    shared = [min(one[at + 2], other[at + 2]) - max(one[at], other[at]) for at in (0, 1)]
                    assert min(shared) < 1, (path, number, one, other)


def test_fonts_are_embedded_by_another_readers_account(mill):
    if not shutil.which("pdffonts"):
        pytest.skip("poppler-utils is not installed")
    mill.run("book: {title: Слова, cover: true}")
    for path in (PDF, "out/cover.pdf"):
        fonts = subprocess.check_output(["pdffonts", path], text=True).splitlines()[2:]
        assert len(fonts) == 3
        assert all(font.split()[-5] == "yes" for font in fonts)


@pytest.mark.slow
def test_the_gutter_follows_the_final_page_count(mill):
    def gutter(count):
        mill.run(f"puzzles: [{{count: {count}}}]\nbook: {{printer: kdp, trim: 5x8}}")
        pages = pieces_of(PDF)
        return len(pages), min(piece.x for piece in pages[4]) / 72

    (thin, narrow), (thick, wide) = gutter(30), gutter(130)
    assert thin < 150 < thick
    assert wide > narrow >= 0.375
    assert wide >= 0.5


def test_home_has_links_and_a_press_has_none(mill):
    mill.run("puzzles: [{count: 30}]\nbook: {author: Me}")
    reader = pypdf.PdfReader(PDF)
    (puzzle_page, _), (answer_page, _) = parts_of(PDF)[30]
    (link,) = reader.pages[puzzle_page - 1].annotations
    assert reader.get_page_number(link.get_object()["/Dest"][0].get_object()) == answer_page - 1
    assert reader.outline
    assert dict(reader.metadata) == {"/Title": "Word Hunt", "/Author": "Me"}
    mill.run("puzzles: [{count: 30}]\nbook: {author: Me, printer: lulu}")
    reader = pypdf.PdfReader(PDF)
    assert (reader.outline, dict(reader.metadata or {}), len(reader.pages) % 2) == ([], {}, 0)


@pytest.mark.parametrize(
    ("config", "told"),
    [
        ("puzzles: [{count: 3}]\nbook: {printer: kdp}", "too short for kdp, which needs at least 24. Add about"),
        ("puzzles: [{count: 12}]\nbook: {printer: kdp}", "pages is too short for kdp, which needs at least 24"),
        ("puzzles: [{count: 540, size: 3x3}]\nbook: {printer: kdp, paper: cream}", "at most 550 at 8.5x11 on cream"),
        ("book: {title: Cats 猫}", "U+732B"),
        ("book: {font: config.yaml}", "not a TrueType or OpenType font"),
        ("book: {cover: {image: config.yaml}}", "not a JPEG"),
    ],
)
def test_what_cannot_be_printed_is_refused(mill, config, told):
    assert told in mill.run(config, status=2).err


def test_the_users_text_prints_as_typed(mill):
    texts = {
        "title": "Q&A: <easy> puzzles, x<y",
        "author": "Łucja Ελένη Жук",
        "dedication": "<img src='x'/> {0} 100% (ok) \\n",
    }
    texts |= {"introduction": "“Quoted” – and fine", "instructions": "Règles {min_length}"}
    book = ", ".join(f"{key}: '{text.replace(chr(39), chr(39) * 2)}'" for key, text in texts.items())
    labels = "labels: {puzzle: 'Rätsel {number} {x.y}', answers: Lösungen}"
    mill.run(f"puzzles: [{{title: 2027}}, {{hide: [piñata, don’t, ice cream]}}]\nbook: {{{book}, {labels}}}")
    text = " ".join(pages_of(PDF))
    for typed in (*texts.values(), "2027", "Rätsel 1 {x.y}", "Lösungen", "piñata", "don’t", "ice cream"):
        assert typed in text


def test_every_fixed_word_is_a_label(mill, small_list):
    examples = {
        "trails_example_spanning": "ЖЖЖЖЖ",
        "plain_example": "ЖЖЖЖ",
        "weekdays": f"'{','.join('Ж' * 7)}'",
        "months": f"'{','.join('Ж' * 12)}'",
        "trails_example_other": "ЖЖЖЖ",
        "rebuild_example_letters": "АБВГДЕЖЗИ",
        "search_direction_names": f"'{','.join('Ж' * 8)}'",
        "search_example_first": "АБВ",
        "search_example_second": "ГДЕ",
        "search_example_spare": "Ж" * 10,
    }
    labels = ", ".join(f"{name}: {examples.get(name, 'ЖЖ')}" for name in Labels.model_fields)
    config = small_list + "puzzles: [{title: Ж, difficulty: easy, featured: [lantern: Ж]}, {title: Ж, hide: [OTTERS]}, "
    config += "{kind: rebuild}, {kind: trails, hide: [PLUTO, MARS]}, {kind: search, hide: [PLUTO, MARS], size: 6x6}]\n"
    mill.run(config + f"book: {{title: Ж, instructions: Ж, hint_pages: true, cover: true, labels: {{{labels}}}}}")
    assert re.findall("[a-z]{2,}", " ".join(pages_of(PDF) + pages_of("out/cover.pdf"))) == []


@pytest.mark.slow
def test_a_font_of_ones_own(mill):
    shutil.copy(_FALLBACK, "mine.ttf")
    mill.run("book: {font: mine.ttf}")
    assert all("Noto" in piece.font for pieces in pieces_of(PDF) for piece in pieces)


@pytest.mark.parametrize(
    ("hints", "shown", "secret"), [("auto", "It swims (5)", "otter"), ("bank", "otter", "It swims")]
)
def test_worksheets(mill, hints, shown, secret):
    mill.run(f"puzzles: [{{hide: [otter: It swims, grape: A fruit]}}]\nbook: {{style: worksheet, hints: {hints}}}")
    sheet, key = pages_of(PDF)
    assert "Name" in sheet
    assert shown in sheet
    assert secret.lower() not in sheet.lower()
    assert "Teacher's key" in key
    assert "OTTER" in key
    assert not re.search(r"(?i)\bRAPE\b", sheet + key)


@pytest.mark.parametrize("word", ["STAYS", "BEGIN", "SAYS", "TITLE", "PARCEL"])
def test_a_jumble_spells_nothing_rude(word):
    letters = jumbled(word)
    assert (sorted(letters), letters != word) == (sorted(word), True)
    assert not [rude for rude in family_words("blocked") if rude in letters or rude in letters[::-1]]


def test_a_day_is_one_dated_page(mill):
    mill.run("nightly:\npuzzles: [{count: 2}, {size: 5x5}]\nbook:", "--date", "2030-01-01")
    (page,) = pages_of("out/2030-01-01/book.pdf")
    assert "2030-01-01" in page
    assert "Puzzle 3" in page
    assert mill.records("out/2030-01-01")[2]["featured"] in " ".join(pages_of("out/2030-01-01/answers.pdf"))


def test_the_how_to_play_example_is_true_and_clean():
    shown = rules(BookSettings().wording(), 3)
    rows, (path,) = shown.example, shown.example_paths
    found = reference.Solver([*family_words("blocked"), "PLANET"]).solve(rows)
    assert list(found) == ["PLANET"]
    assert set(path) == found["PLANET"]


@pytest.mark.parametrize(("setting", "is_claimed"), [("", True), (", copyright_notice: false", False)])
def test_whoever_a_gift_is_from_need_not_hold_its_copyright(mill, small_list, setting, is_claimed):
    mill.run(small_list + f"puzzles: [{{count: 1}}]\nbook: {{author: All of us{setting}}}")
    title, rights, *_ = pages_of(mill.folder / "out/book.pdf")
    assert "All of us" in title and ("© All of us" in rights) == is_claimed
