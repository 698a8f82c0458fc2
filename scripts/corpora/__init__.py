"""Readers of the data sets that the other scripts share."""
