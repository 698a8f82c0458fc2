import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.util import registry

import spacy_seqsent
from spacy_seqsent.networks.layers import Embedding, random_recurrent
from spacy_seqsent.pipes import storage
from spacy_seqsent.polarity.model import PolarityModel
from spacy_seqsent.polarity.network.architecture import SpanBatch, random_weights
from spacy_seqsent.polarity.network.reading import SCOPES, VECTOR_STEP
from spacy_seqsent.polarity.network.training import span_batch
from spacy_seqsent.polarity.targets.architecture import starting_weights
from spacy_seqsent.polarity.targets.inputs import N_SCORES, TIE_SIZES, Passage
from spacy_seqsent.polarity.targets.model import pooled

lengths = st.lists(st.integers(1, 6), min_size=2, max_size=4)
build_polarity_network = registry.architectures.get("spacy_seqsent.PolarityNetwork.v1")
build_target_network = registry.architectures.get("spacy_seqsent.TargetNetwork.v1")


def check_gradients(model, inputs, rng):
    """A small step along each weight's gradient, or in any direction, moves the output as said."""
    outputs, backprop = model.begin_update(inputs)
    pull = rng.normal(size=outputs.shape).astype(np.float32)
    backprop(pull)
    for layer in model.walk():
        for name in layer.param_names:
            weights, gradient = layer.get_param(name), layer.get_grad(name)
            for direction in (gradient, rng.normal(size=weights.shape)):
                step = (0.02 * direction / (np.linalg.norm(direction) + 1e-12)).astype(np.float32)
                ends = []
                for moved in (weights + step, weights - step, weights):
                    layer.set_param(name, moved)
                    ends.append((model.predict(inputs) * pull).sum())
                expected = pytest.approx((gradient * step).sum(), rel=0.02, abs=5e-6)
                assert (ends[0] - ends[1]) / 2 == expected, (layer.name, name)


@settings(max_examples=8)
@given(lengths, st.integers(0, 1000))
def test_the_gradients_of_the_polarity_network(sentences, seed):
    rng, size = np.random.default_rng(seed), sum(sentences) + 2
    embedding = Embedding(rng.normal(size=(9, 5)), rng.normal(size=(5, 4)), np.arange(5))
    weights = {name: 2 * part for name, part in random_weights(4, 3, 5, rng).items()}
    words, marks = rng.integers(0, 9, size), rng.integers(0, len(SCOPES), size)
    # Two texts, and two spans that overlap.
    parts = ([*sentences, 2], [len(sentences), 1], [0, 1], [2, size - 1])
    batch = SpanBatch(words, marks, *map(np.array, parts))
    check_gradients(build_polarity_network(embedding, weights), batch, rng)


@settings(max_examples=8)
@given(lengths, st.integers(0, 1000))
def test_the_gradients_of_the_target_network(sizes, seed):
    rng = np.random.default_rng(seed)
    weights = starting_weights(random_recurrent(4 + SCOPES.shape[1], 3, rng), 2, 3, rng)
    passages = [
        Passage(
            np.arange(size),
            rng.integers(0, 9, size),
            rng.choice(SCOPES, size),
            rng.integers(0, TIE_SIZES.sum(), (size, len(TIE_SIZES))),
            rng.random((size, N_SCORES), np.float32),
        )
        for size in sizes
    ]
    vectors = rng.integers(-40, 40, (9, 4), np.int8)
    check_gradients(pooled(build_target_network(vectors, weights)), passages, rng)


def test_training_and_prediction_compute_the_same_network(nlp_load):
    texts = [
        "Not bad. The lid leaks, but I love it. Buy it!",
        "Dull " * 70,
        "I wish it were longer.",
    ]
    analysis = storage.read_analysis(list(nlp_load.pipe(texts)), ())
    network = nlp_load.get_pipe("seqsent").polarity.learned.blocks[0].network
    embedding = Embedding(network.state["vectors"] * VECTOR_STEP, None, np.zeros(0, int))
    batch = span_batch(analysis, network.rows(analysis), np.array([[3, 6]]))
    trained = build_polarity_network(embedding, network.state).predict(batch)
    read, tokens = network.read(analysis), analysis.tokens
    by_text = np.add.reduceat(read.text_terms(tokens.doc), tokens.bounds[:-1], axis=1).T
    span = read.span_terms(np.zeros(3, int), np.arange(3, 6)).sum(axis=1)
    texts, ratings, spans = np.split(trained, [3, 6])
    expected = np.vstack([texts, spans]) * read.span_say
    assert np.vstack([by_text, span]) == pytest.approx(expected, abs=0.1)
    assert read.ratings == pytest.approx(ratings[:, -1], abs=0.1)


def test_a_network_that_reads_whole_texts_still_opens(nlp_load):
    """Such a one had a say in a text's score from 10 tokens on, and none in a clause's."""
    state = nlp_load.get_pipe("seqsent").polarity.learned.state()
    del state["blocks"][0]["network"]
    earlier = {
        "words": np.zeros(0, np.uint64),
        "vectors": np.zeros((1, 2), np.int8),
        "layer": np.zeros((4, 2, 5, 2), np.float16),
        "output": np.eye(5, 4, -4, np.float16) * 4,
        "say": 0.5,
    }
    texts = ["It is fine.", "It is fine " * 7]
    analysis = storage.read_analysis(list(nlp_load.pipe(texts)), ())
    plain = PolarityModel.from_state(state)
    state["blocks"][0]["context"] = earlier
    model = PolarityModel.from_state(PolarityModel.from_state(state).state())
    short, long = plain.doc_logits([analysis]).T
    expected = [short, (long + plain.bias + [4, 0, 0]) / 2]
    assert pytest.approx(np.array(expected)) == model.doc_logits([analysis]).T
    assert model.predict(analysis).clauses == pytest.approx(plain.predict(analysis).clauses)


def test_the_network_learns_labelled_texts_only_when_asked(reviews):
    def network(**settings):
        nlp = spacy_seqsent.fit(spacy_seqsent.load(config={"polarity": settings}), reviews)
        [found] = [b.network for b in nlp.get_pipe("seqsent").polarity.learned.blocks if b.network]
        return found.state

    bundled, tuned = network(), network(tune_network=True, epochs=1)
    assert not np.array_equal(bundled["word_layer"], tuned["word_layer"])
    # So it keeps no word of the texts.
    assert np.array_equal(bundled["vectors"], tuned["vectors"])


def test_a_tuned_network_learns_ratings(reviews):
    def rating(nlp):
        [network] = [
            b.network for b in nlp.get_pipe("seqsent").polarity.learned.blocks if b.network
        ]
        return network.read(storage.read_analysis([nlp(reviews[0][0])], ())).ratings.item()

    config = {"polarity": {"tune_network": True, "epochs": 3}}
    rated = [(text, label, 4 if label == "positive" else 2) for text, label in reviews]
    by_labels, by_ratings = (
        rating(spacy_seqsent.fit(spacy_seqsent.load(config=config), rows))
        for rows in (reviews, rated)
    )
    # Four stars of five are odds of three to one.
    assert by_ratings == pytest.approx(np.log(3), abs=0.5)
    assert by_labels > np.log(3) + 1
