"""The bundled pipeline in a service: memory zones, threads, and text that piles up pairs."""

import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import spacy_seqsent
from spacy_seqsent.parser import network
from spacy_seqsent.pipes.loading import load_parser
from spacy_seqsent.syntax import words


def reviews(word):
    return [
        f"The {word} isn't great, (but) I LOVE the {word.title()}-case!",
        f"Caf&eacute; {word}s<br />don&#39;t work.{'😡' * 120}",
        f"NN JJ nsubj {word}",
    ]


def results(nlp, texts):
    return [
        (
            [(t.text, t.norm_, t.shape_, t.tag_, t.pos_, t.dep_, t.head.i) for t in doc],
            round(doc._.seqsent.score, 4),
            [(str(opinion), opinion.topic_name) for opinion in doc._.seqsent.opinions],
        )
        for doc in nlp.pipe(texts)
    ]


def test_memory_zones_change_no_result_and_leave_no_string():
    texts = reviews("zorble")
    expected = results(spacy_seqsent.load(), texts)
    # Its weights are read, and its labels first used, inside a zone.
    nlp = spacy_seqsent.load()
    strings = set(nlp.vocab.strings)
    for word in ("blick", "quonk"):
        with nlp.memory_zone():
            assert results(nlp, texts + reviews(word))[: len(texts)] == expected
        assert set(nlp.vocab.strings) == strings
    assert results(nlp, texts) == expected
    with nlp.memory_zone():
        assert results(nlp, texts) == expected
    assert results(nlp, texts) == expected


def test_the_pipes_store_no_string_but_their_labels():
    nlp = spacy_seqsent.load()
    docs = [nlp.make_doc(text) for text in reviews("zorble")]
    before = set(nlp.vocab.strings)
    tokens = [token for doc in nlp.pipe(docs) for token in doc]
    assert set(nlp.vocab.strings) - before <= {x for t in tokens for x in (t.tag_, t.dep_)}


def test_the_parser_forgets_old_spellings(monkeypatch):
    monkeypatch.setattr(network, "MAX_REMEMBERED_SPELLINGS", 100)
    monkeypatch.setattr(words, "MAX_REMEMBERED_WORDS", 100)
    nlp = load_parser()

    def objects_after(numbers):
        with nlp.memory_zone():
            nlp(" ".join(f"word{number}" for number in numbers))
            nlp("The next text makes room.")
        return sys.getallocatedblocks()

    before = objects_after(range(200))
    assert objects_after(range(200, 3200)) - before < 1000


def test_threads_get_the_results_of_one_thread():
    batches = [reviews(f"zorble{letter}") for letter in "abcdefghijkl"]
    alone, shared = spacy_seqsent.load(), spacy_seqsent.load()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(lambda texts: results(shared, texts), batches))
    finally:
        sys.setswitchinterval(interval)
    assert found == [results(alone, texts) for texts in batches]


def test_a_repeated_opinion_needs_little_memory_for_each_token():
    nlp = spacy_seqsent.load()
    nlp("Good food. " * 500)
    tracemalloc.start()
    try:
        doc = nlp("good " * 1000 + "good food " * 1000)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(doc._.seqsent.opinions) >= 1000
    assert peak < 5000 * len(doc)
