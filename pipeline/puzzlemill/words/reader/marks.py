"""The marks and wordings that give a line its form: bullets, clues, counts, headings and the names of columns."""

import re
from collections.abc import Iterable

from puzzlemill import bundled
from puzzlemill.words.tiers import english_levels

SPEECH = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|noun|verb|adjective|adverb|m|f|nm|nf|pl"
ENDING = r'(?:, ?(?:[-–¨]{1,2}|"-|-")[^\W\d]{0,4}| [-–]¨?(?:e|e?n|er|s|a))'  # as in `der Tisch, -e`
_GENDER = r"(?<=\w\w[orsnl])/-?as?|(?<=\w\wo)\(a\)|(?<=\w{3})/-?(?:[nlsvt]?e|euse|t?rice|i?ère)|(?<=\w\w(?:er|nt))/-?in"
_NOTE = re.compile(rf"(?:{ENDING}|{_GENDER}|,? (?:{SPEECH})\.|,? (?:adj|adv|n|v)| [(\[][^()\[\]]*[)\]])$|^\([^()]*\) ")
MARKER = re.compile(
    r"^(?:[-*+>–—]\s+|[•◦▪‣·●○■□☐✓✔➢→\uf0a7\uf0b7]\s*|\[[ xX]?\]\s*|\(?\d+\s*[.)]\s*|\d{1,3}(?::\s*|\s+-\s+)"
    r"|\d+\s+(?![-–—=:\s])|\(?(?:[a-zA-Z]|[ivx]{2,4})[.)]\s+|[-*](?=\w))+(?=\S)"
)
NUMBER = re.compile(r"[-+(#]?[$£€]?\d[\d.,'\s]*(?:[eE][-+]?\d+)?[%.)$£€]?")
_CLUE_MARK = re.compile(r"(?<!,)\s(?:--?|[–—=])\s|:\s|\s(?=\d[\d.,]*$)")
_CLOSE_MARK = re.compile(rf"(?<=[^\W\d]|\))(?:[-–—=]\s|[—=]|:(?=\w)|–(?=\S+ )|(?!{ENDING}$)\s[-–—=](?=\w))")
_AFTER_SPEECH = re.compile(rf"(\S+(?: \S+)?,? (?:\((?:{SPEECH})\.?\)|(?:{SPEECH})\.))( )(.*\w.*)")
TYPED = 5000  # lines; nobody laid out a longer list by hand
QUOTES = '"“”„«»'
ROUND_TITLE = f"*_:,;\t {QUOTES}"  # marks that are no part of it
LINKING_WORDS = frozenset(["a", "an", "the", "of", "to", "in", "is", "it", "that", "with"])
_BULLET = re.compile(r"[^\w\s]{1,3}|[a-z][.)]|o|_+")

NUMBERED = re.compile(
    r"(?:(?:spelling|autumn|spring|summer|fall) (?:\d,? )?)?(?:week|list|unit|lesson|set|group) ?\d+[a-z]?"
    r"(?: words| spellings)?(?: ?[:(–—-].*)?",
    re.I,
)
TITLE_WORDS = re.compile(r"\b(words|list|wordlist|spellings?|vocab(?:ulary)?|week|unit|lesson|grade|sheet)\b", re.I)
_LABEL = re.compile(r".*:|(?:-\w)?[\w' ]+ (?:words|list|spellings)", re.I)
GUESSED, LABEL, COMMENT, WEEK = range(4)  # how surely a heading parts a file: "Easy:" under "Week 1" does not

WORD_HEAD = re.compile(
    r"(?:(?:spelling|hidden|vocabulary|the) )?(?:words?|word ?list|terms?|answers?|spellings?|vocabulary|vocab"
    r"|palabras?|wort|wörter|mots?|слов[оа])(?: ?\d+)?",
    re.I,
)
CLUE_HEAD = re.compile(r"clues?|hints?|definitions?|meanings?|descriptions?|pistas?|hinweise?|indices?", re.I)
EXAMPLE_HEAD = re.compile(r"(?:example )?sentences?|examples?", re.I)
GROUP_HEAD = re.compile(r"(week|list|unit|lesson|set|group)(?: ?(?:no\.?|number|name|#))?", re.I)


def without_notes(text: str) -> str:
    """Take off endings, a part of speech, and whatever stands apart in brackets."""
    for _ in range(4):
        text = _NOTE.sub("", text)
    return text


def parted(text: str) -> tuple[str, str, str]:
    """Split `owl - It hoots` into the word, the mark, and the clue or count."""
    if mark := _CLUE_MARK.search(text) or _CLOSE_MARK.search(text):
        return text[: mark.start()], mark[0], text[mark.end() :]
    found = _AFTER_SPEECH.fullmatch(text)
    return (found[1], found[2], found[3]) if found else (text, "", "")


def split_clue(text: str) -> tuple[str, str]:
    """Split `owl - It hoots` into the word and its clue. A count after the word is dropped."""
    word, _, clue = parted(text)
    return word, "" if NUMBER.fullmatch(clue) else clue


def bare(text: str) -> str:
    """Take off a bullet or number, quote marks, Markdown's bold, and a line to write on."""
    text = re.sub(r"^\*{0,2}([^*]+)\*{1,2}$", r"\1", MARKER.sub("", text).strip(QUOTES + " ").rstrip(",; _"))
    return text[1:-1] if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’" else text


def content(cells: list[str]) -> list[str]:
    """Keep the cells that could be words or clues: not numbering, counts or bullets."""
    worded = (cell for cell in cells if cell and not NUMBER.fullmatch(cell))
    return [cell for cell in worded if len(cells) == 1 or not _BULLET.fullmatch(cell)]


def rank_of(text: str) -> int:
    """The rank of text that is a heading by its wording. Any other has GUESSED, which is 0."""
    if NUMBERED.fullmatch(text.strip("*_")):
        return WEEK
    return LABEL if _LABEL.fullmatch(text.strip("*_")) else GUESSED


def is_sentence(text: str) -> bool:
    """Whether it is more than a phrase such as `ice cream`."""
    words = without_notes(text).lower().split()
    return len(words) > 2 or (len(words) == 2 and (words[0] in LINKING_WORDS or text[-1] in ".!?"))


def is_everyday(text: str) -> bool:
    return all(english_levels().get(word, 99) <= bundled.TIERS["standard"] for word in re.findall(r"\w+", text.upper()))


def most(votes: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share are true."""
    cast = list(map(bool, votes))
    return sum(cast) > share * len(cast)
