import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_matrix
from sklearn.metrics import mutual_info_score
from sklearn.metrics.pairwise import cosine_similarity

from spacy_seqsent.linear.presence import Entries, row_sums
from spacy_seqsent.papers.ranking import information_gain

LABELS = np.array([0, 0, 0, 0, 1, 1, 1, 1])
# Everywhere; in one text; in all of one label and one more; in most of one label; nowhere.
FEATURES = csr_matrix(
    np.array([[1] * 8, [1] + [0] * 7, [1] * 5 + [0] * 3, [0] * 6 + [1] * 2, [0] * 8], float).T
)


def make(name, **settings):
    return spacy.registry.get("misc", f"spacy_seqsent.{name}.v1")(**settings)


def kept(name, columns=None, **settings):
    return make(name, **settings)(FEATURES, LABELS, columns or {}).nonzero()[0].tolist()


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 2)), min_size=1))
def test_information_gain_agrees_with_scikit_learn(rows):
    present, labels = np.array(rows).T
    counts, sizes = np.bincount(labels, present, 3), np.bincount(labels, minlength=3)
    [gain] = information_gain(counts[None], sizes)
    assert gain == pytest.approx(mutual_info_score(present, labels), abs=1e-9)


def test_information_gain_favours_common_features_and_mutual_information_rare_ones():
    assert kept("InformationGainSelector", count=2) == [2, 3]
    assert kept("MutualInformationSelector", count=2) == [1, 3]
    assert kept("InformationGainSelector", count=99) == [0, 1, 2, 3]


def test_edg_keeps_only_topic_related_features():
    assert kept("EdgSelector", {"topic-related": np.array([0, 1])}, count=1) == [1]
    with pytest.raises(ValueError, match="'features' gives only: unigram"):
        kept("EdgSelector", {"unigram": np.arange(5)})


@pytest.mark.parametrize("k", [1, 7, 100])
def test_a_label_s_terms_add_up_to_its_neighbours_similarities(k):
    rng = np.random.default_rng(0)
    texts, queries = (rng.random((n, 12)) * (rng.random((n, 12)) < 0.7) for n in (40, 9))
    queries /= np.linalg.norm(queries, axis=1, keepdims=True)
    labels = np.arange(40) % 3
    fitted = make("NearestNeighbours").fit(csr_matrix(texts), labels, k)
    weights = make("NeighbourWeights")(fitted.state())

    columns, rows = queries.T.nonzero()
    logits = row_sums(rows, weights.weigh(Entries(rows, columns, queries[rows, columns], 9)), 9)
    for found, similarity in zip(logits.T, cosine_similarity(queries, texts), strict=True):
        nearest = np.argsort(-similarity)[:k]
        expected = np.bincount(labels[nearest], similarity[nearest], 3) / len(nearest)
        assert found == pytest.approx(expected, abs=1e-6)
