"""The one reader for every file of words. `read.py` gives a `Table`, which says what became of each line."""
