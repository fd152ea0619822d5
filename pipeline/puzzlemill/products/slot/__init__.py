"""A puzzle in a box of an exact size, for a newspaper to place."""
