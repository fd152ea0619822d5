"""What each released format version stored must go on opening. The samples are never edited."""

import json
import shutil
from unittest.mock import ANY

import pytest

from conftest import ROOT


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


def test_a_stored_book_of_topics_keeps_its_puzzles_and_their_topics(mill):
    shutil.copytree(ROOT / "tests/samples/v3", mill.folder, dirs_exist_ok=True)
    before = mill.records("topics")
    assert "4 puzzles" in mill("verify", "topics").out
    mill("run", "topics.yaml", "--out", "topics", "--set", "replace=[1]")
    after = mill.records("topics")
    assert (after[1:], after[0]["topic"]) == (before[1:], before[0]["topic"])
    assert after[0]["id"] != before[0]["id"]
    mill("verify", "topics")
