"""What every one of our pipes promises, alone after those it needs and inside `seqsent`."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import spacy_seqsent
from tests.pipes.findings import snapshot

TEXTS = [
    "The screen is gorgeous, but the battery isn't great.",
    "",
    "We flew from New York City to Los Angeles, and the crew was really rude. Never again!",
    " \n\t ",
    "I like this book.<br /><br />It works great because the chapters are short 😍",
    "Es un producto muy bueno y lo recomiendo.",
    "ok",
]
PIPELINES = {
    "clauses": ["seqsent_clauses"],
    "subsequences": ["seqsent_clauses", "seqsent_subsequences"],
    "opinions": ["seqsent_opinions"],
    "polarity": ["seqsent_clauses", "seqsent_subsequences", "seqsent_opinions", "seqsent_polarity"],
    "seqsent": ["seqsent"],
    "themes": ["seqsent", "seqsent_themes"],
}


def build(base, factories, **config):
    """A new pipeline on the base's own tagger and parser, which is quicker than loading them."""
    nlp = spacy.blank("en", vocab=base.vocab)
    for name in ("tok2vec", "tagger", "parser"):
        nlp.add_pipe(name, source=base)
    for factory in factories:
        own = {"themes": {"screen": [], "rude staff": []}} if factory == "seqsent_themes" else {}
        nlp.add_pipe(factory, config=own | (config if factory == factories[-1] else {}))
    return nlp


@pytest.fixture(scope="module")
def base():
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="module", params=PIPELINES)
def factories(request):
    return PIPELINES[request.param]


@pytest.fixture(scope="module")
def nlp(base, factories):
    return build(base, factories)


@pytest.fixture(scope="module")
def expected(nlp, factories):
    found = [snapshot(nlp(text), factories) for text in TEXTS]
    assert all(found[0].values()), "equal results prove nothing if they are empty"
    return found


@pytest.mark.parametrize("batch_size", [1, 3, 1000])
def test_any_batch_size(nlp, factories, expected, batch_size):
    assert [snapshot(doc, factories) for doc in nlp.pipe(TEXTS, batch_size=batch_size)] == expected


def test_threads_sharing_one_pipeline(nlp, factories, expected):
    with ThreadPoolExecutor(4) as pool:
        assert [snapshot(doc, factories) for doc in pool.map(nlp, TEXTS * 3)] == expected * 3


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes(method):
    """In a fresh interpreter, where the start method is still free to choose."""
    if method == "fork" and sys.platform == "win32":
        pytest.skip("Windows cannot fork")
    command = [sys.executable, "-m", "tests.pipes.test_contract", method]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert run.returncode == 0, run.stderr
    for in_one, in_two in json.loads(run.stdout):
        assert in_two == in_one


def test_pipeline_round_trips(base, nlp, factories, expected, tmp_path):
    nlp.to_disk(tmp_path)
    untrained = {} if factories == ["seqsent_clauses"] else {"weights": None}
    from_bytes = build(base, factories, **untrained)
    for name in factories:
        from_bytes.get_pipe(name).from_bytes(nlp.get_pipe(name).to_bytes())
    for copy in (spacy.load(tmp_path), from_bytes):
        assert [snapshot(doc, factories) for doc in copy.pipe(TEXTS)] == expected


def test_whole_pipeline_as_bytes(reviews):
    trained, fresh = spacy.blank("en"), spacy.blank("en")
    trained.add_pipe("seqsent"), fresh.add_pipe("seqsent")
    spacy_seqsent.fit(trained, [(text, label.upper()[::-1]) for text, label in reviews])
    assert fresh.from_bytes(trained.to_bytes())(TEXTS[0]).cats == trained(TEXTS[0]).cats


def test_doc_round_trips(nlp, factories, expected):
    docs = list(nlp.pipe(TEXTS))
    packed = DocBin(docs=docs).to_bytes()
    for copies in (
        DocBin().from_bytes(packed).get_docs(spacy.blank("en").vocab),
        (doc.copy() for doc in docs),
        (Doc(nlp.vocab).from_bytes(doc.to_bytes()) for doc in docs),
    ):
        assert [snapshot(doc, factories) for doc in copies] == expected


def test_docs_still_convert_to_json_and_back(nlp, factories, expected):
    doc = Doc(nlp.vocab).from_json(json.loads(json.dumps(nlp(TEXTS[0]).to_json())))
    assert snapshot(nlp(doc), factories) == expected[0]


def test_a_doc_passed_twice(nlp, factories, expected):
    assert [snapshot(nlp(nlp(text)), factories) for text in TEXTS] == expected


@pytest.mark.parametrize("text", ["", " \n\t "])
def test_blank_text_has_no_findings(nlp, factories, text):
    found = snapshot(nlp(text), factories)
    assert not found.get("matches") and not found.get("opinions") and not found.get("themes")
    assert found.get("polarity", [None, 0, False])[:3] == [None, 0, False]


def test_no_wrong_words_after_merge_entities(base, factories, expected):
    nlp = build(base, factories)
    nlp.add_pipe("ner", source=base)
    nlp.add_pipe("merge_entities")
    doc = nlp(TEXTS[2])
    assert "New York City" in [token.text for token in doc]
    for copy in (doc, doc.copy(), Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        found, before = snapshot(copy, factories), dict(expected[2])
        # A matched word that was merged is now the token that holds it.
        for match, (pattern, _) in zip(
            copy._.seqsent.subsequences if "matches" in found else (),
            before.pop("matches", ()),
            strict=True,
        ):
            assert list(match.pattern) == pattern
            for word, token in zip(pattern, match.tokens, strict=True):
                assert word in token.text.lower()
        assert {key: found[key] for key in before} == before
    if "polarity" in expected[2]:
        evidence = spacy_seqsent.explain(nlp, doc).evidence
        assert [e.spans[0].text for e in evidence if e.feature == "word: rude"] == ["rude"]
        assert len(spacy_seqsent.token_weights(nlp, [doc])[0]) == len(doc)


def test_four_pipes_equal_one(base):
    apart, together = (build(base, PIPELINES[name]) for name in ("polarity", "seqsent"))
    for text in TEXTS:
        assert snapshot(apart(text), ["seqsent"]) == snapshot(together(text), ["seqsent"])


@pytest.mark.parametrize("name", ["subsequences", "polarity"])
def test_alone_it_cuts_the_default_clauses_for_itself(base, name):
    factories = PIPELINES[name]
    alone, after_clauses = build(base, factories[-1:]), build(base, factories)
    for text in TEXTS:
        assert alone(text).cats == after_clauses(text).cats
        if name == "subsequences":
            assert snapshot(alone(text), factories[-1:]) == snapshot(
                after_clauses(text), factories[-1:]
            )


def test_labels_are_known_before_the_first_text():
    assert spacy.blank("en").add_pipe("seqsent").labels == ("negative", "neutral", "positive")


@pytest.mark.parametrize("name", ["subsequences", "opinions", "polarity", "seqsent", "themes"])
class TestLearnedPipes:
    def test_untrained(self, base, name):
        with pytest.raises(ValueError, match=r"not trained.*spacy_seqsent\.fit"):
            build(base, PIPELINES[name], weights=None)(TEXTS[0])

    def test_weights_for_another_language(self, base, name, tmp_path):
        factory = PIPELINES[name][-1]
        build(base, PIPELINES[name]).get_pipe(factory).to_disk(tmp_path)
        with pytest.raises(ValueError, match=r"for the language 'en'.*'zh'.*train new weights"):
            spacy.blank("zh").add_pipe(factory).from_disk(tmp_path)

    def test_saved_weights_win_over_the_setting(self, base, name, tmp_path):
        factories = PIPELINES[name]
        start = tmp_path / "start"
        build(base, factories).get_pipe(factories[-1]).to_disk(start)
        nlp = build(base, factories, weights=str(start))
        nlp.to_disk(tmp_path / "saved")
        start.rename(tmp_path / "gone")
        loaded = spacy.load(tmp_path / "saved")
        assert snapshot(loaded(TEXTS[0]), factories) == snapshot(nlp(TEXTS[0]), factories)


@pytest.mark.parametrize("factory", ["seqsent_clauses", "seqsent_opinions"])
def test_missing_parser(factory):
    nlp = spacy.blank("en")
    nlp.add_pipe(factory)
    with pytest.raises(ValueError, match=r"parser.*en_core_web_sm"):
        nlp(TEXTS[0])


def test_without_a_parser_only_opinions_are_missing(nlp_blank):
    view = nlp_blank(TEXTS[0])._.seqsent
    assert len(view.clauses) == 2 and view.label is not None
    with pytest.raises(ValueError, match="need a dependency parser"):
        view.opinions  # noqa: B018


def test_bundled_weights_refuse_italian():
    nlp = spacy.blank("it")
    nlp.add_pipe("seqsent")
    with pytest.raises(ValueError, match=r"are for .*en.*'it'.*spacy_seqsent\.fit"):
        nlp("Ottimo")


@pytest.mark.parametrize("name", ["polarity", "seqsent"])
def test_one_class_corpus(base, reviews, name):
    nlp = build(base, PIPELINES[name])
    before = snapshot(nlp(TEXTS[0]), ["seqsent"])
    with pytest.raises(ValueError, match=r"only the label 'positive'.*at least two"):
        spacy_seqsent.fit(nlp, [pair for pair in reviews if pair[1] == "positive"])
    assert snapshot(nlp(TEXTS[0]), ["seqsent"]) == before


def test_initialize_trains_only_pipes_without_weights(reviews):
    def labels_after_initialize(**config):
        nlp = spacy.blank("en")
        pipe = nlp.add_pipe("seqsent", config=config)
        examples = [
            Example.from_dict(nlp.make_doc(text), {"cats": {label[:3]: 1.0}})
            for text, label in reviews
        ]
        nlp.initialize(lambda: examples)
        nlp("Fine.")
        return pipe.labels

    assert labels_after_initialize(weights=None) == ("neg", "pos")
    with pytest.warns(UserWarning, match=r"learns no polarity.*weights = null"):
        assert labels_after_initialize() == ("negative", "neutral", "positive")


if __name__ == "__main__":
    import multiprocessing

    multiprocessing.set_start_method(sys.argv[1])
    english = spacy.load("en_core_web_sm", exclude=["ner"])
    results = []
    # Between them, these two hold every pipe.
    for names in (PIPELINES["polarity"], PIPELINES["themes"]):
        pipeline = build(english, names)
        results.append(
            [
                [snapshot(doc, names) for doc in pipeline.pipe(TEXTS, n_process=n, batch_size=2)]
                for n in (2, 1)
            ]
        )
    print(json.dumps(results))
