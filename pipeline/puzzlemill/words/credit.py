"""The credit that goes wherever a bundled list's words go."""

from puzzlemill import bundled
from puzzlemill.words.choice import Source
from puzzlemill.words.language import language_named

SCOWL = (
    "The words are from SCOWL (Spell Checker Oriented Word Lists), copyright 2000-2018 by Kevin Atkinson "
    "and the others named in its notice, and used with the permission that it gives."
)
CRYPTICS = "They include words from The UK Advanced Cryptics Dictionary, copyright J Ross Beresford 1993-1999."


def credit_for(source: Source, scowl: str = SCOWL, cryptics: str = CRYPTICS) -> str:
    """Nothing for a list of the user's own."""
    if not isinstance(source, str):
        return ""
    if source in bundled.OTHER_LANGUAGES:
        return language_named(source).source
    return f"{scowl} {cryptics}" if source == "en-large" else scowl
