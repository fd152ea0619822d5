"""An edition in, and files or one page out: books, covers, worksheets, slots, sites, exports and Ghost sheets."""
