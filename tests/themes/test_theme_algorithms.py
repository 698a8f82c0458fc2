import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

from spacy_seqsent.networks.windows import PooledWindows, WordRuns
from spacy_seqsent.themes import sampling
from spacy_seqsent.themes.encoder import unit_rows
from spacy_seqsent.themes.grouping import merge_similar

WORDS = "the soup was cold and but , . ! ? \n please add slow rude 12 😡 <br /> i wish".split(" ")


@given(st.integers(0, 1000), st.integers(2, 40), st.floats(0.1, 0.9))
def test_vectors_are_grouped_as_by_scipys_average_linkage(seed, size, threshold):
    vectors = unit_rows(np.random.default_rng(seed).normal(size=(size, 4)))
    theirs = fcluster(linkage(vectors, "average", "cosine"), 1 - threshold, "distance")
    ours = merge_similar(vectors, np.ones(size), threshold)
    assert ((ours[:, None] == ours) == (theirs[:, None] == theirs)).all()


@given(st.lists(st.text("abc", max_size=6), max_size=60), st.randoms())
def test_the_sample_is_bounded_and_the_same_in_any_order(texts, random):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sampling, "MOST_REVIEWS", 12)
        patch.setattr(sampling, "MOST_CHARS", 60)
        sample = sampling.spread_sample(texts, str)
        assert len(sample) <= 12 and sum(map(len, sample)) <= 60
        assert sampling.spread_sample(random.sample(texts, len(texts)), str) == sample


def test_the_sample_spreads_over_the_whole_stream():
    sample = sampling.spread_sample(range(100_000), "review {}".format)
    assert np.bincount(np.array(sample) // 10_000) == pytest.approx([1000] * 10, rel=0.15)


@pytest.fixture(scope="module")
def nlp(marking):
    return marking({"food": [], "service": [], "others": {"kind": "request"}})


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=50).map(" ".join), max_size=5))
def test_mentions_never_overlap_or_depend_on_the_batch(nlp, texts):
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        found = doc._.seqsent.themes
        assert repr(found) == repr(nlp(text)._.seqsent.themes)
        edges = [edge for mention in found for edge in (mention.span.start, mention.span.end)]
        assert edges == sorted(edges) and all(len(mention.span) for mention in found)


@given(st.integers(0, 1000), st.lists(st.integers(1, 4), min_size=1, max_size=4))
def test_pooled_windows_and_their_gradient(seed, lengths):
    rng = np.random.default_rng(seed)
    vectors, weights, bias = (rng.normal(size=shape) for shape in [(sum(lengths), 3), (3, 6), 2])
    rows, direction = rng.permutation(len(vectors)), rng.normal(size=(len(lengths), 7))

    def plainly(vectors, weights, bias):
        pooled = []
        for words in np.split(vectors[rows], np.cumsum(lengths)[:-1]):
            parts = np.pad(words @ weights, [(1, 1), (0, 0)])
            states = np.maximum(parts[:-2, :2] + parts[1:-1, 2:4] + parts[2:, 4:] + bias, 0)
            pooled.append([*words.mean(0), *states.mean(0), *states.max(0)])
        return np.array(pooled)

    layer = PooledWindows(3, 2)
    layer.set_param("W", weights.astype("f"))
    layer.set_param("b", bias.astype("f"))
    runs = WordRuns(vectors.astype("f"), rows, np.array(lengths))
    pooled, backprop = layer.begin_update(runs)
    assert pooled == pytest.approx(plainly(vectors, weights, bias), abs=1e-4)
    assert (layer.predict(runs) == pooled).all()

    gradients = [backprop(direction.astype("f")), layer.get_grad("W"), layer.get_grad("b")]
    steps = [1e-7 * rng.normal(size=gradient.shape) for gradient in gradients]
    moved = plainly(*map(np.add, (vectors, weights, bias), steps)) - plainly(vectors, weights, bias)
    expected = sum((gradient * step).sum() for gradient, step in zip(gradients, steps, strict=True))
    assert (moved * direction).sum() == pytest.approx(expected, abs=1e-10)
