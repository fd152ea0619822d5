"""The eight ways in which a word can run."""

from typing import Literal

Direction = Literal["right", "down", "down-right", "up-right", "left", "up", "up-left", "down-left"]

# Rows down and columns across, from one letter to the next. The easiest come first.
STEPS: dict[Direction, tuple[int, int]] = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "up-left": (-1, -1),
    "down-left": (1, -1),
}
EVERY = tuple(STEPS)
BY_LEVEL = {"easy": EVERY[:2], "medium": EVERY[:4], "hard": EVERY}
