"""A run that makes one folder: a book, a set of worksheets, a batch of grids or a Ghost sheet."""

from pathlib import Path

from puzzlemill.edition.draw import draw_as_stored
from puzzlemill.edition.prepared import Prepared
from puzzlemill.errors import InputError
from puzzlemill.report import Batch, Options
from puzzlemill.runs import published
from puzzlemill.runs.steps import Steps
from puzzlemill.store.editions import read_earlier, require_sound


def make_book(steps: Steps) -> Batch | None:
    """Returns None if --reprint finds nothing to print."""
    prepared, root = steps.prepared, steps.output.root
    earlier = read_earlier(root, None, steps.options.force)
    if not steps.options.reprint:
        edition, settings = steps.draw(earlier), prepared.settings
    elif earlier.manifest is None:
        prepared.reporter.warn(published.nothing_to_reprint(root))
        return None
    else:
        require_sound(root, earlier.manifest)
        current = earlier.current
        edition = draw_as_stored(current, [], prepared, steps.output, steps.archive, retitle=True) if current else None
        settings = published.reprinted(earlier.manifest["settings"], prepared.settings)
    batch, _ = steps.publish(steps.render(edition, settings), earlier)
    return batch


def refuse_early(prepared: Prepared, root: Path, options: Options) -> None:
    """Refuse a new book that can be seen to fail, so that it leaves no folder behind."""
    config = prepared.config
    if options.reprint:
        raise InputError(published.nothing_to_reprint(root))
    most = sum(section.most_puzzles for section in config.sections)
    if beyond := [entry for entry in config.replace if isinstance(entry, int) and entry > max(1, most)]:
        raise InputError(config.problem(f"there is no puzzle {max(beyond)}; they are numbered 1 to {most}.", "replace"))
    prepared.check()
    if config.book and config.sections:
        from puzzlemill.products.book.fit import refuse_unprintable_book

        refuse_unprintable_book(prepared.plan, config.book)
