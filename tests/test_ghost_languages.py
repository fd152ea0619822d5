"""Ghost's pages in Spanish, French and German."""

import re

import pypdf
import pytest

from pdfs import pages_of
from puzzlemill import limits
from puzzlemill.ghost.wording import wording_in
from puzzlemill.ghost.words import load_ghost_words
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.language import ENGLISH, LANGUAGES, folder_of, read_yaml

OTHERS = LANGUAGES[1:]
WORDS = {
    "es": "niño niña nube noche nota año añadir agua abeja árbol canción casa cama calle campo dedo dulce ñandú oso "
    "oveja oreja perro pera pelota queso rosa ratón silla sopa tarde tigre uvas vaca verde zapato zorro",
    "fr": "abeille arbre ami bateau beurre cœur chat cheval chien école étoile été fleur fraise gâteau hiver jardin "
    "lapin lune maison neige œuvre oiseau pomme poire queue renard soleil tortue vache zèbre",
    "de": "Apfel Abend Ärger Bäume Birne Blume Dach Ente Esel Feuer Fuchs Größe Garten Häuser Hund Igel Katze Kuchen "
    "Löwe Lampe Mond Nacht Ofen Pferd Quelle Regen Straße Tisch Übung Vogel Wiese Zebra",
}
# Spelt as in English, and the language's own all the same.
SHARED = {
    "es": {"escape", "escapes", "plural"},
    "fr": {"accents", "bluff", "chance", "chances", "change", "long", "page", "part", "rare", "second", "six", "table"},
    "de": {"also", "bluff", "chance", "ghost", "ring", "such", "superghost"},
}
GAMES = {
    "everyday": "sheets: everyday, full_pdf: true, also_check: b.txt",
    "fewest": "sheets: fewest",
    "three": "players: 3",
    "five": "players: 5",
    "family": "players: 4, sheets: everyday",
    "super": "variant: superghost, full_pdf: true, also_check: b.txt",
    "lesson": "variant: superghost, sheets: everyday, also_check: b.txt",
}


def forms_in(code):
    """Each text's forms: one, or one for each kind of number."""
    texts = read_yaml(folder_of(code) / "ghost.yaml")
    return {name: text if isinstance(text, dict) else {"other": text} for name, text in texts.items()}


def prose_words(text):
    """The words of a text but for its blanks, and for those in capitals, which are the game's."""
    return {word.lower() for word in re.findall(r"[^\W\d_]{3,}", re.sub(r"{\w+}", "", text)) if not word.isupper()}


def config_for(mill, code, game):
    words = WORDS[code].lower().split()
    mill.write("a.txt", "\n".join(words))
    mill.write("b.txt", "\n".join(words[1:]))
    listed = f"{{list: a.txt, common: all, remove: [{words[-1]}]}}"
    return f"language: {code}\nwords: {listed}\nghost: {{{game}}}\n"


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_text_with_the_same_blanks(code):
    english, own = forms_in(ENGLISH), forms_in(code)
    assert own.keys() == english.keys()
    for name, forms in own.items():
        model = english[name]["other"]
        assert "other" in forms, name
        for text in forms.values():
            assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", model)), name
            assert text.count("*") == model.count("*"), name


def test_numbers_and_plurals_are_the_languages():
    spanish, french = wording_in("es"), wording_in("fr")
    assert spanish("list_and_size", list="es", count=123456) == "«es» (123.456 palabras)"
    assert [french("steps", count=count) for count in (1, 2)] == ["(1 étape)", "(2 étapes)"]
    assert [wording_in(code).number(12.34, 1) for code in ("en", "de")] == ["12.3", "12,3"]


def test_a_star_or_a_brace_in_a_blank_stays_text():
    assert wording_in("en").parts("lost", fragment="A*{b}") == ["Lost. Best try: ", "A*{b}", ""]


@pytest.mark.slow
def test_a_spanish_sheet_has_its_alphabet_and_programs_get_english(mill):
    mill.run(config_for(mill, "es", "depth: 1"))
    page = pages_of("out/ghost.pdf")[0]
    assert "la Ñ es una letra aparte" in page
    assert re.search(r" N .* Ñ .*ÑANDU .*O .* W Desafía", page)
    rows = (mill.folder / "out/ghost.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| ([NÑO]) ", rows, re.MULTILINE) == ["N", "Ñ", "O"]
    assert "Para la lista «a.txt, con cambios»" in rows
    game = mill.json("out/ghost.json")
    assert game["list"] == "a.txt, as edited" and game["winner"] in ("first", "second")
    assert "fragment,winner,winning_letters" in (mill.folder / "out/ghost.csv").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("code", OTHERS)
def test_no_sheet_has_any_english(code, mill):
    english = prose_words(" ".join(text for forms in forms_in(ENGLISH).values() for text in forms.values()))
    own = prose_words(" ".join(text for forms in forms_in(code).values() for text in forms.values()))
    assert own & english <= SHARED[code]
    allowed = own | {"txt"}  # the lists' file names
    for name, game in GAMES.items():
        mill.run(config_for(mill, code, game), out=name)
        pdf = pypdf.PdfReader(f"{name}/ghost.pdf")
        texts = [*pages_of(f"{name}/ghost.pdf"), pdf.metadata.title, *(mark.title for mark in pdf.outline)]
        texts.append((mill.folder / name / "ghost.md").read_text(encoding="utf-8"))
        assert wording_in(code)("card_title") in texts[1] + texts[2]
        printed = prose_words(" ".join(texts))
        if name in ("super", "lesson"):  # they name the list's words in small letters
            printed -= {word.lower() for word in re.findall("[A-ZÑ]+", str(mill.json(f"{name}/ghost.json")))}
        assert printed <= allowed, name


@pytest.mark.slow
def test_a_books_appendix_is_in_its_language(mill):
    mill.run(config_for(mill, "de", "appendix: true") + "book:\npuzzles: [{size: 3x3}]")
    book = " ".join(pages_of("out/book.pdf"))
    assert "So gewinnst du bei Ghost" in book and "Ä = AE, Ö = OE, Ü = UE, ß = SS." in book
    assert "Take turns" not in book


@pytest.mark.slow
@pytest.mark.parametrize("code", OTHERS)
def test_a_languages_list_is_not_too_long_for_superghost(code):
    assert load_ghost_words(WordChoice(code, min_length=2)).lengths.sum() <= limits.SUPERGHOST_LETTERS
