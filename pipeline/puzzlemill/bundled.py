"""Where the dictionaries and starter configs are: inside the package in a wheel, at the top of a checkout."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "dictionaries").is_dir() else _PACKAGE.parents[1]

DICTIONARIES = _ROOT / "dictionaries"
CONFIGS = _ROOT / "configs"
NATIONAL_LISTS = ("en-US", "en-GB")
# Each has one list, which is named as the language is.
OTHER_LANGUAGES = tuple(sorted(path.parent.name for path in DICTIONARIES.glob("languages/*/words.tsv.gz")))
LISTS = (*NATIONAL_LISTS, "en-large", *OTHER_LANGUAGES)
# The highest SCOWL level in each tier.
TIERS = {"basic": 20, "standard": 35, "wide": 50, "all": 99}
KIDS = "kids"  # a tier that is a list of its own, and no level
TIER_NAMES = (KIDS, *TIERS)


@cache
def themes() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DICTIONARIES / "themes").glob("*.txt"))}


def list_name(typed: str) -> str | None:
    """The bundled list that was meant, however it was spelt. A user's own file called `de` is still that file."""
    if typed in OTHER_LANGUAGES and Path(typed).is_file():
        return None
    return next((name for name in LISTS if name.lower() == typed.lower().replace("_", "-")), None)


def heading_of(theme: Path, name: str) -> str:
    """What a bundled theme's `# Name:` line says, if it has one."""
    lines = theme.read_text(encoding="utf-8").splitlines()
    return next((line.split(":", 1)[1].strip() for line in lines if line.startswith(f"# {name}:")), "")


@cache
def rows_of(path: Path) -> list[tuple[str, ...]]:
    """The tab-separated cells of each line of a bundled file, but for its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [tuple(line.split("\t")) for line in lines if line and not line.startswith("#")]


@cache
def clued_words(path: Path) -> dict[str, str]:
    """The words of a bundled file, in capitals, each with its plain clue if it has one."""
    return {word.upper(): clues[0] if clues else "" for word, *clues in rows_of(path)}
