"""Stage order, workers, the output folder and the archive."""
