"""Readers of the labelled data sets that the other scripts share."""
