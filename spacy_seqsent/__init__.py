"""Explainable review sentiment for spaCy: what a review says, about what, and why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import mining as mining
    from .batch.frame import to_frame as to_frame
    from .opinions.gold import set_gold as set_gold
    from .pipes.explanation import Evidence as Evidence
    from .pipes.explanation import Explanation as Explanation
    from .pipes.explanation import explain as explain
    from .pipes.explanation import token_weights as token_weights
    from .pipes.fitting import fit as fit
    from .pipes.loading import load as load
    from .pipes.notebook import explanation_html as explanation_html
    from .pipes.prediction import Predictions as Predictions
    from .pipes.prediction import predict as predict
    from .pipes.targets import Sentiment as Sentiment
    from .pipes.targets import toward as toward
    from .pipes.theme_finding import find_themes as find_themes
    from .pipes.view import DocView as DocView
    from .pipes.view import Mention as Mention
    from .pipes.view import Opinion as Opinion
    from .pipes.view import SpanView as SpanView
    from .pipes.view import Subsequence as Subsequence
    from .pipes.view import view as view
    from .report.summarizing import summarize as summarize
    from .themes.theme import Theme as Theme
    from .themes.theme import Themes as Themes

# Every spacy.blank() in the environment imports this package, so names load on first use.
_HOMES = {
    "load": "pipes.loading",
    "predict": "pipes.prediction",
    "fit": "pipes.fitting",
    "explain": "pipes.explanation",
    "token_weights": "pipes.explanation",
    "toward": "pipes.targets",
    "view": "pipes.view",
    "find_themes": "pipes.theme_finding",
    "summarize": "report.summarizing",
    "set_gold": "opinions.gold",
    "Predictions": "pipes.prediction",
    "Explanation": "pipes.explanation",
    "Evidence": "pipes.explanation",
    "Sentiment": "pipes.targets",
    "DocView": "pipes.view",
    "SpanView": "pipes.view",
    "Opinion": "pipes.view",
    "Mention": "pipes.view",
    "Theme": "themes.theme",
    "Themes": "themes.theme",
    "Subsequence": "pipes.view",
    "to_frame": "batch.frame",
    "explanation_html": "pipes.notebook",
}
__all__ = [*_HOMES, "mining"]


def __getattr__(name: str) -> Any:
    if name == "mining":
        return import_module(f"{__name__}.mining")
    if name in _HOMES:
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
