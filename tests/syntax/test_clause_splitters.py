from itertools import pairwise

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_seqsent.pipes import clauses
from spacy_seqsent.syntax import clause_corrections

LEXICAL = {"@misc": "spacy_seqsent.LexicalSplitter.v1"}
TABLE_4_3 = (
    "Although grand new technology exists | that makes the technical sequences, including several "
    "mechanical sharks, obsolete, | none of it could improve the film | because it only would lead "
    "to overkill."
)


def make_pipe(**config):
    return spacy.blank("en").add_pipe("seqsent_clauses", config=config)


def cut(doc, **config):
    return " | ".join(clause.text for clause in make_pipe(**config)(doc)._.seqsent.clauses)


def unmarked(marked):
    return marked.replace(" | ", " ")


@pytest.mark.parametrize("coordination", [False, True])
@pytest.mark.parametrize(
    "marked",
    [
        TABLE_4_3,
        "The phone | that I bought | is great.",
        "I think | the plot is weak.",
        "If it breaks, | you are stuck.",
        "Good price, | although the strap feels cheap.",
        "It is a small but sturdy case.",
        "I bought it and returned it.",
        "A big, bright screen.",
        "The soup, the bread and the wine were excellent.",
        "It works. | It is loud.",
    ],
)
def test_cuts_where_an_sbar_opens_or_closes(sm, marked, coordination):
    assert cut(sm(unmarked(marked)), coordination=coordination) == marked


@pytest.mark.parametrize(
    "marked",
    [
        "The screen is gorgeous, | but the battery isn't great.",
        "The room was clean | and the staff were friendly.",
        "It looks nice | but breaks easily.",
        "I loved it; | my wife hated it.",
        "The food was great, | the service was awful.",
        "Crisp screen, | tinny speakers.",
        "Great food | but slow service.",
        "Works well, | nice colour, | slow delivery.",
    ],
)
def test_coordination_is_a_setting(sm, marked):
    text = unmarked(marked)
    assert cut(sm(text)) == marked
    assert cut(sm(text), coordination=False) == text


def test_a_lone_conjunction_joins_the_next_clause_unless_the_cuts_are_the_thesis_s(sm):
    text = "But if it breaks, you are stuck."
    assert cut(sm(text)) == "But if it breaks, | you are stuck."
    assert cut(sm(text), coordination=False) == "But | if it breaks, | you are stuck."


@pytest.mark.parametrize(
    "marked",
    [
        "I like it | because it is light | but it was dear.",
        "It has worked since May, | and I use it daily | since I moved.",
        "It is black and white | (which I like).",
        'He wrote: | "never again". | Fair enough.',
        "Fine, 😡😡",
    ],
)
def test_the_lexical_splitter_needs_no_parser(marked):
    assert cut(spacy.blank("en")(unmarked(marked)), splitter=LEXICAL) == marked


def misparsed():
    return Doc(
        VOCAB,
        words=["I", "am", "glad", "I", "bought", "it"],
        tags=["PRP", "VBP", "JJ", "PRP", "VBD", "PRP"],
        deps=["nsubj", "ROOT", "acomp", "nsubj", "conj", "dobj"],
        heads=[1, 1, 1, 4, 1, 4],
    )


def test_corrections_mend_a_misparse_that_the_rules_follow():
    rules_alone = {"corrections": False}
    assert cut(misparsed(), coordination=False) == "I am glad | I bought it"
    assert cut(misparsed(), coordination=False, splitter=rules_alone) == "I am glad I bought it"


@pytest.mark.parametrize("factory", ["seqsent_clauses", "seqsent"])
def test_a_saved_pipeline_keeps_its_cuts_when_the_bundled_corrections_change(
    factory, tmp_path, monkeypatch
):
    def make():
        nlp, config = spacy.blank("en"), {"coordination": False}
        nlp.add_pipe(factory, config={"clauses": config} if factory == "seqsent" else config)
        return nlp

    def cuts(nlp):
        return [clause.text for clause in nlp(misparsed())._.seqsent.clauses]

    make().to_disk(tmp_path / "first")
    saved = make().to_bytes()
    never_cut = -abs(clause_corrections.bundled_weights("en"))
    for module in (clauses, clause_corrections):
        monkeypatch.setattr(module, "bundled_weights", lambda lang: never_cut)
    assert cuts(make()) == ["I am glad I bought it"]
    spacy.load(tmp_path / "first").to_disk(tmp_path / "again")
    for nlp in (spacy.load(tmp_path / "again"), make().from_bytes(saved)):
        assert cuts(nlp) == ["I am glad", "I bought it"]


def test_a_missing_parser_is_an_error_with_advice():
    with pytest.raises(ValueError, match="LexicalSplitter"):
        cut(spacy.blank("en")("It works."))


def test_a_user_s_splitter_comes_from_the_config():
    @spacy.registry.misc("test.before_capitals.v1")
    def make_splitter():
        return lambda tokens, coordination: tokens.is_title

    doc = spacy.blank("en")("nice case Slow delivery")
    assert cut(doc, splitter={"@misc": "test.before_capitals.v1"}) == "nice case | Slow delivery"


VOCAB = spacy.blank("en").vocab
ROWS = st.tuples(
    st.sampled_from(["it", "but", "and", "if", ",", ";", "(", '"', "\n", "works", "."]),
    st.booleans(),
    st.sampled_from(["VBZ", "NN", "WDT", "CC"]),
    st.sampled_from(["nsubj", "ccomp", "conj", "cc", "mark", "relcl", "amod", "parataxis"]),
    st.integers(0, 20),
)


@st.composite
def parses(draw):
    """Any tree, projective or not."""
    rows = draw(st.lists(ROWS, min_size=1, max_size=9))
    order = draw(st.permutations(range(len(rows))))
    words, spaces, tags, deps, picks = map(list, zip(*rows, strict=True))
    heads = [order[picks[i] % max(1, order.index(i))] for i in range(len(rows))]
    deps[order[0]] = "ROOT"
    return Doc(VOCAB, words=words, spaces=spaces, tags=tags, deps=deps, heads=heads)


PIPES = [
    make_pipe(coordination=coordination, **splitter)
    for coordination in (False, True)
    for splitter in ({}, {"splitter": LEXICAL})
]


@given(st.lists(parses(), min_size=1, max_size=3), st.sampled_from(PIPES))
def test_clauses_tile_the_doc_whatever_the_parse_and_the_batch(docs, pipe):
    def edges(doc):
        return [(clause.start, clause.end) for clause in doc._.seqsent.clauses]

    alone = [edges(pipe(doc.copy())) for doc in docs]
    assert [edges(doc) for doc in pipe.pipe(docs)] == alone
    for doc, spans in zip(docs, alone, strict=True):
        assert (spans[0][0], spans[-1][1]) == (0, len(doc))
        assert all(left[1] == right[0] > left[0] for left, right in pairwise(spans))


def test_a_very_deep_sentence_is_cut_at_every_level():
    n = 1000
    doc = Doc(
        VOCAB,
        words=["I", "think"] * n,
        tags=["PRP", "VBP"] * n,
        deps=["nsubj", "ROOT", *["nsubj", "ccomp"] * (n - 1)],
        heads=[head for i in range(1, 2 * n, 2) for head in (i, max(1, i - 2))],
    )
    assert len(PIPES[2](doc)._.seqsent.clauses) == n
