"""`words --why`."""

from dataclasses import replace

from puzzlemill.ghost.words import ghost_filter
from puzzlemill.grids.grid import forced_words
from puzzlemill.words.choice import WordChoice
from puzzlemill.words.filter import WordFilter
from puzzlemill.words.spelling import capitals, masked, spell


def explain(typed: str, choice: WordChoice) -> str:
    word_filter = WordFilter(choice)
    word = _word_meant(typed, word_filter)
    if fault := word_filter.fault(word):
        return _refusal(word or repr(typed), fault)
    if word in word_filter.own:
        answer = f"{word} counts as a common word: it is in {_key_naming(word, choice)}."
        if word not in choice.add:
            answer += (
                f" That holds only in its own section. Elsewhere: {explain(word, replace(choice, hide=(), theme=()))}"
            )
            return answer
    elif word_filter.is_common(word):
        answer = f"{word} counts as a common word: it is in {choice.name}, and within words.common."
    else:
        answer = f"{word} counts as a bonus word: it is in {choice.name}, but outside words.common."
        answer += " To make it common, put it in words.add."
    forced = forced_words(word, "tile", frozenset(word_filter.blocked))
    if forced and word not in choice.hide:
        answer += (
            f" No grid has it unless `hide` asks, because its path would spell the blocked word {masked(min(forced))}."
        )
    return answer


def explain_for_ghost(typed: str, choice: WordChoice) -> str:
    word_filter = ghost_filter(choice)
    word = _word_meant(typed, word_filter)
    if fault := word_filter.fault(word):
        return _refusal(word or repr(typed), fault)
    return f"{word} counts: it is in {'words.add' if word in choice.add else choice.name}."


def _word_meant(typed: str, word_filter: WordFilter) -> str:
    """The tiles' spelling, unless the list has the word only with its punctuation."""
    accents, kept = word_filter.choice.tiles, word_filter.choice.kept
    word, as_listed = spell(typed, accents, kept), capitals(typed.strip(), accents, kept)
    if as_listed in word_filter.listed and word not in word_filter.listed | word_filter.own:
        return as_listed
    return word


def _refusal(word: str, fault: str) -> str:
    answer = f"{word} does not count: {fault}."
    if "filter" in fault or fault == "not in the word list":
        answer += " To count it, put it in words.add."
    return answer


def _key_naming(word: str, choice: WordChoice) -> str:
    if word in choice.add:
        return "words.add"
    return "hide" if word in choice.hide else "a theme"
