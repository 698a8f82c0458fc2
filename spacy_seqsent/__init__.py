"""Explainable review sentiment for spaCy: what a review says, about what, and why."""

from importlib import import_module
from typing import Any

# Every spacy.blank() in the environment imports this package, so names load on first use.
_HOMES = {
    "load": "pipes.loading",
    "fit": "pipes.fitting",
    "explain": "pipes.explanation",
    "token_weights": "pipes.explanation",
    "find_themes": "pipes.theme_finding",
    "summarize": "report.summarizing",
    "set_gold": "opinions.gold",
    "Explanation": "pipes.explanation",
    "Evidence": "pipes.explanation",
    "Opinion": "pipes.view",
    "Mention": "pipes.view",
    "Theme": "themes.theme",
    "Themes": "themes.theme",
    "Subsequence": "pipes.view",
    "to_frame": "batch",
    "explanation_html": "report",
}
__all__ = [*_HOMES, "mining"]


def __getattr__(name: str) -> Any:
    if name == "mining":
        return import_module(f"{__name__}.mining")
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
