"""What an export is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from puzzlemill import bundled
from puzzlemill.kinds.prompts import with_rings
from puzzlemill.kinds.record import Record
from puzzlemill.kinds.registry import kind_named
from puzzlemill.kinds.section import GENTLE, AnySection, Tally
from puzzlemill.kinds.view import View, Wording
from puzzlemill.words.inflected import real_spelling
from puzzlemill.words.language import ENGLISH


@dataclass(frozen=True)
class Contents:
    title: str | None  # the book's, if there is one
    date: str | None
    wording: Wording
    credit: str  # for the words, if they are a bundled list's
    is_printed: Callable[[str], bool] | None  # which bonus words, if not all
    sections: Sequence[tuple[AnySection, Tally]]
    records: Callable[[], Iterable[Record]]  # they stream from disk, afresh for each call
    number: int | None = None  # the date's running number
    language: str = ENGLISH  # of the words
    feeds_kind: str | None = None  # which a feed's instructions are for; a book's are for its first kind

    @property
    def count(self) -> int:
        return sum(tally.count for _, tally in self.sections)

    def puzzles(self) -> Iterator[tuple[Record, View]]:
        for record, section in self.with_sections():
            yield record, self._view(record, section)

    def puzzle(self, number: int) -> tuple[Record, View, AnySection]:
        record, section = next(islice(self.with_sections(), number - 1, None))
        return record, self._view(record, section), section

    def has_bundled_text(self) -> bool:
        """Whether any puzzle has a bundled topic or theme, or a clue that the user did not write."""
        for record, section in self.with_sections():
            is_bundled = section.theme in bundled.themes() or ("topic" in record and record["topic_words"]["themes"])
            is_own_clue = record["featured"] in section.star_clues or record["featured"] in record["clues"]
            if is_bundled or (record.get("featured_clue") and not is_own_clue):
                return True
        return False

    def with_sections(self) -> Iterator[tuple[Record, AnySection]]:
        records = iter(self.records())
        for section, tally in self.sections:
            yield from ((record, section) for record in islice(records, tally.count))

    def _view(self, record: Record, section: AnySection) -> View:
        spellings = {} if self.language == ENGLISH else _spellings(record, self.language)
        with_spellings: Record = record | {"spellings": spellings} if spellings else record
        view = kind_named(section.kind).view(with_spellings, section, self.wording)
        if section.level == GENTLE:
            view = with_rings(view, self.wording)
        instructed = self.feeds_kind or next(one.kind for one, tally in self.sections if tally.count)
        view = replace(view, spellings=spellings, is_instructed=section.kind == instructed)
        view = replace(view, is_own_list=bool(section.asking.typed))
        if self.language != ENGLISH:
            words, bonus = (sorted(own, key=self.wording.sort_key) for own in (view.words, view.bonus))
            view = replace(view, words=words, bonus=bonus, language=self.language)
        return replace(view, bonus=list(filter(self.is_printed, view.bonus))) if self.is_printed else view


def _spellings(record: Record, language: str) -> dict[str, str]:
    """The user's or the topic's own come before the list's."""
    found = (
        (word, real_spelling(word, language)) for word in (*record["common"], *record["bonus"], record["featured"])
    )
    return {word: text for word, text in found if text} | record["spellings"]
