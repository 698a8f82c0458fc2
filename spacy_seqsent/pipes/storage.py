"""Results on a Doc, in forms that survive `DocBin`, `Doc.copy` and `n_process`.

They live in the attrs of one empty span group, as character offsets: token indices go wrong when a
later pipe merges tokens.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, SpanGroup

from ..syntax.analysis import Analysis, MatchPositions, OpinionOffsets, OwnWord
from ..syntax.merged import read_words
from .offsets import OFFSET, clause_spans, token_indices, token_starts

GROUP = "seqsent"
FORMAT = 1
PROBABILITY = np.dtype("<f4")
_SPAN_FIELDS = ("topic", "opinion", "negation")


def results(doc: Doc) -> dict[str, Any]:
    """What our pipes have stored on the Doc; empty if none has run."""
    group = doc.spans.data.get(GROUP)
    stored = {} if group is None else group.attrs
    if stored.get("format", FORMAT) != FORMAT:
        raise ValueError(
            f"This Doc holds spacy-seqsent results in format {stored['format']}, and this release "
            f"reads format {FORMAT}. Upgrade spacy-seqsent."
        )
    return stored


def writable_results(doc: Doc) -> dict[str, Any]:
    groups = doc.spans.data
    group = groups.get(GROUP)
    if group is None:
        group = groups[GROUP] = SpanGroup(doc, name=GROUP)
    elif len(group):
        raise ValueError(
            f"doc.spans[{GROUP!r}] holds another pipe's spans, and spacy-seqsent keeps its results "
            "there. Change that pipe's spans_key."
        )
    group.attrs.setdefault("format", FORMAT)
    return group.attrs


def split_by_doc(rows: np.ndarray, doc_of_row: np.ndarray, n_docs: int) -> list[bytes]:
    """Each Doc's rows as bytes. The rows must be grouped by Doc, in order."""
    data = rows.tobytes()
    if n_docs == 1:
        return [data]
    row_size = len(data) // max(len(rows), 1)
    ends = (doc_of_row.searchsorted(np.arange(n_docs + 1)) * row_size).tolist()
    return [data[ends[i] : ends[i + 1]] for i in range(n_docs)]


def write_clauses(docs: Sequence[Doc], analysis: Analysis, spans_key: str | None) -> None:
    """With a key, also copies them to a span group, which spaCy never moves after a merge."""
    tokens, starts = analysis.tokens, analysis.starts_clause
    assert starts is not None
    if tokens.sentence_offsets is None:
        owners, edges = tokens.doc[starts], tokens.start_char[starts]
    else:
        # Every token is in a clause, so one that was not read needs the cuts around it.
        inner = starts & ~tokens.starts_sentence
        cuts = tokens.doc[inner] << 32 | tokens.start_char[inner]
        owners, edges = np.divmod(np.union1d(tokens.sentence_offsets, cuts), 1 << 32)
    packed = split_by_doc(edges.astype(OFFSET), owners, len(docs))
    for doc, offsets in zip(docs, packed, strict=True):
        if spans_key is not None and not _is_free_for_clauses(doc, spans_key):
            raise ValueError(
                f"doc.spans[{spans_key!r}] is in use by another pipe. Give the clauses a key of "
                "their own with the setting 'spans_key'."
            )
        stored = writable_results(doc)
        stored["clauses"] = offsets
        if "spans_key" in stored:
            doc.spans.pop(stored.pop("spans_key"), None)
        if spans_key is not None:
            stored["spans_key"], doc.spans[spans_key] = spans_key, clause_spans(doc, offsets)


def _is_free_for_clauses(doc: Doc, key: str) -> bool:
    if key == GROUP:
        return False
    spans = doc.spans.get(key, ())
    if not len(spans) or results(doc).get("spans_key") == key:
        return True
    # Doc.from_docs and Doc.from_json keep both our groups, but drop the record that they are ours.
    covers_doc = [0, *(span.end for span in spans)] == [*(span.start for span in spans), len(doc)]
    return GROUP in doc.spans and covers_doc and not any(span.label for span in spans)


def write_matches(docs: Sequence[Doc], analysis: Analysis) -> None:
    """Stores where each word ends too, so that a pattern can be read after tokens are merged."""
    assert analysis.matches is not None
    tokens, positions = analysis.tokens, analysis.matches.positions
    starts = np.where(positions < 0, -1, tokens.start_char[positions])
    offsets = np.concatenate([starts, tokens.end_char[positions]], axis=1).astype(OFFSET)
    packed = split_by_doc(offsets, tokens.doc[positions[:, 0]], len(docs))
    for doc, data in zip(docs, packed, strict=True):
        writable_results(doc)["subsequences"] = (positions.shape[1], data)


def read_match_offsets(doc: Doc) -> np.ndarray:
    """Shape (matches, 2, width): the starts of each match's words, padded with -1, then ends."""
    width, data = results(doc)["subsequences"]
    return np.frombuffer(data, OFFSET).reshape(-1, 2, width)


def write_opinions(docs: Sequence[Doc], analysis: Analysis) -> None:
    """`analysis.opinions` of None is stored too: it means that the Doc had no parse."""
    tokens = analysis.tokens
    rows: list[Any] = [None if analysis.opinions is None and len(doc) else [] for doc in docs]
    if analysis.opinions:
        start, end, owner = tokens.start_char.item, tokens.end_char.item, tokens.doc.item
        for topic, opinion, relation, polarity, score, cue, *rest in analysis.opinions:
            rows[owner(opinion[0])].append(
                (
                    topic and (start(topic[0]), end(topic[1] - 1)),
                    (start(opinion[0]), end(opinion[1] - 1)),
                    relation,
                    polarity,
                    score,
                    cue and (start(cue[0]), end(cue[1] - 1)),
                    *rest,
                )
            )
    for doc, stored in zip(docs, rows, strict=True):
        own = writable_results(doc)
        own["opinions"] = stored
        own.pop("own_words", None)
        own.pop("unsigned_opinions", None)
    for first, last, sign in analysis.own_words:
        row = (tokens.start_char.item(first), tokens.start_char.item(last - 1), sign)
        results(docs[tokens.doc[first]]).setdefault("own_words", []).append(row)


def write_provisional_opinions(docs: Sequence[Doc], analysis: Analysis) -> None:
    """Keeps the stored, unsigned opinions aside, for a later polarity pipe to start from."""
    unsigned = [results(doc)["opinions"] for doc in docs]
    write_opinions(docs, analysis)
    for doc, rows in zip(docs, unsigned, strict=True):
        if rows:
            results(doc)["unsigned_opinions"] = rows


def read_opinions(doc: Doc) -> list[OpinionOffsets]:
    """The stored opinions, with spans as the Doc's tokens."""
    return place_opinions(results(doc)["opinions"], token_starts(doc), 0)


def place_opinions(rows: list[tuple], starts: np.ndarray, first: int) -> list[OpinionOffsets]:
    """With spans as positions of the tokens with these starts, counted from `first`."""
    opinions = [OpinionOffsets(*row) for row in rows]
    spans = [getattr(opinion, field) or (0, 1) for opinion in opinions for field in _SPAN_FIELDS]
    offsets = np.array(spans, OFFSET).reshape(-1, len(_SPAN_FIELDS), 2) - (0, 1)
    edges = np.add(token_indices(starts, offsets), (first, first + 1)).tolist()
    return [
        opinion._replace(
            topic=opinion.topic and tuple(topic),
            opinion=tuple(words),
            negation=opinion.negation and tuple(cue),
        )
        for opinion, (topic, words, cue) in zip(opinions, edges, strict=True)
    ]


@cache
def clause_record(n_labels: int) -> np.dtype:
    """Each clause's probabilities, beside those of its sentence."""
    return np.dtype(
        [
            ("clause_start", OFFSET),
            ("sentence_start", OFFSET),
            ("clause", PROBABILITY, n_labels),
            ("sentence", PROBABILITY, n_labels),
            ("noncommittal", bool),
        ]
    )


def write_scores(docs: Sequence[Doc], analysis: Analysis, cats: Sequence[str]) -> None:
    tokens, scores, starts = analysis.tokens, analysis.scores, analysis.starts_clause
    assert scores is not None
    labels, sentence = tuple(scores.labels), tokens.sentence[starts]
    records = np.empty(len(sentence), clause_record(len(labels)))
    records["clause_start"] = tokens.start_char[starts]
    records["sentence_start"] = tokens.start_char[tokens.starts_sentence][sentence]
    records["clause"], records["sentence"] = scores.clauses, scores.sentences[sentence]
    records["noncommittal"] = scores.noncommittal
    packed = split_by_doc(records, tokens.doc[starts], len(docs))
    ratings = [None] * len(docs) if scores.stars is None else scores.stars.tolist()
    rows = zip(docs, scores.docs.tolist(), scores.scorable.tolist(), packed, ratings, strict=True)
    for doc, row, scorable, clauses, stars in rows:
        stored = writable_results(doc)
        stored["stars"] = stars if scorable else None
        stored["cats"] = sorted({*stored["cats"], *cats}) if "cats" in stored else cats
        stored["polarity"] = (labels, tuple(row) if scorable else (), clauses, len(doc))
    for owner, offset in tokens.sign_offs.items():
        writable_results(docs[owner])["sign_off"] = offset


class StoredPolarity(NamedTuple):
    labels: Sequence[str]
    # Empty where the text cannot be scored.
    probabilities: Sequence[float]
    # The bytes of one `clause_record` per clause.
    clauses: bytes
    n_tokens: int


def read_clause_records(doc: Doc) -> np.ndarray:
    stored = StoredPolarity(*results(doc)["polarity"])
    return np.frombuffer(stored.clauses, clause_record(len(stored.labels)))


def read_analysis(docs: Sequence[Doc], fields: Sequence[str]) -> Analysis:
    """The batch with those of `fields` that earlier pipes stored on every one of its Docs."""
    analysis = Analysis(tokens := read_words(docs))
    if not fields:
        return analysis
    stored = [results(doc) for doc in docs]
    found = {field for field in fields if all(row.get(field) is not None for row in stored)}
    placed = [
        (doc, row, tokens.start_char[first:end], first)
        for doc, row, (first, end) in zip(
            docs, stored, pairwise(tokens.bounds.tolist()), strict=True
        )
    ]
    for _, row, starts, first in placed if "opinions" in fields else ():
        for *offsets, sign in row.get("own_words", ()):
            start, last = (first + token_indices(starts, np.array(offsets))).tolist()
            analysis.own_words.append(OwnWord(start, last + 1, sign))
    if "clauses" in found:
        is_start = analysis.starts_clause = tokens.starts_sentence.copy()
        for _, row, starts, first in placed:
            # A clause may open with tokens that are not read, or have no others.
            ends = tokens.end_char[first : first + len(starts)]
            opening = ends.searchsorted(np.frombuffer(row["clauses"], OFFSET), side="right")
            is_start[first + opening[opening < len(starts)]] = True
    if "subsequences" in found:
        parts = [
            token_indices(starts, read_match_offsets(doc)[:, 0]) for doc, _, starts, _ in placed
        ]
        positions = np.full((sum(map(len, parts)), max(part.shape[1] for part in parts)), -1)
        row_index = 0
        for part, (*_, first) in zip(parts, placed, strict=True):
            rows = slice(row_index, row_index := row_index + len(part))
            positions[rows, : part.shape[1]] = np.where(part < 0, -1, part + first)
        analysis.matches = MatchPositions(positions)
    if "opinions" in found:
        analysis.opinions = []
        for _, row, starts, first in placed:
            opinions = row.get("unsigned_opinions", row["opinions"])
            analysis.opinions += place_opinions(opinions, starts, first)
    return analysis
