import io
import json
import re
import shlex

import pytest

from conftest import ROOT
from puzzlemill.config.load import parse_config
from puzzlemill.words.family import family_words

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(sh|yaml|python|text) ?(.*)\n([^`]*)```", page.read_text(encoding="utf-8"), re.M)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
@pytest.mark.slow
def test_what_a_page_shows_works(mill, monkeypatch, page):
    monkeypatch.setattr("sys.stdin", io.StringIO("?\nquit\n"))
    for language, name, text in blocks(page):
        if language == "sh":
            for program, *arguments in (shlex.split(line, comments=True) for line in text.splitlines()):
                assert program == "puzzlemill"
                assert mill(*arguments).out
        elif language == "yaml":
            parse_config(text.encode(), mill.folder / "shown.yaml")
        elif language == "python":
            exec(text, {})
        else:
            mill.write(name, text)


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_links_lead_somewhere():
    for page in PAGES:
        for target, heading in re.findall(
            r'(?:\]\(|src=")([\w./-]+)(?:#([\w-]+))?[)"]', page.read_text(encoding="utf-8")
        ):
            assert (page.parent / target).exists(), (page, target)
            if heading:
                headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"), re.M)
                assert heading in map(anchor_of, headings), (page, heading)


def test_the_stated_counts_are_true():
    page = (ROOT / "docs/word-lists.md").read_text(encoding="utf-8")
    counts = [
        count
        for tiers in json.loads((ROOT / "dictionaries/counts.json").read_bytes()).values()
        for count in tiers.values()
    ]
    for count in (*counts, len(family_words("blocked")), len(family_words("unpleasant"))):
        assert f"| {count:,} |" in page
