"""Topics, through the editor's screens alone."""

import pytest
from PIL import Image

import puzzlemill
from pdfs import pages_of
from test_editor_screens import driver, make, user  # noqa: F401

pytestmark = pytest.mark.slow


def test_subjects_a_spreadsheet_and_a_topic_of_ones_own(user, tmp_path):  # noqa: F811
    (user.folder / "mine.yaml").write_text("puzzles: [{kind: trails, topics: art, count: 5}]\nbook: {title: Mine}\n")
    (tmp_path / "lists.csv").write_text("Dig it,Wing it\nspade,robin\ntrowel,thrush\nrake,finch\n")
    Image.new("RGB", (900, 600), "teal").save(tmp_path / "tent.png")
    user.open(user.process.address)
    user.click("Mine", "Choose subjects…", "Art", "Bugs", "Birds")
    assert user.violations() == []
    user.click("Use these")
    user.sees("Birds", ".chip")

    user.click("Add your own…")
    user.type("Title", "All of us: #1")
    user.click("Use this topic")
    user.sees("A topic needs some words.")
    user.type("Name", "our family")
    user.type("Words", "Anna, Jo\nMargaret - The eldest, by a year")
    user.type("Text", "One tent, and nine days of rain.")
    user.give_file("dialog[open]", tmp_path / "tent.png")
    user.sees("tent.png", "dialog")
    assert user.violations() == []
    user.click("Use this topic", "Change All of us: #1")
    assert user.value("Words") == "Anna\nJo\nMargaret - The eldest, by a year"
    user.type("Title", "All of us")
    user.click("Use this topic")
    user.sees("All of us (3 words)")
    user.give_file("[data-key$=topics]", tmp_path / "lists.csv")
    user.sees("The topics in lists.csv")
    assert user.violations() == []

    made = make(user, "mine")
    family, tools, birds, *bundled = puzzlemill.read_puzzles(made)
    assert family.topic == {"title": "All of us", "name": "our family", "text": "One tent, and nine days of rain."}
    assert (family.hidden, family.clues) == (
        ["ANNA", "JO", "MARGARET", "OURFAMILY"],
        {"MARGARET": "The eldest, by a year"},
    )
    assert (tools.topic["title"], birds.topic["title"]) == ("Dig it", "Wing it")
    assert [puzzle.record["topic_words"]["themes"][0] in ("bugs", "birds") for puzzle in bundled] == [True, True]
    assert "nine days of rain" in " ".join(pages_of(made / "book.pdf"))
    assert b"DCTDecode" in (made / "book.pdf").read_bytes()
