"""The bundled topics, and the command that lists them."""

import json
import re
from collections import Counter

import pytest

from puzzlemill import bundled
from puzzlemill.words.family import family_words
from puzzlemill.words.spelling import spell
from puzzlemill.words.topics import SEASONS, as_topic, every_topic, topic_themes, topics_on

DECADES = {f"19{tens}0s" for tens in range(4, 10)}


def test_there_are_enough_and_each_file_says_who_wrote_it():
    assert len(every_topic()) >= 800
    assert len(topics_on(["all"], for_children=True)) >= 200
    for path in (bundled.DICTIONARIES / "topics").glob("*.tsv"):
        first, *lines = path.read_text(encoding="utf-8").splitlines()
        assert first.startswith("# Model-written")
        assert {line.split("\t")[3] for line in lines if not line.startswith("#")} <= {"children", "adults"}


def test_every_theme_has_topics_and_every_topic_a_known_theme():
    assert set(topic_themes()) == {*bundled.themes(), *DECADES, "words"} >= set(SEASONS)


def test_no_title_or_name_comes_twice():
    for texts in ([topic.title for topic in every_topic()], [topic.name for topic in every_topic()]):
        assert not [text for text, times in Counter(spell(text, "fold") for text in texts).items() if times > 1]


@pytest.mark.parametrize("is_british", [False, True])
def test_each_topic_is_well_formed(is_british):
    for topic in every_topic(is_british):
        tiles = as_topic(topic)
        assert 0 < len(topic.title) <= 32, topic
        assert re.fullmatch("[A-Z]{6,18}", tiles.name_tiles), topic
        assert 15 <= len(tiles.words) == len(topic.words) <= 30, topic
        assert all(re.fullmatch("[A-Z]{3,14}", word) for word in tiles.words), topic
        assert topic.name.lower() not in topic.title.lower(), topic


def test_no_word_is_on_a_family_list():
    for topic in every_topic():
        barred = family_words("blocked") | family_words("unpleasant")
        if topic.is_for_children:
            barred |= family_words("not-for-children")
        assert not barred.intersection(as_topic(topic).tiles), topic


def test_the_command_lists_a_themes_topics(mill):
    listed = json.loads(mill("topics", "1950s", "--json").out)
    assert len(listed) >= 10
    assert all(list(topic) == ["title", "name", "themes", "words"] and "1950s" in topic["themes"] for topic in listed)
    lines = mill("topics", "1950s").out.splitlines()
    assert [line.split("  ")[0] for line in lines] == [topic["title"] for topic in listed]
    assert len(mill("topics", "--children").out.splitlines()) == len(topics_on(["all"], for_children=True))
    assert "garden" in mill("topics", "gardn", status=2).err
