"""The word lists of the languages other than English."""

import pytest

import puzzlemill
from pdfs import pages_of
from puzzlemill import bundled
from puzzlemill.words.family import family_words, unpleasant_words
from puzzlemill.words.inflected import forms_of, real_spelling
from puzzlemill.words.spelling import spell
from puzzlemill.words.stars import star_clues
from puzzlemill.words.topics import every_topic

each_language = pytest.mark.parametrize("code", bundled.OTHER_LANGUAGES)
OWN = {
    "es": {"el año": "AÑO", "la canción": "CANCION"},
    "fr": {"le cœur": "COEUR", "l'été": "ETE"},
    "de": {"der Tisch": "TISCH", "die Häuser": "HAEUSER", "die Straße": "STRASSE"},
}


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [("es", "Ñandú", "ÑANDU"), ("de", "Größe", "GROESSE"), ("de", "Café", "CAFE"), ("fold", "Häuser ñ", "HAUSERN")],
)
def test_tiles_are_as_each_languages_players_expect(code, typed, tiles):
    assert spell(typed, code) == tiles


def test_a_language_chooses_the_list_unless_one_is_named(mill):
    def words_of(config):
        return puzzlemill.load_config(config).words.list

    assert words_of({"language": "DE", "words": {"min_length": 4}}) == "de"
    assert words_of({"language": "de", "words": {"list": "en-GB"}}) == "en-GB"
    assert words_of({"words": {"list": "es"}}) == "es"
    mill.write("es", "a file of that name")
    assert words_of({"words": {"list": "es"}}).name == "es"
    assert words_of({"language": "es"}) == "es"
    assert "language: 'it' is not known" in mill.run("language: it", status=2).err
    assert "no accents can be kept" in mill.run("words: {list: de, accents: keep}", status=2).err


@each_language
def test_a_teachers_words_lose_their_articles_on_the_tiles_alone(mill, code):
    mill.write("list.txt", "\n".join(OWN[code]))
    lines = mill("read", "list.txt", "--language", code).out.splitlines()[1:]
    assert [line.split()[-1] for line in lines] == list(OWN[code].values())


@pytest.mark.slow
@each_language
def test_the_bundled_words_agree_with_one_another(code):
    levels, rude = forms_of(code).levels, family_words("blocked", code) | unpleasant_words(code)
    stars, topics = star_clues(f"{code}-adults"), every_topic(language=code)
    assert len(stars) >= 600
    assert len(star_clues(f"{code}-kids")) >= 150
    assert [word for word in stars if word not in levels or word in rude or not stars[word]] == []
    assert len({topic.title for topic in topics}) == len(topics) >= 100
    assert [topic.name for topic in topics if len(topic.words) < 15] == []


@pytest.mark.parametrize("key", ["theme", "topics"])
def test_a_theme_that_a_language_lacks_is_told_from_one_that_is_not_for_children(mill, key):
    def refusal(theme):
        return mill.run(f"words: {{list: de, common: kids}}\npuzzles: [{{{key}: {theme}}}]", status=2).err

    assert "German has no words for states" in refusal("states")
    assert "weddings is for children" in refusal("weddings")


@pytest.mark.slow
def test_a_theme_made_of_topics_asks_for_as_many_words_as_a_topic(mill):
    mill.run("language: fr\npuzzles: [{theme: animals}, {topics: animals}]")
    sections = mill.json("out/manifest.json")["puzzles"]["sections"]
    assert [section["promises"]["theme_words"] for section in sections] == [3, 3]


@pytest.mark.slow
def test_french_has_a_space_before_a_colon_that_joins_labels(mill):
    mill.run(
        "language: fr\nnightly: {slot: 3.5x5}\npuzzles: [{}, {kind: rebuild, difficulty: easy}]", "--date", "2030-01-01"
    )
    hunt, rebuild = (
        " ".join(pages_of(mill.folder / "out/2030-01-01" / name)[0].split()) for name in ("slot.pdf", "slot-2.pdf")
    )
    assert "Mot vedette :" in hunt
    assert "Scores à atteindre :" in hunt
    assert "Lettres à replacer : Facile" in rebuild


@pytest.mark.slow
@each_language
def test_a_book_of_every_kind_verifies_and_prints_real_spellings(mill, code):
    config = f"""
words: {{list: {code}}}
puzzles:
  - {{count: 3, difficulty: medium}}
  - {{hide: {list(OWN[code])}, size: 5x5}}
  - {{theme: animals}}
  - {{kind: trails, topics: all}}
  - {{kind: rebuild, difficulty: easy}}
  - {{kind: search, topics: food}}
book: {{}}
"""
    said = mill.run(config).err
    assert "English" not in said
    records, printed = mill.records(), " ".join(pages_of(mill.folder / "out/book.pdf"))
    assert set(OWN[code].values()) <= {word for record in records for word in record["hidden"]}
    assert all(typed in printed for typed in OWN[code])
    assert all(record["featured_clue"] for record in records[:3])
    accented = {real_spelling(word, code) for record in records[:3] for word in record["common"]} - {None}
    assert accented
    assert [word for word in accented if word.upper() not in printed] == []
    mill("verify", "out")
    assert "Kept" in mill.run(config, "--set", "book.title=Otro").out
