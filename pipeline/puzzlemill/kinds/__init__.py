"""What a kind of puzzle is, and a folder for each kind."""
