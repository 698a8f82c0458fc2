"""`seqsent analyze`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..batch.journal import open_journal
from ..batch.model import Model
from ..batch.outputs import DetailOutput, MentionOutput, OpinionOutput, ReviewOutput
from ..batch.routing import theme_bases
from ..batch.run import Chunk, analyse_entries, entries_of, estimated_characters
from ..batch.theme_files import ThemesByLanguage, read_themes, write_themes
from ..batch.themes import ThemeMarker, sample_of
from ..batch.workers import Workers, gainful_workers, start_workers
from ..report.data import write_findings
from ..report.document import write_report
from ..report.findings import Findings
from ..report.rows import ReportColumns
from ..report.store import open_store
from ..tables.atomic import check_destinations, replacing_files
from ..tables.errors import InputError
from ..tables.formats import check_writable, open_writer
from ..tables.table import Table, plural
from .source import Source
from .terminal import say
from .totals import Totals


class Destinations(NamedTuple):
    out: Path | None
    opinions: Path | None
    mentions: Path | None
    report: Path | None
    findings: Path | None
    themes: Path | None

    @property
    def paths(self) -> list[Path]:
        return [path for path in self if path is not None]

    @property
    def need_findings(self) -> bool:
        return bool(self.report or self.findings)

    def check(self, inputs: Iterable[Path]) -> None:
        if not self.paths:
            raise InputError("Say what to write, such as --out result.csv --report report.html.")
        check_destinations(self.paths, inputs)
        for table in filter(None, (self.out, self.opinions, self.mentions)):
            check_writable(table)
        if self.report and self.report.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"The report is a web page, so end {self.report} in .html.")
        if self.findings and self.findings.suffix.lower() != ".json":
            raise InputError(f"Findings are written as JSON, so end {self.findings} in .json.")
        if self.themes and self.themes.suffix.lower() not in (".yml", ".yaml"):
            raise InputError(f"Themes are written as YAML, so end {self.themes} in .yml.")


def analyze_file(
    source: Source,
    destinations: Destinations,
    model: Model,
    *,
    themes: Path | None,
    by: list[str],
    workers: int | None,
    scheduler: str | None,
) -> None:
    paths = destinations.paths
    if by and not (destinations.need_findings or destinations.opinions or destinations.mentions):
        raise InputError("--by compares groups in the report. Add --report report.html.")
    given = read_themes(themes) if themes else None
    with source.open() as (table, texts):
        shown = ReportColumns(
            source.rating_column(table, texts),
            source.date_column(table),
            [table.position(name, "--by") for name in by],
            names_texts=len(texts) > 1,
        )
        model = model.with_languages(source.languages(table, texts))
        totals = Totals(shown.rating)
        workers = workers or gainful_workers(estimated_characters(table, texts))
        try:
            with (
                open_journal(paths[0], model.fingerprint) as journal,
                replacing_files(paths) as drafts,
                start_workers(model, workers, scheduler) as pool,
                closing(entries_of(table, texts)) as entries,
            ):
                marker = None
                if model.for_themes:
                    sample = sample_of(entries_of(table, texts))
                    analysed = totals.watch_sample(
                        analyse_entries(sample, pool, journal), len(sample)
                    )
                    marker = _find_themes(list(analysed), pool, given, for_report=model.for_report)
                if destinations.themes:
                    by_language, is_mixed = (
                        (marker.by_language, marker.is_mixed) if marker else ({}, False)
                    )
                    write_themes(by_language, drafts[destinations.themes], is_mixed=is_mixed)
                chunks = totals.watch(analyse_entries(entries, pool, journal, marker), table.n_rows)
                with closing(chunks):
                    _write(chunks, table, shown, marker, destinations, drafts, title=source.name)
                # Only findings use the ratings. The journal keeps the work for the next run.
                scale = shown.rating.scale if shown.rating and destinations.need_findings else None
                if doubt := source.doubt(scale, totals.agreement):
                    raise InputError(doubt)
        except (KeyboardInterrupt, OSError):
            if done := max(totals.rows, totals.sampled):
                say(f"Run the same command to resume after {plural(done, 'row')}.", stderr=True)
            raise
    totals.tell()
    if destinations.opinions or model.topics:
        totals.tell_missing_opinions()
    if marker:
        totals.tell_themes(marker, were_given=given is not None)
    for path in paths:
        say(f"Wrote {path}")


def _find_themes(
    sample: list[Chunk], pool: Workers, given: ThemesByLanguage | None, *, for_report: bool
) -> ThemeMarker | None:
    # None stands for the main language, which a file with no reviews has too.
    languages = {None, *(given or ()), *(x.language for chunk in sample for x in chunk.results)}
    if bases := pool.submit(partial(theme_bases, languages=languages))():
        return ThemeMarker(sample, bases, given, for_report=for_report)
    cause = "Themes need a bundled language, and a model with the labels positive and negative."
    if given is not None:
        raise InputError(f"{cause} Name another --model, or leave out --themes.")
    say(f"{cause} This one gives none.", "yellow")
    return None


def _write(
    chunks: Iterable[Chunk],
    table: Table,
    shown: ReportColumns,
    marker: ThemeMarker | None,
    destinations: Destinations,
    drafts: dict[Path, Path],
    *,
    title: str,
) -> None:
    outputs: list[tuple[Path | None, ReviewOutput | DetailOutput]] = [
        (destinations.out, ReviewOutput(table)),
        (destinations.opinions, OpinionOutput(table, shown.positions)),
        (destinations.mentions, MentionOutput(table, shown.positions)),
    ]
    with ExitStack() as stack:
        writers = [
            (output, stack.enter_context(open_writer(drafts[path], output.layout, named=path)))
            for path, output in outputs
            if path is not None
        ]
        by = [table.columns[i] for i in shown.by]
        store = None
        if destinations.need_findings:
            scale = shown.rating.scale if shown.rating else None
            themes, languages = (marker.themes, marker.languages_by_theme) if marker else ((), {})
            store = stack.enter_context(open_store(themes, scale, by, languages))
        for chunk in chunks:
            for output, writer in writers:
                writer.write(output.rows(chunk, nested=writer.nested))
            if store:
                store.extend(shown.reviews(chunk))
        if store:
            findings = Findings(store)
            if destinations.findings:
                write_findings(drafts[destinations.findings], findings)
            if destinations.report:
                write_report(drafts[destinations.report], findings, store, title=title)
