"""What a book is about: its themes, and words on them that its cover can show without giving an answer away."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from puzzlemill import bundled
from puzzlemill.kinds.view import View
from puzzlemill.products.contents import Contents
from puzzlemill.render.art import theme_art
from puzzlemill.words.language import ENGLISH
from puzzlemill.words.spelling import spell
from puzzlemill.words.topics import ALL, SEASONS, topics_on

MOST_THEMES = 8


@dataclass(frozen=True)
class Subject:
    themes: Sequence[str] = ()  # bundled ones, with the one that has most puzzles first
    pictured: Sequence[str] = ()  # the themes that `book.pictures` names, which say best what it is about
    language: str = ENGLISH  # of the words
    british: bool = False
    blocked: frozenset[str] = frozenset()

    @classmethod
    def of(cls, contents: Contents, pictures: Iterable[object]) -> "Subject":
        counts, british = Counter[str](), False
        for record, section in contents.with_sections():
            british = section.british
            if section.theme in bundled.themes():
                counts[section.theme] += 1
            elif "topic" in record:
                counts.update(_chosen_for(record["topic_words"]["themes"], section.deck.themes))
        themes = [theme for theme, _ in counts.most_common(MOST_THEMES)]
        pictured = [name for name in pictures if isinstance(name, str) and name != "neutral"]
        return cls(themes, pictured, contents.language, british, contents.wording.blocked)

    def words(self) -> list[str]:
        """As tiles spell them, the most telling first. Most of the early ones are from the leading theme."""
        placed = [
            ((rank + 1) * place**2, word)
            for place, theme in enumerate(dict.fromkeys([*self.pictured, *self.themes]), 1)
            for rank, word in enumerate(telling_words(theme, self.language, self.british))
        ]
        return list(dict.fromkeys(word for _, word in sorted(placed) if word not in self.blocked))

    def secrets(self, views: Iterable[View]) -> set[str]:
        """The words that these puzzles ask for and do not print."""
        found = set()
        for view in views:
            printed = {spell(word, self.language) for prompt in view.prompts for word in prompt.bank}
            found |= {view.featured, *view.hidden} - printed
        return found


def _chosen_for(themes: Sequence[str], asked: Sequence[str]) -> list[str]:
    """The theme for which a topic is in the book. One Christmas topic among all sorts makes no Christmas book."""
    if ALL in asked:
        return [theme for theme in themes[:1] if theme not in SEASONS]
    return [theme for theme in themes if theme in asked][:1] or list(themes[:1])


@cache
def telling_words(theme: str, language: str, british: bool) -> list[str]:
    """A theme's single words. Those come first that its drawings show, that its own list has, and that recur."""
    scores = Counter[str]()
    for topic in topics_on([theme], british, language=language):
        for word in filter(str.isalpha, topic.words):
            scores[spell(word, language)] += 2 if topic.themes[0] == theme else 1
    if language == ENGLISH and theme in bundled.themes():
        drawn = {art.name.removesuffix("-face").upper() for art in theme_art(theme)}
        for word in bundled.clued_words(bundled.themes()[theme]):
            if word in scores:  # the topics know which country's word it is
                scores[word] += 20 if word in drawn else 10
    return [word for word, _ in scores.most_common()]
