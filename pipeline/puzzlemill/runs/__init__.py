"""The order of stages, the workers, and choosing among candidates."""
