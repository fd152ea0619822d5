"""Word searches: listed words in straight lines, among spare letters."""
