"""Build the word lists from Debian's `scowl` package, the corrections in review/, kids.txt and stars/.

apt-get install scowl && python dictionaries/build.py
"""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
TIERS = {"basic": 20, "standard": 35, "wide": 50, "all": 80}
COMMON, BONUS, NATIONAL_TOP, LARGE_TOP = 35, 55, 70, 80
# Each list's own spellings, then its accepted variants, which are bonus words unless a correction says otherwise.
SPELLINGS = {"en-US": ("american", "variant_1"), "en-GB": ("british", "british_variant_1")}
LARGE_VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")

Levels = dict[str, int]


def rows(name: str) -> list[list[str]]:
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def words(name: str) -> set[str]:
    return {row[0] for row in rows(name)}


def scowl_words(spelling: str, level: int) -> list[str]:
    text = unicodedata.normalize("NFD", (SCOWL / f"{spelling}-words.{level}").read_text(encoding="utf-8"))
    return re.findall(r"^[a-z]{2,}$", re.sub("[\u0300-\u036f]", "", text), re.MULTILINE)


def scowl(*spellings: str, top: int = NATIONAL_TOP) -> Levels:
    return best(
        dict.fromkeys(scowl_words(name, level), level) for name in spellings for level in LEVELS if level <= top
    )


def best(lists: Iterable[Levels]) -> Levels:
    """Every word of the lists, at the most familiar level that any gives it."""
    merged: Levels = {}
    for levels in lists:
        for word, level in levels.items():
            merged[word] = min(level, merged.get(word, level))
    return merged


def as_bonus(levels: Levels) -> Levels:
    return {word: max(level, BONUS) for word, level in levels.items()}


def promote(levels: Levels, chosen: set[str]) -> None:
    for word in chosen:
        levels[word] = min(levels.get(word, COMMON), COMMON)


def demote(levels: Levels, chosen: set[str]) -> None:
    for word in chosen:
        if levels.get(word, COMMON) <= COMMON:
            levels[word] = BONUS


def added(name: str, tier: str) -> set[str]:
    column = 1 + list(SPELLINGS).index(name)
    return {row[0] for row in rows("review/added.txt") if row[column] == tier}


def regular_forms(word: str, levels: Levels) -> list[str]:
    """The word with -s, -ed and -ing. CAR has none of CARE's, and BAR doubles its R."""
    if len(word) < 3:
        return []
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"]
    plural = f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"
    root = word.removesuffix("e")
    may_double = re.search("[^aeiou][aeiou][^aeiouwxy]$", word)
    if may_double and (f"{word}e" in levels or f"{word}{word[-1]}ed" in levels):
        root = word + word[-1]
    return [plural, f"{root}ed", f"{word}ing" if word.endswith(("ee", "oe", "ye")) else f"{root}ing"]


def share_tiers(levels: Levels, own: Levels, fixed: set[str]) -> None:
    """Make the regular forms of each common word common, except the `fixed` ones.

    SCOWL lists a word's forms together. So one that it puts far above the word, as it does HOTTED, is another word's.
    So are FULLED and FULLING, as neither is common: the adjective is known, and the verb is not.
    """
    forms = {
        word: {form for form in regular_forms(word, own) if own.get(form, LARGE_TOP) <= max(level, TIERS["wide"])}
        for word, level in own.items()
        if levels[word] <= COMMON
    }
    inflected, chosen = set().union(*forms.values()), set[str]()
    for word in forms.keys() - inflected:  # EATING is a form of EAT, and has none of its own
        with_s = {form for form in forms[word] if form.endswith("s")}
        is_known_as_verb = any(levels[form] <= COMMON for form in forms[word] - with_s)
        chosen |= forms[word] if is_known_as_verb else with_s
    promote(levels, chosen - fixed)


def national_list(name: str) -> Levels:
    spelling, variant = SPELLINGS[name]
    own, variants = scowl("english", spelling), scowl(variant)
    levels = best([own, as_bonus(variants)])
    either = scowl("english", *SPELLINGS["en-US"], *SPELLINGS["en-GB"])
    foreign = either.keys() - levels.keys()

    promote(levels, words("review/promoted.txt") - foreign)
    demote(levels, words("review/demoted.txt") & levels.keys())
    promote(levels, added(name, "common"))
    demote(levels, added(name, "bonus"))
    # A word that a page features, or that a child knows, is common unless it is spelt another way here.
    stars = words("stars/adults.txt") | {row[1] for row in rows("stars/british.tsv") if row[0] == "adults"}
    known = stars | (words("kids.txt") & levels.keys())
    other_spellings = either.keys() - own.keys()
    common_only_abroad = added(name, "bonus") & (added("en-US", "common") | added("en-GB", "common"))
    promote(levels, known - other_spellings - common_only_abroad)
    share_tiers(levels, own, fixed=added(name, "bonus"))
    return levels


def large_list(national: Iterable[Levels]) -> Levels:
    spelt = scowl("english", "american", "british", top=LARGE_TOP)
    variants = scowl(*LARGE_VARIANTS, top=LARGE_TOP)
    return best([spelt, as_bonus(variants)]) | best(national)


def main() -> None:
    lists = {name: national_list(name) for name in SPELLINGS}
    lists["en-large"] = large_list(lists.values())
    strays = words("review/strays.txt")
    counts = {}
    for name, levels in lists.items():
        kept = {word: levels[word] for word in sorted(levels.keys() - strays)}
        text = "".join(f"{word}\t{level}\n" for word, level in kept.items())
        (HERE / f"{name}.tsv").write_text(text, encoding="ascii", newline="\n")
        counts[name] = {tier: sum(level <= top for level in kept.values()) for tier, top in TIERS.items()}
    (HERE / "counts.json").write_text(json.dumps(counts, indent=2) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
