"""YAML to typed, frozen settings."""
