"""Rebuilds the bundled word lists and weights."""
