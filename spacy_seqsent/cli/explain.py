"""`seqsent explain`."""

from __future__ import annotations

import sys
from typing import Any

from rich.text import Text

from ..batch.analyser import too_long
from ..batch.model import Model
from ..batch.results import DIGITS, OpinionRecord, has_opinions, marks_of, opinions_of
from ..batch.routing import Router
from ..lang.identification import identify
from ..lang.names import name_of
from ..pipes.explanation import Explanation, explain
from ..pipes.notebook import evidence_words, heaviest, weights_by_token
from ..tables.errors import InputError
from ..tables.formats.text import text_of
from .models import language_code
from .terminal import STYLES, console, safe, say, say_json, say_table

#: With no other rows to go by, a word that many languages share is taken for English.
_USUAL_SHARES = {"en": 0.2}


def explain_text(
    text: str, model: Model, *, language: str | None, label: str | None, as_json: bool
) -> None:
    text = text_of(sys.stdin.buffer) if text == "-" else text
    router = Router(model)
    shares = dict.fromkeys(router.named_languages, 1.0) or _USUAL_SHARES
    language = language_code(language) if language else identify(text, shares)
    analyser = router.analyser(language)
    if analyser is None:
        _tell_unscored(text, language, as_json)
        return
    nlp = analyser.nlp
    if len(text) > nlp.max_length:
        raise InputError(too_long(text, nlp))
    try:
        doc = nlp(text)
        explanation = explain(nlp, doc, label=label)
    except ValueError as error:
        raise InputError(str(error)) from None
    opinions = opinions_of(doc) if has_opinions(doc) and doc._.seqsent.label else []
    if as_json:
        say_json({**_as_json(explanation, opinions), "language": language})
    elif doc._.seqsent.label is None:
        say("Not scored: the text is blank, or in another language than the model's.")
    else:
        _show(explanation, opinions)


def _tell_unscored(text: str, language: str | None, as_json: bool) -> None:
    if as_json:
        found: dict[str, Any] = {"text": text, "label": None, "score": 0.0, "mixed": False}
        found |= {"probabilities": {}, "clauses": [], "opinions": [], "explained": [None, None]}
        say_json({**found, "bias": 0.0, "margin": 0.0, "evidence": [], "language": language})
    else:
        say(f"Not scored: no model reads {name_of(language or '')}. `seqsent train` makes one.")


def _as_json(explanation: Explanation, opinions: list[OpinionRecord]) -> dict[str, Any]:
    view = explanation.doc._.seqsent
    return {
        "text": explanation.doc.text,
        "label": view.label,
        "score": round(view.score, DIGITS),
        "mixed": view.mixed,
        "probabilities": view.probabilities,
        "clauses": [
            {
                "text": clause.text,
                "start": clause.start_char,
                "end": clause.end_char,
                "label": clause._.seqsent.label,
                "score": round(clause._.seqsent.score, DIGITS),
            }
            for clause in view.clauses
        ],
        "opinions": [{k: v for k, v in o._asdict().items() if k != "column"} for o in opinions],
        "explained": [explanation.label, explanation.against],
        "bias": explanation.bias,
        "margin": explanation.margin,
        "evidence": [
            {
                "feature": evidence.feature,
                "weight": evidence.weight,
                "words": [span.text for span in evidence.spans],
                "spans": [[span.start_char, span.end_char] for span in evidence.spans],
            }
            for evidence in explanation.evidence
        ],
    }


def _style(weight: float) -> str:
    return STYLES["positive" if weight > 0 else "negative"]


def _signed(value: float) -> Text:
    return safe(f"{value:+.2f}", _style(value))


def _show(explanation: Explanation, opinions: list[OpinionRecord]) -> None:
    doc, view = explanation.doc, explanation.doc._.seqsent
    mixed = ", mixed" if view.mixed else ""
    say(f"{view.label} (score {view.score:+.2f}{mixed})", f"bold {STYLES.get(view.label, '')}")
    text = safe(doc.text)
    for start, end, weight in marks_of(doc, weights_by_token(explanation)):
        text.stylize(f"underline {_style(weight)}", start, end)
    console().print(text)
    say_table(
        ["Score", "Clause"],
        [[_signed(clause._.seqsent.score), clause.text.strip()] for clause in view.clauses],
        figures=[0],
    )
    if opinions:
        say_table(
            ["Topic", "Opinion", "Polarity"],
            [
                [m.topic or "(implied)", m.wording(), safe(m.verdict(), STYLES.get(m.polarity, ""))]
                for m in opinions
            ],
        )
    shown, rest = heaviest(explanation)
    rows: list[list[object]] = [[_signed(e.weight), evidence_words(e), e.feature] for e in shown]
    if rest:
        rows.append([_signed(sum(e.weight for e in rest)), "", f"{len(rest)} lighter features"])
    rows.append([_signed(explanation.bias), "", "bias"])
    sum_name = f"margin: log-odds of {explanation.label} against {explanation.against}"
    say_table(
        ["Weight", "Words", "Feature"],
        [*rows, [_signed(explanation.margin), "", sum_name]],
        figures=[0],
    )
