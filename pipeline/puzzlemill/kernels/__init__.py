"""Compiling, bit operations and random numbers."""
