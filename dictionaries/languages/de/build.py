"""Build words.tsv.gz from Debian's tanglet-data 1.6.3-2 and the labels in review/.

    apt-get download tanglet-data=1.6.3-2
    dpkg-deb -x tanglet-data_1.6.3-2_all.deb tanglet
    python build.py tanglet/usr/share/tanglet/gamedata/de/words

The source has no base forms. A labelled word's forms are guessed by rule, and kept where the source has them.
Any other word is its own base form, at level 70.
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
LEVELS = (10, 20, 35, 50)
KNOWN, RARE = 50, 70
ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
UMLAUTS = str.maketrans("aouAOU", "äöüÄÖÜ")
WORD = re.compile("[A-ZÄÖÜa-zäöüßàâçèéêîñô][a-zäöüßàâçèéêîñô]{1,14}")
UNSTRESSED_PREFIX = re.compile(".*(be|emp|ent|er|ge|miss|ver|zer)")


def read_rows(name: str) -> list[list[str]]:
    """Return the words on each line of a file in review/."""
    lines = (HERE / "review" / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def read_source(path: Path) -> set[str]:
    """Return every spelling. A line has tiles, then their spellings, unless the only one is the tiles in lower case."""
    words: set[str] = set()
    for line in gzip.decompress(path.read_bytes()).decode("utf-8").splitlines():
        tiles, *spellings = line.split()
        words.update(spellings or [tiles.lower()])
    return {word for word in words if WORD.fullmatch(word)}


def umlauted(word: str) -> str:
    """Put an umlaut on the last stressed vowel: Haus gives Häus, and Vogel gives Vögel."""
    match = re.fullmatch("(.*?)(aa|[aA]u|(?<!e)[aouAOU])([^aeiouäöü]*(?:e[lnr]?)?)", word)
    if not match:
        return word
    start, vowel, end = match.groups()
    return start + vowel[0].translate(UMLAUTS) + vowel[1:].replace("a", "") + end


def noun_forms(noun: str, words: set[str]) -> set[str]:
    """Guess a noun's plural and cases."""
    changed = umlauted(noun)
    if noun.endswith(("e", "el", "er", "en")):
        forms = {noun + "n", noun + "s"}
        if not noun.endswith("e") and changed + "s" not in words:
            forms |= {changed, changed + "n"}
        if not noun.endswith(("iel", "ier", "eer")):
            return forms
    forms = {noun + ending for ending in ("s", "e", "es", "en", "n", "nen", "se", "sen", "ses")}
    forms |= {changed + "e", changed + "en"}
    # With a genitive of its own, a word in -er is another noun (Fischer), not a plural (Kinder).
    forms |= {stem + ending for stem in (noun, changed) for ending in ("er", "ern") if stem + "ers" not in words}
    if noun.endswith(("um", "us", "a", "o")):
        forms.add(re.sub("(um|us|a|o)$", "en", noun))
    return forms


def adjective_forms(adjective: str, words: set[str]) -> set[str]:
    """Guess an adjective's endings and degrees. Any other word has none."""
    stems = {adjective.removesuffix("e"), re.sub("e([lr])$", r"\1", adjective)}
    stems = {stem for stem in stems if stem + "em" in words and stem + "es" in words}
    if not stems:
        return set()
    forms = {stem + ending for stem in stems for ending in ADJECTIVE_ENDINGS}
    for stem in stems | {adjective, umlauted(adjective)}:
        forms |= {stem + degree + ending for degree in ("er", "st", "est") for ending in ADJECTIVE_ENDINGS}
        forms.add(stem + "er")
    return forms


def verb_forms(verb: str, words: set[str], irregular: list[list[str]]) -> set[str]:
    """Guess a verb's persons, tenses and participles. Any other word has none."""
    if not verb.endswith("n") or not {verb + "d", verb + "de", verb + "end"} & words:
        return set()
    stem = verb.removesuffix("n").removesuffix("e")
    link = "e" if re.search("([dt]|[^aeiouäöülrhmn][mn]|ch[mn])$", stem) else ""
    forms = {stem, stem + "e", re.sub("el$", "le", stem), verb + "d"}
    forms |= {stem + link + ending for ending in ("t", "st", "te", "ten", "test", "tet")}
    participles = {stem + link + "t", verb + "d"}
    for cut in [0, *range(2, len(stem) - 2)]:
        if cut == 0 or verb[cut:] in words:
            participles.add(stem[:cut] + "ge" + stem[cut:] + link + "t")
            if cut:
                forms.add(verb[:cut] + "zu" + verb[cut:])
    for infinitive, present, past, participle in irregular:
        prefix = verb.removesuffix(infinitive)
        if prefix == verb or (prefix and not re.search("[aeiouü]", prefix)):
            continue
        second = present.removesuffix("t")
        forms |= {prefix + form for form in (present, second, second + "st", present + "st")}
        for tense in (past, umlauted(past)):
            forms |= {prefix + tense + ending for ending in ("e", "n", "en", "st", "est", "t", "et")}
        forms.add(prefix + past)
        participles.add(prefix + participle)
        if UNSTRESSED_PREFIX.fullmatch(prefix) or prefix in ("über", "unter", "wider", "hinter"):
            participles.add(prefix + participle.removeprefix("ge"))
    return forms | {participle + ending for participle in participles for ending in ("", *ADJECTIVE_ENDINGS)}


def inflections(base: str, words: set[str], irregular: list[list[str]]) -> set[str]:
    """Return the forms of a word that the source has."""
    if base[0].isupper():
        return noun_forms(base, words) & words
    return (adjective_forms(base, words) | verb_forms(base, words, irregular)) & words


def labelled(words: set[str]) -> Iterator[tuple[str, str, int]]:
    """Yield (form, base form, level): first the forms that review/ names, then their base forms' other inflections."""
    irregular = read_rows("irregular-verbs.txt")
    bases: dict[str, None] = {}
    for level in LEVELS:
        for base, *forms in read_rows(f"level-{level}.txt"):
            bases[base] = None
            for form in (base, *forms):
                yield form, base, level
    for base in bases:
        for form in inflections(base, words, irregular):
            yield form, base, KNOWN


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the German word list.")
    parser.add_argument("source", type=Path, help="gamedata/de/words from tanglet-data")
    words = read_source(parser.parse_args().source)
    words |= {word for row in read_rows("added.txt") for word in row}
    words -= {word for row in read_rows("removed.txt") for word in row}
    labels: dict[str, tuple[str, int]] = {}
    for form, base, level in labelled(words):
        if form not in words:
            parser.error(f"review/level-{level}.txt has {form}, which is not in the list")
        labels.setdefault(form, (base, level))
    rows = [(word, *labels.get(word, (word, RARE))) for word in sorted(words)]
    text = "".join(f"{form}\t{base}\t{level}\n" for form, base, level in rows)
    (HERE / "words.tsv.gz").write_bytes(gzip.compress(text.encode("utf-8"), mtime=0))


if __name__ == "__main__":
    main()
