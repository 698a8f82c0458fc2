"""Write the report: one HTML file with its styles, script, charts and reviews inside."""

from __future__ import annotations

import base64
import gzip
import hashlib
import math
from collections.abc import Iterator
from pathlib import Path

from .chart import trend_image
from .highlight import review_pieces
from .reviews import COMPLAINT, PRAISE, Store
from .summary import Summary
from .templates import page_file, template

#: Past either limit the page lists an even sample. Its numbers always count every review.
MOST_LISTED = 200_000
MOST_LISTED_CHARS = 60_000_000
_BLOCK_REVIEWS = 1000


def write_report(path: Path, store: Store, *, title: str) -> None:
    summary = Summary(store)
    step = math.ceil(max(store.rows / MOST_LISTED, store.characters / MOST_LISTED_CHARS, 1))
    script = page_file("reviews.js")
    charts = [trend_image(summary, *size) for size in ((11, 3), (3.8, 2.8)) if summary.trend]
    page = template("report.html").generate(
        title=title,
        summary=summary,
        charts=charts,
        review_pieces=review_pieces,
        step=step,
        blocks=_blocks(store, step),
        style=page_file("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        PRAISE=PRAISE,
        COMPLAINT=COMPLAINT,
    )
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(page)


def _blocks(store: Store, step: int) -> Iterator[str]:
    """Compressed blocks, which the page unpacks one by one after it has drawn the summary."""
    listed = store.query(
        "SELECT '[' || record || ',' || ifnull(against, 0) || ']' "
        "FROM records LEFT JOIN scored USING (row) WHERE (row - 1) % ? = 0 ORDER BY row",
        step,
    )
    while block := listed.fetchmany(_BLOCK_REVIEWS):
        text = f"[{','.join(record for (record,) in block)}]"
        yield base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode()
