"""The findings as plain JSON values. docs/report.md describes each field."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..themes.theme import KINDS
from .changes import Change
from .estimates import Rate
from .findings import Finding, Findings
from .groups import Comparison, Group
from .headlines import headlines
from .quotes import Quote
from .subjects import NEGATIVE, Subject
from .trend import Stretch, Trend

Record = dict[str, Any]


def write_findings(path: Path, findings: Findings) -> None:
    text = json.dumps(to_dict(findings), ensure_ascii=False, indent=2)
    path.write_text(f"{text}\n", encoding="utf-8", errors="replace", newline="")


def to_dict(findings: Findings) -> Record:
    scale, trend = findings.scale, findings.trend
    rating = None
    if scale and findings.rated:
        rating = {"mean": findings.rating, "reviews": findings.rated}
        rating |= {"low": scale.low, "high": scale.high}
    subjects = {subject.number: subject for subject in findings.rates}
    return {
        "summary": [{"heading": x.heading, "text": x.text} for x in headlines(findings)],
        "rows": findings.rows,
        "copies": findings.copies,
        "unscored": findings.unscored,
        "failed": findings.failed,
        "reviews": findings.reviews,
        "labels": dict(findings.labels),
        "languages": [count._asdict() for count in findings.languages],
        "rating": rating,
        "themes": [_theme(x, findings) for kind in KINDS for x in findings.themes[kind]],
        "trend": trend and _trend(trend),
        "changes": [_change(change, findings.comparisons) for change in findings.changes],
        "by": [_comparison(comparison, subjects) for comparison in findings.comparisons],
    }


def _subject(subject: Subject) -> Record:
    is_theme = subject is not NEGATIVE and not subject.is_word
    return {"theme": subject.name if is_theme else None, "kind": subject.kind}


def _rate(rate: Rate) -> Record:
    return {**rate._asdict(), "share": rate.share}


def _quotes(quotes: Iterable[Quote]) -> list[Record]:
    return [{"row": x.row, "text": x.text, "mention": x.mention} for x in quotes]


def _theme(finding: Finding, findings: Findings) -> Record:
    subject, effect, trend = finding.subject, finding.effect, findings.trend
    return {
        **_subject(subject),
        "is_topic": subject.source == "topics",
        "languages": findings.languages_of(subject),
        **finding.rate._asdict(),
        "share": finding.rate.estimate._asdict(),
        "effect": effect and {name: x._asdict() for name, x in effect._asdict().items()},
        "topics": list(subject.topics),
        "quotes": _quotes(finding.quotes),
        "trend": trend and trend.drawn.counts[subject.number].tolist(),
        "trend_of": trend and trend.drawn.totals_for(subject).tolist(),
    }


def _trend(trend: Trend) -> Record:
    drawn = trend.drawn
    periods = [
        {
            "first": str(period.first),
            "last": str(period.last),
            "reviews": int(drawn.totals[i]),
            "positive": int(drawn.positive[i]),
            "negative": int(drawn.counts[NEGATIVE.number, i]),
            "rating": drawn.ratings[i],
        }
        for i, period in enumerate(drawn.periods)
    ]
    return {"unit": drawn.unit, "rough": trend.is_rough, "periods": periods}


def _stretch(stretch: Stretch) -> Record:
    first, last = stretch.ends
    return {"first": first, "last": last, **_rate(stretch.rate)}


def _change(change: Change, comparisons: list[Comparison]) -> Record:
    mostly = None
    if change.mostly:
        position, value, count = change.mostly
        mostly = {"column": comparisons[position].column, "value": value, "reviews": count}
    return {
        **_subject(change.subject),
        "word": change.subject.name if change.subject.is_word else None,
        "direction": change.direction,
        "during": _stretch(change.during),
        "usual": _stretch(change.usual),
        "mostly": mostly,
        "mix": change.mix,
        "quotes": _quotes(change.quotes),
    }


def _comparison(comparison: Comparison, subjects: dict[int, Subject]) -> Record:
    groups = [_group(group, subjects) for group in comparison.groups]
    return {"column": comparison.column, "omitted": comparison.omitted, "groups": groups}


def _group(group: Group, subjects: dict[int, Subject]) -> Record:
    fields = "value reviews positive negative rating adjusted_negative adjusted_rating".split()
    counts = [(subjects[number], count) for number, count in group.counts.items()]
    return {
        **{name: getattr(group, name) for name in fields},
        "themes": {kind: {s.name: n for s, n in counts if s.kind == kind} for kind in KINDS},
        "unusual": [
            {**_subject(x.subject), **_rate(x.rate), "elsewhere": _rate(x.elsewhere)}
            for x in group.unusual
        ],
    }
