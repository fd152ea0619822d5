"""`words --why`."""

from puzzlemill.grids.grid import forced_words
from puzzlemill.words.sieve import Sieve, WordChoice
from puzzlemill.words.spelling import capitals, masked, spell


def explain(typed: str, choice: WordChoice) -> str:
    sieve, word = Sieve(choice), spell(typed, choice.accents)
    as_listed = capitals(typed.strip(), choice.accents)
    if as_listed in sieve.listed and word not in sieve.listed | sieve.own:
        word = as_listed
    if fault := sieve.fault(word):
        mend = " To count it, put it in words.add." if "filter" in fault or fault == "not in the word list" else ""
        return f"{word or repr(typed)} does not count: {fault}.{mend}"
    if choice.ghost:
        return f"{word} counts: it is in {'words.add' if word in choice.add else choice.name}."
    if word in sieve.own:
        key = "words.add" if word in choice.add else "hide" if word in choice.hide else "a theme"
        answer = f"{word} counts as a common word: it is in {key}."
    elif sieve.is_common(word):
        answer = f"{word} counts as a common word: it is in {choice.name}, and within words.common."
    else:
        answer = f"{word} counts as a bonus word: it is in {choice.name}, but outside words.common."
        answer += " To make it common, put it in words.add."
    forced = forced_words(word, "tile", frozenset(sieve.blocked))
    if forced and word not in choice.hide:
        answer += (
            f" No grid has it unless `hide` asks, because its path would spell the blocked word {masked(min(forced))}."
        )
    return answer
