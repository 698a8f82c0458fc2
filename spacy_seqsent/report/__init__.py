"""Summarise analysed reviews and draw them: the HTML report, and explanations in notebooks."""

from .explanation import explanation_html

__all__ = ["explanation_html"]
