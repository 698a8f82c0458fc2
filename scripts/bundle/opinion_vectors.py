"""The extractor's word vectors: two pretrained sets, joined and reduced."""

from collections import Counter
from pathlib import Path

import numpy as np
import spacy
import srsly

from spacy_seqsent.lang import get_table
from spacy_seqsent.opinions.extractor.vectors import STEP, WordVectors
from spacy_seqsent.opinions.lexicon import WEAK, Lexicon
from spacy_seqsent.syntax.words import get_words

from . import parser_texts
from .opinion_texts import passages
from .teachers import E5
from .word_encoding import encode_words, principal_columns, unit_rows

WIDTH, COMMON_WORDS = 96, 26_000
# A rarer word gets a vector if it occurs twice in these shares of these sources.
_SOURCES = {
    parser_texts.film_reviews: 1.0,
    parser_texts.restaurant_reviews: 1.0,
    parser_texts.product_reviews: 0.35,
    parser_texts.fragments: 0.3,
}


def word_vectors(data: Path, work: Path, lexicon: Lexicon) -> WordVectors:
    path = work / "opinion_vectors.msgpack"
    if not path.exists():
        srsly.write_msgpack(path, _build(data, lexicon).to_state())
    return WordVectors.from_state(srsly.read_msgpack(path))


def _build(data: Path, lexicon: Lexicon) -> WordVectors:
    static = spacy.load("en_core_web_md", enable=[])
    words = _vocabulary(static, passages(data, _SOURCES), lexicon)
    parts = [np.array([static.vocab.get_vector(word) for word in words]), encode_words(E5, words)]
    joined = np.hstack([unit_rows(unit_rows(part) - unit_rows(part).mean(0)) for part in parts])
    reduced = principal_columns(joined, WIDTH - 2)
    # Antonyms have like vectors, so two columns estimate a word's polarity and whether it has one.
    scores = np.array([lexicon.opinions.get(word) or 0.0 for word in words])
    is_opinion = abs(scores) > WEAK
    subjectivity = joined @ _ridge(joined, is_opinion - is_opinion.mean())
    valence = joined @ _ridge(joined[is_opinion], np.sign(scores[is_opinion]))
    estimates = [2 * column / column.std() for column in (subjectivity, valence)]
    table = np.column_stack([reduced, *estimates])
    return WordVectors(words, np.rint(np.vstack([table, np.zeros(WIDTH)]) / STEP).astype(np.int8))


def _vocabulary(static: spacy.Language, texts: list[str], lexicon: Lexicon) -> list[str]:
    # The vectors' keys are in order of frequency.
    known = (static.vocab.strings[key] for key in static.vocab.vectors.key2row)
    common = [word for word in known if word.isascii() and word.isalpha() and word.islower()]
    counts = Counter(token.lower_ for doc in static.tokenizer.pipe(texts) for token in doc)
    words = {*common[:COMMON_WORDS], *(word for word, count in counts.items() if count > 1)}
    words.update(lexicon.opinions)
    normalise = get_words(get_table("en")).normalise
    return sorted(
        word
        for word in words
        if static.vocab.has_vector(word) and normalise(word).split() == [word]
    )


def _ridge(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return np.linalg.solve(inputs.T @ inputs + 3 * np.eye(inputs.shape[1]), inputs.T @ targets)
