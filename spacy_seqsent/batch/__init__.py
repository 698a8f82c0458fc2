"""Analyse a table's rows on many cores or machines, and lay out the results."""
