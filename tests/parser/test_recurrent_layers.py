from itertools import accumulate, pairwise

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.special import expit

from spacy_seqsent.parser.recurrent import BiLSTM


def textbook_lstm(weights, vectors):
    state = cell = np.zeros(weights.shape[-1])
    states = []
    for vector in vectors:
        opening, keeping, showing, candidate = np.concatenate([vector, state, [1]]) @ weights
        cell = expit(keeping) * cell + expit(opening) * np.tanh(candidate)
        state = expit(showing) * np.tanh(cell)
        states.append(state)
    return np.array(states)


@given(st.lists(st.integers(1, 9), min_size=1, max_size=6))
@example([3, 1, 2] * 200)
def test_segments_read_together_get_the_states_that_each_gets_alone(lengths):
    rng = np.random.default_rng(0)
    layers = [rng.normal(size=(4, 2, n + 3 + 1, 3)).astype(np.float32) for n in (5, 6)]
    vectors, ids = rng.normal(size=(9, 5)).astype(np.float32), rng.integers(9, size=sum(lengths))
    bounds = [0, *accumulate(lengths)]
    found = BiLSTM(layers)(vectors, ids, np.array(bounds))
    for start, end in pairwise(bounds):
        states = vectors[ids[start:end]]
        for layer in layers:
            backward = textbook_lstm(layer[:, 1], states[::-1])[::-1]
            states = np.hstack([textbook_lstm(layer[:, 0], states), backward])
        np.testing.assert_allclose(found[start:end, :-1], states, atol=1e-4)


def test_saturated_gates_are_as_precise_as_others():
    rng = np.random.default_rng(0)
    layer = rng.normal(size=(4, 2, 1 + 3 + 1, 3)).astype(np.float32)
    vectors = np.geomspace(1e-3, 1e30, 400, dtype=np.float32)[:, None]
    found = BiLSTM([layer])(vectors, np.arange(400), np.arange(401))
    expected = [textbook_lstm(layer[:, 0], [vector])[0] for vector in vectors]
    np.testing.assert_allclose(found[:, :3], expected, atol=1e-6)
