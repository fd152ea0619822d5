"""Rebuild: from a few words and a few given tiles, put the other letters back."""
