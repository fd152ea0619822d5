"""The one reader for every file of words. It gives a `Table`, which says what became of each line."""

from puzzlemill.words.reader.marks import split_clue
from puzzlemill.words.reader.read import parse_words, read_table, read_words
from puzzlemill.words.reader.table import Entry, Table

__all__ = ["Entry", "Table", "parse_words", "read_table", "read_words", "split_clue"]
