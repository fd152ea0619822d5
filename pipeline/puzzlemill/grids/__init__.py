"""Grids: placing, filling, validating, solving and verifying."""
