"""What a folder is to hold, section by section, and how much of it exists already."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzlemill import bundled
from puzzlemill.config.recipes import Recipe
from puzzlemill.edition.book_words import BookWords
from puzzlemill.edition.matching import Lineage
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.prepared import Prepared
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.section import AnySection, Asking, Section, Tally
from puzzlemill.store.editions import Edition, StoredSection
from puzzlemill.store.manifest import SavedWords, saved_words


@dataclass(frozen=True)
class Part:
    section: AnySection
    recipe: Recipe
    tally: Tally  # its count is that of the slots that need no drawing
    stored: Sequence[StoredSection] = ()  # where those come from, the best first
    given: Sequence[bytes] = ()  # or the lines themselves, for `grids` and `from`
    words: tuple[SavedWords, bytes] | None = None  # that they were made with, for `from`
    why: str = "new"  # any others are drawn

    @property
    def is_whole(self) -> bool:
        return self.tally.count >= (self.section.count or 1)


def drawn_part(
    prepared: Prepared, pool: WorkerPool, words: BookWords, at: int, date: str | None, lineage: Lineage, why: str
) -> Part:
    recipe = prepared.plan.recipe(at)
    promises = _kept_promises(prepared, words, at, lineage) or prepared.promises(at, pool)
    section = replace(prepared.plan.section(at, promises, date), stream=lineage.stream)
    if not lineage.stored:
        return Part(section, recipe, Tally(), why=why)
    # An edition that had these very words and promises comes first: the config has been put back.
    stored = sorted(lineage.stored, key=lambda one: not is_current(one, section, words.saved))
    count = min(max(one.count for one in stored), section.count or 1)
    if promises.hide and not section.count:
        count = stored[0].count
    fullest = next(one for one in stored if one.count >= count).saved["tally"]
    tally = replace(fullest, count=count, next_index=max(one.saved["tally"].next_index for one in stored))
    return Part(section, recipe, tally, stored, why="its section's count was raised")


def is_current(stored: StoredSection, section: AnySection, words: SavedWords) -> bool:
    """Whether its puzzles are right as they are."""
    return stored.edition.puzzles["words"]["sha256"] == words["sha256"] and stored.promises == section.promises


def _kept_promises(prepared: Prepared, words: BookWords, at: int, lineage: Lineage) -> Promises | None:
    """A section keeps the promises that it was made with, whatever a later release's presets are."""
    recipe, lists = prepared.plan.recipe(at), (words.recipe, words.recipe | {"files": None})
    kin = [
        one for one in lineage.stored if one.saved["recipe"] == recipe and one.edition.puzzles["list_recipe"] in lists
    ]
    for one in kin:
        if one.edition.puzzles["words"]["sha256"] == words.saved["sha256"] and not _newly_removed(one, words):
            return one.promises
    if not kin:
        return None
    plan = prepared.plan
    return replace(
        kin[0].promises, theme=plan.usable_theme(at, words.lexicon), own_stars=plan.usable_stars(at, words.lexicon)
    )


def _newly_removed(stored: StoredSection, words: BookWords) -> set[str]:
    """A theme's word need not be in the list, so taking it out can leave the saved words as they were."""
    return {*(stored.promises.theme or ()), *stored.promises.own_stars} & set(words.edits["remove"])


def _theme_clues(name: str | None) -> dict[str, str]:
    path = bundled.themes().get(name) if name else None
    return bundled.clued_words(path) if path else {}


def section_as_stored(stored: StoredSection) -> AnySection:
    """With no help from a config, which may be another by now."""
    saved, spellings, clues, theme = stored.saved, dict[str, str](), dict[str, str](), None
    star_clues: dict[str, str] = {}
    for record in stored.records():
        spellings |= record["spellings"]
        clues |= record["clues"]
        theme = record["theme"]
        if clue := record.get("featured_clue"):
            star_clues[record["featured"]] = clue
    return Section(
        saved["kind"],
        stored.promises,
        title=saved["title"],
        seed=stored.edition.puzzles["seed"],
        entry=saved["chapter"],
        chapter=saved["chapter"],
        stream=saved["position"],
        date=stored.edition.manifest["date"],
        count=stored.count,
        theme=theme,
        theme_title=saved["theme_title"],
        theme_name=saved["theme_name"],
        star_clues=_theme_clues(theme) | star_clues,
        spellings=spellings,
        clues=clues,
        origin=saved["origin"],
        asking=saved.get("asking", Asking()),
    )


def parts_as_stored(edition: Edition) -> list[Part]:
    parts = []
    for stored in edition.sections:
        part = Part(section_as_stored(stored), stored.saved["recipe"], stored.saved["tally"])
        if "words" in stored.saved:
            part = replace(part, words=(stored.saved["words"], saved_words(edition.folder, stored.saved["words"])))
        if part.section.origin == "drawn":
            parts.append(replace(part, stored=[stored]))
        else:
            parts.append(replace(part, given=list(stored.lines())))
    return parts
