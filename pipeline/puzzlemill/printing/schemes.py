"""The bundled cover colours, apart from palette.py so that reading a config need not import Pillow."""

# The ground, its pattern, a deep shade, an accent and the text.
SHADES = {
    "teal": ("0b6e75", "0f787f", "07434a", "ffc845", "ffffff"),
    "navy": ("1b2f5b", "223868", "0e1a36", "ffa46b", "ffffff"),
    "berry": ("8a1f4d", "952857", "4f0f2b", "ffd166", "ffffff"),
    "forest": ("22603c", "2a6b45", "123722", "f4d35e", "ffffff"),
    "sunshine": ("ffc933", "ffd24f", "33260a", "7fd6e0", "33260a"),
    "charcoal": ("26292e", "2f3339", "0e0f12", "5fdbb5", "ffffff"),
}
