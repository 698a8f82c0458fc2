"""`find_themes`."""

from collections.abc import Iterable, Iterator
from itertools import chain

from spacy.tokens import Doc

from ..syntax.identity import identity, is_long
from ..syntax.tokens import batches
from ..themes.corpus import StatementCorpus
from ..themes.description import described
from ..themes.discovery import discover
from ..themes.matching import ThemeMatcher
from ..themes.sampling import spread_sample
from ..themes.statements import Review
from ..themes.theme import Themes, commonest_first
from . import storage
from .bundled import theme_encoder
from .statements import language_of, statements_by_doc
from .threads import one_blas_thread


def find_themes(docs: Iterable[Doc]) -> Themes:
    """The complaints, praise and requests of Docs that a pipeline has read, commonest first.

    Copies of a review count once. Many Docs are sampled to find the themes, and all are counted.
    """
    stream = map(_checked, docs)
    first = next(stream, None)
    if first is None:
        return Themes()
    lang = first.lang_
    reviews = list(_reviews(first, stream))
    sample = spread_sample(reviews, lambda review: review.text)
    corpus = StatementCorpus(sample, theme_encoder(lang), lang)
    with one_blas_thread:
        themes = discover(corpus)
        if len(sample) < len(reviews):
            corpus = StatementCorpus(reviews, corpus.encoder, lang)
        return commonest_first(described(ThemeMatcher(themes, corpus.encoder, lang), corpus))


def _checked(doc: object) -> Doc:
    if not isinstance(doc, Doc):
        raise TypeError(
            f"find_themes takes Docs that a pipeline has read, not {type(doc).__name__}. Pass "
            "spacy_seqsent.load().pipe(texts)."
        )
    return doc


def _without_copies(docs: Iterable[Doc]) -> Iterator[Doc]:
    seen: set[str] = set()
    for doc in docs:
        if not is_long(text := doc.text):
            yield doc
        elif (key := identity(text)) not in seen:
            seen.add(key)
            yield doc


def _reviews(first: Doc, others: Iterable[Doc]) -> Iterator[Review]:
    for batch in batches(_without_copies(chain([first], others))):
        found = statements_by_doc(batch, theme_encoder(language_of([first, *batch])))
        for doc, statements in zip(batch, found, strict=True):
            if statements:
                text = doc.text
                opinions = storage.results(doc).get("opinions") or ()
                topics = [text[slice(*topic)] for topic, *_ in opinions if topic]
                yield Review(text, statements, topics)
