"""A made book keeps the words that it was made with, through any upgrade. Only the user's own edits reach them."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from puzzlemill.config.recipes import Recipe, is_same_list, list_recipe
from puzzlemill.edition.prepared import Prepared
from puzzlemill.store.editions import Edition
from puzzlemill.store.manifest import SavedWords, WordEdits, saved_words
from puzzlemill.words.lexicon import Lexicon, saved_lexicon
from puzzlemill.words.saved import pack_words, unpack_words, with_edits
from puzzlemill.words.spelling import has_bare_q


class BookWords(NamedTuple):
    lexicon: Lexicon
    saved: SavedWords
    recipe: Recipe
    edits: WordEdits


def words_of(edition: Edition, own: Iterable[str]) -> BookWords:
    """The word list exactly as an edition saved it."""
    puzzles, saved = edition.puzzles, edition.puzzles["words"]
    lexicon = saved_lexicon(saved_words(edition.folder, saved), saved["file"], saved["plain_q"], own)
    return BookWords(lexicon, saved, puzzles["list_recipe"], puzzles["edits"])


def words_for(prepared: Prepared, editions: Sequence[Edition], own: Iterable[str]) -> BookWords:
    """The config's words, for a book that carries on from these editions. `own` are its stored sections' words."""
    choice, today = prepared.plan.choice, prepared.lexicon
    recipe = list_recipe(prepared.settings["words"], today.source_digest, choice.language)
    edits: WordEdits = {"add": list(choice.add), "remove": list(choice.remove), "block": list(choice.block)}
    data = _carried(prepared, editions, recipe, edits)
    digest = hashlib.sha256(data).hexdigest()
    saved: SavedWords = {"file": f"words-{digest[:12]}.tsv.gz", "sha256": digest, "plain_q": choice.plain_q}
    own, asked = set(own), {*choice.hide, *choice.theme}
    if data == today.saved and own <= asked:
        return BookWords(today, saved, recipe, edits)
    return BookWords(saved_lexicon(data, saved["file"], choice.plain_q, own | asked), saved, recipe, edits)


def _carried(prepared: Prepared, editions: Sequence[Edition], recipe: Recipe, edits: WordEdits) -> bytes:
    """The saved list of the edition that the book carries on from, with the user's later edits made to it."""
    today, plain_q = prepared.lexicon.saved, prepared.plan.choice.plain_q
    kin = [edition for edition in editions if is_same_list(edition.puzzles["list_recipe"], recipe)]
    if not kin:
        return today
    # An edition that had these very edits comes first: the config has been put back.
    alike = (one for one in kin if one.puzzles["edits"] == edits or one.puzzles["shape"] == prepared.fingerprint)
    origin = next(alike, kin[0])
    puzzles = origin.puzzles
    if puzzles["words"]["sha256"] == hashlib.sha256(today).hexdigest():
        return today
    data = saved_words(origin.folder, puzzles["words"])
    unedited = puzzles["list_recipe"] == recipe and puzzles["edits"] == edits and puzzles["words"]["plain_q"] >= plain_q
    if unedited or puzzles["shape"] == prepared.fingerprint:
        return data
    before, now = unpack_words(data, puzzles["words"]["file"]), unpack_words(today, "words")
    return pack_words(with_edits(before, now, _edited(origin, edits, plain_q)))


def _edited(origin: Edition, edits: WordEdits, plain_q: bool) -> Callable[[str], bool]:
    """A test for the words whose standing has changed since that edition."""
    puzzles, before = origin.puzzles, origin.puzzles["edits"]
    changed = set(before["add"]) ^ set(edits["add"])
    changed |= set(before["remove"]) ^ set(edits["remove"])
    changed |= set(before["block"]) ^ set(edits["block"])
    if puzzles["list_recipe"]["files"] is None:
        # With no digest to go by, the user's list may have changed anywhere. The sections' own words have not.
        own = {word for section in origin.sections for word in section.promises.own_words}
        return lambda word: word in changed or word not in own
    if plain_q and not puzzles["words"]["plain_q"]:
        return lambda word: word in changed or has_bare_q(word)
    return changed.__contains__
