"""`seqsent analyze`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from ..batch.journal import open_journal
from ..batch.model import Model
from ..batch.outputs import OpinionOutput, ReviewOutput
from ..batch.run import Chunk, analyse_entries, entries_of, estimated_characters
from ..batch.workers import gainful_workers, start_workers
from ..columns.direction import Agreement
from ..report.document import write_report
from ..report.reviews import COMPLAINT, PRAISE, open_store
from ..tables.atomic import beside, check_destinations, replacing_files
from ..tables.errors import InputError
from ..tables.formats import check_writable, open_writer
from ..tables.table import Table
from .reporting import RatingColumn, ReportColumns, side_of
from .source import Source
from .terminal import count, progress_bar, say

#: Past twice this many topics, the closing message forgets the rarest.
_REMEMBERED_TOPICS = 20_000


class Targets(NamedTuple):
    out: Path | None
    opinions: Path | None
    report: Path | None

    @property
    def paths(self) -> list[Path]:
        return [path for path in self if path is not None]

    def check(self, inputs: Iterable[Path]) -> None:
        if not self.paths:
            raise InputError("Say what to write, such as --out result.csv --report report.html.")
        check_destinations(self.paths, inputs)
        for table in filter(None, (self.out, self.opinions)):
            check_writable(table)
        if self.report and self.report.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"The report is a web page, so end {self.report} in .html.")


def analyze_file(
    source: Source,
    targets: Targets,
    model: Model,
    *,
    by: list[str],
    workers: int | None,
    scheduler: str | None,
) -> None:
    paths = targets.paths
    if by and not (targets.report or targets.opinions):
        raise InputError("--by compares groups in the report. Add --report report.html.")
    with source.open() as (table, texts):
        shown = ReportColumns(
            source.rating_column(table, texts),
            source.date_column(table),
            [table.position(name, "--by") for name in by],
        )
        totals = _Totals(shown.rating)
        workers = workers or gainful_workers(estimated_characters(table, texts))
        try:
            with (
                open_journal(beside(paths[0], "resume"), model.fingerprint) as journal,
                replacing_files(paths) as drafts,
                start_workers(model, workers, scheduler) as pool,
                closing(entries_of(table, texts)) as entries,
            ):
                chunks = totals.watch(analyse_entries(entries, pool, journal), table.n_rows)
                with closing(chunks):
                    _write(chunks, table, shown, targets, drafts, title=source.name)
                # Only the report reads the ratings. The journal keeps the work for the next run.
                scale = shown.rating.scale if shown.rating and targets.report else None
                if doubt := source.doubt(scale, totals.agreement):
                    raise InputError(doubt)
        except (KeyboardInterrupt, OSError):
            if totals.rows:
                say(
                    f"Run the same command to resume after {count(totals.rows, 'row')}.",
                    stderr=True,
                )
            raise
    totals.tell()
    for path in paths:
        say(f"Wrote {path}")


def _write(
    chunks: Iterable[Chunk],
    table: Table,
    shown: ReportColumns,
    targets: Targets,
    drafts: dict[Path, Path],
    *,
    title: str,
) -> None:
    outputs: list[tuple[Path | None, ReviewOutput | OpinionOutput]] = [
        (targets.out, ReviewOutput(table)),
        (targets.opinions, OpinionOutput(table, shown.positions)),
    ]
    with ExitStack() as stack:
        writers = [
            (output, stack.enter_context(open_writer(drafts[path], output.layout, named=path)))
            for path, output in outputs
            if path is not None
        ]
        by = [table.columns[i] for i in shown.by]
        store = stack.enter_context(open_store(by)) if targets.report else None
        for chunk in chunks:
            for output, writer in writers:
                writer.write(output.rows(chunk, nested=writer.nested))
            if store:
                store.extend(shown.reviews(chunk))
        if store and targets.report:
            write_report(drafts[targets.report], store, title=title)


class _Totals:
    """What the terminal is told when the run ends."""

    def __init__(self, rating: RatingColumn | None) -> None:
        self._rating = rating
        self.agreement = Agreement()
        self.rows = self.resumed = self.failed = self.damaged = self.blank = self.copies = 0
        self.first_failure = ""
        self.labels: Counter[str | None] = Counter()
        self.topics: dict[int, Counter[str]] = {PRAISE: Counter(), COMPLAINT: Counter()}

    def watch(self, chunks: Iterable[Chunk], total: int) -> Generator[Chunk, None, None]:
        with progress_bar() as bar:
            task = bar.add_task("Analysing", total=total)
            for chunk in chunks:
                self._add(chunk)
                bar.advance(task, len(chunk.entries))
                yield chunk

    def _add(self, chunk: Chunk) -> None:
        self.resumed += chunk.resumed * len(chunk.entries)
        for entry, result in chunk.rows():
            self.damaged += any("\ufffd" in text.text for text in entry.texts)
            self.rows += 1
            if result.error:
                self.failed += 1
                self.first_failure = self.first_failure or f"row {self.rows}: {result.error}"
                continue
            if not entry.texts:
                self.blank += 1
                continue
            self.labels[result.label] += 1
            if entry.duplicate:
                self.copies += 1
                continue
            if self._rating:
                cell = entry.row.cells[self._rating.position]
                self.agreement.add(self._rating.scale.label(cell), result.score)
            for topic, side in {(o.topic, side_of(o)) for o in result.opinions}:
                if topic and side and result.label:
                    self.topics[side][topic] += 1
        for side, topics in self.topics.items():
            if len(topics) > 2 * _REMEMBERED_TOPICS:
                self.topics[side] = Counter(dict(topics.most_common(_REMEMBERED_TOPICS)))

    def tell(self) -> None:
        if self.resumed:
            say(f"Resumed: {count(self.resumed, 'row')} came from the interrupted run")
        parts = [f"{n:,} {label}" for label, n in self.labels.most_common() if label]
        if self.blank:
            parts.append(f"{self.blank:,} blank")
        if self.labels[None]:
            parts.append(f"{self.labels[None]:,} unscored (no words, or another language)")
        say(f"Analysed {count(self.rows, 'row')}: {', '.join([*parts, f'{self.failed:,} failed'])}")
        if self.copies:
            say(f"Copies, which count once: {count(self.copies, 'row')}. See seqsent_duplicate.")
        if self.labels[None] * 2 > self.labels.total():
            say(
                "Most texts are unscored. Check --text, or give a --model for their language.",
                "yellow",
            )
        if self.damaged:
            say(
                f"Bytes that did not decode show as U+FFFD in {count(self.damaged, 'review')}. "
                "If whole words are lost, name the file's --encoding.",
                "yellow",
            )
        if self.failed:
            say(f"See seqsent_error. The first is {self.first_failure}", "yellow")
        for side, heading in ((PRAISE, "Praised"), (COMPLAINT, "Blamed")):
            if top := sorted(self.topics[side].items(), key=lambda item: (-item[1], item[0]))[:10]:
                say(f"{heading}: {', '.join(f'{topic} ({n:,})' for topic, n in top)}")
