"""What holds for any text and any valid tree."""

import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_seqsent
from tests.pipes.findings import snapshot

# Words that set off the rules, which arbitrary characters would never reach.
WORDS = [
    *"""the screen battery life it I is was not n't no never great awful slow love hate works too
    very more better than this but and or because although if which that wish could be Joy , . ! ?
    - ( ) " ' ; 😍 :( <br /> <b> 5/5 's""".split(),
    "\n",
    "  ",
    "not a  great screen",
]
characters = st.characters(codec="utf-8")
words = st.sampled_from(WORDS) | st.text(characters, min_size=1, max_size=4)
texts = st.one_of(
    st.text(characters, max_size=60),
    st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join),
    st.lists(st.tuples(words, st.sampled_from(["", " "])).map("".join), max_size=30).map("".join),
)
# Likely labels are listed again, so that the rules fire on some trees.
LIKELY_TAGS = "NN NNS JJ VBZ VBD RB".split() * 8
LIKELY_DEPS = "nsubj dobj amod acomp conj advmod neg ccomp relcl".split() * 5


@st.composite
def trees(draw, sm):
    """Any labels on any trees, crossing arcs included, in up to three sentences."""
    tags = [*LIKELY_TAGS, *sm.get_pipe("tagger").labels]
    deps = [*LIKELY_DEPS, *(dep for dep in sm.get_pipe("parser").labels if dep != "ROOT")]
    heads = []
    for length in draw(st.lists(st.integers(1, 12), min_size=1, max_size=3)):
        order = draw(st.permutations(range(len(heads), len(heads) + length)))
        head_of = {order[0]: order[0]}
        for placed, token in enumerate(order[1:], start=1):
            head_of[token] = draw(st.sampled_from(order[:placed]))
        heads += [head_of[token] for token in sorted(head_of)]
    return {
        "words": [draw(st.sampled_from(WORDS) | words) for _ in heads],
        "spaces": [draw(st.booleans()) for _ in heads],
        "tags": [draw(st.sampled_from(tags)) for _ in heads],
        "deps": ["ROOT" if i == h else draw(st.sampled_from(deps)) for i, h in enumerate(heads)],
        "heads": heads,
    }


def check_clauses(doc):
    clauses = doc._.seqsent.clauses
    edges = [0, *(clause.end for clause in clauses)]
    assert [(clause.start, clause.end) for clause in clauses] == list(pairwise(edges))
    assert edges[-1] == len(doc) and all(map(len, clauses))
    if doc.has_annotation("DEP"):
        assert {sentence.start for sentence in doc.sents} <= set(edges)


def check_findings(doc):
    view = doc._.seqsent
    clause_of = {token.i: clause.start for clause in view.clauses for token in clause}
    for match in view.subsequences:
        indices = [token.i for token in match.tokens]
        assert indices == sorted(indices) and len({clause_of[i] for i in indices}) == 1
    for opinion in view.opinions if doc.has_annotation("DEP") else ():
        for span in (opinion.topic, opinion.opinion, opinion.negation):
            assert span is None or 0 <= span.start < span.end <= len(doc)
        assert -1 <= opinion.score <= 1
    assert all(-1 <= part._.seqsent.score <= 1 for part in (doc, *view.clauses))


def check_evidence(nlp, doc):
    why = spacy_seqsent.explain(nlp, doc)
    total = sum(evidence.weight for evidence in why.evidence)
    assert spacy_seqsent.token_weights(nlp, [doc])[0].sum() == pytest.approx(total, abs=1e-9)
    for evidence in why.evidence:
        assert evidence.spans and all(span.doc is doc and len(span) for span in evidence.spans)
    if doc._.seqsent.label is None:
        assert why.margin == doc._.seqsent.score == 0 and not why.evidence
    else:
        log_odds = math.log(doc.cats["positive"] / doc.cats["negative"])
        assert [why.bias + total, why.margin] == pytest.approx([log_odds] * 2, abs=1e-9)
    for span in doc._.seqsent.clauses[:1]:
        if chances := span._.seqsent.probabilities:
            log_odds = math.log(chances["positive"] / chances["negative"])
            assert spacy_seqsent.explain(nlp, span).margin == pytest.approx(log_odds, abs=1e-5)


def check(nlp, make_inputs):
    """Each Doc is sound, and a batch equals its texts one by one."""
    docs = list(nlp.pipe(make_inputs()))
    for doc, alone in zip(docs, map(nlp, make_inputs()), strict=True):
        check_clauses(doc)
        check_findings(doc)
        check_evidence(nlp, doc)
        steps = ["seqsent_clauses", "seqsent_subsequences", "seqsent_polarity"]
        steps += ["seqsent_opinions"] * doc.has_annotation("DEP")
        assert snapshot(doc, steps) == snapshot(alone, steps)


@pytest.mark.parametrize("pipeline", ["nlp_blank", "nlp_load"])
@settings(max_examples=80)
@given(batch=st.lists(texts, min_size=1, max_size=8))
def test_any_unicode(request, pipeline, batch):
    check(request.getfixturevalue(pipeline), lambda: batch)


@settings(max_examples=100)
@given(st.data())
def test_any_valid_tree(nlp_blank, sm, data):
    batch = data.draw(st.lists(trees(sm), min_size=1, max_size=4))
    check(nlp_blank, lambda: [Doc(nlp_blank.vocab, **tree) for tree in batch])


@pytest.mark.parametrize("pipeline", ["nlp_blank", "nlp_load"])
def test_a_text_that_breaks_off_never_reads_the_next(request, pipeline):
    review = """I asked for water and I was told that they had none, so if you can't wait it is no
    better than this awful bus. Joy served us well but we wish the seats were not only cheap."""
    words = review.split()
    cuts = range(1, len(words))
    halves = [" ".join(half) for at in cuts for half in (words[:at], words[at:])]
    check(request.getfixturevalue(pipeline), lambda: halves)
