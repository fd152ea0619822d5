"""What the three sides of a cover share: its size, its colours, its art and its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from puzzlemill.config.book import BookSettings, CoverSettings
from puzzlemill.kinds.view import View, filled
from puzzlemill.printing.palette import SCHEMES, Palette, palette_for
from puzzlemill.printing.printers import BLEED
from puzzlemill.problems import Warn
from puzzlemill.products.book.interior import Book
from puzzlemill.products.cover.sample import Sample, sample_of
from puzzlemill.products.subject import Subject
from puzzlemill.render.art import Art, neutral_art, theme_art
from puzzlemill.render.pen import INCH
from puzzlemill.words.family import family_words
from puzzlemill.words.spelling import spell

SAFE = 0.6 * INCH  # text keeps this far inside the trim and the folds
EDGE = BLEED * INCH


class Named(NamedTuple):
    name: str  # of a kind
    sample: Sample | None


@dataclass(frozen=True)
class Design:
    book: Book
    settings: CoverSettings
    own_art: Sequence[Art]  # the book's, as against its sections'
    warn: Warn
    subject: Subject = field(default_factory=Subject)
    bleed: float = EDGE

    @property
    def text(self) -> BookSettings:
        return self.book.settings

    @property
    def width(self) -> float:
        return self.text.trim.width * INCH

    @property
    def height(self) -> float:
        return self.text.trim.height * INCH

    @property
    def inner(self) -> float:
        return self.width - 2 * SAFE

    @property
    def unit(self) -> float:
        """What type is sized by: the width, unless the book is squat."""
        return min(self.width, self.height * 0.76)

    @property
    def volume(self) -> str:
        return filled(self.text.labels.volume, number=self.text.volume) if self.text.volume else ""

    @property
    def _earlier_volumes(self) -> int:
        return (self.text.volume or 1) - 1

    @cached_property
    def colours(self) -> Palette:
        if "colour" in self.settings.model_fields_set:
            return palette_for(self.settings.colour)
        return list(SCHEMES.values())[self._earlier_volumes % len(SCHEMES)]

    @cached_property
    def art(self) -> list[Art]:
        """The book's pictures, or else one from each section or theme in turn. Each volume starts one further on."""
        lists = [chapter.art for chapter in self.book.chapters if chapter.art]
        by_turn = zip_longest(*(lists or map(theme_art, self.subject.themes)))
        art = list(dict.fromkeys(self.own_art or [art for turn in by_turn for art in turn if art] or neutral_art()))
        lead = self._earlier_volumes % len(art)
        return art[lead:] + art[:lead]

    @property
    def kinds(self) -> list[View]:
        """One puzzle of each kind, with the kind that has most first."""
        names = Counter(view.rules.name for view in self.book.views)
        return [next(view for view in self.book.views if view.rules.name == name) for name, _ in names.most_common()]

    @cached_property
    def samples(self) -> list[Named]:
        """One for each of `kinds`. They share a word only if the subject has too few."""
        subject, language = self.subject, self.text.language
        secrets = subject.secrets(self.book.views)
        words = [word for word in subject.words() if word not in secrets]
        spare = [spell(word, language) for word in self.text.labels.cover_words.split(",")]
        spare = [word for word in spare if word not in secrets]
        rude = subject.blocked | family_words("blocked", language) | family_words("blocked", subject.language)
        samples = []
        for view in self.kinds:
            sample = sample_of(view.play, words, spare, rude)
            samples.append(Named(view.rules.name, sample))
            if sample:
                words.sort(key=sample.words.__contains__)
        return samples
