"""An explanation as HTML, for notebooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .highlight import pieces
from .templates import template

if TYPE_CHECKING:
    from spacy_seqsent import Evidence, Explanation

_SHOWN_EVIDENCE = 10


def explanation_html(explanation: Explanation) -> str:
    doc, shares = explanation.doc, token_shares(explanation)
    # The "style" of a word is its weight, which the template turns into a shade.
    words = [(t.idx, t.idx + len(t), f"{shares[t.i]:.3f}") for t in doc if not t.is_space]
    shown, rest = heaviest(explanation)
    return template("explanation.html").render(
        explanation=explanation,
        view=doc._.seqsent,
        pieces=[(text, float(weight or 0)) for text, weight in pieces(doc.text, words)],
        most=max([1.0, *map(abs, shares)]),
        evidence=[(evidence, evidence_words(evidence)) for evidence in shown],
        rest=rest,
    )


def token_shares(explanation: Explanation) -> list[float]:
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
