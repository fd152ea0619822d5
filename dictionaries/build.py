"""Build en-US.tsv and en-GB.tsv from Debian's `scowl` package and the corrections in review/.

apt-get install scowl && python dictionaries/build.py
"""

import json
import re
import shutil
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
TIERS = {"basic": 20, "standard": 35, "wide": 50, "all": 70}
# Each list's own spellings, then its accepted variants, which are never better than bonus words.
SPELLINGS = {"en-US": ("american", "variant_1"), "en-GB": ("british", "british_variant_1")}
PROMOTED_LEVEL, DEMOTED_LEVEL, VARIANT_LEVEL = 35, 55, 55


def scowl_words(spelling: str, level: int) -> list[str]:
    path = SCOWL / f"{spelling}-words.{level}"
    text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8")) if path.exists() else ""
    return re.findall(r"^[a-z]{2,}$", re.sub("[\u0300-\u036f]", "", text), re.MULTILINE)


def reviewed(name: str) -> set[str]:
    lines = (HERE / "review" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def scowl_levels(spelling: str, variant: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for source, floor in (("english", 0), (spelling, 0), (variant, VARIANT_LEVEL)):
        for level in LEVELS:
            for word in scowl_words(source, level):
                levels[word] = min(levels.get(word, 99), max(level, floor))
    return levels


def main() -> None:
    lists = {name: scowl_levels(*spellings) for name, spellings in SPELLINGS.items()}
    in_neither = reviewed("promoted").difference(*lists.values())
    counts = {}
    for name, levels in lists.items():
        for word in reviewed("promoted") & levels.keys() | in_neither:
            levels[word] = min(levels.get(word, 99), PROMOTED_LEVEL)
        for word in reviewed("demoted") & levels.keys():
            levels[word] = max(levels[word], DEMOTED_LEVEL)
        for word in reviewed("strays") & levels.keys():
            del levels[word]
        rows = "".join(f"{word}\t{level}\n" for word, level in sorted(levels.items()))
        (HERE / f"{name}.tsv").write_text(rows, encoding="ascii", newline="\n")
        counts[name] = {tier: sum(level <= top for level in levels.values()) for tier, top in TIERS.items()}
    (HERE / "counts.json").write_text(json.dumps(counts, indent=2) + "\n", encoding="ascii", newline="\n")
    shutil.copyfile(NOTICE, HERE / "SCOWL-COPYRIGHT.txt")


if __name__ == "__main__":
    main()
