import pytest
import spacy

import spacy_seqsent
from spacy_seqsent.mining import TooManyPatternsError

LEXICAL = {"@misc": "spacy_seqsent.LexicalSplitter.v1"}


def fitted(examples, **config):
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent_clauses", config={"splitter": LEXICAL})
    nlp.add_pipe("seqsent_subsequences", config={"weights": None, "min_support": 2, **config})
    return spacy_seqsent.fit(nlp, examples)


def patterns(nlp):
    return dict(nlp.get_pipe("seqsent_subsequences").patterns)


def matches(doc):
    return [(match.pattern, [t.i for t in match.tokens]) for match in doc._.seqsent.subsequences]


def test_support_counts_clauses():
    nlp = fitted(["Very very good, very good.", "Very slow, good price."] * 5, min_support=10)
    assert patterns(nlp) == {("very", "good"): 10}


def test_a_match_knows_its_tokens_and_stays_inside_a_clause():
    nlp = fitted(["not good"] * 5)
    doc = nlp("It isn't all that good. Not bad, good. Not good not good.")
    assert matches(doc) == [(("not", "good"), [2, 5]), (("not", "good"), [12, 13])]


def test_table_4_2_leaves_words_out(sm):
    docs = [sm(f"She said: the two films in Paris were really dull. {n}") for n in range(5)]

    def words(**config):
        return {
            word for pattern in patterns(fitted(docs, min_length=1, **config)) for word in pattern
        }

    assert words() == {"said", "films", "really", "dull"}
    assert words(tag_filter=False) - words() == {"she", "the", "two", "in", "paris", "were"}


def test_a_word_list_stands_in_for_tags():
    assert patterns(fitted(["The 2 films in it were dull."] * 5)) == {("films", "dull"): 5}


def test_saved_patterns_keep_the_gap_that_they_were_mined_with():
    trained = fitted(["works well"] * 5, max_gap=1)
    nlp = fitted(["other words"] * 5).from_bytes(trained.to_bytes())
    assert matches(nlp("works very well")) == [(("works", "well"), [0, 2])]
    assert matches(nlp("works really very well")) == []


def test_a_pattern_that_few_reviews_hold_is_not_kept():
    assert set(patterns(fitted(["works well"] * 5 + ["Leaks badly. " * 20]))) == {("works", "well")}


def test_a_setting_that_finds_nothing_says_so():
    with pytest.warns(UserWarning, match="no patterns.*min_support=10 .* 2 clauses"):
        nlp = fitted(["works well"] * 2, min_support=10)
    assert matches(nlp.from_bytes(nlp.to_bytes())("works well")) == []


def test_a_setting_that_would_exhaust_memory_is_refused():
    text = " ".join(f"word{chr(97 + i)}{chr(97 + j)}" for i in range(8) for j in range(8))
    with pytest.raises(TooManyPatternsError, match="max_length"):
        fitted([text] * 2, max_length=None)


def test_the_bundled_patterns_work_at_once():
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent_clauses", config={"splitter": LEXICAL})
    nlp.add_pipe("seqsent_subsequences")
    assert (("waste", "money"), [2, 5]) in matches(nlp("What a waste of my money."))
