"""What a folder is to hold, section by section, and how much of it exists already."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlemill import bundled
from puzzlemill.config.recipes import Recipe, is_same_list
from puzzlemill.edition.book_words import BookWords
from puzzlemill.edition.decks import usable
from puzzlemill.edition.kept_topics import Kept, as_it_now_is, in_users_order, kept_puzzles
from puzzlemill.edition.pool import WorkerPool
from puzzlemill.edition.prepared import Prepared
from puzzlemill.edition.reconcile import SectionChanges
from puzzlemill.kinds.promises import Promises
from puzzlemill.kinds.section import AnySection, Asking, Section, Tally
from puzzlemill.store.editions import Edition, StoredSection
from puzzlemill.store.manifest import SavedWords, saved_words
from puzzlemill.words.language import ENGLISH
from puzzlemill.words.taste import taste_for


@dataclass(frozen=True)
class Part:
    """A section, with the puzzles that it has already."""

    section: AnySection
    recipe: Recipe
    tally: Tally  # its count is of the puzzles that need no drawing
    stored: Sequence[StoredSection] = ()  # where those come from, the best first
    given: Sequence[bytes] = ()  # or the lines themselves, for `grids` and `from`
    words: tuple[SavedWords, bytes] | None = None  # that they were made with, for `from`
    why: str = "new"  # the rest are drawn
    id: str = ""
    kept: Sequence[Kept] = ()  # what a section of topics keeps of `stored`
    is_reordered: bool = False  # the user's topics have changed, and its puzzles are to follow their order

    @property
    def is_whole(self) -> bool:
        return self.tally.count >= (self.section.count or 1)


def drawn_part(
    prepared: Prepared, pool: WorkerPool, words: BookWords, changes: SectionChanges, date: str | None
) -> Part:
    plan = changes.plan
    promises = _kept_promises(prepared, words, changes) or _new_promises(prepared, pool, changes)
    section = replace(plan.section(promises, prepared.config.seed, date), stream=changes.stream, taste=prepared.taste)
    section = replace(section, deck=prepared.deck(plan, words.lexicon))
    part = Part(section, plan.recipe, Tally(), why=changes.why, id=plan.settings.id)
    if not changes.stored:
        return part
    # An edition that had these very words and promises comes first: the config has been put back.
    stored = sorted(changes.stored, key=lambda one: not is_current(one, section, words.saved))
    if promises.topics:
        return _with_kept_topics(part, stored, prepared, words)
    count = stored[0].count if promises.hide and not section.count else changes.held
    fullest = next(one for one in stored if one.count >= count).saved["tally"]
    tally = replace(fullest, count=count, next_index=max(one.saved["tally"].next_index for one in stored))
    return replace(part, tally=tally, stored=stored)


def _with_kept_topics(part: Part, stored: Sequence[StoredSection], prepared: Prepared, words: BookWords) -> Part:
    section, deck = part.section, part.section.deck
    stored = sorted(stored, key=lambda one: one.saved["recipe"] != part.recipe)
    without_edited = partial(usable, kind=section.kind, choice=prepared.plan.choice, blocked=words.lexicon.blocked)
    kept = kept_puzzles(stored, partial(as_it_now_is, deck=deck, usable=without_edited))
    is_reordered = bool(deck.own) and stored[0].saved["recipe"] != part.recipe
    if is_reordered:
        kept = [one for _, one in in_users_order([(one.topic, one) for one in kept], deck)]
    kept = kept[: section.count or 1]
    tally = replace(stored[0].saved["tally"], count=len(kept))
    why = part.why if stored[0].saved["recipe"] == part.recipe else "its topic is new"
    return replace(part, tally=tally, stored=stored, kept=kept, is_reordered=is_reordered, why=why)


def is_current(stored: StoredSection, section: AnySection, words: SavedWords) -> bool:
    """Whether its puzzles were made with these words and promises, and so need no checking."""
    return stored.edition.puzzles["words"]["sha256"] == words["sha256"] and stored.promises == section.promises


def _kept_promises(prepared: Prepared, words: BookWords, changes: SectionChanges) -> Promises | None:
    """A section keeps the promises that it was made with, whatever a later release's presets are."""
    plan = changes.plan
    kin = [
        one
        for one in changes.stored
        if one.saved["recipe"] == plan.recipe and is_same_list(one.edition.puzzles["list_recipe"], words.recipe)
    ]
    for one in kin:
        if one.edition.puzzles["words"]["sha256"] == words.saved["sha256"] and not _newly_removed(one, words):
            return one.promises
    if not kin:
        return None
    theme, stars = prepared.usable_theme(plan, words.lexicon), prepared.usable_stars(plan, words.lexicon)
    return replace(kin[0].promises, theme=theme, own_stars=stars)


def _new_promises(prepared: Prepared, pool: WorkerPool, changes: SectionChanges) -> Promises:
    """Stored puzzles are not held to a promise, or a list of unsightly words, that they were not made with."""
    promises = prepared.promises(changes.plan, pool)
    if not changes.stored:
        return promises
    stored = changes.stored[0].promises
    unmade = {name: getattr(stored, name) for name in promises.later_names() - stored.saved().keys()}
    if stored.clean_lines != promises.clean_lines:
        unmade["clean_lines"] = ""
    return replace(promises, **unmade)


def _newly_removed(stored: StoredSection, words: BookWords) -> set[str]:
    """A theme's word need not be in the list, so taking it out can leave the saved words as they were."""
    return {*(stored.promises.theme or ()), *stored.promises.own_stars} & set(words.edits["remove"])


def _theme_clues(name: str | None) -> dict[str, str]:
    path = bundled.themes().get(name) if name else None
    return bundled.clued_words(path) if path else {}


def section_as_stored(stored: StoredSection) -> AnySection:
    """The section as its manifest and records describe it. The config is not asked, as it may have changed."""
    saved, spellings, clues, theme = stored.saved, dict[str, str](), dict[str, str](), None
    star_clues: dict[str, str] = {}
    for record in stored.records():
        spellings |= record["spellings"]
        clues |= record["clues"]
        theme = record["theme"]
        if record["featured"] in stored.own_clued and (clue := record.get("featured_clue")):
            star_clues[record["featured"]] = clue
    recipe, edits = stored.edition.puzzles["list_recipe"], stored.edition.puzzles["edits"]
    language = recipe.get("language", ENGLISH)
    return Section(
        saved["kind"],
        stored.promises,
        title=saved["title"],
        seed=stored.edition.puzzles["seed"],
        entry=saved["chapter"],
        chapter=saved["chapter"],
        stream=stored.stream,
        date=stored.edition.date,
        count=stored.count,
        theme=theme,
        theme_title=saved["theme_title"],
        theme_name=saved["theme_name"],
        star_clues=star_clues,
        theme_clues=_theme_clues(theme) if language == ENGLISH else {},
        british=recipe.get("list") == "en-GB",
        spellings=spellings,
        clues=clues,
        origin=saved["origin"],
        asking=saved.get("asking", Asking()),
        level=saved.get("level", 0),
        taste=taste_for(bool(recipe.get("family_safe")), recipe.get("common") == bundled.KIDS, edits["add"], language),
    )


def parts_as_stored(edition: Edition) -> list[Part]:
    parts = []
    for stored in edition.sections:
        part = Part(
            section_as_stored(stored), stored.saved["recipe"], stored.saved["tally"], id=stored.saved.get("id", "")
        )
        if "words" in stored.saved:
            part = replace(part, words=(stored.saved["words"], saved_words(edition.folder, stored.saved["words"])))
        if part.section.origin == "drawn":
            kept = kept_puzzles([stored], lambda topic: topic) if stored.promises.topics else []
            parts.append(replace(part, stored=[stored], kept=kept))
        else:
            parts.append(replace(part, given=list(stored.lines())))
    return parts
