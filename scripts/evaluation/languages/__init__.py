"""Scores for the languages other than English."""
