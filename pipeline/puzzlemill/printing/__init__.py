"""Printers' rules, and preflight."""
