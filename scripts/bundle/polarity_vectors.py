"""The words of the polarity network, and what pretrained models know of each."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import spacy
import srsly

import spacy_seqsent
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.syntax.merged import read_words
from spacy_seqsent.syntax.privacy import frequent
from spacy_seqsent.syntax.tokens import batches

from .polarity_texts import Text, opinion_lexicon
from .polarity_vocabulary import EnglishVocabulary, hashes
from .teachers import MPNET
from .word_encoding import encode_words, principal_columns, unit_rows

ENCODED_WIDTH = 160
# Punctuation, numbers and emoji have no pretrained vectors. Those this common in a sample get one.
MIN_SYMBOL_COUNT, SAMPLED = 5, 4


def pretrained_vectors(
    data: Path, work: Path, texts: Sequence[Text]
) -> tuple[np.ndarray, np.ndarray]:
    """The words' keys, and a row for each after one for unknown words. No name is among them.

    A row joins the opinion extractor's vector, a sentence encoder's, and the teacher's valence.
    """
    vocabulary = EnglishVocabulary(texts, opinion_lexicon(data))
    words = vocabulary.words
    index = KeyIndex(np.union1d(hashes(words), _symbols(texts[::SAMPLED])))
    static = spacy_seqsent.load().get_pipe("seqsent").opinions.learned.extractor.vectors
    row_of = {word: row for row, word in enumerate(static.words)}
    encoded = unit_rows(_encoded(work, words))
    columns = [
        static.table[[row_of.get(word, -1) for word in words]] / 2,
        principal_columns(unit_rows(encoded - encoded.mean(axis=0)), ENCODED_WIDTH),
        [[6 * vocabulary.taught.get(word, 0)] for word in words],
    ]
    joined = np.hstack(columns)
    table = np.zeros((len(index) + 1, joined.shape[1]), np.float32)
    table[index.find(hashes(words)) + 1] = joined
    return index.keys, table


def _symbols(texts: Sequence[Text]) -> np.ndarray:
    read = map(read_words, batches(spacy.blank("en").pipe(row.text for row in texts)))
    keys = np.concatenate([tokens.masked[~tokens.has_letters] for tokens in read])
    return frequent(keys, MIN_SYMBOL_COUNT)


def _encoded(work: Path, words: Sequence[str]) -> np.ndarray:
    path = work / "polarity_vectors.msgpack"
    known = srsly.read_msgpack(path) if path.exists() else {}
    if new := [word for word in words if word not in known]:
        known |= dict(zip(new, encode_words(MPNET, new).astype(np.float16), strict=True))
        srsly.write_msgpack(path, known)
    return np.array([known[word] for word in words], np.float32)
