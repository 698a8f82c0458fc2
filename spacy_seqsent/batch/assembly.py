"""The one place where a row's result is put together, from a Doc for each of its texts."""

from __future__ import annotations

import math
from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import NamedTuple

from spacy.tokens import Doc

from ..columns.texts import Text, starts
from ..pipes.view import MIXED_THRESHOLD, score_of
from ..themes.statements import from_bytes
from .results import DIGITS, Result, has_opinions, marks_of, opinion_records
from .roles import SIGNS, opinions_under, probabilities_under, set_sides_under


class AnalysedText(NamedTuple):
    """One text of a row, as the pipeline read it."""

    text: Text
    doc: Doc
    #: Each token's share of the margin. Only the report needs them.
    weights: Sequence[float] | None = None
    #: The bytes of its statement records. Only themes need them.
    statements: bytes = b""
    #: Names the topic of a bare answer, such as "Parking". Only a text with a role needs it.
    name_topic: Callable[[list[str]], str] = " ".join


def assemble(analysed: Sequence[AnalysedText]) -> Result:
    each = [probabilities_under(doc, text.role) for text, doc, *_ in analysed]
    probabilities = _pooled([found for found in each if found])
    opinions = [
        record
        for (text, doc, *_, name_topic), is_scored in zip(analysed, each, strict=True)
        if is_scored and has_opinions(doc)
        for record in opinion_records(
            opinions_under(doc, text.role, name_topic), text.text, text.column
        )
    ]
    label = max(probabilities, key=probabilities.__getitem__, default=None)
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    result = Result(label, round(score_of(probabilities), DIGITS) + 0.0, opinions, probabilities)
    if any(one.statements for one in analysed):
        result = result._replace(statements=b64encode(_row_statements(analysed)).decode())
    if not analysed or analysed[0].weights is None:
        return result
    scores = list(map(score_of, each))
    at_odds = min(scores) <= -MIXED_THRESHOLD and max(scores) >= MIXED_THRESHOLD
    offsets = starts([one.text for one in analysed])
    marks = [
        (offsets[text.column] + start, offsets[text.column] + end, weight)
        for (text, doc, weights, *_), score in zip(analysed, scores, strict=True)
        for start, end, weight in marks_of(doc, weights or ())
        # Words that the question overruled are no evidence for the label.
        if not text.role or SIGNS[text.role] * weight > 0 or SIGNS[text.role] * score < 0
    ]
    mixed = at_odds or any(doc._.seqsent.mixed for text, doc, *_ in analysed if not text.role)
    return result._replace(mixed=mixed, marks=marks)


def _row_statements(analysed: Sequence[AnalysedText]) -> bytes:
    """Each on the side that its column's role gives it, with offsets in the joined texts."""
    if len(analysed) == 1 and not analysed[0].text.role:
        return analysed[0].statements
    offsets, parts = starts([one.text for one in analysed]), []
    for text, doc, _, records, _ in analysed:
        if text.role or offsets[text.column]:
            statements = from_bytes([records])
            if text.role:
                set_sides_under(doc, text.role, statements)
            for edge in ("start", "end"):
                statements[edge] += offsets[text.column]
            records = statements.tobytes()
        parts.append(records)
    return b"".join(parts)


def _pooled(each: Sequence[dict[str, float]]) -> dict[str, float]:
    """The texts' log-odds add up, as the evidence within one text does."""
    if len(each) < 2:
        return each[0] if each else {}
    # The models of two languages may differ in whether they know "neutral".
    labels = [k for k in each[0] if all(k in found for found in each)]
    logs = {k: sum(math.log(max(found[k], 1e-12)) for found in each) for k in labels}
    odds = {k: math.exp(value - max(logs.values())) for k, value in logs.items()}
    return {k: value / sum(odds.values()) for k, value in odds.items()}
