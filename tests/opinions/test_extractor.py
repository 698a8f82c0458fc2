import itertools
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.cli.evaluate import evaluate
from spacy.cli.train import train
from spacy.tokens import DocBin
from spacy.training import Example

import spacy_seqsent
from spacy_seqsent.opinions.extractor.examples import annotated as annotated_docs
from spacy_seqsent.opinions.extractor.examples import gold_labels
from spacy_seqsent.opinions.extractor.inputs import read_inputs
from spacy_seqsent.opinions.extractor.network import ExtractorNetwork, Proposals
from spacy_seqsent.opinions.scoring import score_triplets
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.tokens import Tokens

CONFIG = Path(__file__).parents[2] / "configs/opinions.cfg"
# A convention that neither the rules nor the bundled extractor know: colours are verdicts.
COLOURS = {"green": "positive", "blue": "positive", "red": "negative", "grey": "neutral"}


def annotated(sm, nouns):
    rows = list(itertools.product(nouns, COLOURS))
    docs = list(sm.pipe(f"The {noun} panel is {colour} today." for noun, colour in rows))
    for doc, (_, colour) in zip(docs, rows, strict=True):
        spacy_seqsent.set_gold(doc, [(doc[1:3], doc[4:6], COLOURS[colour])])
    return docs


@pytest.fixture(scope="module")
def corpus(sm):
    return annotated(
        sm, "door roof wall floor glass wood side window metal stone brick".split()
    ), annotated(sm, ["steel", "car"])


def f_score(step, docs):
    return step.score(Example(step(doc.copy()), doc) for doc in docs)["opinions_f"]


@pytest.mark.parametrize(("pretrained", "epochs"), [(True, 20), (False, 60)])
def test_fit_learns_the_corpus_conventions(make_reader, default, corpus, pretrained, epochs):
    read = make_reader(method="extractor", weights=None, pretrained=pretrained, epochs=epochs)
    spacy_seqsent.fit(read.nlp, corpus[0])
    assert f_score(default.step, corpus[1]) < 0.7
    assert f_score(read.step, corpus[1]) == 1
    restored = make_reader(method="extractor", weights=None).step.from_bytes(read.step.to_bytes())
    assert f_score(restored, corpus[1]) == 1


def test_training_reads_a_text_as_prediction_does(default, sm):
    def read(text):
        doc = sm(text)
        start = text.index("soup")
        topic, opinion = doc.char_span(start, start + 4), next(t for t in doc if t.text == "good")
        spacy_seqsent.set_gold(doc, [(topic, doc[opinion.i : opinion.i + 1], "positive")])
        finder = default.step.finder
        [(inputs, pairs)] = annotated_docs(
            finder.extractor, finder.lexicon, [(doc, gold_labels(doc))]
        )
        return inputs.features[:, 0].tolist(), pairs.spans.tolist()

    assert read("Hi team,\n\nThe  soup is good.\n\nThanks, John") == read("The soup is good.")


def test_doubt_about_an_edge_lowers_a_pairs_probability():
    # The second pair's topic is implied, so its edges do not count.
    extents = np.tile(np.log([0.8, 0.2]), (2, 2, 2, 1))
    pairs = Proposals(np.array([[1, 5], [5, 5]]), extents, np.zeros(2, int), np.full(2, 0.5))
    assert pairs.likeliest(0).probability == pytest.approx([0.5, 0.5])
    assert pairs.likeliest(1).probability == pytest.approx([0.5 * 0.8**4, 0.5 * 0.8**2])


def test_spacy_train_and_evaluate(corpus, tmp_path):
    paths = {f"paths.{name}": str(tmp_path / f"{name}.spacy") for name in ("train", "dev")}
    for docs, path in zip(corpus, paths.values(), strict=True):
        DocBin(docs=docs).to_disk(path)
    train(CONFIG, tmp_path / "out", overrides=paths)
    scores = evaluate(str(tmp_path / "out/model-best"), tmp_path / "dev.spacy")
    assert scores["opinions_f"] == 1


def test_the_extractor_method_needs_an_extractor(make_reader, sm):
    read = make_reader(method="extractor", weights=None, pretrained=False)
    spacy_seqsent.fit(read.nlp, [sm("The soup was good.")])
    with pytest.raises(ValueError, match="gold opinions"):
        read("The soup was good.")


def test_gold_needs_a_known_polarity():
    doc = spacy.blank("en")("good soup")
    with pytest.raises(ValueError, match="positive, negative, neutral"):
        spacy_seqsent.set_gold(doc, [(doc[1:], doc[:1], "POS")])


def test_docs_with_no_gold_are_not_scored(default, sm):
    doc = default.step(sm("The soup was good."))
    assert set(default.step.score([Example(doc, doc)]).values()) == {None}


def test_each_gold_triplet_credits_one_found():
    gold = {((0, 2), (3, 5), "positive"), ((7, 8), (9, 10), "negative")}
    found = {
        ((0, 2), (3, 5), "positive"),
        ((1, 2), (4, 5), "positive"),
        ((7, 8), (9, 10), "neutral"),
        ((20, 21), (9, 10), "negative"),
    }
    scores = score_triplets([(found, gold)])
    assert (scores["opinions_p"], scores["opinions_r"]) == pytest.approx((1 / 4, 1 / 2))
    assert (scores["opinions_pair_r"], scores["opinions_overlap_p"]) == pytest.approx((1, 1 / 4))


def test_the_encoders_gradient_agrees_with_finite_differences(sm):
    class NoNoise:
        mask = staticmethod(lambda shape: np.ones(shape, np.float32))
        forget = staticmethod(lambda features: features)

    rng = np.random.default_rng(0)
    tokens = Tokens([sm("The soup was not good."), sm("Nice view")])
    inputs = read_inputs(Analysis(tokens), np.zeros(tokens.size), spelling=False)
    network = ExtractorNetwork(4, 8, rng)
    vectors, direction = rng.normal(size=(2, tokens.size + 1, 4)).astype(np.float32)
    states, backprop = network.encode(inputs, vectors, NoNoise())
    pull = rng.normal(size=states.shape).astype(np.float32)
    above, below = (network.encode(inputs, vectors + h * direction)[0] for h in (1e-3, -1e-3))
    slope = ((above - below) * pull).sum() / 2e-3
    assert (backprop(pull) * direction).sum() == pytest.approx(slope, rel=0.02)
