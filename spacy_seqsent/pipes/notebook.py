"""An explanation as HTML, for notebooks."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

import jinja2

if TYPE_CHECKING:
    from .explanation import Evidence, Explanation

_SHOWN_EVIDENCE = 10


def explanation_html(explanation: Explanation) -> str:
    doc, shares = explanation.doc, weights_by_token(explanation)
    shown, rest = heaviest(explanation)
    return _template().render(
        explanation=explanation,
        view=doc._.seqsent,
        tokens=zip(doc, shares, strict=True),
        most=max([1.0, *map(abs, shares)]),
        evidence=[(evidence, evidence_words(evidence)) for evidence in shown],
        rest=rest,
    )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["signed"] = lambda value: f"{value:+.2f}".replace("-", "−")
    return environment.from_string(files(__package__).joinpath("notebook.html").read_text("utf-8"))


def weights_by_token(explanation: Explanation) -> list[float]:
    """Each token's part of the margin: every weight, split evenly over its tokens."""
    shares = [0.0] * len(explanation.doc)
    for evidence in explanation.evidence:
        positions = [i for span in evidence.spans for i in range(span.start, span.end)]
        for i in positions:
            shares[i] += evidence.weight / len(positions)
    return shares


def heaviest(explanation: Explanation) -> tuple[list[Evidence], list[Evidence]]:
    """The evidence to show, and the rest."""
    ranked = sorted(explanation.evidence, key=lambda evidence: -abs(evidence.weight))
    return ranked[:_SHOWN_EVIDENCE], ranked[_SHOWN_EVIDENCE:]


def evidence_words(evidence: Evidence) -> str:
    texts = list(dict.fromkeys(" ".join(span.text.split()) for span in evidence.spans))
    return " … ".join(texts[:4]) + " …" * (len(texts) > 4)
