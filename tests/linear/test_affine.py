import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.linear.affine import affine


# 149 columns take tiles of every width, and 13 rows end with a short tile.
@given(st.integers(0, 13), st.integers(1, 3), st.integers(1, 9), st.integers(1, 149))
def test_a_layer_is_the_matrix_product_and_the_same_in_any_batch(size, n_sources, width, n_outputs):
    rng = np.random.default_rng(0)
    inputs, weights = rng.normal(size=(7, width)), rng.normal(size=(n_sources * width, n_outputs))
    bias, table = rng.normal(size=n_outputs), rng.normal(size=(5, n_outputs))
    sources, rows = rng.integers(7, size=(size, n_sources)), rng.integers(5, size=(size, 2))
    found = affine(inputs, weights, bias, sources, table, rows)
    read = inputs[sources].reshape(size, len(weights))
    np.testing.assert_allclose(found, read @ weights + bias + table[rows].sum(axis=1), atol=1e-4)
    alone = affine(inputs, weights, bias, sources[-1:], table, rows[-1:])
    assert np.array_equal(alone, found[-1:])


@pytest.mark.parametrize("n_weights, n_biases", [(4, 2), (3, 1)])
def test_weights_that_do_not_fit_are_refused(n_weights, n_biases):
    with pytest.raises(ValueError, match="do not fit"):
        affine(np.ones((2, 3)), np.ones((n_weights, 2)), np.ones(n_biases))
