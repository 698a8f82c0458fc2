import subprocess
import sys
from importlib import import_module

import pytest
import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from threadpoolctl import threadpool_info, threadpool_limits

import spacy_seqsent
from tests.pipes.findings import snapshot

TEXT = "The screen is gorgeous, but the battery died after a week."


@Language.component("claims_our_names")
def claims_our_names(doc):
    doc.cats["positive"] = 0.25
    doc.spans["clauses"] = [doc[0:2]]
    return doc


def after_another_pipe(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("claims_our_names")
    nlp.add_pipe("seqsent", name="mine", config=config)
    return nlp


@pytest.mark.parametrize(
    ("config", "setting"),
    [({"cats_prefix": "my_", "spans_key": "clauses"}, "spans_key"), ({}, "cats_prefix")],
)
def test_overwriting_is_an_error_that_names_the_setting(config, setting):
    with pytest.raises(ValueError, match=setting):
        after_another_pipe(**config)(TEXT)


def test_own_names_leave_the_other_pipes_results(nlp_blank):
    nlp = after_another_pipe(cats_prefix="my_", spans_key="my_clauses")
    doc = nlp(TEXT)
    assert doc.cats["positive"] == 0.25 and doc.spans["clauses"][0].text == "The screen"
    assert doc.cats["my_positive"] == nlp_blank(TEXT).cats["positive"]
    assert doc._.seqsent.label == nlp_blank(TEXT)._.seqsent.label
    assert list(doc.spans["my_clauses"]) == doc._.seqsent.clauses
    assert spacy_seqsent.explain(nlp, doc).evidence


@pytest.mark.parametrize("place", [{"before": "ner"}, {"last": True}])
def test_one_pipeline_with_textcat_ner_merging_asent_and_spacytextblob(nlp_sm, place):
    for plugin in ("asent", "spacytextblob.spacytextblob"):
        import_module(plugin)
    text = "We flew to New York City. The crew was lovely, but the seats weren't comfortable."
    nlp = spacy.load("en_core_web_sm")
    gold = Example.from_dict(nlp.make_doc(text), {"cats": {"travel": 1.0, "food": 0.0}})
    nlp.add_pipe("textcat").initialize(lambda: [gold])
    for name in ("merge_entities", "asent_en_v1", "spacytextblob"):
        nlp.add_pipe(name)

    def theirs(doc):
        topics = {label: doc.cats[label] for label in ("travel", "food")}
        tokens = [(token.text, token.tag_, token.dep_, token.ent_type_) for token in doc]
        return topics, tokens, doc._.polarity.compound, doc._.blob.polarity

    before = theirs(nlp(text))
    nlp.add_pipe("seqsent", name="reviews", **place)
    doc = nlp(text)
    assert theirs(doc) == before and "New York City" in [token.text for token in doc]
    alone = nlp_sm(text)
    assert doc._.seqsent.score == pytest.approx(alone._.seqsent.score, abs=0.1)
    for part in ("clauses", "opinions"):
        assert snapshot(doc)[part] == snapshot(alone)[part] != []
    assert spacy_seqsent.explain(nlp, doc).margin * doc._.seqsent.score > 0


@pytest.mark.parametrize("pipes", [["seqsent"], ["seqsent_clauses", "seqsent_polarity"]])
def test_words_inside_tokens_that_an_earlier_pipe_merged(pipes):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for name in ("merge_noun_chunks", *pipes):
        nlp.add_pipe(name)
    texts = ["What a terrible waste.", "It has a gorgeous screen.", "I had no problems at all."]
    docs = list(nlp.pipe(texts))
    assert [doc._.seqsent.label for doc in docs] == ["negative", "positive", "positive"]
    assert spacy_seqsent.explain(nlp, docs[1]).evidence[0].spans[0].text == "a gorgeous screen"
    assert list(map(len, spacy_seqsent.token_weights(nlp, docs))) == list(map(len, docs))


def test_no_span_is_wrong_after_a_copy_and_then_a_merge(nlp_load):
    doc = nlp_load("We flew to New York City, but the seats were awful. The crew was kind.")
    expected = [clause.text for clause in doc._.seqsent.clauses]
    assert len(expected) == 3
    for copy in (doc.copy(), *DocBin(docs=[doc]).get_docs(doc.vocab), doc):
        with copy.retokenize() as retokenizer:
            retokenizer.merge(copy[3:6])
        for merged in (copy, copy.copy(), *DocBin(docs=[copy]).get_docs(doc.vocab)):
            assert [clause.text for clause in merged._.seqsent.clauses] == expected
            assert not any(map(len, merged.spans.values()))


@pytest.mark.parametrize("key", [None, "clauses"])
def test_joined_docs_go_through_the_pipeline_again(key):
    first, second = spacy.blank("en"), spacy.blank("en")
    first.add_pipe("seqsent", config={"spans_key": key, "clauses": {"coordination": False}})
    second.add_pipe("seqsent", config={"spans_key": key})
    joined = second(Doc.from_docs(list(first.pipe(["Cheap but loud.", "It works."]))))
    clauses = joined._.seqsent.clauses
    assert [clause.text for clause in clauses] == ["Cheap", "but loud.", "It works."]
    assert list(joined.spans.get("clauses", [])) == (clauses if key else [])


def labelled(nlp, pairs, names):
    return [
        Example.from_dict(nlp.make_doc(text), {"cats": {n: float(n == label) for n in names}})
        for text, label in pairs
    ]


@pytest.mark.parametrize("prefix", ["", "my_"])
def test_right_answers_on_two_labels_score_one(prefix):
    nlp = spacy_seqsent.load(parser=False, config={"cats_prefix": prefix})
    pairs, names = [("Lovely.", "positive"), ("Awful.", "negative")], ("positive", "negative")
    scores = nlp.evaluate(labelled(nlp, pairs, names))
    assert scores["cats_score"] == scores["cats_macro_f"] == scores["polarity_score"] == 1
    wrong = nlp.evaluate(labelled(nlp, [*pairs, ("Dreadful.", "positive")], names))
    assert wrong["cats_score"] == wrong["cats_accuracy"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("names", [("travel", "food"), ("positive", "negative")])
def test_a_textcat_keeps_its_scores(names):
    nlp = spacy.blank("en")
    nlp.add_pipe("textcat")
    nlp.add_pipe("seqsent", config={"cats_prefix": "my_"})
    examples = labelled(nlp, zip(["Lovely.", "Awful.", "Superb."], names * 2, strict=False), names)
    nlp.initialize(lambda: examples)
    with nlp.select_pipes(disable="seqsent"):
        alone = nlp.evaluate(examples)
    together = nlp.evaluate(examples)
    assert all(together[name] == alone[name] for name in alone if name.startswith("cats_"))
    assert together["polarity_score"] == (1 if "positive" in names else None)


def test_blas_has_one_thread_only_while_our_pipes_run(monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if "numpy" in pool["filepath"]}

    nlp, seen = spacy_seqsent.load(parser=False), []
    monkeypatch.setattr(
        nlp.get_pipe("seqsent"), "set_annotations", lambda *_: seen.append(threads())
    )
    with threadpool_limits(2, "blas"):
        if threads() != {2}:
            pytest.skip("This NumPy's BLAS has no threads to set.")
        nlp(TEXT)
        seen += [threads() for _ in nlp.pipe([TEXT])]
    assert seen == [{1}, {1}, {2}]


def test_later_cats_change_nothing(nlp_blank):
    doc = nlp_blank(TEXT)
    before = doc._.seqsent.probabilities
    doc.cats.update(positive=1.0, negative=0.0, sports=9.0)
    assert doc._.seqsent.probabilities == before


def test_an_error_handler_gets_only_the_doc_at_fault():
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent")
    failed = []
    nlp.set_error_handler(lambda name, pipe, docs, error: failed.extend(docs))
    docs = [nlp.make_doc(text) for text in ("Good.", "Bad.", "Fine.")]
    docs[1].cats["positive"] = 1.0
    assert [doc.text for doc in nlp.pipe(docs)] == ["Good.", "Fine."]
    assert failed == [docs[1]]


def test_parsed_and_unparsed_docs_in_one_stream(sm, nlp_blank):
    pipe = nlp_blank.get_pipe("seqsent")
    mixed = list(pipe.pipe([sm(TEXT), nlp_blank.make_doc(TEXT), sm(TEXT)]))
    assert mixed[0]._.seqsent.opinions and mixed[0].cats == mixed[2].cats
    assert mixed[1].cats == nlp_blank(TEXT).cats


def test_a_doc_that_no_pipe_has_seen(nlp_blank):
    with pytest.raises(ValueError, match="Run it through a pipeline"):
        Doc(nlp_blank.vocab, words=["Good"])._.seqsent.label  # noqa: B018


def test_pipes_need_no_import_and_prediction_no_heavy_library():
    program = """
import sys, spacy
nlp = spacy.blank("en")
assert not {"spacy_seqsent.lang.en", "numba"} & set(sys.modules)
nlp.add_pipe("seqsent")
assert nlp("A lovely kettle.")._.seqsent.label == "positive"
assert not {"sklearn", "pandas"} & set(sys.modules)
"""
    # Thinc imports torch wherever it is installed, and torch may import others.
    hide_torch = "import sys; sys.modules['torch'] = None\n"
    subprocess.run([sys.executable, "-c", hide_torch + program], check=True)
