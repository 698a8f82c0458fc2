"""Trains linear weights that score each sentence, and learn which one carries the verdict."""
