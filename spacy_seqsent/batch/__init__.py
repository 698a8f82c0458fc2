"""Analyse a table's rows on many cores or machines, and lay out the results."""

from .frame import to_frame

__all__ = ["to_frame"]
