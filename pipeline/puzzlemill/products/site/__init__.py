"""A static site on which puzzles are played. It draws views, and knows no kind."""
