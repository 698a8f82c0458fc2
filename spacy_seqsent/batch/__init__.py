"""Read a table of reviews, analyse it on many cores or machines, and write the results."""

from .frame import to_frame

__all__ = ["to_frame"]
