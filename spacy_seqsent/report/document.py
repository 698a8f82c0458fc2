"""Write the report: one HTML file with its styles, script, charts and reviews inside."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import math
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from .chart import trend_image
from .highlight import review_pieces
from .reviews import COMPLAINT, PRAISE, Review
from .summary import Summary
from .templates import page_file, template

#: Past either limit the page lists an even sample. Its numbers always count every review.
MOST_LISTED = 200_000
MOST_LISTED_CHARS = 60_000_000
_BLOCK_REVIEWS = 1000


def write_report(path: Path, reviews: Iterable[Review], summary: Summary, *, title: str) -> None:
    step = math.ceil(max(summary.rows / MOST_LISTED, summary.characters / MOST_LISTED_CHARS, 1))
    script = page_file("reviews.js")
    charts = [trend_image(summary, *size) for size in ((11, 3), (3.8, 2.8)) if summary.trend]
    page = template("report.html").generate(
        title=title,
        summary=summary,
        charts=charts,
        review_pieces=review_pieces,
        step=step,
        blocks=_blocks(islice(reviews, 0, None, step), summary),
        style=page_file("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        PRAISE=PRAISE,
        COMPLAINT=COMPLAINT,
    )
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(page)


def _blocks(reviews: Iterator[Review], summary: Summary) -> Iterator[str]:
    """Compressed blocks, which the page unpacks one by one after it has drawn the summary."""
    while block := [_record(review, summary) for review in islice(reviews, _BLOCK_REVIEWS)]:
        packed = gzip.compress(json.dumps(block, separators=(",", ":")).encode(), 5, mtime=0)
        yield base64.b64encode(packed).decode()


def _record(review: Review, summary: Summary) -> list[object]:
    """In the order in which `toReview` in reviews.js reads them."""
    return [
        review.row,
        review.label or ("failed" if review.error else "unscored"),
        round(review.score, 2),
        review.mixed,
        summary.disagreement(review),
        review.rating,
        review.date and review.date.isoformat(),
        review.groups,
        review.error,
        [(r.topic, r.side, r.phrase, r.opinion_span[0]) for r in review.remarks],
        [part for piece in review_pieces(review) for part in piece],
    ]
