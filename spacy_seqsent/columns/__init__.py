"""Understand a table's columns: its texts, its ratings and its dates."""
