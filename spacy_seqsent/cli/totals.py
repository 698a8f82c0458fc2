"""What the terminal is told while `analyze` runs, and when it ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Iterator

from ..batch.run import Chunk
from ..batch.themes import ThemeMarker
from ..columns.direction import Agreement
from ..report.rows import RatingColumn
from ..tables.table import plural
from ..themes.theme import COMPLAINT, PRAISE, REQUEST
from .terminal import by_language, progress_bar, say

_HEADINGS = {COMPLAINT: "Complaints", PRAISE: "Praise", REQUEST: "Requests"}
_SHOWN_THEMES = 10


def _with_progress(chunks: Iterable[Chunk], title: str, total: int) -> Iterator[Chunk]:
    with progress_bar() as bar:
        task = bar.add_task(title, total=total)
        for chunk in chunks:
            bar.advance(task, len(chunk.entries))
            yield chunk


class Totals:
    def __init__(self, rating: RatingColumn | None) -> None:
        self._rating = rating
        self.agreement = Agreement()
        self.rows = self.resumed = self.failed = self.damaged = self.blank = self.copies = 0
        self.first_failure = ""
        self.labels: Counter[str | None] = Counter()
        #: The rows with text, by language and by whether they were scored.
        self._languages: Counter[tuple[str | None, bool]] = Counter()
        self._with_opinions: set[str | None] = set()
        self.sampled = 0
        self._resumed_in_sample: set[int] = set()
        #: Reviews by theme and polarity.
        self._mentions: Counter[tuple[str, str]] = Counter()

    def watch_sample(self, chunks: Iterable[Chunk], total: int) -> Iterator[Chunk]:
        for chunk in _with_progress(chunks, "Finding themes", total):
            self.sampled += len(chunk.entries)
            if chunk.resumed:
                self._resumed_in_sample.update(entry.number for entry in chunk.entries)
            yield chunk

    def watch(self, chunks: Iterable[Chunk], total: int) -> Generator[Chunk, None, None]:
        for chunk in _with_progress(chunks, "Analysing", total):
            self._add(chunk)
            yield chunk

    def _add(self, chunk: Chunk) -> None:
        for entry, result in chunk.rows():
            self.resumed += chunk.resumed or entry.number in self._resumed_in_sample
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
            self._languages[result.language, result.label is not None] += 1
            if result.opinions:
                self._with_opinions.add(result.language)
            if entry.duplicate:
                self.copies += 1
                continue
            if self._rating:
                cell = entry.row.cells[self._rating.position]
                self.agreement.add(self._rating.scale.label(cell), result.score)
            self._mentions.update({(m.theme, m.polarity) for m in result.mentions})

    def tell(self) -> None:
        if self.resumed:
            say(f"Resumed: {plural(self.resumed, 'row')} came from the interrupted run")
        parts = [f"{n:,} {label}" for label, n in self.labels.most_common() if label]
        if self.blank:
            parts.append(f"{self.blank:,} blank")
        if self.labels[None]:
            parts.append(f"{self.labels[None]:,} unscored")
        say(
            f"Analysed {plural(self.rows, 'row')}: {', '.join([*parts, f'{self.failed:,} failed'])}"
        )
        self._tell_languages()
        if self.copies:
            say(f"Copies, which count once: {plural(self.copies, 'row')}. See seqsent_duplicate.")
        if self.labels[None] * 2 > self.labels.total():
            say(
                "Most texts are unscored. Check --text, or make a --model for their language with "
                "`seqsent train`.",
                "yellow",
            )
        if self.damaged:
            say(
                f"Bytes that did not decode show as U+FFFD in {plural(self.damaged, 'review')}. "
                "If whole words are lost, name the file's --encoding.",
                "yellow",
            )
        if self.failed:
            say(f"See seqsent_error. The first is {self.first_failure}", "yellow")

    @property
    def _scored(self) -> list[tuple[str, int]]:
        """By language, the commonest first."""
        ranked = self._languages.most_common()
        return [(code, n) for (code, is_scored), n in ranked if is_scored and code]

    def _tell_languages(self) -> None:
        scored = self._scored
        # Where other rows of a language were scored, the words are at fault and not the model.
        unscored = Counter[str | None]()
        for (code, is_scored), n in self._languages.items():
            if not is_scored:
                unscored[None if self._languages[code, True] else code] += n
        if [code for code, _ in scored] not in ([], ["en"]):
            say(f"Scored: {by_language(scored)}")
        if unscored:
            say(f"Unscored: {by_language(unscored.most_common())}")

    def tell_missing_opinions(self) -> None:
        if without := [x for x in self._scored if x[0] not in {"en", *self._with_opinions}]:
            say(
                f"No opinion was found in: {by_language(without)}. Outside English, opinions need "
                "a --model with a parser, such as es_core_news_md.",
                "yellow",
            )

    def tell_themes(self, marker: ThemeMarker, *, were_given: bool) -> None:
        themes = marker.themes
        kinds = {theme.name: theme.kind for theme in themes}
        others = {theme.name for theme in themes if theme.takes_other_requests}
        lists: dict[str, list[str]] = {kind: [] for kind in _HEADINGS}
        ranked = sorted(self._mentions.items(), key=lambda x: (x[0][0] in others, -x[1], x[0]))
        for (name, polarity), reviews in ranked:
            kind = kinds[name] or (PRAISE if polarity == "positive" else COMPLAINT)
            if name in others and not lists[kind]:
                lists[kind].append(f"in {plural(reviews)}, but none recurs enough to name")
            else:
                lists[kind].append(f"{name} ({reviews:,})")
        for kind, listed in lists.items():
            if listed:
                say(f"{_HEADINGS[kind]}: {', '.join(listed[:_SHOWN_THEMES])}")
        without = [(code, n) for code, n in self._scored if not marker.has_themes(code)]
        if ranked and without:
            reason = "No theme is worded for" if were_given else "No theme was found in"
            say(f"{reason}: {by_language(without)}")
        if not ranked:
            say("No review mentions these themes." if were_given else "No theme recurs enough.")
