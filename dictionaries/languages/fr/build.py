"""Build words.tsv.gz from the npm package dictionary-fr 3.0.0 and the labels in review/.

npm pack dictionary-fr@3.0.0
python -m dictionaries.languages.fr.build dictionary-fr-3.0.0.tgz
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..es.build import BASIC, CHILD, COMMON, KNOWN, RARE, Rules, read_member, read_rules, suffixed

FOLDER = Path(__file__).parent
SPELLING = re.compile("[a-zàâäçéèêëîïôöùûüÿœæ]{2,15}")
VOWEL = re.compile("[aeiouyàâäéèêëîïôöùûüÿœæ]")

# The dictionary's flags have two characters. Those that conjugate start with a small letter.
SYMBOL_FLAGS = {"||", "--", "U."}
UNIT_FLAGS = {"Um", "Ui"}
PARTICIPLE_FLAGS = {"p+", "p.", "q+", "q."}
TAKES_NE = "n'"


class Role(Enum):
    """What a form is to its base form."""

    NOT_A_VERB = auto()
    MAIN = auto()  # manger, mange, mangé
    EVERYDAY = auto()  # manges, mangent, mangée
    OTHER = auto()  # mangeons, mangeait, mangeassiez


class Form(NamedTuple):
    """A spelling, its base form, and its role."""

    spelling: str
    base: str
    role: Role


def labelled(name: str) -> list[str]:
    """Return the words of a file in review/."""
    return re.sub("#.*", "", (FOLDER / "review" / f"{name}.txt").read_text(encoding="utf-8")).split()


def conjugate(verb: str, flags: list[str], rules: Rules) -> Iterator[Form]:
    """Yield a verb's forms. The rules come in a grammar's order: infinitive, participles, present, other tenses."""
    made = [(word, own, flag) for flag in flags for word, own in suffixed(verb, rules[flag])]
    past = [word for word, own, flag in made if flag in PARTICIPLE_FLAGS or TAKES_NE not in own]
    past = [word for word in past if word != verb and not word.endswith("ant")]
    present = []
    for word, own, _ in made:
        if TAKES_NE in own and word != verb and not word.endswith("ant"):
            present.append(word)
            if word.endswith(("ons", "ez", "ais")) and len(present) > 2:
                break
    singular = [word for word in present if not word.endswith(("ons", "ez", "mmes"))][:3]
    later = [word for word, _, _ in made if word not in singular + past]
    main = {verb, *past[:1], *(word for word in singular if not word.endswith(("s", "x")))}
    everyday = {*singular, *past[:4], *[word for word in later if word.endswith(("ent", "ont"))][:1]}
    for word, _, _ in made:
        yield Form(word, verb, Role.MAIN if word in main else Role.EVERYDAY if word in everyday else Role.OTHER)


def inflect(stem: str, flags: list[str], rules: Rules) -> Iterator[Form]:
    """Yield every form of one entry of the dictionary."""
    suffixes = [flag for flag in flags if flag in rules]
    if any(flag[0].islower() for flag in suffixes):
        yield from conjugate(stem, suffixes, rules)
        return
    words = {stem} | {word for flag in suffixes for word, _ in suffixed(stem, rules[flag])}
    if UNIT_FLAGS & set(flags) and not stem.endswith(("s", "x", "z")):
        words.add(stem + "s")
    yield from (Form(word, stem, Role.NOT_A_VERB) for word in words)


def read_forms(package: Path) -> set[Form]:
    """Return every form that the list may hold, once for each base form that it has."""
    rules = read_rules(read_member(package, "index.aff"), "SFX")
    forms: set[Form] = set()
    for entry in [*read_member(package, "index.dic")[1:], *labelled("added")]:
        stem, _, packed = entry.strip().partition("/")
        flags = re.findall("..", packed)
        if SPELLING.fullmatch(stem) and VOWEL.search(stem) and not SYMBOL_FLAGS & set(flags):
            forms.update(inflect(stem, flags, rules))
    struck = set(labelled("struck"))
    return {form for form in forms if SPELLING.fullmatch(form.spelling) and not struck & {form.spelling, form.base}}


def level_of(form: Form, words: dict[str, int], verbs: dict[str, int]) -> int:
    """Return a form's level, from that of its base form."""
    if form.role is Role.NOT_A_VERB:
        return words.get(form.base, RARE)
    level = verbs.get(form.base, RARE)
    if form.role is Role.MAIN or (form.role is Role.EVERYDAY and level <= BASIC):
        return level
    is_literary = re.search("(ass(e|es|ions|iez|ent)|[âîû](t|mes|tes))$", form.spelling)
    return RARE if level > COMMON or is_literary else KNOWN


def levels(kind: str) -> dict[str, int]:
    """Return the level of each word in the files of one kind. The lowest wins."""
    return {word: level for level in (KNOWN, COMMON, BASIC, CHILD) for word in labelled(f"{kind}-{level}")}


def make_rows(forms: set[Form]) -> list[tuple[str, str, int]]:
    """Return one row for each spelling, with the base form that makes it most familiar."""
    words, verbs, exceptions = levels("words"), levels("verbs"), levels("forms")
    best: dict[str, tuple[int, int, str]] = {}
    for form in forms:
        claim = (level_of(form, words, verbs), form.role.value, form.base)
        best[form.spelling] = min(claim, best.get(form.spelling, claim))
    return [(word, base, exceptions.get(word, level)) for word, (level, _, base) in sorted(best.items())]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the French word list.")
    parser.add_argument("package", type=Path, help="dictionary-fr-3.0.0.tgz, from npm")
    lines = ["\t".join(map(str, row)) + "\n" for row in make_rows(read_forms(parser.parse_args().package))]
    (FOLDER / "words.tsv.gz").write_bytes(gzip.compress("".join(lines).encode("utf-8"), mtime=0))


if __name__ == "__main__":
    main()
