"""A run's Ghost stage: solves the game, and writes its files."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from puzzlemill import bundled
from puzzlemill.config.book import BookSettings
from puzzlemill.config.fields import source_of
from puzzlemill.config.settings import GhostSettings
from puzzlemill.ghost.analysis import Analysis
from puzzlemill.ghost.solve import Solution
from puzzlemill.ghost.words import GhostWords, load_ghost_words
from puzzlemill.printing.printers import A4, LETTER
from puzzlemill.products.exports import ghost
from puzzlemill.products.ghost.pdf import lay_out_sheets
from puzzlemill.render.fonts import Fonts
from puzzlemill.render.laid_out import Pages
from puzzlemill.report import Progress, Reporter, no_progress
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.credit import credit_for
from puzzlemill.words.language import ENGLISH

FEW_COMMON = 0.02  # of a list; so few suggests an English tier on a list in another language


def ghost_choice(choice: WordChoice, settings: GhostSettings) -> WordChoice:
    return replace(choice, hide=(), theme=(), plain_q=False, min_length=settings.min_length)


class GhostStage:
    def __init__(
        self,
        settings: GhostSettings,
        book: BookSettings | None,
        choice: WordChoice,
        reporter: Reporter,
        language: str = ENGLISH,
    ) -> None:
        self.settings, self.book, self.choice, self.reporter = settings, book, ghost_choice(choice, settings), reporter
        self.language = language  # of the pages, which need not be that of the words

    def _solved(self, choice: WordChoice) -> Solution:
        words = load_ghost_words(choice)
        for line in words.understood:
            self.reporter.note(line)
        for warning in words.warnings:
            self.reporter.warn(warning)
        if not isinstance(choice.source, str):
            self.reporter.note(f"Ghost on {choice.name}. {words.summary}")
        # A larger table's page ranks fragments by all the words that they begin.
        return Solution(words, self.settings.variant, past_words=self.settings.players > 2)

    def _check_common(self, words: GhostWords) -> None:
        """Warn if all the words are common, or hardly any, as either spoils the everyday sheets."""
        familiar, name = words.levels[1:] <= bundled.TIERS["standard"], self.choice.name
        if self.choice.common is None and words.common[1:].all() and familiar.any() and not familiar.all():
            self.reporter.warn(
                f"Every word of {name} counts as common, so the everyday sheets can have rare ones. "
                "Set words.common to standard."
            )
        elif words.common.sum() < FEW_COMMON * words.size:
            self.reporter.warn(
                f"Only {words.common.sum():,} of the {words.size:,} words of {name} are common, so the everyday sheets "
                "are easy to escape from. Set words.common to a wider tier, to a file of familiar words, or to all."
            )

    @cached_property
    def analysis(self) -> Analysis:
        settings, choice, second = self.settings, self.choice, None
        if settings.also_check:
            other = replace(choice, source=source_of(settings.also_check), common=None)
            second = other.name, self._solved(other)
        solution, credit = self._solved(choice), credit_for(choice.source)
        if settings.sheets == "everyday":
            self._check_common(solution.words)
        if settings.players > 2 and (settings.also_check or settings.full_pdf):
            self.reporter.warn(
                f"ghost.also_check and ghost.full_pdf are for two players, and change no page for {settings.players}."
            )
        return Analysis(
            solution,
            choice.name,
            settings.min_length,
            settings.sheets,
            second,
            choice.family_safe,
            credit,
            settings.players,
            edited=bool(choice.add or choice.remove),
            language=self.language,
            words_language=choice.language if choice.accents == "fold" else ENGLISH,
        )

    def printed(self, progress: Progress = no_progress) -> Pages:
        """Lay out ghost.pdf in memory. The game is solved first, if it has not been."""
        settings, book = self.settings, self.book
        trim = settings.trim
        if trim is None:
            trim = A4 if book and book.trim.matches(A4) else LETTER
        fonts = Fonts(book.font, book.bold_font) if book else Fonts()
        return lay_out_sheets(self.analysis, settings.depth, trim, fonts, settings.full_pdf, progress)

    def write(self, folder: Path, progress: Progress = no_progress) -> str | None:
        """Write Ghost's files. Returns who wins, if there are two players."""
        ghost.export(folder, self.analysis, self.settings.depth)
        (folder / "ghost.pdf").write_bytes(self.printed(progress).pdf(progress))
        return self.analysis.solution.winner() if self.settings.players == 2 else None
