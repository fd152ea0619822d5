"""The output folder, its manifest and checkpoint, and the archive."""
