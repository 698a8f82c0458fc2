"""Tokens as arrays, clause splitters, and the scope of negation and mood."""
