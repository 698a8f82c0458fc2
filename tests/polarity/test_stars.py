import pytest
import spacy

import spacy_seqsent

LADDER = [
    "Absolutely terrible. It broke on day one and they refused a refund.",
    "The sound is good, but the battery is weak.",
    "Absolutely wonderful. The best I have ever owned!",
]


def test_stars_rise_with_the_review(nlp_load):
    low, middle, high = (doc._.seqsent.stars for doc in nlp_load.pipe(LADDER))
    assert 1 <= low < 1.7 < middle < 4.3 < high <= 5
    assert nlp_load("Das Gerät ist leider kaputt.")._.seqsent.stars is None


def test_ratings_teach_how_strict_the_reviewers_are(nlp_blank, reviews, tmp_path):
    nlp = spacy_seqsent.load(parser=False)
    spacy_seqsent.fit(nlp, [(text, 4 if label == "positive" else 2) for text, label in reviews])
    nlp.to_disk(tmp_path)
    texts, labels = zip(*reviews, strict=True)
    before, after = (spacy_seqsent.predict(one, texts) for one in (nlp_blank, spacy.load(tmp_path)))
    wanted = [4 if label == "positive" else 2 for label in labels]
    assert list(after.labels) == list(labels)
    assert abs(after.stars - wanted).mean() < 2 / 3 * abs(before.stars - wanted).mean()


def test_a_rating_off_the_scale_is_refused():
    with pytest.raises(ValueError, match="from 1 to 5, and one example has 0"):
        spacy_seqsent.fit(spacy_seqsent.load(parser=False), [("Good.", 1), ("Bad.", 0)])
