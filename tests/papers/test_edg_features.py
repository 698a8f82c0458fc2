import pytest
import spacy

from spacy_seqsent.features import make_kind
from spacy_seqsent.syntax.analysis import Analysis, Corpus
from spacy_seqsent.syntax.tokens import Tokens


@pytest.fixture(scope="module")
def features(sm):
    step = spacy.blank("en").add_pipe("seqsent_opinions", config={"method": "paper"})

    def analyse(texts):
        analysis = Analysis(Tokens(list(sm.pipe(texts))))
        step.predict(analysis)
        return analysis

    training = ["I like this book.", "What a great book.", "I hate the book.", "Nice cover."]
    corpus = Corpus([analyse(training)], [None] * len(training), list, is_private=False)

    def names(kind_name, text):
        fitted, kind = (make_kind(f"spacy_seqsent.{kind_name}.v1") for _ in range(2))
        fitted.fit(corpus)
        kind.restore(fitted.state())
        analysis = analyse([text])
        keys, positions = kind.extract(analysis)
        rows = zip(keys.tolist(), *positions, strict=True)
        return sorted(kind.describe(analysis, row, key) for key, *row in rows)

    return names


def test_figure_1_takes_the_words_joined_to_a_topic_word(features):
    text = "The book arrived. I read the thick book. I tore the red cover."
    assert features("TopicRelated", text) == ["arrived", "read", "thick"]


def test_table_1_counts_with_negation(features):
    assert features("EdgCounts", "I don't like the awful ending :(") == [
        "ATT negative ≥ 1",
        "BSL negative ≥ 1",
        "BSL negative ≥ 2",
        "EM negative ≥ 1",
        "NDA ≥ 1",
        "VOB negative ≥ 1",
    ]


def test_opinion_pairs(features):
    assert features("OpinionPairs", "It has a great cover.") == ["great cover"]


def test_edg_features_need_opinions(sm):
    with pytest.raises(ValueError, match="need opinions"):
        make_kind("spacy_seqsent.EdgCounts.v1").extract(Analysis(Tokens([sm("Fine.")])))
