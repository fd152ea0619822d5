"""The one reader for every file of words. `read.py` decides a file's form, and each form has a reader of its own."""

from puzzlemill.words.reader.entries import split_clue, written_out
from puzzlemill.words.reader.found import WordFile, described
from puzzlemill.words.reader.read import parse_words, read_words

__all__ = ["WordFile", "described", "parse_words", "read_words", "split_clue", "written_out"]
