"""Write the report: one HTML file with its styles, script, charts and reviews inside."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import wording
from .chart import change_chart, chart
from .findings import FALSE_ALARM, Findings
from .headlines import headlines
from .links import link
from .store import Store
from .subjects import NEGATIVE
from .templates import page_file, template

#: Past either limit the page lists an even sample. Its numbers always count every review.
MOST_LISTED = 200_000
MOST_LISTED_CHARS = 60_000_000
_BLOCK_REVIEWS = 1000
_SCRIPTS = ("common.js", "search.js", "reviews.js", "groups.js", "navigation.js")


def write_report(path: Path, findings: Findings, store: Store, *, title: str) -> None:
    listed = store.rows - store.copies
    step = math.ceil(max(listed / MOST_LISTED, store.characters / MOST_LISTED_CHARS, 1))
    script = "\n".join(map(page_file, _SCRIPTS))
    page = template("report.html").generate(
        title=title,
        findings=findings,
        headlines=headlines(findings),
        step=step,
        data=_script_data(findings),
        blocks=_blocks(store, step),
        style=page_file("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        wording=wording,
        link=link,
        chart=chart,
        change_chart=change_chart,
        NEGATIVE=NEGATIVE,
        FALSE_ALARM=FALSE_ALARM,
    )
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(page)


def _script_data(findings: Findings) -> dict[str, Any]:
    """What the page's script needs to name themes, and to draw and sort the groups."""
    scale = findings.scale
    shares = {subject: rate.share for subject, rate in findings.rates.items()}
    return {
        "subjects": {
            s.number: (s.title, s.kind, shares.get(s), sorted(code or "" for code in s.languages))
            for s in [*shares, *findings.words]
        },
        "languages": {x.language: x.name for x in findings.languages if findings.languages[1:]},
        "scale": scale and (scale.low, scale.high),
        "comparisons": [
            {
                "priors": comparison.priors,
                # `toGroup` in groups.js reads these in this order.
                "groups": [
                    (
                        g.value,
                        g.reviews,
                        scale and g.rating is not None and wording.mean_rating(g.rating, scale),
                        g.adjusted_rating,
                        g.counts,
                        {code or "": count for code, count in g.by_language.items()},
                        [excess.subject.number for excess in g.unusual],
                    )
                    for g in comparison.groups
                ],
            }
            for comparison in findings.comparisons
        ],
    }


def _blocks(store: Store, step: int) -> Iterator[str]:
    """Compressed blocks, which the page unpacks one by one after it has drawn the summary."""
    listed = store.query(
        "SELECT record FROM (SELECT *, row_number() OVER (ORDER BY row) AS place FROM records) "
        "WHERE (place - 1) % ? = 0 OR row IN (SELECT value FROM json_each(?))",
        *(step, json.dumps(list(store.quoted))),
    )
    while block := listed.fetchmany(_BLOCK_REVIEWS):
        text = f"[{','.join(record for (record,) in block)}]"
        yield base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode()
