"""Shapes, paths and the trie solver: what every kind shares."""
