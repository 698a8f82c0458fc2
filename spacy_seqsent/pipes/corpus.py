"""From labelled Docs or texts to the `Corpus` that the steps learn from."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..polarity.language import is_foreign
from ..syntax.analysis import Analysis, Corpus, in_turn
from ..syntax.merged import read_words
from ..syntax.tokens import batches, is_parsed

LabelledDocs = Iterable[tuple[Doc, str | None]]
_PARSE_BATCH = 256
# Our steps read tags and parses only, and these pipes are a large part of the cost.
_UNUSED_FACTORIES = {"ner", "lemmatizer", "entity_linker", "textcat", "textcat_multilabel"}


def label_of(doc: Doc) -> str | None:
    """The gold label in `doc.cats`: the one with the highest value."""
    label = max(doc.cats, key=doc.cats.__getitem__, default=None)
    return label if label is not None and doc.cats[label] > 0 else None


def parse_missing(
    nlp: Language, examples: Iterable[tuple[str | Doc, str | None]], before: str
) -> Iterator[tuple[Doc, str | None]]:
    """Run the pipes that stand before the pipe `before` over whatever has no parse yet.

    They are taken from `nlp.components`, because `spacy train` disables frozen pipes.
    """
    upstream = [
        pipe
        for name, pipe in takewhile(lambda named: named[0] != before, nlp.components)
        if (factory := nlp.get_pipe_meta(name).factory) not in _UNUSED_FACTORIES
        and factory not in {"seqsent_clauses", "seqsent_subsequences", "seqsent_opinions"}
        and (name not in nlp.disabled or name in nlp.config["training"]["frozen_components"])
    ]
    for batch in minibatch(examples, _PARSE_BATCH):
        docs = [nlp.make_doc(text) if isinstance(text, str) else text for text, _ in batch]
        missing = [i for i, doc in enumerate(docs) if upstream and not is_parsed(doc)]
        stream: Iterable[Doc] = [
            docs[i].copy() if docs[i] is batch[i][0] else docs[i] for i in missing
        ]
        for pipe in upstream:
            stream = pipe.pipe(stream) if hasattr(pipe, "pipe") else map(pipe, stream)
        for i, doc in zip(missing, stream, strict=True):
            docs[i] = doc
        yield from zip(docs, (label for _, label in batch), strict=True)


def read_corpus(read: Callable[[], LabelledDocs]) -> Corpus:
    """Docs are let go as they are read: only their arrays stay in memory."""
    labels: list[str | None] = []
    span_keys: set[str] = set()

    def docs_noting_labels() -> Iterator[Doc]:
        for doc, label in read():
            labels.append(label)
            span_keys.update(doc.spans)
            yield doc

    analyses = [Analysis(read_words(docs)) for docs in batches(docs_noting_labels())]
    if not labels:
        raise ValueError("There is nothing to train on: the corpus has no examples.")
    n_foreign = sum(int(is_foreign(analysis.tokens).sum()) for analysis in in_turn(analyses))
    if n_foreign * 2 > len(labels):
        raise ValueError(
            f"{n_foreign:,} of the {len(labels):,} training texts are not in the pipeline's "
            f"language, {analyses[0].tokens.table.code!r}. Start from a pipeline for their "
            "language, which spacy_seqsent.load(CODE) gives."
        )
    return Corpus(analyses, labels, lambda: (doc for doc, _ in read()), frozenset(span_keys))
