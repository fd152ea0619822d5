"""Trails: words that together use every tile exactly once."""
