"""What each released format version stored must go on opening. The samples are never edited."""

import json
import shutil
from unittest.mock import ANY

import pytest

from conftest import ROOT
from puzzlemill.products.site.day_list import days_and_late
from puzzlemill.store.archive import open_archive
from puzzlemill.store.signed import SignedFolder
from puzzlemill.words.saved import unpack_words


@pytest.fixture(params=sorted((ROOT / "tests/samples").iterdir()), ids=lambda path: path.name)
def stored(request, mill):
    shutil.copytree(request.param, mill.folder, dirs_exist_ok=True)


@pytest.mark.usefixtures("stored")
class TestStored:
    def test_folders_verify(self, mill):
        for folder, puzzles in (("book", 5), ("feed", 2)):
            assert f"{puzzles} puzzles" in mill("verify", folder).out

    def test_a_book_keeps_its_puzzles_and_can_be_edited(self, mill, monkeypatch):
        monkeypatch.setattr("puzzlemill.kinds.hunt.build.PLANTING_TRIES", 3)  # as if this version drew other grids
        before, original = mill.records("book"), json.loads(mill.files("book")["replaced.jsonl"])
        assert "Kept" in mill("run", "book.yaml", "--out", "book", "--set", "book.title=Mended").out
        assert mill.records("book") == before
        mill("run", "book.yaml", "--out", "book", "--set", "replace=[3]")
        after = mill.records("book")
        assert (after[0], after[1], after[3:]) == (before[0], original, before[3:])
        assert after[2]["id"] != before[2]["id"]
        mill("verify", "book")

    def test_a_later_word_list_does_not_reach_a_made_book(self, mill, monkeypatch):
        before = mill.records("book")
        monkeypatch.setenv("PUZZLEMILL_CACHE", "later")
        monkeypatch.setattr("puzzlemill.words.filter.family_words", lambda *_: frozenset(before[0]["common"]))
        mill("run", "book.yaml", "--out", "book", "--set", "replace=[2, 3]")
        assert mill.records("book")[:2] == before[:2]
        mill("verify", "book")

    def test_published_dates_stay_and_the_archive_still_bars_repeats(self, mill):
        before = mill.files("feed")
        result = mill("run", "feed.yaml", "--out", "feed", "--date", "2030-01-01", "--days", 2)
        assert (result.out.count("already published"), result.err) == (2, "")
        assert mill.files("feed") == {"index.json": ANY, **before}  # the first release wrote no index
        mill("run", "feed.yaml", "--out", "again", "--date", "2030-01-01", "--set", "archive.name=other")
        assert mill.records("again/2030-01-01")[0]["featured"] != mill.records("feed/2030-01-01")[0]["featured"]

    def test_ghost_json_keeps_its_fields(self, mill):
        mill("run", "ghost.yaml", "--out", "ghost")
        then, now = mill.json("ghost.json"), mill.json("ghost/ghost.json")
        for letter, opening in then.pop("openings").items():
            assert opening.items() <= now["openings"][letter].items()
        assert then.items() <= now.items()


@pytest.fixture
def v3(mill):
    shutil.copytree(ROOT / "tests/samples/v3", mill.folder, dirs_exist_ok=True)


def test_a_stored_book_of_topics_keeps_its_puzzles_and_their_topics(mill, v3):
    before = mill.records("topics")
    assert "4 puzzles" in mill("verify", "topics").out
    mill("run", "topics.yaml", "--out", "topics", "--set", "replace=[1]")
    after = mill.records("topics")
    assert (after[1:], after[0]["topic"]) == (before[1:], before[0]["topic"])
    assert after[0]["id"] != before[0]["id"]
    mill("verify", "topics")


def test_a_saved_list_of_format_2_keeps_its_language(mill, v3):
    (path,) = mill.folder.glob("output/spanish/words-*.tsv.gz")
    saved = unpack_words(path.read_bytes(), path.name)
    assert (saved.language, saved.words[:3]) == ("es", ["ARAÑA", "AÑO", "CASA"])
    assert "1 puzzle" in mill("verify", "output/spanish").out


def test_a_stored_word_search_stays_and_its_earlier_edition_comes_back(mill, v3, monkeypatch):
    monkeypatch.setattr("puzzlemill.kinds.search.maker.SearchMaker.make", None)  # nothing may be drawn
    current, earlier = mill.records("output/spanish"), mill.records("output/spanish/earlier/001")
    assert current[0]["message"] == "FELIZAÑO"
    mill("run", "spanish.yaml", "--set", "seed=1")
    assert mill.records("output/spanish") == current
    mill("run", "spanish.yaml")
    assert mill.records("output/spanish") == earlier != current


def test_a_stored_folder_is_still_its_configs_own(mill, v3):
    (mill.folder / "other").mkdir()
    mill.write("other/spanish.yaml", "words: {list: [llama, ghost]}\nghost: {}")
    assert "other-spanish from now on" in mill("run", "other/spanish.yaml").err


def test_a_table_that_the_editor_saved_reads_as_it_was_typed(mill, v3):
    entries = json.loads(mill("read", "spanish.csv", "--json").out)["entries"]
    assert [(entry["typed"], entry["tiles"], entry["clue"]) for entry in entries] == [
        ("el niño", "NIÑO", "-Un chico"),
        ("la araña", "ARAÑA", "Teje, y espera"),
        ("perro", "PERRO", ""),
        ("ratón", "RATON", ""),
    ]


def test_a_stored_archive_keeps_its_topics_and_clues(mill, v3):
    with open_archive(mill.folder / "daily.sqlite", "another") as archive:
        assert [topic.title for topic in archive.topics(None)] == ["Sweet talk", "Batter up"]
        assert archive.last_clue(None, "VANILLA") == "Sweet extract from an orchid's pod"


def test_a_stored_feed_with_slots_and_a_site_carries_on(mill, v3):
    """Of its site, the sample has only the files that a run reads."""
    before, latest = mill.files("daily/2024-01-02"), mill.json("daily/latest.json")
    result = mill("run", "daily.yaml", "--out", "daily", "--date", "2024-01-02", "--days", 2)
    assert "Warning" not in result.err
    assert mill.files("daily/2024-01-02") == before
    now = mill.json("daily/latest.json")
    assert (now["number"], now.keys() >= latest.keys()) == (3, True)
    days, late = days_and_late(SignedFolder(mill.folder / "daily/site").read("days.js"))
    assert (len(days), late) == (3, {"2024-01-01"})
