"""The pages of one date of a feed."""

from collections import Counter
from collections.abc import Sequence

from puzzlemill.config.schedule import date_in_words, number_in_words
from puzzlemill.products.contents import Contents
from puzzlemill.products.site.pages import Link, Pages, Place, day_page

MOST_TABS = 7  # a longer day shows those nearest to the puzzle in hand


def _tabs(contents: Contents, date: str) -> list[Link]:
    records = [(record["section"], record["id"]) for record in contents.records()]
    totals, seen, tabs = Counter(title for title, _ in records), Counter[str](), []
    for number, (title, puzzle_id) in enumerate(records, 1):
        seen[title] += 1
        text = title if totals[title] == 1 else f"{title} {seen[title]}"
        tabs.append(Link(day_page(date, number), text, puzzle_id))
    return tabs


def _around(tabs: Sequence[Link], at: int) -> Sequence[Link]:
    first = max(0, min(at - MOST_TABS // 2, len(tabs) - MOST_TABS))
    return tabs[first : first + MOST_TABS]


def day_files(pages: Pages, contents: Contents, before: str | None, after: str | None) -> dict[str, str]:
    """`before` and `after` are the site's dates on either side. Only a date with one after it shows its answers."""
    date, files = contents.date, {}
    assert date
    tabs = _tabs(contents, date)
    for at, (record, view) in enumerate(contents.puzzles()):
        place = Place(
            record["id"],
            tabs[at].page,
            date_in_words(date, contents.wording),
            number_in_words(contents.number, contents.wording),
            date,
            day_after=after,
            tabs=_around(tabs, at) if len(tabs) > 1 else (),
            earlier=day_page(before) if before else None,
            later=day_page(after) if after else None,
            following=tabs[at + 1].page if at + 1 < len(tabs) else None,
            can_reveal=after is not None,
        )
        files[tabs[at].page] = pages.puzzle(view, place)
    return files
