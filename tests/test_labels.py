"""The pages' own words, in each language."""

import json
import re

import pytest

import puzzlemill
from browser import DESKTOP, Player, chromium
from pdfs import pages_of
from puzzlemill import bundled
from puzzlemill.config.labels import Labels
from puzzlemill.config.load import config_from
from puzzlemill.config.schedule import date_in_words
from puzzlemill.config.translations import default_labels
from puzzlemill.edition.plan import plan_for
from puzzlemill.kinds import registry
from puzzlemill.kinds.rebuild.view import _listed
from puzzlemill.words.language import language_named
from puzzlemill.words.plurals import Plural
from puzzlemill.words.topics import topic_themes

OTHERS = bundled.OTHER_LANGUAGES
ENGLISH = {name: field.default for name, field in Labels.model_fields.items()}
BLANK = re.compile(r"\{\w+\}")
KINDS = [
    {"difficulty": "easy"},
    {"theme": "animals", "theme_words": 2},
    {"kind": "trails", "topics": "all", "size": "6x6"},
    {"kind": "search", "topics": "food"},
    {"kind": "rebuild", "size": "3x3", "difficulty": "easy"},
]


def wording_of(**config):
    return config_from(config).book_or_default.wording()


def forms_of(label):
    return [text for form in label.forms.values() for text in forms_of(form)] if isinstance(label, Plural) else [label]


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_label_with_the_same_blanks(code):
    labels, language = default_labels(code), language_named(code)
    assert set(labels) == set(ENGLISH)
    assert set(language.texts) - set(ENGLISH) == {"titles", "themes"}
    assert set(language.titles) == {*registry.KINDS, "mixed", "worksheet"}
    assert set(language.theme_names) >= {*bundled.themes(), *topic_themes()}
    Labels.model_validate(dict(labels))  # the examples' words have the right lengths
    for name, label in labels.items():
        blanks = set(BLANK.findall(ENGLISH[name]))
        assert set(BLANK.findall(label)) == blanks, name
        for form in forms_of(label):  # the form for one may spell its number out
            assert blanks - {"{count}"} <= set(BLANK.findall(form)) <= blanks, name


def test_the_english_plurals_are_the_keys_defaults():
    assert default_labels("en") == {name: ENGLISH[name] for name in default_labels("en")}
    assert language_named("en").titles["hunt"] == config_from({"book": {}}).book.title == "Word Hunt"


@pytest.mark.parametrize(
    ("code", "points"),
    [("en", "Points Point Points"), ("es", "Puntos Punto Puntos"), ("fr", "Point Point Points")],
)
def test_a_label_suits_its_number(code, points):
    wording = wording_of(language=code)
    assert [wording.label("points", count=count) for count in range(3)] == points.split()


def test_a_label_with_two_numbers_suits_both():
    totals = [wording_of().label("totals", words=words, points=points) for words, points in ((1, 1), (1, 2), (2, 2))]
    assert totals == ["1 word, 1 point", "1 word, 2 points", "2 words, 2 points"]


def test_the_users_own_label_and_title_come_first_and_stay_one_text():
    config = config_from({"language": "es", "book": {"title": "Word Hunt", "labels": {"points": "Points"}}})
    wording = config.book.wording()
    assert config.book.title == "Word Hunt"
    assert (wording.label("points", count=1), wording.label("easy")) == ("Points", "Fácil")
    assert config.model_dump()["book"] == {"title": "Word Hunt", "labels": {"points": "Points"}}


@pytest.mark.parametrize(
    ("code", "date", "written"),
    [
        ("es", "2027-03-01", "lunes, 1 de marzo de 2027"),
        ("de", "2027-03-01", "Montag, 1. März 2027"),
        ("fr", "2027-08-01", "dimanche 1er août 2027"),
        ("fr", "2027-08-21", "samedi 21 août 2027"),
    ],
)
def test_a_date_is_written_as_its_language_does(code, date, written):
    assert date_in_words(date, wording_of(language=code)) == written


@pytest.mark.parametrize(
    ("pages", "words", "title", "asked"),
    [("es", "en-US", "Animales", "palabras sobre animales"), ("en", "es", "Animals", "animals")],
)
def test_a_theme_is_named_in_the_language_of_the_pages(pages, words, title, asked):
    config = config_from({"language": pages, "words": {"list": words}, "puzzles": [{"theme": "animals"}]})
    (section,) = plan_for(config, print).sections
    assert (section.title, section.theme.name) == (title, asked)


def test_a_feeds_instructions_reach_only_the_kind_that_it_usually_has(mill, small_list):
    mill.run(
        small_list + "\nnightly: {slot: 4x7}\nexport: site\nbook: {instructions: Hunt away.}\n"
        "puzzles: [{kind: trails, theme: ocean, size: 5x5, weekdays: sun, instead: true}, {size: 3x3}]",
        *("--date", "2024-03-02", "--days", 2),
    )
    for date, is_hunt in (("2024-03-02", True), ("2024-03-03", False)):
        texts = [" ".join(pages_of(mill.folder / "out" / date / name)) for name in ("book.pdf", "slot.pdf")]
        texts.append((mill.folder / f"out/site/{date}.html").read_text(encoding="utf-8"))
        assert ["Hunt away." in text for text in texts] == [is_hunt] * 3
        assert ["lines never cross" in text for text in texts] == [not is_hunt] * 3


def test_a_worksheet_refuses_a_language_that_is_not_known(mill):
    mill.write("words.txt", "otter")
    assert "--language: should be one of en, " in mill("worksheet", "words.txt", "--language", "xx", status=2).err


@pytest.mark.slow
def test_a_spanish_word_bank_has_enye_after_n(mill):
    mill.write("words.txt", "oso\nñandú\nnube\nárbol\nzorro")
    mill("worksheet", "words.txt", "--language", "es", "--kind", "search", "--out", "out")
    sheet = pages_of(mill.folder / "out/book.pdf")[0]
    assert "Palabras para practicar" in sheet
    assert re.findall("oso|ñandú|nube|árbol|zorro", sheet) == ["árbol", "nube", "ñandú", "oso", "zorro"]


@pytest.mark.parametrize(("word", "spelling", "listed"), [("EMOTIF", "émotif", "ÉMOTIF"), ("BAER", "Bär", "BAER")])
def test_a_rebuild_lists_accents_only_where_each_letter_is_one_tile(word, spelling, listed):
    assert _listed(word, {word: spelling}) == listed


def text_in(path):
    """What a reader sees or hears of a file."""
    if path.suffix == ".pdf":
        return " ".join(pages_of(path))
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ipuz":
        puzzle = json.loads(text)
        told = [puzzle.get(key, "") for key in ("title", "intro", "explanation", "notes", "difficulty")]
        return " ".join([*told, *puzzle["misses"].values()])
    if path.suffix == ".js":
        return " ".join(map(str, json.loads(text[text.index("{") : text.rindex("}") + 1]).values()))
    spoken = re.findall('(?:aria-label|content)="([^"]*)"', text)
    return " ".join([*spoken, *re.sub("<[^>]*>", " ", text).split()])


def english_for(code):
    """Each run of words in an English label or title, unless the language's own labels have it too."""
    own = " ".join(form for label in default_labels(code).values() for form in forms_of(label))
    texts = [*ENGLISH.values(), *language_named("en").titles.values(), "Animals", "animals", "easy"]
    runs = {run.strip() for text in texts for run in re.split(r"\{\w+\}|[.,:!\n]", text)}
    runs = {run for run in runs if len(run) > 3 and re.search("[a-z]", run) and run not in own}
    return re.compile("|".join(rf"\b{re.escape(run)}\b" for run in sorted(runs)))


@pytest.mark.slow
@pytest.mark.parametrize("code", OTHERS)
def test_no_product_has_any_english(code, mill):
    book = {"cover": True, "hint_pages": True, "large_print": True, "volume": 2, "about_author": "Ana"}
    words = {"hide": {"es": "gato, luna", "fr": "chat, lune", "de": "Katze, Mond"}[code]}
    configs = {
        "book": {"puzzles": KINDS, "book": book, "export": "svg, site, listing"},
        "bare": {"puzzles": KINDS[:-1], "export": "ipuz, site"},
        "sheets": {"puzzles": [words, *KINDS], "book": {"style": "worksheet", "scoring": False}},
        "feed": {
            "puzzles": KINDS,
            "book": {},
            "nightly": {"slot": "5x9", "first_date": "2024-03-01"},
            "export": "site",
        },
    }
    for name, config in configs.items():
        days = ("--date", "2024-03-01", "--days", 2) if name == "feed" else ()
        mill.run(json.dumps(config | {"language": code}), *days, out=name)
    paths = [path for ending in ("pdf", "svg", "ipuz", "html") for path in mill.folder.rglob(f"*.{ending}")]
    paths += mill.folder.rglob("labels.js")
    assert {"cover.pdf", "slot-5.pdf", "answers.pdf", "archive-2024.html"} <= {path.name for path in paths}
    english = english_for(code)
    found = {str(path.relative_to(mill.folder)): english.findall(text_in(path)) for path in paths}
    assert {name: runs for name, runs in found.items() if runs} == {}
    for path in paths:
        if path.suffix in (".pdf", ".html"):
            assert re.search(rf'/Lang \({code}\)|<html lang="{code}"'.encode(), path.read_bytes()), path


def page_of(folder, code, grid):
    puzzlemill.run({"language": code, "puzzles": [{"grids": [grid]}], "export": "site"}, out=folder)
    return folder / "site/index.html"


@pytest.mark.slow
def test_the_site_shows_real_spellings_and_takes_either_way_of_typing(tmp_path):
    spanish, german = page_of(tmp_path / "es", "es", "CAN/OIC/NOL"), page_of(tmp_path / "de", "de", "HAE/ESU/RNT")
    assert "CANCI" not in spanish.read_text(encoding="utf-8")
    with chromium() as driver:
        player = Player(driver)
        for page, ways, shown in (
            (spanish, ("canción", "CANCION"), "CANCIÓN"),
            (german, ("Häuser", "HAEUSER"), "HÄUSER"),
        ):
            for typed in ways:
                player.open(page, DESKTOP)
                assert f"{shown} +5" in player.type(typed)
                assert player.texts("#found .chips li") == [shown]
        player.open(spanish, DESKTOP)
        assert player.type("caño") == "No hay ninguna Ñ en la cuadrícula"
        assert player.type("con") == "CON +1"
        assert player.text(".score p").split() == ["1", "Punto"]
        assert driver.get_log("browser") == []
