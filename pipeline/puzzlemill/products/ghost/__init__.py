"""Ghost's pages."""
