"""The game of Ghost: solution, sheets and players."""
