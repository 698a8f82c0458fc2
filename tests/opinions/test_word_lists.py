"""Topic maps and word lists that users supply, and those that `fit` learns."""

import json

import pytest
import spacy

import spacy_seqsent
from spacy_seqsent.opinions.files import read_lexicon, read_topics


def verdicts(opinions):
    return [(opinion.topic_name, opinion.polarity) for opinion in opinions]


@pytest.mark.parametrize("method", ["rules", "mixed"])
def test_a_topic_map_overrides_the_names(make_reader, method):
    read = make_reader(method=method, topics={"Service": ["waiter", "front desk"]})
    for text in ("The waiters were rude.", "The front desk was rude.", "The service was rude."):
        assert verdicts(read(text)) == [("Service", "negative")]
    assert verdicts(read("The desk was wobbly.")) == [("desk", "negative")]


@pytest.mark.parametrize("method", ["rules", "mixed"])
def test_supplied_words_overrule_the_bundled_ones(make_reader, method):
    lists = {
        "positive": ["Sick"],
        "negative": ["peaty"],
        "ignore": ["lovely"],
        "by_topic": {"beers": {"positive": ["bitter"]}},
    }
    read = make_reader(method=method, lexicon=lists)
    assert verdicts(read("The bass is sick.")) == [("bass", "positive")]
    assert verdicts(read("The malt is not peaty.")) == [("malt", "positive")]
    assert verdicts(read("The beer is bitter.")) == [("beer", "positive")]
    assert verdicts(read("The salad is bitter.")) == [("salad", "negative")]
    assert read("The view is lovely.") == []


@pytest.mark.parametrize("method", ["rules", "mixed"])
def test_a_supplied_phrase_holds_its_own_negation(make_reader, method):
    read = make_reader(method=method, lexicon={"negative": ["not peaty"], "positive": ["no burn"]})
    assert verdicts(read("The malt is not peaty.")) == [("malt", "negative")]
    assert {opinion.polarity for opinion in read("The malt has no burn.")} == {"positive"}


def test_opinions_about_something_else_are_told_apart(make_reader, default):
    text = "The book was great. The films were dull."
    read = make_reader(lexicon={"topics": ["film", "acting"]})
    assert [opinion.on_topic for opinion in read(text)] == [False, True]
    assert [opinion.on_topic for opinion in default(text)] == [True, True]


def test_lists_set_on_a_pipe_are_saved_with_it(make_reader, sm, tmp_path):
    read = make_reader(method="rules", topics={"drinks": ["wine"]})
    (tmp_path / "words.yml").write_text("negative: [oaky]")
    read.step.set_lexicon(tmp_path / "words.yml")
    read.nlp.to_disk(tmp_path / "saved")
    (tmp_path / "words.yml").unlink()
    doc = spacy.load(tmp_path / "saved")(sm("The wine was oaky."))
    assert verdicts(doc._.seqsent.opinions) == [("drinks", "negative")]


@pytest.mark.parametrize(
    "content",
    [
        b"service: [waiter, no]\n",
        b"\xef\xbb\xbfservice:\r\n  - waiter\r\n  - no\r\n",
        "service: waiter, no".encode("utf-16"),
        b'{"service": ["waiter", "no"]}',
    ],
)
def test_a_topic_file_reads_the_same_however_it_is_saved(tmp_path, content):
    (tmp_path / "topics.yml").write_bytes(content)
    assert read_topics(tmp_path / "topics.yml") == {"service": ["waiter", "no"]}


def test_a_json_file_may_have_tabs_and_escapes(tmp_path):
    lists = {"positive": ["👌", "café"]}
    (tmp_path / "words.json").write_text(json.dumps(lists, indent="\t"))
    assert read_lexicon(tmp_path / "words.json") == lists


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_topics, b"", "is empty"),
        (read_topics, b"waiter,service\n", "must map names to words"),
        (read_topics, b"a: [x\nb: [y]\n", "must be YAML"),
        (read_topics, b"a: [x]\na: [y]\n", "'a' is listed twice"),
        (read_topics, b"a: [x]\nb: [X]\n", "under both 'a' and 'b'"),
        (read_topics, b"a: {b: c}\n", "must be a list of words"),
        (read_topics, b"caf\xe9: [x]\n", "Save it as UTF-8"),
        pytest.param(read_topics, b"a: " + b"[" * 1000, "must be YAML", id="deep"),
        (read_lexicon, b"good: [x]\n", "has a list named 'good'"),
        (read_lexicon, b"positive: [x]\nPositive: [y]\n", "listed twice"),
        (read_lexicon, b"positive: [x]\nnegative: [x]\n", "under both"),
        (read_lexicon, b"by_topic: [x]\n", "by_topic"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, read, content, message):
    (tmp_path / "lists.yml").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        read(tmp_path / "lists.yml")


REVIEWS = [
    *[("The liquor was great. The finish was long.", "positive")] * 12,
    *[("The finish was good. The liquor was peaty.", "positive")] * 12,
    *[("The liquor was awful. The burn was long.", "negative")] * 12,
    *[("The aftertaste was medicinal. The liquor was bad.", "negative")] * 12,
    *[("The liquor was medicinal. The label was poor.", "negative")] * 12,
    ("The liquor was Scottish.", "positive"),
    ("The liquor was brown.", "positive"),
    ("The liquor was brown.", "negative"),
    *[("The tour was great. The walk was long.", "positive")] * 12,
    *[("The tour was poor. The talk was long.", "negative")] * 12,
    *[("The talk was bad. The walk was nice.", "neutral")] * 3,
]


@pytest.fixture(scope="module")
def reviews(sm):
    parses = {text: sm(text) for text, _ in set(REVIEWS)}
    return [(parses[text], label) for text, label in REVIEWS]


def test_the_two_lists_grow_each_other_without_labels(make_reader, reviews):
    read = make_reader(method="rules")
    assert read("The dram was peaty.") == []
    spacy_seqsent.fit(read.nlp, [(doc, None) for doc, _ in reviews])
    lists = read.step.get_lexicon()
    assert (lists["positive"], lists["negative"]) == (["peaty"], ["medicinal"])
    # Only the learned word "medicinal" was ever said of it.
    assert "aftertaste" in lists["topics"]
    assert lists["by_topic"] == {}
    assert verdicts(read("The dram was peaty.")) == [("dram", "positive")]


def test_ratings_give_a_word_its_polarity_for_a_topic(make_reader, reviews, tmp_path):
    read = make_reader()
    spacy_seqsent.fit(read.nlp, reviews)
    read.step.write_lexicon(tmp_path / "words.yml")
    for reader in (read, make_reader(lexicon=read_lexicon(tmp_path / "words.yml"))):
        assert verdicts(reader("The finish was long.")) == [("finish", "positive")]
        assert verdicts(reader("The talk was long.")) == [("talk", "negative")]
