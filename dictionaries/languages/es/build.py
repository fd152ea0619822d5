"""Build words.tsv.gz from the npm package dictionary-es 4.0.0 and the labels in review/.

npm pack dictionary-es@4.0.0
python build.py dictionary-es-4.0.0.tgz
"""

import argparse
import gzip
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
WORD = re.compile("[a-záéíóúüñ]{2,15}")
CHILD, BASIC, COMMON, KNOWN, RARE = 10, 20, 35, 50, 70

# The dictionary's suffix flags. Those not named here attach pronouns.
CONJUGATING = set("REIXD")
INFLECTING = set("GS")
DERIVING = set("ABCFHJKLMNOPQTU")

PRONOUNS = "(?:me|te|se|nos|os)?(?:l[aeo]s?)?"
WITH_PRONOUN = re.compile(f"(.+?(?:[aeiáéí]r|[áé]ndo))(?=.){PRONOUNS}")
VERB_ENDING = re.compile(
    "o|[ae][sn]?|[aei]mos|[áé]is|ís|[éíó]|ió|[aei]d|[ai]d[oa]s?|(?:a|ie)ndo|[ai]ste(?:is)?|(?:a|ie)ron"
    "|(?:[aá]ba|(?:[aei]r)?ía|(?:[aá]|i[eé])(?:ra|se|re))(?:s|n|mos|is)?|[aei]r(?:é|á[sn]?|emos|éis)"
)


class Rule(NamedTuple):
    """One of hunspell's affix rules. `flags` are those that the new word takes."""

    strip: str
    add: str
    flags: str
    condition: re.Pattern[str]


class Form(NamedTuple):
    """A spelling, its base form, and whether it is a form of a verb."""

    spelling: str
    base: str
    is_verb: bool


Rules = dict[str, list[Rule]]


def read_review(name: str) -> list[list[str]]:
    """Return the words on each line of a file in review/."""
    lines = (HERE / "review" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def read_words(name: str) -> set[str]:
    """Return every word of a file in review/."""
    return {word for line in read_review(name) for word in line}


def read_member(package: Path, name: str) -> list[str]:
    """Return the lines of a file in the npm package."""
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/{name}")
        if member is None:
            raise ValueError(f"{name} in {package} is not a file")
        return member.read().decode("utf-8").splitlines()


def read_rules(lines: list[str], kind: str) -> Rules:
    """Return the prefix (PFX) or suffix (SFX) rules of each flag."""
    rules: Rules = defaultdict(list)
    for cells in map(str.split, lines):
        if len(cells) < 5 or cells[0] != kind:
            continue
        _, flag, strip, affix, condition = cells[:5]
        add, _, flags = affix.partition("/")
        pattern = f"^{condition}" if kind == "PFX" else f"{condition}$"
        rules[flag].append(Rule(strip.strip("0"), add.strip("0"), flags, re.compile(pattern)))
    return dict(rules)


def suffixed(stem: str, rules: list[Rule]) -> Iterator[tuple[str, str]]:
    """Yield each word that the suffix rules make from a stem, with its flags."""
    for rule in rules:
        if stem.endswith(rule.strip) and rule.condition.search(stem):
            yield stem.removesuffix(rule.strip) + rule.add, rule.flags


def inflect(stem: str, flags: str, suffixes: Rules) -> Iterator[Form]:
    """Yield a stem, its inflections, and the words derived from it, which are base forms of their own."""
    yield Form(stem, stem, bool(CONJUGATING & set(flags)))
    for flag in flags:
        for word, own_flags in suffixed(stem, suffixes.get(flag, [])):
            if flag in DERIVING:
                yield from inflect(word, own_flags, suffixes)
            elif flag in INFLECTING:
                yield Form(word, stem, False)
            elif flag in CONJUGATING and not word.endswith("ndose"):
                yield Form(word, stem, True)


def expand(stem: str, flags: str, prefixes: Rules, suffixes: Rules) -> Iterator[Form]:
    """Yield every form of one entry of the dictionary, with and without its prefixes."""
    forms = list(inflect(stem, flags, suffixes))
    yield from forms
    for rule in (rule for flag in flags for rule in prefixes.get(flag, [])):
        if stem.startswith(rule.strip) and rule.condition.search(stem):
            for form in forms:
                spelling, base = (rule.add + word.removeprefix(rule.strip) for word in (form.spelling, form.base))
                yield Form(spelling, base, form.is_verb)


def place_loose(words: set[str], verbs: set[str]) -> Iterator[Form]:
    """Give a base form to each entry that has no flags, as the dictionary writes odd verbs out form by form."""
    irregular = {form: line[0] for line in read_review("irregular") for form in line}
    written_out = read_words("written-out")
    for word in sorted(words | set(irregular)):
        host = WITH_PRONOUN.fullmatch(word)
        owners = [
            verb
            for verb in written_out
            if word == verb or (word.startswith(verb[:-2]) and VERB_ENDING.fullmatch(word[len(verb) - 2 :]))
        ]
        if word in irregular:
            yield Form(word, irregular[word], True)
        elif owners:
            yield Form(word, max(owners), True)
        elif not (host and (host[1].endswith("ndo") or host[1].translate(str.maketrans("áéí", "aei")) in verbs)):
            yield Form(word, word, False)


def read_forms(package: Path) -> set[Form]:
    """Return every form that the list may hold, once for each base form that it has."""
    affixes = read_member(package, "index.aff")
    prefixes, suffixes = read_rules(affixes, "PFX"), read_rules(affixes, "SFX")
    forms: set[Form] = set()
    loose = set()
    for entry in [*read_member(package, "index.dic")[1:], *read_words("added")]:
        stem, _, flags = entry.strip().partition("/")
        if not WORD.fullmatch(stem):
            continue
        if flags:
            forms.update(expand(stem, flags, prefixes, suffixes))
        else:
            loose.add(stem)
    verbs = {form.base for form in forms if form.is_verb} | {word for word in loose if word.endswith("r")}
    forms.update(place_loose(loose, verbs))
    struck = read_words("struck")
    return {form for form in forms if WORD.fullmatch(form.spelling) and not struck & {form.spelling, form.base}}


def stems_of(verb: str) -> set[str]:
    """Return a verb's stem, and what it would be if its last vowel changed (piens-, cuent-, pid-, envi-)."""
    stem = verb[:-2]
    changes = [("e", "ie"), ("e", "i"), ("o", "ue"), ("o", "u"), ("u", "ue"), ("i", "ie"), ("i", "í"), ("u", "ú")]
    stems = {stem} | {new.join(stem.rsplit(old, 1)) for old, new in changes}
    if verb.endswith("uir"):
        stems.add(stem + "y")
    return stems


def everyday_forms(verb: str, level: int) -> set[str]:
    """Return the spellings that would be a verb's few everyday forms. Only those in the dictionary are used."""
    if verb.endswith("ar"):
        participles, endings, more = ["ado"], ["a", "ando"], ["o", "ó", "as", "an"]
    else:
        participles, endings, more = ["ido", "ído"], ["e", "iendo", "yendo"], ["o", "ió", "yó", "es", "en"]
    if level <= BASIC:
        endings += more
    conjugated = {stem + ending for stem in stems_of(verb) for ending in endings}
    return {verb} | conjugated | {verb[:-2] + ending for ending in participles}


def level_of(form: Form, levels: dict[str, int]) -> int:
    """Return a form's level, from that of its base form."""
    level = levels.get(form.base, RARE)
    if not form.is_verb or form.spelling in everyday_forms(form.base, level):
        return level
    is_future_subjunctive = re.search("([aá]|[iyj][eé])re(s|n|mos|is)?$", form.spelling)
    if level > COMMON or (is_future_subjunctive and len(form.spelling) > len(form.base)):
        return RARE
    return KNOWN


def make_rows(forms: set[Form]) -> list[tuple[str, str, int]]:
    """Return one row for each spelling, with the base form that makes it most familiar."""
    tiers = (KNOWN, COMMON, BASIC, CHILD)
    levels = {base: level for level in tiers for base in read_words(f"bases-{level}")}
    exceptions = {spelling: level for level in tiers for spelling in read_words(f"forms-{level}")}
    # Among equals a noun comes before a verb, and a feminine or a plural joins its base form's family.
    ranked = sorted(
        forms, key=lambda form: (level_of(form, levels), form.is_verb, form.spelling == form.base, form.base)
    )
    rows: dict[str, tuple[str, str, int]] = {}
    for form in ranked:
        level = exceptions.get(form.spelling, level_of(form, levels))
        rows.setdefault(form.spelling, (form.spelling, form.base, level))
    return sorted(rows.values())


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the Spanish word list.")
    parser.add_argument("package", type=Path, help="dictionary-es-4.0.0.tgz, from npm")
    rows = make_rows(read_forms(parser.parse_args().package))
    text = "".join(f"{spelling}\t{base}\t{level}\n" for spelling, base, level in rows)
    (HERE / "words.tsv.gz").write_bytes(gzip.compress(text.encode("utf-8"), mtime=0))


if __name__ == "__main__":
    main()
